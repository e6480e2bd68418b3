import type { Figure, Square } from '../../engine/index.ts';
import type { Battle } from './duel.ts';
import type { Animator } from './animator.ts';

export interface Use {
  readonly user: Figure;
  readonly aims: readonly Square[];
  readonly battles: readonly Battle[];
  readonly reveals: readonly Figure[];
}

/** Starts once the user is face up, and answers with the time at which the power has done its work. */
export type PowerAnimation = (animator: Animator, use: Use, start: number) => number;
