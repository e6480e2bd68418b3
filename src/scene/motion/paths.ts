import type { Point } from '../scenery/landmarks.ts';
import { crowds, ROOM, type Posture } from '../tiles/pose.ts';
import { arch, between, distance, easeOut, mix, phase, smooth } from './curves.ts';

/** The spots under a tile's middle and lowest corner, from `t` 0 to 1. */
export type Path = (t: number) => Point;

const atHeight = ([x, , z]: Point, y: number): Point => [x, y, z];

/** Whether a tile can go straight from one spot to another without meeting those at `others`. */
export function isClear(from: Point, to: Point, others: readonly Point[], posture: Posture): boolean {
  const steps = Math.ceil(distance(from, to) / 0.1) || 1;
  const way = Array.from({ length: steps + 1 }, (_, step) => between(from, to, step / steps));
  return !others.some((other) => way.some((spot) => crowds(spot, other, posture)));
}

/** Over the other tiles: up before across, and across before down. One that is already aloft only comes down. */
export function over(from: Point, to: Point, posture: Posture, headroom = 0.5): Path {
  const { height } = ROOM[posture];
  if (from[1] >= height)
    return (t) =>
      atHeight(between(from, to, smooth(phase(t, 0, 0.7))), mix(from[1], to[1], phase(t, 0.6, 1) ** 2));
  const rise = height + headroom - (from[1] + to[1]) / 2;
  return (t) =>
    atHeight(between(from, to, smooth(phase(t, 0.17, 0.83))), mix(from[1], to[1], t) + rise * arch(t));
}

/** High enough for another tile to go `over` underneath. */
export function highOver(from: Point, to: Point, posture: Posture): Path {
  const top = 2 * ROOM[posture].height + 0.45;
  return (t) =>
    atHeight(
      between(from, to, smooth(phase(t, 0.18, 0.68))),
      mix(mix(from[1], top, easeOut(phase(t, 0, 0.25))), to[1], phase(t, 0.66, 1) ** 2),
    );
}
