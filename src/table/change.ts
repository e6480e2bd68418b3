import { makeAction, type Step } from '../engine/index.ts';
import type { Change, TableState } from './table.ts';

export const plyOf = ({ views }: TableState): number => views.public?.ply ?? 0;
const textOf = (step: Step | undefined): string | undefined => step && makeAction(step.action);

/** What this screen has to do, apart from the position. */
const taskOf = ({ stage, picks, mine, ready }: TableState): string =>
  JSON.stringify([stage, picks, mine.map((side) => [side, ready[side]])]);

/**
 * For a table that hears only the outcome, from a server or another tab. Histories are compared from their
 * ends, since an online game's older steps may come later.
 */
export function changeBetween(before: TableState, after: TableState): Change {
  if (before.id !== after.id) return 'jump';
  if (before.stage === 'draw' && after.stage !== 'draw' && after.opened) return 'hand';
  const added = plyOf(after) - plyOf(before);
  const [last, same] = [before.history.at(-1), after.history.at(-1 - added)].map(textOf);
  // A takeback and another action may have come between the two.
  if (last && same && last !== same) return 'jump';
  if (added === 1 && before.stage === 'play') return 'action';
  return added === 0 && taskOf(before) === taskOf(after) ? 'detail' : 'jump';
}
