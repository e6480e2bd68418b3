import { Matrix4, Quaternion, Vector3, type BufferGeometry } from 'three';
import type { Point } from '../scenery/landmarks.ts';
import { about, combine, rotated, Z_AXIS, type Pose, type Rotation } from '../tiles/pose.ts';

/** A shape that is built when it is first drawn. It points along +x, with +y up. */
export type Model = () => BufferGeometry;

/** A solid thing that an animation conjures up: a weapon, a beast or a part of one. */
export interface Miniature extends Readonly<Pose> {
  readonly model: Model;
  /** Along its own axes. A negative one mirrors it. */
  readonly scale: Point;
  /** From 0, gone, to 1, whole. In between it burns in or away. */
  readonly formed: number;
  /** The colour of its burning edge, and of the light along its outline. */
  readonly aura: number;
  /** Makes `rotation` relative to the camera, and moves it by this much rightwards, upwards and towards the camera. */
  readonly facing?: Point;
  /** It dwindles as it passes over a rank. */
  readonly isShy?: boolean;
}

/** What one picture's miniatures may have between them. */
export const MOST_VERTICES = 30_000;

export const UNTURNED: Rotation = [0, 0, 0, 1];

export const evenly = (scale: number): Point => [scale, scale, scale];

/** The rotation that points a model along `forward`, with its top as near to `up` as may be. */
export function aimed(forward: Point, up: Point): Rotation {
  const x = new Vector3(...forward).normalize();
  const z = new Vector3(...x).cross(new Vector3(...up)).normalize();
  const turn = new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(x, z.clone().cross(x), z));
  return [turn.x, turn.y, turn.z, turn.w];
}

/** Where a point of a miniature's own space is in the world. */
export function pointOf({ at, rotation, scale }: Miniature, [x, y, z]: Point): Point {
  const [dx, dy, dz] = rotated([x * scale[0], y * scale[1], z * scale[2]], rotation);
  return [at[0] + dx, at[1] + dy, at[2] + dz];
}

/** A limb that hangs from `joint` of another miniature, and is bent there. */
export const jointed = (
  body: Miniature,
  model: Model,
  joint: Point,
  angle: number,
  axis = Z_AXIS,
): Miniature => ({
  ...body,
  model,
  at: pointOf(body, joint),
  rotation: combine(body.rotation, about(axis, angle)),
});
