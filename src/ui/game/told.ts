import { useState } from 'react';
import type { Step, View } from '../../engine/index.ts';
import { hasOutcome } from '../../flow/frame.ts';
import type { FlowSnapshot } from '../../flow/machine.ts';
import { useSnapshot } from '../hooks.ts';

/** The scene is playing an action, in a game, a replay or the show, and has yet to show how it ends. */
export const isSuspense = ({ context: { frame, revealed, settled } }: FlowSnapshot): boolean =>
  Math.max(revealed, settled) < frame.serial && hasOutcome(frame);

/** The game as far as the panels may tell it: an action's outcome waits for the table. */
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
