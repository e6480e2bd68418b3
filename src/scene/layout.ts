import { MathUtils } from 'three';
import {
  charactersOf,
  fileOf,
  rankOf,
  rowOf,
  squareAt,
  STRONGHOLD_RANK,
  type Character,
  type RemovedTile,
  type Side,
  type Square,
} from '../engine/index.ts';
import { BOARD_HALF, TRAY_HEIGHT, TRAY_X, type Point } from './scenery/landmarks.ts';

/** Radians by which a standing tile leans back, so that its rank reads from a seat. */
export const RAKE = MathUtils.degToRad(17);
/** The slab starts `base` above the keel of the foot. */
export const SLAB = { width: 0.8, height: 0.88, thickness: 0.15, rim: 0.035, base: 0.09 } as const;
/**
 * The sole is a shallow V, whose edges are `toe` above its keel. A tile stands on either half, so it leans back
 * just the same after a half turn.
 */
export const FOOT = { width: 0.84, height: 0.11, depth: 0.28, toe: 0.14 * Math.tan(RAKE) } as const;
export const TILE_HEIGHT = SLAB.base + SLAB.height;

export const centreOf = (square: Square, y = 0): Point => [fileOf(square) - 4.5, y, 4.5 - rowOf(square)];

export const squareUnder = (x: number, z: number): Square | null =>
  squareAt(Math.floor(x + BOARD_HALF), Math.floor(BOARD_HALF - z));

/** An x or z, held `margin` inside the squares, since a phone shows nothing beyond them. */
export const withinBoard = (value: number, margin: number): number =>
  MathUtils.clamp(value, margin - BOARD_HALF, BOARD_HALF - margin);

/** 1 for the side that sits at +z. */
export const signOf = (side: Side): number => (side === 'good' ? 1 : -1);

const TRAY_PITCH = { x: 0.87, z: 1.09 };
const TRAY_SLOTS = [-3, -2, -1, 0, 1, 2, 3].flatMap((row) => [-1, 0, 1].map((column) => ({ row, column })));
/** A taller pile would hide its neighbour. */
export const PILE_LIMIT = 2;
/** The upper tile of a pile rests its foot on the face of the lower one. */
const PILE_STEP = { up: 0.216, back: 0.09 };

const standing = (character: Character): number =>
  rankOf(character) === STRONGHOLD_RANK ? 0.5 : rankOf(character);
const byRank = (side: Side): Character[] => charactersOf(side).toSorted((a, b) => standing(b) - standing(a));
const TRAY_ORDER: Readonly<Record<Side, readonly Character[]>> = {
  good: byRank('good'),
  evil: byRank('evil'),
};

/**
 * Where a fallen tile lies, at `level` of its pile from the felt up. Each character has a place of its own, so no
 * pile ever has to make room. The highest rank is first, in reading order for whoever sits at `seat`.
 */
export function traySpot({ side, character }: RemovedTile, level: number, seat: Side): Point {
  // A laptop's edge cuts off the near, outer corner of a tray, so the Strongholds and the Flag lie there.
  const outwards = Math.sign(TRAY_X[side]) * signOf(seat);
  const isCut = ({ row, column }: (typeof TRAY_SLOTS)[number]): number =>
    row > 1 && column === outwards ? 2 : Number(row > 2 && column === 0);
  const { row, column } = TRAY_SLOTS.toSorted((a, b) => isCut(a) - isCut(b))[
    TRAY_ORDER[side].indexOf(character)
  ];
  const [across, down] = [column * TRAY_PITCH.x, (row - 0.3) * TRAY_PITCH.z - level * PILE_STEP.back];
  return [TRAY_X[side] + signOf(seat) * across, TRAY_HEIGHT + level * PILE_STEP.up, signOf(seat) * down];
}
