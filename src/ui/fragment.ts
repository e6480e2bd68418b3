import { SHARE_MARK } from '../storage/share-mark.ts';
import { replaceEntry } from './history.ts';

export const isReplayLink = (): boolean => location.hash.startsWith(SHARE_MARK);

export const setFragment = (fragment: string): void =>
  replaceEntry(fragment ? {} : { moment: null }, location.pathname + location.search + fragment);
