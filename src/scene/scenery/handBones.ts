import { Euler, Quaternion, Vector3 } from 'three';
import type { Point } from './landmarks.ts';

/** A right hand lying open, palm down, with its wrist at the origin and its fingers towards +z. */
export interface Digit {
  /** Its three joints from the palm outward, then its tip. */
  readonly joints: readonly Point[];
  readonly radius: number;
  /** The way that its nail faces. */
  readonly back: Point;
  /** How each joint turns, about x, y and z, to close the fist and to cup the open hand. */
  readonly fist: readonly Point[];
  readonly cupped: readonly Point[];
}

function finger([x, y, z]: Point, length: number, spread: number, radius: number, cup: number): Digit {
  const joints = [0, 0.45, 0.76, 1].map((share): Point => [
    x + spread * share * length,
    y,
    z + share * length,
  ]);
  // The outer joints bend across the finger's own line, or a splayed one would curl out of the fist.
  const across = new Vector3(1, 0, -spread).normalize();
  const curl = (bend: number): Point => {
    const turn = new Euler().setFromQuaternion(new Quaternion().setFromAxisAngle(across, bend));
    return [turn.x, turn.y, turn.z];
  };
  return {
    joints,
    radius,
    back: [0, 1, 0],
    fist: [[1.3, -spread, 0], curl(1.62), curl(0.95)],
    cupped: [[0.16 * cup, 0.1 * spread, 0], curl(0.55 * cup), curl(0.5 * cup)],
  };
}

export const DIGITS: readonly Digit[] = [
  finger([0.4, 0.02, 1.22], 1.06, 0.12, 0.135, 0.72),
  finger([0.13, 0.06, 1.27], 1.17, 0.02, 0.138, 0.92),
  finger([-0.135, 0.03, 1.22], 1.09, -0.08, 0.13, 1.08),
  finger([-0.385, -0.03, 1.11], 0.87, -0.22, 0.116, 1.25),
  {
    joints: [
      [0.24, -0.08, 0.24],
      [0.66, -0.16, 0.62],
      [0.92, -0.2, 0.94],
      [1.1, -0.2, 1.2],
    ],
    radius: 0.15,
    back: [0.68, 0.55, -0.5],
    fist: [
      [0.26, -0.2, 0],
      [0.3, -0.5, 0],
      [0.45, -0.7, 0],
    ],
    cupped: [
      [0.05, 0.08, 0],
      [0.05, -0.16, 0],
      [0.1, -0.3, 0],
    ],
  },
];

/** Bone 0 is the palm. Each joint has a bone, and after it a knuckle that turns half as far and keeps it round. */
export const boneOf = (digit: number, joint: number): number => (joint < 0 ? 0 : 1 + (digit * 3 + joint) * 2);
