import { BufferAttribute, Line3, Vector3, type BufferGeometry } from 'three';
import { boneOf, DIGITS } from '../../src/scene/scenery/handBones.ts';
import type { Point } from '../../src/scene/scenery/landmarks.ts';
import { clamp, ease, lerp, mix, noise, rgb, scaled, type Colour } from './maths.ts';
import { geometryFrom, simplified } from './shapes.ts';

type Solid = (point: Vector3) => number;

const spare = new Vector3();

/** A rod with round ends, as the distance from its skin. */
function rod(from: Point, to: Point, fromRadius: number, toRadius: number): Solid {
  const line = new Line3(new Vector3(...from), new Vector3(...to));
  return (point) => {
    const share = line.closestPointToPointParameter(point, true);
    return line.at(share, spare).distanceTo(point) - lerp(fromRadius, toRadius, share);
  };
}

const melt = (a: number, b: number, reach: number): number =>
  Math.min(a, b) - (Math.max(reach - Math.abs(a - b), 0) / reach) ** 2 * reach * 0.25;

const PALM = [
  ...DIGITS.slice(0, 4).map(({ joints: [knuckle], radius }) =>
    rod([knuckle[0] * 0.45, 0, 0.15], knuckle, 0.18, radius + 0.016),
  ),
  rod([-0.26, -0.1, 0.25], [-0.35, -0.11, 0.85], 0.19, 0.14),
  rod([0.2, -0.12, 0.25], [0.4, -0.13, 0.55], 0.22, 0.18),
  rod([-0.33, -0.1, 1.05], [0.36, -0.06, 1.16], 0.11, 0.12),
  rod([0.1, 0, 0], [0.08, 0.06, -0.28], 0.21, 0.19),
  rod([-0.1, 0, 0], [-0.08, 0.06, -0.28], 0.21, 0.19),
];
const PHALANGES = DIGITS.map(({ joints, radius }) =>
  [0, 1, 2].map((joint) =>
    rod(joints[joint], joints[joint + 1], radius * (1.04 - joint * 0.08), radius * (0.93 - joint * 0.08)),
  ),
);

const digitAt = (digit: number, point: Vector3): number =>
  Math.min(...PHALANGES[digit].map((solid) => solid(point)));

const flesh: Solid = (point) => {
  const palm = PALM.reduce((distance, solid) => melt(distance, solid(point), 0.1), 9);
  return Math.min(...DIGITS.map((_, digit) => melt(palm, digitAt(digit, point), digit === 4 ? 0.16 : 0.05)));
};

const slope = (point: Vector3): Vector3 =>
  new Vector3(
    ...[0, 1, 2].map((axis) => {
      const step = new Vector3().setComponent(axis, 0.012);
      return flesh(point.clone().add(step)) - flesh(point.clone().sub(step));
    }),
  ).normalize();

/** Surface nets: a corner in each cell that the skin crosses, and a quad across each crossed edge. */
function skin(step: number): [positions: number[], indices: number[]] {
  const origin = new Vector3(-0.85, -0.5, -1.05);
  const [nx, ny, nz] = [2.2, 0.9, 3.75].map((size) => Math.ceil(size / step));
  const strides = [1, nx, nx * ny];
  const pointAt = (at: number): Vector3 =>
    new Vector3(at % nx, Math.floor(at / nx) % ny, Math.floor(at / strides[2]))
      .multiplyScalar(step)
      .add(origin);
  const inside = Array.from({ length: nx * ny * nz }, (_, at) => flesh(pointAt(at)) < 0);
  const corners = new Map<number, number>();
  const positions: number[] = [];
  const corner = (cell: number): number => {
    if (!corners.has(cell)) {
      const point = pointAt(cell).addScalar(step / 2);
      corners.set(cell, positions.length / 3);
      positions.push(...point.addScaledVector(slope(point), -flesh(point)));
    }
    return corners.get(cell) ?? 0;
  };
  const indices = inside.flatMap((here, at) =>
    strides.flatMap((stride, axis) => {
      if (here === (inside[at + stride] ?? false)) return [];
      const [u, v] = [strides[(axis + 1) % 3], strides[(axis + 2) % 3]];
      const quad = [at, at - u, at - u - v, at - v].map(corner);
      return (here ? [0, 1, 2, 0, 2, 3] : [0, 2, 1, 0, 3, 2]).map((index) => quad[index]);
    }),
  );
  return [positions, indices];
}

/** The bones that move a point of the glove, their shares, and its colour. */
function dress(point: Vector3, normal: Vector3): { bones: number[]; weights: number[]; colour: Colour } {
  const distances = DIGITS.map((_, digit) => digitAt(digit, point));
  const digit = distances.indexOf(Math.min(...distances));
  const joints = DIGITS[digit].joints.map((joint) => new Vector3(...joint));
  const past = [0, 1, 2].map((joint) =>
    point
      .clone()
      .sub(joints[joint])
      .dot(joints[joint + 1].clone().sub(joints[joint]).normalize()),
  );
  const hold = digit === 4 ? ease(0.2, 0.02, distances[digit]) : 1;
  const [first, second, third] = past.map(
    (distance, joint) => hold * (joint ? ease(-0.09, 0.09, distance) : ease(-0.1, 0.16, distance)),
  );

  const [joint, bent] = third > 0 ? [2, third] : second > 0 ? [1, second] : [0, first];

  let colour = mix(rgb(0x7c2420), rgb(0x962c26), ease(0.2, -0.6, normal.y));
  const knuckle =
    Math.max(...past.map((distance) => ease(0.12, 0, Math.abs(distance)))) *
    ease(0.08, 0.02, distances[digit]);
  // Leather wears pale over a knuckle, and darkens in the crease beneath it.
  colour = mix(colour, rgb(normal.y > 0 ? 0xa8503c : 0x4a1210), knuckle * 0.7);
  const open = clamp(flesh(point.clone().addScaledVector(normal, 0.14)) / 0.14);
  const between = digit < 4 ? ease(0.55, 1, Math.abs(normal.x)) * first : 0;
  colour = mix(colour, rgb(0x2e1a0c), clamp(0.7 * (1 - open) + 0.5 * between));
  return {
    bones: [boneOf(digit, joint - 1), boneOf(digit, joint) + 1, boneOf(digit, joint), 0],
    weights: [clamp(1 - 2 * bent), 1 - Math.abs(2 * bent - 1), clamp(2 * bent - 1), 0],
    colour: scaled(colour, 1 + 0.09 * noise(point.x * 7, point.z * 7)),
  };
}

/** The leather glove under the plates. */
export function gloveShape(): BufferGeometry {
  const [positions, indices] = skin(0.03);
  const geometry = geometryFrom(...simplified(positions, indices, 4400, ['Regularize']));
  const { position } = geometry.attributes;
  const points = Array.from({ length: position.count }, (_, index) =>
    new Vector3().fromBufferAttribute(position, index),
  );
  const normals = points.map(slope);
  const dressed = points.map((point, index) => dress(point, normals[index]));
  const attribute = (values: readonly (readonly number[])[]): BufferAttribute =>
    new BufferAttribute(Float32Array.from(values.flat()), values[0].length);
  return geometry
    .setAttribute('normal', attribute(normals.map((normal) => normal.toArray())))
    .setAttribute('color', attribute(dressed.map(({ colour }) => scaled(colour, 0.55))))
    .setAttribute('finish', attribute(dressed.map(() => [0.85, 0, 0])))
    .setAttribute('skinIndex', attribute(dressed.map(({ bones }) => bones)))
    .setAttribute('skinWeight', attribute(dressed.map(({ weights }) => weights)));
}
