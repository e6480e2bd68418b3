import { MathUtils } from 'three';
import {
  CHARACTERS,
  fileOf,
  rankOf,
  rowOf,
  SIDES,
  squareAt,
  STRONGHOLD_RANK,
  type Character,
  type RemovedTile,
  type Side,
  type Square,
} from '../engine/index.ts';
import { BOARD_HALF, TRAY_HEIGHT, TRAY_X, type Point } from './scenery/landmarks.ts';

export const SLAB = { width: 0.76, height: 0.92, thickness: 0.13, rim: 0.035 } as const;
export const FOOT = { width: 0.82, height: 0.085, depth: 0.36 } as const;

export const centreOf = (square: Square, y = 0): Point => [fileOf(square) - 4.5, y, 4.5 - rowOf(square)];

export const squareUnder = (x: number, z: number): Square | null =>
  squareAt(Math.floor(x + BOARD_HALF), Math.floor(BOARD_HALF - z));

/** An x or z, held `margin` inside the squares, since a phone shows nothing beyond them. */
export const withinBoard = (value: number, margin: number): number =>
  MathUtils.clamp(value, margin - BOARD_HALF, BOARD_HALF - margin);

/** 1 for the side that sits at +z. */
export const signOf = (side: Side): number => (side === 'good' ? 1 : -1);

export const TRAY_SCALE = 0.84;
const TRAY_COLUMNS = 3;
const TRAY_PITCH = { x: 0.69, z: 1.08 };
/** A taller pile would hide its neighbour. */
export const PILE_LIMIT = 3;

/** All the fallen of one character. */
export interface Pile extends RemovedTile {
  readonly count: number;
  readonly at: Point;
}

export const pileKey = (side: Side, character: Character): string => `${side} ${character}`;

const standing = (character: Character): number =>
  rankOf(character) === STRONGHOLD_RANK ? 0.5 : rankOf(character);
const BY_RANK = CHARACTERS.toSorted((a, b) => standing(b) - standing(a));

/** Highest rank first, in reading order for whoever sits at `seat`. */
export function pilesOf(removed: readonly RemovedTile[], seat: Side): Pile[] {
  const sign = signOf(seat);
  return SIDES.flatMap((side) =>
    BY_RANK.map((character) => ({
      side,
      character,
      count: removed.filter((tile) => tile.side === side && tile.character === character).length,
    }))
      .filter(({ count }) => count > 0)
      .map((pile, place): Pile => {
        const across = ((place % TRAY_COLUMNS) - 1) * TRAY_PITCH.x;
        const down = (Math.floor(place / TRAY_COLUMNS) - 3) * TRAY_PITCH.z;
        return { ...pile, at: [TRAY_X[side] + sign * across, TRAY_HEIGHT, sign * down] };
      }),
  );
}

/** Where the tile at `level` of a pile lies, counted from 0 at the felt. */
export function placeInPile({ at: [x, y, z] }: Pile, level: number, seat: Side): Point {
  const shown = Math.min(level, PILE_LIMIT - 1);
  return [x, y + shown * SLAB.thickness * TRAY_SCALE, z - shown * 0.03 * signOf(seat)];
}
