// The terms in which the policy and its critic are both told a position.
import type { Team } from '../../engine/core/index.ts';
import { fileOf, HOME_SQUARES, rowOf, SQUARES, type Square, type TileId } from '../../engine/index.ts';
import { advanceOf } from '../tables.ts';
import { bands } from './bag.ts';

/** By team. A tile's id is its starting square. */
export const IDS: readonly (readonly TileId[])[] = [
  SQUARES.slice(0, HOME_SQUARES),
  SQUARES.slice(-HOME_SQUARES),
];
export const teamOfId = (id: TileId): Team => (id < HOME_SQUARES ? 0 : 1);

/** One of 50, counted from a team's back row. The two wings mirror each other. */
export const placeOf = (team: Team, square: Square): number =>
  5 * advanceOf(team, square) + Math.min(fileOf(square), 9 - fileOf(square));

/** By rank: the Spy, Riders, sappers, 4 and 5, 6 and 7, and the rest. */
export const TIER = [0, 0, 1, 2, 3, 3, 4, 4, 5, 5, 5];

export const [BESIDE, TWO_IN_LINE, DIAGONAL, THREE_IN_LINE, BENT, SCREENED] = [0, 1, 2, 3, 4, 5];

export function shapeOf(a: Square, b: Square): number {
  const files = Math.abs(fileOf(a) - fileOf(b));
  const rows = Math.abs(rowOf(a) - rowOf(b));
  if (files + rows <= 1) return BESIDE;
  if (files + rows === 2) return files === 1 ? DIAGONAL : TWO_IN_LINE;
  return files * rows === 0 ? THREE_IN_LINE : BENT;
}

/** 0 for a step along a file, and 1 for a step along a row. */
export const axisOf = (from: Square, to: Square): number => Number(rowOf(from) === rowOf(to));

export const stepsBand = bands(2, 3, 4, 5, 6, 8, 11, 15);
export const raidBand = bands(2, 3, 4, 5, 7, 9, 12, 16);
export const tilesBand = bands(1, 2, 3, 5, 8, 12, 17, 23);
export const bettersBand = bands(1, 2, 3, 5, 9);
export const turnsBand = bands(1, 2, 3, 5, 8, 14);
export const quietBand = bands(4, 12, 30, 60, 100, 150, 180);
