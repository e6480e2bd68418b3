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
  min: [-3, TABLE_Y, -10.2],
  max: [3, 2.65, -FRAME_HALF],
};

/** The road's surface, from the board's edge between the gates to the crater's lip. */
export const DOOM_PATH: readonly Point[] = [
  [0, 0.1, -5.05],
  [0, 0.12, -5.45],
  [0, 0.14, -5.85],
  [0.7, 0.24, -6.02],
  [1.5, 0.38, -6.28],
  [1.6, 0.52, -6.56],
  [0.75, 0.68, -6.44],
  [-0.25, 0.84, -6.48],
  [-1.08, 1, -6.78],
  [-1, 1.17, -7.02],
  [-0.25, 1.35, -6.86],
  [0.54, 1.55, -7.02],
  [0.7, 1.73, -7.26],
  [0.12, 1.95, -7.18],
  [-0.28, 2.14, -7.32],
  [0, 2.3, -7.46],
];

/** The Eye, between the horns of the Dark Tower beside the mountain. */
export const EYE: Point = [4.1, 2.3, -7];

/** The foot of the White City, which closes the view from Evil's seat. */
export const WHITE_CITY: Point = [0, -0.1, 7.6];

/** `height` is the wick's, above the table. */
export const CANDLES: readonly { readonly x: number; readonly z: number; readonly height: number }[] = [
  { x: -7.4, z: -5.7, height: 1.9 },
  { x: -8.45, z: -5.15, height: 1.15 },
  { x: 7.7, z: -5.5, height: 1.5 },
  { x: 7.6, z: 5.6, height: 1.1 },
  { x: -7.7, z: 5.6, height: 1.3 },
];
