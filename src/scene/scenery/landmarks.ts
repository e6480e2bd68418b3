import type { Side } from '../../engine/index.ts';

/** One unit is a square. The board's top is y = 0, Good sits at +z and Mount Doom stands at −z. */
export type Point = readonly [x: number, y: number, z: number];

export const BOARD_HALF = 5;
export const FRAME_HALF = 5.75;
export const FRAME_HEIGHT = 0.09;
export const TABLE_Y = -0.42;

/** The height of the trays' felt, on which fallen tiles rest. */
export const TRAY_HEIGHT = -0.3;
export const TRAY_HALF_WIDTH = 1.1;
export const TRAY_HALF_LENGTH = 4.2;
export const TRAY_RIM = 0.1;
/** The middle of the tray that holds each side's fallen. */
export const TRAY_X: Readonly<Record<Side, number>> = { good: -7.2, evil: 7.2 };

/** The middle of the crater, level with its rim. */
export const DOOM_MOUTH: Point = [0, 2.5, -7.9];

/** The mountain itself, without its foothills. */
export const DOOM_BOUNDS: { readonly min: Point; readonly max: Point } = {
  min: [-2.6, TABLE_Y, -10.2],
  max: [2.6, 2.65, -FRAME_HALF],
};

/** The road's surface, from the board's edge between the gates to the crater's lip. */
export const DOOM_PATH: readonly Point[] = [
  [0, 0.1, -5.05],
  [0, 0.14, -5.45],
  [0, 0.14, -5.85],
  [0.55, 0.22, -6.05],
  [1.2, 0.36, -6.3],
  [1.3, 0.5, -6.58],
  [0.6, 0.66, -6.48],
  [-0.2, 0.82, -6.52],
  [-0.85, 0.99, -6.82],
  [-0.8, 1.15, -7.06],
  [-0.2, 1.34, -6.92],
  [0.42, 1.54, -7.06],
  [0.56, 1.72, -7.3],
  [0.1, 1.95, -7.24],
  [-0.2, 2.14, -7.36],
  [0, 2.32, -7.52],
];

export const CANDLES: readonly { readonly x: number; readonly z: number; readonly height: number }[] = [
  { x: -7.3, z: -5.6, height: 1.5 },
  { x: -8.15, z: -5.1, height: 0.85 },
  { x: 7.7, z: -5.5, height: 1.2 },
  { x: 7.5, z: 5.7, height: 0.9 },
  { x: -7.7, z: 5.8, height: 0.7 },
];
