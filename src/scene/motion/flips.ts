import type { Point } from '../scenery/landmarks.ts';
import { tip, turn, twist, X_AXIS, Z_AXIS, type Pose, type Posture } from '../tiles/pose.ts';
import { arch, bounces, mix, phase, plus, raised, smooth, wobble } from './curves.ts';

/** Which way round a flip goes, and the direction of the viewer's seat. */
export interface Sense {
  readonly way: 1 | -1;
  readonly near: Point;
}

/** One take of turning a tile over within its own square. */
export interface Flip {
  /** Seconds from the first stir to the landing. */
  readonly seconds: number;
  /** The share of the half turn that is done. */
  readonly turned: (t: number) => number;
  /** What the tile does besides turning about its long axis. */
  readonly move: (pose: Pose, t: number, sense: Sense) => void;
  /** The rebound, once it has landed. */
  readonly settle: (pose: Pose, t: number, sense: Sense) => void;
}

export const SETTLE_SECONDS = 0.3;

const lift = (pose: Pose, height: number): void => void (pose.at = raised(pose.at, height));

/** Rocks onto a corner of its foot, swings round on it, and claps down. */
const pivot: Flip = {
  seconds: 0.5,
  turned: (t) => smooth(phase(t, 0.2, 0.94)),
  move(pose, t, { way }) {
    const up = smooth(phase(t, 0, 0.3)) * (1 - phase(t, 0.8, 1) ** 2);
    turn(pose, Z_AXIS, way * up * mix(0.2, -0.12, smooth(phase(t, 0.3, 0.85))));
    lift(pose, 0.1 * arch(phase(t, 0.25, 0.95)));
  },
  settle: (pose, t, { way }) => turn(pose, Z_AXIS, way * 0.15 * wobble(t, 4)),
};

/** Rocks back on its heel, and springs round in the air. */
const spring = (height: number, pitch: number, seconds: number): Flip => ({
  seconds,
  turned: (t) => mix(phase(t, 0.28, 0.97), smooth(phase(t, 0.28, 0.97)), 0.6),
  move(pose, t, { near }) {
    const flight = phase(t, 0.28, 1);
    tip(pose, near, -0.26 * smooth(phase(t, 0, 0.22)) * (1 - smooth(phase(t, 0.24, 0.42))));
    turn(pose, X_AXIS, near[2] * pitch * arch(flight));
    lift(pose, height * arch(flight));
  },
  settle(pose, t, { near }) {
    tip(pose, near, 0.26 * wobble(t, 3));
    lift(pose, 0.16 * height * bounces(phase(t, 0, 0.8)));
  },
});

/** A lying tile rises onto its long edge, hangs there, and falls onto its other side. */
const roll = (height: number, seconds: number): Flip => ({
  seconds,
  turned: (t) => 0.5 * Math.sin((Math.PI / 2) * phase(t, 0, 0.62)) ** 1.5 + 0.5 * phase(t, 0.5, 1) ** 2.2,
  move(pose, t, { way, near }) {
    // Level, it keeps clear of the tiles at its head and foot.
    turn(pose, X_AXIS, 0.075 * near[2] * Math.min(1, 2 * arch(t)));
    pose.at = plus(pose.at, X_AXIS, 0.1 * way * Math.sin(2 * Math.PI * t) * arch(t));
    lift(pose, height * arch(phase(t, 0.2, 1)));
  },
  settle(pose, t, { way }) {
    twist(pose, -way * 0.2 * bounces(t));
    lift(pose, 0.12 * height * bounces(t));
  },
});

export const FLIPS: Readonly<Record<Posture, readonly Flip[]>> = {
  standing: [pivot, spring(0.34, 0.2, 0.5), spring(0.62, 0.55, 0.56)],
  flat: [roll(0, 0.5), roll(0.25, 0.5), roll(0.55, 0.54)],
};
