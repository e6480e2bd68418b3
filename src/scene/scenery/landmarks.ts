import type { Side } from '../../engine/index.ts';

/** One unit is a square. The board's top is y = 0, Good sits at +z and Mount Doom stands at −z. */
export type Point = readonly [x: number, y: number, z: number];

export const BOARD_HALF = 5;
export const FRAME_HALF = 5.75;
export const FRAME_HEIGHT = 0.09;
export const TABLE_Y = -0.42;

/** The height of the trays' felt, on which fallen tiles rest. */
export const TRAY_HEIGHT = -0.3;
export const TRAY_HALF_WIDTH = 1.34;
export const TRAY_HALF_LENGTH = 4.2;
export const TRAY_RIM = 0.24;
/** The middle of the tray that holds each side's fallen. */
export const TRAY_X: Readonly<Record<Side, number>> = { good: -7.36, evil: 7.36 };

/** Half the table's top, whose corners are rounded, and half the room around it. */
export const TABLE_HALF = { x: 10.8, z: 12.4, corner: 5 } as const;
export const ROOM = { halfX: 36, halfZ: 26, floor: -10, top: 10 } as const;

/** The middle of the crater, level with its rim. */
export const DOOM_MOUTH: Point = [0, 2.85, -8.6];

/** The mountain itself, without its foothills. */
export const DOOM_BOUNDS: { readonly min: Point; readonly max: Point } = {
  min: [-4, TABLE_Y, -11.5],
  max: [4, 3.1, -FRAME_HALF],
};

/** The threshold of the arch behind each gate square. */
export const GATE_ARCHES = [-1.5, -0.5, 0.5, 1.5].map((x): Point => [x, FRAME_HEIGHT, -5.98]);

/** The paved court behind the gates, where both stairs begin. */
export const COURT_Z = -6.5;

/** A ledge's top. A tile stands on it facing the board, with room to spare. */
export const LEDGE = { width: 0.92, depth: 0.54 } as const;

/** The ledges from the court up to the door in the mountain. */
export const DOOM_STAIR: readonly Point[] = [
  [-2.62, 0.27, -6.55],
  [-3.8, 0.47, -6.66],
  [-3.56, 0.66, -7.36],
  [-2.38, 0.86, -7.36],
  [-1.2, 1.06, -7.3],
  [0, 1.26, -7.3],
];

/** The ledges from the court over the lava to the Dark Tower's door. */
export const TOWER_STAIR: readonly Point[] = [
  [2.62, 0.27, -6.55],
  [3.76, 0.43, -6.5],
  [4.9, 0.58, -6.5],
];

export const DARK_TOWER: Point = [4.9, 0.58, -7.55];
/** Between the horns of the Dark Tower. */
export const EYE: Point = [DARK_TOWER[0], 2.85, DARK_TOWER[2]];

/** The foot of Orthanc, on the mountain's other side. */
export const ORTHANC: Point = [-5.35, 0.12, -7.1];

/** The foot of the White City, which closes the view from Evil's seat. */
export const WHITE_CITY: Point = [0, -0.02, 7.75];

export interface Brazier {
  /** The top of its coals. */
  readonly at: Point;
  /** It burns once the bearer is this many squares from a gate, or nearer. */
  readonly within: number;
  readonly road: Side | 'both';
}

const beside = ([x, y, z]: Point, across: number, back: number): Point => [x + across, y + 0.42, z - back];

/** None stands before the climber's face or at his shoulder, as the climb's camera sees him. */
export const BRAZIERS: readonly Brazier[] = [
  { at: [-2.33, 1.02, -5.72], within: 9, road: 'both' },
  { at: [2.33, 1.02, -5.72], within: 9, road: 'both' },
  { at: [-1, 1.36, -5.98], within: 6, road: 'both' },
  { at: [1, 1.36, -5.98], within: 6, road: 'both' },
  { at: [0, 1.36, -5.98], within: 4, road: 'both' },
  { at: beside(DOOM_STAIR[1], -0.58, -0.1), within: 3, road: 'good' },
  { at: beside(DOOM_STAIR[2], -0.58, 0.1), within: 2, road: 'good' },
  { at: [-1.45, 0.56, -6.93], within: 1, road: 'good' },
  { at: beside(DOOM_STAIR[5], 0.68, -0.12), within: 0, road: 'good' },
  { at: beside(TOWER_STAIR[1], -0.5, 0.36), within: 2, road: 'evil' },
  { at: beside(TOWER_STAIR[2], 0.58, -0.05), within: 0, road: 'evil' },
];

/** The beacons of Gondor, on crags to either side of the city. Each is the top of its coals. */
export const BEACONS: readonly Point[] = [
  [-3.3, 1.42, 7.95],
  [3.05, 1.55, 8.05],
];

export interface Candle {
  readonly x: number;
  readonly z: number;
  /** The wick's, above the table. */
  readonly height: number;
  readonly radius: number;
  /** The height of its candlestick. A stout candle has none, and stands in a dish. */
  readonly stick: number;
}

/** A dish stands at each end of each tray. */
export const DISHES = [-1, 1].flatMap((across) =>
  [-1, 1].map((along) => ({ x: 7.6 * across, z: 5.5 * along, radius: 0.86 })),
);

/** From a seat, the tall ones burn between the panels and the land, and the stout ones below the panels. */
export const CANDLES: readonly Candle[] = DISHES.flatMap(({ x, z }, corner) => {
  const [out, back] = [Math.sign(x), Math.sign(z)];
  const burnt = [0, 0.22, 0.1, 0.16][corner];
  return [
    { x: 7.3 * out, z: 7.3 * back, height: 2.5 - burnt, radius: 0.15, stick: 1.25 },
    { x: x + 0.2 * out, z: z + 0.27 * back, height: 1.2 - burnt, radius: 0.29, stick: 0 },
    { x: x - 0.38 * out, z: z - 0.03 * back, height: 0.72 + burnt / 2, radius: 0.24, stick: 0 },
    { x: x + 0.22 * out, z: z - 0.37 * back, height: 0.5, radius: 0.21, stick: 0 },
  ];
});
