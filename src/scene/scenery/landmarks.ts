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
export const DOOM_MOUTH: Point = [0, 2, -7.3];

/** The mountain itself, without its foothills. */
export const DOOM_BOUNDS: { readonly min: Point; readonly max: Point } = {
  min: [-3, TABLE_Y, -9],
  max: [3, 2.15, -FRAME_HALF],
};

/** The road's surface, from the board's edge between the gates to the crater's lip. */
export const DOOM_PATH: readonly Point[] = [
  [0, 0.1, -5.05],
  [0, 0.12, -5.45],
  [0, 0.14, -5.82],
  [0.64, 0.21, -5.96],
  [1.38, 0.32, -6.15],
  [1.47, 0.44, -6.35],
  [0.69, 0.56, -6.27],
  [-0.23, 0.69, -6.3],
  [-0.99, 0.82, -6.51],
  [-0.92, 0.96, -6.68],
  [-0.23, 1.1, -6.57],
  [0.5, 1.26, -6.68],
  [0.64, 1.4, -6.86],
  [0.11, 1.58, -6.8],
  [-0.26, 1.73, -6.9],
  [0, 1.86, -7],
];

/** The threshold of the arch behind each gate square, on the frame's outer edge. */
export const GATE_ARCHES = [-1.5, -0.5, 0.5, 1.5].map((x): Point => [x, FRAME_HEIGHT, -5.74]);

/** The Eye, between the horns of the Dark Tower beside the mountain. */
export const EYE: Point = [4.1, 1.95, -6.55];

/** The foot of Orthanc, on the mountain's other side. */
export const ORTHANC: Point = [-4.15, 0.1, -6.5];

/** The foot of the White City, which closes the view from Evil's seat. */
export const WHITE_CITY: Point = [0, -0.08, 6.95];

/** `height` is the wick's, above the table. */
export const CANDLES: readonly { readonly x: number; readonly z: number; readonly height: number }[] = [
  { x: -7.4, z: -5.7, height: 1.9 },
  { x: -8.45, z: -5.15, height: 1.15 },
  { x: 7.7, z: -5.5, height: 1.5 },
  { x: 7.6, z: 5.6, height: 1.1 },
  { x: -7.7, z: 5.6, height: 1.3 },
];
