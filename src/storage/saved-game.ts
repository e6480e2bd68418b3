import type { Draft, Mode, Rules, Side } from '../engine/index.ts';
import type { Entrant } from '../host/match.ts';
import type { GameRecord, RecordVersion } from '../host/record.ts';

export const OPPONENTS = ['computer', 'local', 'online'] as const;
export const LEVELS = [1, 2, 3, 4, 5] as const;
export const ARMY_SIZES = ['full', 'quick'] as const;
export type ArmySize = (typeof ARMY_SIZES)[number];

/** How a game on this device was asked for. */
export interface GameOptions {
  readonly mode: Mode;
  readonly rules: Rules;
  /** `online`: the record of a finished online game. */
  readonly opponent: (typeof OPPONENTS)[number];
  readonly level: (typeof LEVELS)[number];
  /** The first player's side. `null` until the team draw gives one. */
  readonly side: Side | null;
  /** The first player, who picks the hand, and the second. Empty when unnamed. */
  readonly names: readonly [string, string];
  readonly seed: number;
  readonly scenario: string | null;
  readonly autoSetup: boolean;
  readonly faceToFace: boolean;
  /** How many of the computer's strongest tiles begin revealed. */
  readonly handicap: number;
  /** For a game that tries a finished one again: how many of its actions it began with. It counts for no result. */
  readonly retriedFrom?: number;
}

/** A game in any phase, as the browser keeps it. */
export interface SavedGame {
  /** That of its record, even before it has one. */
  readonly version: RecordVersion;
  readonly id: string;
  /** Grows by one with each save, so that a tab can tell that another has moved on. */
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly updated: number;
  readonly options: GameOptions;
  /** Setup in progress. Both are empty once there is a record. */
  readonly drafts: Readonly<Partial<Record<Side, Draft>>>;
  readonly entrants: Readonly<Partial<Record<Side, Entrant>>>;
  /** The handicap chosen beside each draft. */
  readonly handicaps?: Readonly<Partial<Record<Side, number>>>;
  readonly record: GameRecord | null;
  /** Each side's private guesses, by tile id. */
  readonly guesses: Readonly<Partial<Record<Side, Readonly<Record<number, string>>>>>;
}
