import { MeshoptSimplifier } from 'meshoptimizer';
import { CatmullRomCurve3, Line3, OctahedronGeometry, Vector3, type BufferGeometry } from 'three';
import { boneOf, DIGITS } from '../../src/scene/scenery/handBones.ts';
import type { Point } from '../../src/scene/scenery/landmarks.ts';
import { attributeOf, coated, cord, matt, pointsOf, steps, type Coat } from './loft.ts';
import { clamp, ease, length, lerp, mix, noise, rgb, scaled } from './maths.ts';
import { geometryFrom } from './shapes.ts';

type Solid = (point: Vector3) => number;

const spare = new Vector3();

/** A rod with round ends, as the distance from its skin. A `square` one is sewn from flat panels. */
function rod(from: Point, to: Point, fromRadius: number, toRadius: number, square = false): Solid {
  const line = new Line3(new Vector3(...from), new Vector3(...to));
  return (point) => {
    const share = line.closestPointToPointParameter(point, true);
    const { x, y, z } = line.at(share, spare).sub(point);
    const level = length(x, z);
    const away = square ? Math.cbrt(level * level * level + Math.abs(y * y * y)) : length(level, y);
    return away - lerp(fromRadius, toRadius, share);
  };
}

const melt = (a: number, b: number, reach: number): number =>
  Math.min(a, b) - (Math.max(reach - Math.abs(a - b), 0) / reach) ** 2 * reach * 0.25;

const PALM = [
  ...DIGITS.slice(0, 4).map(({ joints: [knuckle], radius }) =>
    rod([knuckle[0] * 0.45, 0.02, 0.15], knuckle, 0.16, radius - 0.005),
  ),
  rod([-0.24, -0.08, 0.25], [-0.37, -0.09, 0.85], 0.16, 0.125),
  rod([0.17, -0.1, 0.25], [0.38, -0.12, 0.55], 0.19, 0.16),
  rod([-0.33, -0.08, 1.05], [0.36, -0.04, 1.18], 0.1, 0.11),
  rod([0.1, 0, 0], [0.08, 0.06, -0.28], 0.21, 0.19),
  rod([-0.1, 0, 0], [-0.08, 0.06, -0.28], 0.21, 0.19),
];
const PHALANGES = DIGITS.map(({ joints, radius }) =>
  [0, 1, 2].map((joint) =>
    rod(
      joints[joint],
      joints[joint + 1],
      radius * (0.9 - joint * 0.07),
      radius * (0.83 - joint * 0.08),
      true,
    ),
  ),
);
const JOINTS = DIGITS.map(({ joints }) => joints.map((joint) => new Vector3(...joint)));
const HEADINGS = JOINTS.map((joints) =>
  [0, 1, 2].map((at) => joints[at + 1].clone().sub(joints[at]).normalize()),
);

const digitAt = (digit: number, point: Vector3): number =>
  Math.min(...PHALANGES[digit].map((solid) => solid(point)));

const flesh: Solid = (point) => {
  const palm = PALM.reduce((distance, solid) => melt(distance, solid(point), 0.1), 9);
  return Math.min(...DIGITS.map((_, digit) => melt(palm, digitAt(digit, point), digit === 4 ? 0.16 : 0.05)));
};

/** The nearest digit, how far off it is, and how far past each of its joints a point lies. */
function placeOf(point: Vector3): { digit: number; distance: number; past: number[] } {
  const distances = DIGITS.map((_, digit) => digitAt(digit, point));
  const digit = distances.indexOf(Math.min(...distances));
  const past = HEADINGS[digit].map((heading, joint) =>
    spare.subVectors(point, JOINTS[digit][joint]).dot(heading),
  );
  return { digit, distance: distances[digit], past };
}

/** 1 in the bottom of a fold. Folds are sharp, and the leather swells between them. */
const fold = (distance: number, width: number): number => Math.exp(-Math.abs(distance) / width);
const gathers = (phase: number): number => (1 - Math.abs(Math.sin(phase))) ** 2;

