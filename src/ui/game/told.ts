import { useState } from 'react';
import { traitsOf, type Step, type View } from '../../engine/index.ts';
import type { FlowSnapshot } from '../../flow/machine.ts';
import { useSnapshot } from '../hooks.ts';

export const isSuspense = (snapshot: FlowSnapshot): boolean =>
  snapshot.matches({ game: { play: 'resolving' } }) &&
  snapshot.context.frame.events.some(
    (event) => event.type === 'battle' || (event.type === 'power' && traitsOf(event.power).wins),
  );

/** The game as far as the panels may tell it: the outcome of a battle or the climb waits for the table. */
export function useToldGame(): { readonly view: View | null; readonly history: readonly Step[] } {
  const snapshot = useSnapshot();
  const { view, shown } = snapshot.context;
  const [views, setViews] = useState({ now: view, before: view });
  if (views.now !== view) setViews({ now: view, before: views.now });
  const history = shown?.history ?? [];
  return isSuspense(snapshot)
    ? { view: views.before ?? view, history: history.slice(0, -1) }
    : { view, history };
}
