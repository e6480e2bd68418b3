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

/** In squares a second, each second. */
const GRAVITY = 13;
const [BOUNCES, SPRING, GRIP] = [3, 0.38, 0.5];

export interface Flight {
  readonly at: Point;
  /** The seconds that it would have needed to come so far without losing speed, and the same for the rest of its way. */
  readonly run: number;
  readonly left: number;
}

/** Where a small thing is so many seconds after it is thrown. It bounces on `floor` and stops. */
export function thrown(from: Point, velocity: Point, seconds: number, floor = 0): Flight {
  let [height, rise, begun] = [Math.max(from[1] - floor, 0), velocity[1], 0];
  let [y, run, whole] = [0, 0, 0];
  for (let bounce = 0; bounce <= BOUNCES; bounce++) {
    const aloft = (rise + Math.sqrt(rise * rise + 2 * GRAVITY * height)) / GRAVITY;
    const flown = Math.min(Math.max(seconds - begun, 0), aloft);
    if (seconds >= begun && flown < aloft) y = height + flown * (rise - (GRAVITY * flown) / 2);
    run += flown * GRIP ** bounce;
    whole += aloft * GRIP ** bounce;
    [height, rise, begun] = [0, SPRING * (GRAVITY * aloft - rise), begun + aloft];
  }
  return {
    at: [from[0] + velocity[0] * run, floor + y, from[2] + velocity[2] * run],
    run,
    left: whole - run,
  };
}
