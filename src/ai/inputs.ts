// The terms in which the seer and the instinct are both told a position.
import { MOVED, REVEALED, STEP, UNKNOWN, type Core } from '../engine/core/index.ts';
import type { Square } from '../engine/index.ts';
import { FIXED, type Piece } from './assessment.ts';

/** Points to one unit of an input. */
export const UNIT = 30;
/** Bounties can be far larger than anything that they have learnt from. */
export const MOST_POINTS = 150;
export const units = (points: number): number => Math.max(0, Math.min(MOST_POINTS, points)) / UNIT;

/** An enemy is hidden and has not moved, is hidden and has, or is known. */
export const [STILL, ROVING, KNOWN] = [0, 1, 2];
export const SORTS = 3;

export const sortOf = ({ kind, cell, mobility }: Piece): number =>
  mobility < FIXED || !(cell & (MOVED | REVEALED)) ? STILL : kind === UNKNOWN ? ROVING : KNOWN;

/** Free squares beside this one. */
export function roomAt({ cells }: Core, square: Square): number {
  let room = 0;
  for (let direction = 0; direction < 4; direction++) if (cells[STEP[square * 4 + direction]] === 0) room++;
  return room;
}
