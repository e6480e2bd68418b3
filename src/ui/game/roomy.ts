import { useSyncExternalStore } from 'react';

/** As in `styles/open-table.css`: the table fills such a screen, and panels float in its corners. */
const ROOMY = '(orientation: landscape) and (height >= 520px)';

function subscribe(listener: () => void): () => void {
  const query = matchMedia(ROOMY);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

export const useIsRoomy = (): boolean => useSyncExternalStore(subscribe, () => matchMedia(ROOMY).matches);
