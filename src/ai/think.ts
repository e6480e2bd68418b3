import { actionOf } from '../engine/core/index.ts';
import type { Action } from '../engine/index.ts';
import { decide } from './decide.ts';
import { explain } from './hint.ts';
import { Memory } from './memory.ts';
import type { Hint, HintRequest, ThinkRequest } from './request.ts';
import { REASONER, STYLES } from './styles.ts';

export type { Hint, HintReason, HintRequest, ThinkRequest } from './request.ts';

/** Its budget keeps nobody waiting. */
const ADVISER = { ...REASONER, work: 80_000 };

/** The computer's action. The same request always gives the same one, unless a clock ends the search. */
export function think({ view, history, level, seed, ms, cutOff }: ThinkRequest): Action {
  const memory = new Memory(view, history);
  const start = performance.now();
  const limit = ms ?? cutOff;
  const budget = ms === undefined ? STYLES[level].work : Infinity;
  const isSpent = (work: number): boolean =>
    work >= budget || (limit !== undefined && performance.now() - start >= limit);
  return actionOf(decide(view, memory, STYLES[level], seed, { isSpent }).move);
}

export function suggest({ view, history, seed }: HintRequest): Hint {
  const decision = decide(view, new Memory(view, history), ADVISER, seed);
  return { action: actionOf(decision.move), reason: explain(view, decision) };
}
