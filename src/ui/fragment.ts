import { SHARE_MARK } from '../storage/share-mark.ts';

export const isReplayLink = (): boolean => location.hash.startsWith(SHARE_MARK);

export const setFragment = (fragment: string): void =>
  history.replaceState(
    fragment ? history.state : { ...history.state, moment: null },
    '',
    location.pathname + location.search + fragment,
  );
