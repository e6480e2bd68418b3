import type { RefusalCode } from '../../refusal-codes.ts';
import type { Rules } from '../../rules.ts';
import type { Square } from '../../square.ts';
import type { View } from '../../view.ts';
import type { Verdict } from '../battle.ts';
import type { Cell } from '../cell.ts';
import type { Core } from '../core.ts';

interface Traits {
  /**
   * `square`: at one square. `squares`: at up to `most` neighbours. `none`: its place decides.
   * `follow-up`: it has no action of its own, and lets the turn go on with ordinary attacks.
   */
  readonly aim: 'square' | 'squares' | 'none' | 'follow-up';
  readonly most?: number;
  /**
   * What it does to an enemy. `attack`: an ordinary attack. `shot`: one against one, from where the user stands.
   * `strike`: several at once. `reveal`: turns it over, and nobody falls.
   */
  readonly combat: 'none' | 'attack' | 'shot' | 'strike' | 'reveal';
  /** Whether it takes its user to an empty square. */
  readonly moves: boolean;
  /** Whether the repetition rules count such a move. */
  readonly quiet: boolean;
  /** Whether using it wins the game. */
  readonly wins: boolean;
}

type Staying = { readonly moves: false; readonly quiet: false };

/**
 * All that other code may ask of a power. These are the kinds that the page and the computer can play, so a
 * power of any other kind fails the type check here.
 */
export type PowerTraits = Traits &
  (
    | { aim: 'square'; combat: 'none' | 'attack'; moves: true; wins: false }
    | ({ aim: 'square'; combat: 'attack' | 'reveal'; wins: false } & Staying)
    | ({ aim: 'square'; combat: 'shot'; wins: false } & Staying)
    | ({ aim: 'squares'; most: number; combat: 'strike'; wins: false } & Staying)
    | ({ aim: 'none'; combat: 'strike'; wins: false } & Staying)
    | ({ aim: 'none'; combat: 'none'; wins: true } & Staying)
    | ({ aim: 'follow-up'; combat: 'attack'; wins: false } & Staying)
  );

export interface Reaching {
  /** By the user's square: the squares that the power covers on an empty board. */
  readonly reach: readonly (readonly Square[])[];
}

export interface Acting extends Reaching {
  /** Writes the actions of the tile on `from` into `out` from index `count` on, and returns the new count. */
  list(core: Core, from: Square, out: Int32Array, count: number): number;
  /** Its user is revealed before this. */
  apply(core: Core, from: Square, aim: number): void;
  /** Why an action that `list` left out is refused. It is asked of each aim in reach, or else of the user's square. */
  refusal(view: View, aim: Square): RefusalCode | null;
  /** Why it is refused wherever it is aimed. */
  spent?(view: View): RefusalCode | null;
}

export interface Sweeping {
  /** The squares that it acts on. */
  targets(core: Core, from: Square, aim: number): Square[];
}

export interface Shooting {
  verdict(rules: Rules, user: Cell, target: Cell): Verdict;
}

/** A power's module: its traits, and the parts that a power with those traits needs. */
export type PowerRule<Own extends PowerTraits = PowerTraits> = Own extends { aim: 'follow-up' }
  ? Own & Reaching
  : Own &
      Acting &
      (Own extends { aim: 'square' } ? unknown : Sweeping) &
      (Own extends { combat: 'shot' } ? Shooting : unknown);
