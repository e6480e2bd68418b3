import type { Mode, Rules, Side } from '../engine/index.ts';
import type { MatchProblem } from './match.ts';

/** A page and a server talk only when their numbers agree. */
export const PROTOCOL = 1;
/** A server is never silent for longer than this. */
export const PING_SECONDS = 4;
export const MAX_CLOCK_SECONDS = 3 * 60 * 60;
export const MAX_INCREMENT = 180;

/** Without the letters and digits that are mistaken for each other. */
export const CODE_ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
/** A game's short code has this length. A code that moves a seat is the short code and as much again. */
export const CODE_LENGTH = 6;
export const MOVE_CODE_MINUTES = 10;

/** The ids of games and orders, and the token that holds a seat. */
export const ID_SHAPE = /^[\w-]{1,64}$/;
export const TOKEN_SHAPE = /^[0-9a-f]{32,64}$/;

export const HANDS = ['left', 'right'] as const;
export type Hand = (typeof HANDS)[number];

export interface TimeControl {
  readonly seconds: number;
  /** Seconds added after each turn. */
  readonly increment: number;
}

/** What the creator of an online game chooses. */
export interface Terms {
  readonly mode: Mode;
  readonly rules: Rules;
  /** The side of whoever sits down first. `null` leaves it to the team draw. */
  readonly side: Side | null;
  readonly clock: TimeControl | null;
  /** A big table has no host: its screen hands out both seats. */
  readonly bigTable: boolean;
}

export const ONLINE_PROBLEM_CODES = [
  'malformed',
  'too-large',
  'too-fast',
  'too-many-games',
  'too-many-guesses',
  'too-many-connections',
  'outdated',
  'no-such-game',
  'bad-code',
  'not-seated',
  'not-now',
  'too-early',
  'offered-already',
  'too-long',
  'unavailable',
  'damaged',
  'cancelled',
] as const;
export type OnlineProblemCode = (typeof ONLINE_PROBLEM_CODES)[number];

/** Why the server turned a message down. `field` is the part that is malformed. */
export type OnlineProblem =
  | { readonly code: OnlineProblemCode; readonly field?: string }
  | { readonly code: 'objection'; readonly objection: MatchProblem };

/** A code as people type it, in the form that the server knows. */
export const cleanCode = (typed: string): string => typed.toUpperCase().replace(/[\s-]/g, '');
export const spacedCode = (code: string): string => code.replace(/.{3}(?=.)/g, '$& ');
