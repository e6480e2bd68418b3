import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Side } from '../../engine/index.ts';
import { FOOT, RAKE, signOf, SLAB, TILE_HEIGHT } from '../layout.ts';
import type { Point } from '../scenery/landmarks.ts';

/** A unit quaternion. */
export type Rotation = readonly [x: number, y: number, z: number, w: number];

/** Where a rigid tile is. In its own space y runs up the slab from the keel of the foot, and the face looks to +z. */
export interface Pose {
  at: Point;
  rotation: Rotation;
}

/** From a seat tiles stand. Under an overhead camera they lie. */
export type Posture = 'standing' | 'flat';

/** How all tiles rest. It is the same for every tile, so it cannot betray one. */
export interface Stance {
  readonly seat: Side;
  readonly posture: Posture;
}

export const X_AXIS: Point = [1, 0, 0];
export const Y_AXIS: Point = [0, 1, 0];
export const Z_AXIS: Point = [0, 0, 1];

/** The point that a thrown tile turns about, in its own space. */
export const MIDDLE: Point = [0, TILE_HEIGHT / 2, 0];

/** The corners of a tile's convex hull, in its own space. */
export const HULL: readonly Point[] = [-1, 1].flatMap((x): Point[] => [
  [(x * FOOT.width) / 2, 0, 0],
  ...[-1, 1].flatMap((z): Point[] => [
    [(x * FOOT.width) / 2, FOOT.toe, (z * FOOT.depth) / 2],
    [(x * FOOT.width) / 2, FOOT.height, (z * FOOT.depth) / 2],
    [(x * SLAB.width) / 2, TILE_HEIGHT, (z * SLAB.thickness) / 2],
  ]),
]);

/** Radians from the upright at which a tile lies on its foot and its top edge. */
export const LYING = Math.PI / 2 + Math.atan((FOOT.depth - SLAB.thickness) / 2 / (TILE_HEIGHT - FOOT.height));

const [first, second] = [new Quaternion(), new Quaternion()];
const vector = new Vector3();
const UNSCALED = new Vector3(1, 1, 1);
const toRotation = ({ x, y, z, w }: Quaternion): Rotation => [x, y, z, w];

export const about = (axis: Point, angle: number): Rotation =>
  toRotation(first.setFromAxisAngle(vector.set(...axis).normalize(), angle));

/** `inner` first, then `outer`. */
export const combine = (outer: Rotation, inner: Rotation): Rotation =>
  toRotation(first.set(...outer).multiply(second.set(...inner)));

export const inverse = ([x, y, z, w]: Rotation): Rotation => [-x, -y, -z, w];

export const slerp = (from: Rotation, to: Rotation, t: number): Rotation =>
  toRotation(first.set(...from).slerp(second.set(...to), t));

export const rotated = (point: Point, rotation: Rotation): Point =>
  vector
    .set(...point)
    .applyQuaternion(first.set(...rotation))
    .toArray();

/** Where a point of the tile's own space is in the world. */
export function pointOn({ at, rotation }: Pose, point: Point): Point {
  const [x, y, z] = rotated(point, rotation);
  return [at[0] + x, at[1] + y, at[2] + z];
}

export const middleOf = (pose: Pose): Point => pointOn(pose, MIDDLE);

/** The height of the tile's lowest corner. */
export const bottomOf = (pose: Pose): number => Math.min(...HULL.map((corner) => pointOn(pose, corner)[1]));

export const tileMatrix = ({ at, rotation }: Pose, out: Matrix4): Matrix4 =>
  out.compose(vector.set(...at), first.set(...rotation), UNSCALED);

/** The pose with this rotation whose middle is over `spot`, and whose lowest corner is at the height of `spot`. */
export function poseOn(spot: Point, rotation: Rotation): Pose {
  const [x, , z] = rotated(MIDDLE, rotation);
  return { at: [spot[0] - x, spot[1] - bottomOf({ at: [0, 0, 0], rotation }), spot[2] - z], rotation };
}

/** The inverse of `poseOn`. */
export function spotOf(pose: Pose): Point {
  const [x, , z] = middleOf(pose);
  return [x, bottomOf(pose), z];
}

/** Radians about x by which resting tiles lean away from the seat. */
export const leanOf = ({ seat, posture }: Stance): number =>
  -signOf(seat) * (posture === 'flat' ? LYING : RAKE);

/** The directions that are about rightwards, upwards and towards the viewer on the screen. */
export function screenOf({ seat, posture }: Stance): Readonly<Record<'right' | 'up' | 'front', Point>> {
  const [sign, rise, run] = [signOf(seat), ...(posture === 'flat' ? [0.96, 0.28] : [0.5, 0.866])];
  return { right: [sign, 0, 0], up: [0, run, -sign * rise], front: [0, rise, sign * run] };
}

/** A tile that leans by `lean`, with its face towards the seat of `facing`. */
export const leaning = (lean: number, facing: Side): Rotation =>
  combine(about(X_AXIS, lean), about(Y_AXIS, facing === 'good' ? 0 : Math.PI));

/** Moves a tile, without turning it, onto a spot. */
export function place(pose: Pose, spot: Point): void {
  pose.at = poseOn(spot, pose.rotation).at;
}

/** Turns a tile about an axis of the world where it is. Its lowest corner keeps its height. */
export function turn(pose: Pose, axis: Point, angle: number): void {
  Object.assign(pose, poseOn(spotOf(pose), combine(about(axis, angle), pose.rotation)));
}

/** Turns a tile about its own long axis. Its lowest corner keeps its height. */
export function twist(pose: Pose, angle: number): void {
  Object.assign(pose, poseOn(spotOf(pose), combine(pose.rotation, about(Y_AXIS, angle))));
}

/** Tips a tile towards a level direction. Its keel stays over the same place, and it rocks on its lowest corner. */
export function tip(pose: Pose, [x, , z]: Point, angle: number): void {
  if (angle === 0 || (x === 0 && z === 0)) return;
  const floor = bottomOf(pose);
  pose.rotation = combine(about([z, 0, -x], angle), pose.rotation);
  pose.at = [pose.at[0], pose.at[1] + floor - bottomOf(pose), pose.at[2]];
}

/** The room that a resting tile takes: its height, and how near along each axis the middle of another may come. */
export const ROOM: Readonly<Record<Posture, Readonly<Record<'x' | 'height' | 'z', number>>>> = {
  standing: { x: 0.9, height: 0.97, z: 0.66 },
  flat: { x: 0.9, height: 0.3, z: 0.99 },
};

/** Whether a tile over one spot would meet a tile over the other, were it low enough. */
export const crowds = (one: Point, other: Point, posture: Posture): boolean =>
  Math.abs(one[0] - other[0]) < ROOM[posture].x && Math.abs(one[2] - other[2]) < ROOM[posture].z;
