import type { Action, Character, Square } from '../../engine/index.ts';
import type { Hint, HintReason, HintRequest } from '../request.ts';

/** One choice, with all that its maker knew and nothing of what came of it. */
export interface JudgeRequest extends HintRequest {
  readonly action: Action;
  readonly effort: 'quick' | 'thorough';
}

/** What is wrong with an action. `src/text` makes the sentence. */
export type Fault =
  | { readonly code: 'doomed' | 'trade'; readonly tile: Character; readonly target: Character }
  | { readonly code: 'gamble'; readonly tile: Character; readonly percent: number }
  /** `by` is `null` for a hidden enemy. */
  | { readonly code: 'exposed'; readonly tile: Character; readonly by: Character | null }
  | { readonly code: 'flag-open' | 'climb-open' | 'missed' };

/** A fight with a hidden tile that could go either way. */
export interface Gamble {
  readonly tile: Character;
  readonly square: Square;
  /** The chance that the tile falls. */
  readonly risk: number;
}

/** All figures are chances of winning, from 0 to 1. */
export interface Judgement {
  /** What the action could be expected to leave. */
  readonly expected: number;
  /** How much more the better action would have left. */
  readonly cost: number;
  /** How much more it left than doing nothing would have. */
  readonly gain: number;
  /** `null` when none was found. */
  readonly better: (Hint & { readonly fault: Fault }) | null;
  /** What speaks for the action. */
  readonly merit: HintReason;
  readonly gamble: Gamble | null;
}

/** One choice that the review picks out. `ply` counts the actions before it. */
export interface Finding extends Judgement {
  readonly kind: 'mistake' | 'best' | 'unlucky';
  readonly ply: number;
  readonly action: Action;
  /** Whether the tile that acted fell. */
  readonly fell: boolean;
}
