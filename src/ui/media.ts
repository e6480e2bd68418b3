import { useSyncExternalStore } from 'react';

/** As in `styles/open-table.css`: the table fills such a screen, and panels float in its corners. */
const ROOMY = '(orientation: landscape) and (height >= 520px)';
export const STILLNESS = '(prefers-reduced-motion: reduce)';

/** A hook that answers a media query, and renders again when the answer changes. */
function following(query: string): () => boolean {
  const subscribe = (listener: () => void): (() => void) => {
    const list = matchMedia(query);
    list.addEventListener('change', listener);
    return () => list.removeEventListener('change', listener);
  };
  return function useMatch() {
    return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
  };
}

export const useIsRoomy = following(ROOMY);
export const useWantsStillness = following(STILLNESS);
