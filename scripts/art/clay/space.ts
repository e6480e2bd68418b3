/** In a frame x runs right, y up and z towards the viewer. */
export type Vec = readonly [number, number, number];

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const clamp01 = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);
export const bell = (value: number): number => Math.exp(-value * value);
/** `Math.hypot` is several times slower. */
export const norm = (x: number, y: number, z = 0): number => Math.sqrt(x * x + y * y + z * z);
export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp01((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

/** The smaller of two distances, with a fillet of about `blend` where they are close. */
export function smoothMin(a: number, b: number, blend: number): number {
  const overlap = blend - Math.abs(a - b);
  return (a < b ? a : b) - (overlap > 0 ? (overlap * overlap) / (4 * blend) : 0);
}

export const plus = (a: Vec, b: Vec, times = 1): Vec => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
export const minus = (a: Vec, b: Vec): Vec => plus(a, b, -1);
export const scaled = (a: Vec, times: number): Vec => [a[0] * times, a[1] * times, a[2] * times];
export const dot = (a: Vec, b: Vec): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const unit = (a: Vec): Vec => scaled(a, 1 / (norm(...a) || 1));
export const cross = (a: Vec, b: Vec): Vec => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Calls `make` with shares that run evenly from 0 to 1. */
export const times = <T>(count: number, make: (share: number, index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(count > 1 ? index / (count - 1) : 0.5, index));

/** Degrees. A figure that faces the viewer turns to our right, nods down and tilts anticlockwise. */
export interface Pose {
  readonly at?: Vec;
  readonly turn?: number;
  readonly nod?: number;
  readonly tilt?: number;
  readonly size?: number;
  readonly stretch?: Vec;
}

/** Where a frame's three axes and its origin lie in the frame around it. */
export type Frame = readonly [Vec, Vec, Vec, Vec];

export const along = ([x, y, z]: Frame, [u, v, w]: Vec): Vec => plus(plus(scaled(x, u), y, v), z, w);
export const placed = (frame: Frame, point: Vec): Vec => plus(along(frame, point), frame[3]);
export const nested = (outer: Frame, [x, y, z, origin]: Frame): Frame => [
  along(outer, x),
  along(outer, y),
  along(outer, z),
  placed(outer, origin),
];

export function frameOf({
  at = [0, 0, 0],
  turn = 0,
  nod = 0,
  tilt = 0,
  size = 1,
  stretch = [1, 1, 1],
}: Pose): Frame {
  const spun = (a: number, b: number, degrees: number): [number, number] => {
    const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
    return [a * cos - b * sin, a * sin + b * cos];
  };
  const axis = (x: number, y: number, z: number): Vec => {
    [y, z] = spun(y, z, nod);
    [z, x] = spun(z, x, turn);
    [x, y] = spun(x, y, tilt);
    return scaled([x, y, z], size);
  };
  return [axis(stretch[0], 0, 0), axis(0, stretch[1], 0), axis(0, 0, stretch[2]), at];
}

export function inverse([x, y, z, origin]: Frame): Frame {
  const rows = [cross(y, z), cross(z, x), cross(x, y)].map((row) => scaled(row, 1 / dot(x, cross(y, z))));
  const [u, v, w] = [0, 1, 2].map((axis): Vec => [rows[0][axis], rows[1][axis], rows[2][axis]]);
  return [u, v, w, scaled(along([u, v, w, origin], origin), -1)];
}
