import type { Action, Character, Square, Step, View } from '../engine/index.ts';
import type { Level } from './levels.ts';

export interface HintRequest {
  /** The view of the side that is to act. */
  readonly view: View;
  /** Every step since the start. */
  readonly history: readonly Step[];
  readonly seed: number;
}

export interface ThinkRequest extends HintRequest {
  readonly level: Level;
  /** A clock in place of the level's budget. It starts once the history has been read. */
  readonly ms?: number;
  /** Milliseconds after which the search ends, though the level's budget is not spent. */
  readonly cutOff?: number;
}

/** What a move does for the Ring in the Hunt. */
export type RingAim = 'fetch' | 'stand-guard' | 'carry' | 'intercept' | 'shelter' | 'escort' | 'sweep';

/** Why an action is suggested. `tile` is the one that acts; `src/text` makes the sentence. */
export type HintReason =
  | { readonly code: 'only' | 'stop' | 'climb' | 'deliver' | 'develop' | 'make-way' }
  | { readonly code: 'capture' | 'trade' | 'hunt'; readonly tile: Character; readonly target: Character }
  | { readonly code: 'odds' | 'flag'; readonly tile: Character; readonly percent: number }
  | { readonly code: 'probe' | 'detect' | 'advance'; readonly tile: Character; readonly square: Square }
  | { readonly code: 'strike' | 'escape' | 'guard' | 'quest' | 'gates' | RingAim; readonly tile: Character };

export interface Hint {
  readonly action: Action;
  readonly reason: HintReason;
}
