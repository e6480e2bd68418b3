import type { Point } from '../scenery/landmarks.ts';
import type { ShapeName } from './shapes.ts';

/** A flat picture in the world: a mark, a shadow, a spark. */
export interface Sprite {
  readonly shape: ShapeName;
  readonly at: Point;
  /** A negative size mirrors it, given a `length`. */
  readonly size: number;
  /** From top to bottom, where that is not `size`. */
  readonly length?: number;
  readonly colour: number;
  readonly alpha?: number;
  /** From 0, paint, to 1, light that is added to what lies behind. */
  readonly light?: number;
  /** Lies level with its top towards −z. Otherwise it faces the camera. */
  readonly level?: boolean;
  /** Stands this far back from `at`, and is hidden by whatever is nearer. Other effects show through everything. */
  readonly behind?: number;
  /** Clockwise, in radians. */
  readonly angle?: number;
}

/** Just clear of the board. */
export const GROUND = 0.012;

/** The `angle` that points a level sprite from one point to another. */
export const bearing = (from: Point, to: Point): number => Math.atan2(to[0] - from[0], from[2] - to[2]);

export const COLOURS = {
  shadow: 0x0c0703,
  selected: 0xffd25e,
  dot: 0xeafff0,
  attack: 0xff4a36,
  /** Leaves a shape in its own colours. */
  painted: 0xffffff,
  target: 0xb48cff,
  gaze: 0x6fe0ff,
  picked: 0xff9a2e,
  last: 0xffe9a8,
  suggested: 0x5cf2d6,
  cursor: 0xffffff,
  /** Unlike any other mark, and clear on ivory, iron and the map. */
  keyboard: 0xff3fb4,
  gold: 0xffc63c,
  dust: 0xb8a88c,
  smoke: 0x40383a,
  steel: 0xdfeaf5,
  fire: 0xff6a1e,
  spark: 0xffa23c,
  flame: 0xff7a22,
  spirit: 0x9cc8ff,
} as const;
