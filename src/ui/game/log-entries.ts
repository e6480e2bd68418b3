import type { Step } from '../../engine/index.ts';

/** How many battles are told with the reason that the higher rank wins. */
const EXPLAINED_BATTLES = 3;
const SHORTEST_RUN = 3;

export interface LogLine {
  readonly number: number;
  readonly step: Step;
  readonly explains: boolean;
}

export const isQuiet = (step: Step): boolean => step.events.every((event) => event.type === 'move');

/**
 * The log, newest first. An entry is one action, or a run of quiet moves. The last two always stand alone.
 * `older` counts the steps before `history` that are not here.
 */
export function logEntries(history: readonly Step[], older = 0): LogLine[][] {
  let battles = 0;
  const runs: LogLine[][] = [];
  for (const [index, step] of history.entries()) {
    const line = { number: older + index + 1, step, explains: battles < EXPLAINED_BATTLES };
    if (step.events.some((event) => event.type === 'battle' && event.rule === 'rank')) battles++;
    const run = runs.at(-1);
    if (run && isQuiet(step) && isQuiet(run[0].step) && index < history.length - 2) run.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run) => (run.length < SHORTEST_RUN ? run.map((line) => [line]) : [run])).reverse();
}
