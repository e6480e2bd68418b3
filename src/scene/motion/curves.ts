import type { Point } from '../scenery/landmarks.ts';

export const mix = (from: number, to: number, t: number): number => from + (to - from) * t;

/** How far `t` has come from `start` to `end`, held between 0 and 1. */
export const phase = (t: number, start: number, end: number): number =>
  Math.min(Math.max((t - start) / (end - start), 0), 1);

export const smooth = (t: number): number => t * t * (3 - 2 * t);
export const easeOut = (t: number): number => 1 - (1 - t) ** 3;
/** Up to 1 and down again, like a thrown stone. */
export const arch = (t: number): number => 4 * t * (1 - t);
/** Up to 1 over the first `edge`, and down over the last. */
export const plateau = (t: number, edge = 0.2): number => smooth(phase(t, 0, edge) * phase(t, 1, 1 - edge));
/** Rocks to and fro, and dies away. */
export const wobble = (t: number, swings = 3): number => Math.sin(t * Math.PI * swings) * (1 - t) ** 2;

export const between = (from: Point, to: Point, t: number): Point =>
  t === 1 ? to : [mix(from[0], to[0], t), mix(from[1], to[1], t), mix(from[2], to[2], t)];
export const plus = (a: Point, b: Point, times = 1): Point => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
export const raised = ([x, y, z]: Point, by: number): Point => [x, y + by, z];
export const distance = (a: Point, b: Point): number => Math.hypot(...plus(b, a, -1));

/** The level direction from one point to another, of length 1. */
export function direction(from: Point, to: Point): Point {
  const length = Math.hypot(to[0] - from[0], to[2] - from[2]) || 1;
  return [(to[0] - from[0]) / length, 0, (to[2] - from[2]) / length];
}

/** A rebound of height 1, and two that are lower and quicker. */
export const bounces = (t: number): number =>
  arch(phase(t, 0, 0.54)) + 0.3 * arch(phase(t, 0.54, 0.84)) + 0.08 * arch(phase(t, 0.84, 1));

/** The level axis about which a tile tips towards a direction. */
export const axisTowards = ([x, , z]: Point): Point => [z, 0, -x];
