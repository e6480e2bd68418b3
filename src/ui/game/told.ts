import { useState } from 'react';
import type { Step, View } from '../../engine/index.ts';
import { useSnapshot } from '../hooks.ts';

/** The game as far as the panels may tell it: a battle's result waits until its tiles have turned. */
export function useToldGame(): { readonly view: View | null; readonly history: readonly Step[] } {
  const snapshot = useSnapshot();
  const { view, shown, frame } = snapshot.context;
  const [views, setViews] = useState({ now: view, before: view });
  if (views.now !== view) setViews({ now: view, before: views.now });
  const history = shown?.history ?? [];
  const isSuspense =
    snapshot.matches({ game: { play: 'resolving' } }) &&
    frame.events.some((event) => event.type === 'battle');
  return isSuspense ? { view: views.before ?? view, history: history.slice(0, -1) } : { view, history };
}