/** How deeply the leather is creased: under each joint, along the lines of the palm, and at the wrist. */
function creased(point: Vector3): number {
  const { x, y, z } = point;
  const { digit, distance, past } = placeOf(point);
  const wander = noise(x * 5, z * 3 + y * 4);
  const joints = past.map((along, joint) => {
    const from = along - (joint === 0 && digit < 4 ? 0.17 : 0) + 0.022 * wander;
    return fold(from, 0.022) + 0.55 * gathers(from * 44 + wander) * ease(0.17, 0.04, Math.abs(from));
  });
  const ball = length(x - 0.52, (z - 0.42) * 0.85) - 0.5 + 0.02 * wander;
  const heart = z - 0.9 - 0.2 * x - 0.25 * x * x + 0.02 * wander;
  const lines = [ball, heart].map(
    (from) => fold(from, 0.03) + 0.6 * gathers(from * 34 + 1.3 * wander) * ease(0.3, 0.05, Math.abs(from)),
  );
  const wrist = gathers(z * 30 + 1.5 * wander) * ease(0.3, 0.1, z);
  const onDigit = ease(0.06, 0.02, distance) * ease(0.02, digit < 4 ? 0.1 : 0.3, past[0]);
  return lerp(Math.max(...lines, wrist), Math.max(...joints), onDigit) * ease(0.06, -0.04, y);
}

const leather: Solid = (point) => {
  const distance = flesh(point);
  return Math.abs(distance) > 0.05 ? distance : distance + 0.016 * creased(point);
};

