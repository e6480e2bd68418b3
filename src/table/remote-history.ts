import { makeAction, type Step } from '../engine/index.ts';
import { stepsSchema, type Snapshot } from '../host/messages.ts';
import type { GameRecord } from '../host/record.ts';
import { plyOf } from './change.ts';
import type { Asker } from './remote-connection.ts';
import type { TableState } from './table.ts';

// An online game arrives with its latest steps, so that play resumes at once however long it is.

/** How many of the game's first steps its history still lacks. */
export const missingSteps = (state: TableState): number => plyOf(state) - state.history.length;

/** The history of the same game after a snapshot. Steps that it does not join up with are fetched again. */
export function historyAfter(before: TableState, { view, steps }: Snapshot): readonly Step[] {
  const added = (view?.ply ?? 0) - plyOf(before);
  if (added === 0) return before.history;
  return added > 0 && added <= steps.length ? before.history.concat(steps.slice(-added)) : steps;
}

/** `null` until the game is over and its history is whole. */
export function recordOf(state: TableState, { record, recordHead }: Snapshot): GameRecord | null {
  if (!recordHead || missingSteps(state) > 0) return record;
  const actions = state.record?.actions ?? state.history.map((step) => makeAction(step.action));
  return { ...recordHead, actions };
}

/** The first `count` steps of a round, or `null` when the server has them no longer. */
export async function fetchSteps(ask: Asker, round: number, count: number): Promise<Step[] | null> {
  const pages: Step[][] = [];
  for (let before = count; before > 0; before -= pages[0].length) {
    const answer = await ask({ type: 'history', round, before });
    if (!answer.ok || !answer.steps) return null;
    const text = new Blob([answer.steps]).stream().pipeThrough(new DecompressionStream('deflate'));
    pages.unshift(stepsSchema.parse(await new Response(text).json()));
  }
  return pages.flat();
}