const slope = (point: Vector3): Vector3 =>
  new Vector3(
    ...[0, 1, 2].map((axis) => {
      const step = new Vector3().setComponent(axis, 0.009);
      return leather(point.clone().add(step)) - leather(point.clone().sub(step));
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
  const inside = Array<boolean>(nx * ny * nz);
  for (let at = 0; at < inside.length;) {
    const distance = leather(pointAt(at));
    const run = clamp(Math.floor((Math.abs(distance) - 0.04) / (1.3 * step)), 1, nx - (at % nx));
    inside.fill(distance < 0, at, at + run);
    at += run;
  }
  const corners = new Map<number, number>();
  const positions: number[] = [];
  const corner = (cell: number): number => {
    if (!corners.has(cell)) {
      const point = pointAt(cell).addScalar(step / 2);
      corners.set(cell, positions.length / 3);
      positions.push(...point.addScaledVector(slope(point), -leather(point)));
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

/** Gives each corner of a shape the bones that move the glove there. */
function following(shape: BufferGeometry): BufferGeometry {
  const skinning = pointsOf(shape).map((point) => {
    const { digit, distance, past } = placeOf(point);
    const hold = digit === 4 ? ease(0.2, 0.02, distance) : 1;
    const [first, second, third] = past.map(
      (along, joint) => hold * (joint ? ease(-0.09, 0.09, along) : ease(-0.1, 0.16, along)),
    );
    const [joint, bent] = third > 0 ? [2, third] : second > 0 ? [1, second] : [0, first];
    return [
      [boneOf(digit, joint - 1), boneOf(digit, joint) + 1, boneOf(digit, joint), 0],
      [clamp(1 - 2 * bent), 1 - Math.abs(2 * bent - 1), clamp(2 * bent - 1), 0],
    ];
  });
  return shape
    .setAttribute('skinIndex', attributeOf(skinning.map(([bones]) => bones)))
    .setAttribute('skinWeight', attributeOf(skinning.map(([, weights]) => weights)));
}

/** Rubbed pale and smooth where it grips, and dark in its folds. */
const hide: Coat = (point, normal) => {
  const open = clamp(flesh(point.clone().addScaledVector(normal, 0.14)) / 0.14);
  const rubbed = ease(0.45, 1, -normal.y) * (0.65 + 0.35 * noise(point.x * 4, point.z * 4));
  const dark = clamp(0.75 * creased(point) + 0.8 * (1 - open));
  return [
    mix(mix(rgb(0x4a2e1a), rgb(0x8c6038), rubbed), rgb(0x120a06), dark),
    [0.56 - 0.14 * rubbed + 0.3 * dark, 0, 0],
  ];
};

function glove(): BufferGeometry {
  const [positions, indices] = skin(0.016);
  const normals = pointsOf(geometryFrom(positions, indices)).flatMap((point) => slope(point).toArray());
  const [kept] = MeshoptSimplifier.simplifyWithAttributes(
    Uint32Array.from(indices),
    Float32Array.from(positions),
    3,
    Float32Array.from(normals),
    3,
    [0.4, 0.4, 0.4],
    null,
    3 * 13_000,
    1,
    ['Regularize'],
  );
  const shape = geometryFrom(positions, kept);
  return coated(shape.setAttribute('normal', geometryFrom(normals, []).attributes.position), hide);
}

/** Where the leather is met, going outwards from a point inside the hand. */
function surfaced(inside: Vector3, outwards: Vector3): Vector3 {
  const point = inside.clone();
  for (let step = 0; step < 80 && leather(point) < 0; step++) point.addScaledVector(outwards, 0.004);
  return point;
}

/** A welt, with a row of stitches `aside` from it. `at` gives the points of both. */
function seam(at: (along: number, aside: number) => Vector3): BufferGeometry[] {
  const count = Math.round(new CatmullRomCurve3(steps(8).map((along) => at(along, 0))).getLength() / 0.052);
  const stitches = steps(count).map((along) => {
    const stitch = new OctahedronGeometry().scale(0.008, 0.008, 0.021);
    const point = at(along, 1);
    stitch.setAttribute('normal', attributeOf(pointsOf(stitch).map(() => slope(point).toArray())));
    const { normal } = stitch.clone().attributes;
    stitch.lookAt(at(along + 0.02, 1).sub(point)).translate(point.x, point.y, point.z);
    return coated(stitch.setAttribute('normal', normal), matt(scaled(rgb(0xc8ac7c), 0.8), 0.8));
  });
  const welt = steps(count).map((along) => at(along, 0));
  return [cord(welt, 0.011, matt(rgb(0x2a180e), 0.45)), ...stitches];
}

/** Down both sides of each digit, round the ball of the thumb, and along the heel of the hand. */
function seams(): BufferGeometry[] {
  const digits = DIGITS.flatMap(({ back }, digit) =>
    [-1, 1].flatMap((side) => {
      const bone = new CatmullRomCurve3(JOINTS[digit]);
      const [heading, start] = [HEADINGS[digit][1], digit < 4 ? 0.03 : 0.2];
      const down = new Vector3(...back).projectOnPlane(heading).normalize().negate();
      return seam((along, aside) => {
        const outwards = down.clone().applyAxisAngle(heading, side * (0.86 - 0.3 * aside));
        return surfaced(bone.getPoint(clamp(lerp(start, 0.97, along))), outwards);
      });
    }),
  );
  const across = (...course: number[]): BufferGeometry[] => {
    const line = new CatmullRomCurve3(
      course.flatMap((x, at) => (at % 2 ? [] : new Vector3(x, -0.06, course[at + 1]))),
    );
    return seam((along, aside) => {
      const share = clamp(along * 0.97);
      const beside = line.getTangent(share).cross(new Vector3(0, 0.035 * aside, 0));
      return surfaced(line.getPoint(share).add(beside), new Vector3(0, -1, 0));
    });
  };
  return [
    ...digits,
    ...across(0.2, 0.08, 0.08, 0.3, 0.12, 0.58, 0.3, 0.8, 0.44, 0.84),
    ...across(-0.2, 0.05, -0.3, 0.35, -0.38, 0.7, -0.4, 1.02),
    ...across(-0.4, 1.04, -0.15, 1.15, 0.15, 1.21, 0.44, 1.17),
  ];
}

/** The leather glove under the plates. */
export const gloveParts = (): BufferGeometry[] => [glove(), ...seams()].map(following);
