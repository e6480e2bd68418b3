import {
  BufferAttribute,
  CatmullRomCurve3,
  LatheGeometry,
  SplineCurve,
  TubeGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three';
import { mergeVertices } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { times } from './masonry.ts';
import { ease, noise, scaled, type Colour } from './maths.ts';
import { geometryFrom } from './shapes.ts';

/** A colour, and then how rough it is, how much light it lets through, and how metallic it is. */
export type Paint = [Colour, readonly [rough: number, glow: number, metal: number]];
export type Coat = (point: Vector3, normal: Vector3) => Paint;

export const attributeOf = (values: readonly (readonly number[])[]): BufferAttribute =>
  new BufferAttribute(Float32Array.from(values.flat()), values[0].length);

export const pointsOf = (shape: BufferGeometry, name = 'position'): Vector3[] =>
  times(shape.attributes[name].count, (index) =>
    new Vector3().fromBufferAttribute(shape.attributes[name], index),
  );

const painted = (shape: BufferGeometry, paints: readonly Paint[]): BufferGeometry =>
  shape
    .setAttribute('color', attributeOf(paints.map(([colour]) => colour)))
    .setAttribute('finish', attributeOf(paints.map(([, finish]) => finish)));

export function coated(shape: BufferGeometry, coat: Coat): BufferGeometry {
  const solid = mergeVertices(shape.deleteAttribute('uv'));
  const normals = pointsOf(solid, 'normal');
  return painted(
    solid,
    pointsOf(solid).map((point, index) => coat(point, normals[index])),
  );
}

/** Metal that is tarnished where no hand rubs it. */
export const metal =
  (colour: Colour): Coat =>
  (point, normal) => {
    const tarnish =
      0.5 * ease(0, -0.8, normal.y) + 0.22 * ease(-0.3, 0.8, noise(point.x * 5 + point.y * 7, point.z * 5));
    return [scaled(colour, 1 - 0.75 * tarnish), [0.3 + 0.35 * tarnish, 0, 1]];
  };

export const matt =
  (colour: Colour, rough = 0.65): Coat =>
  ({ x, y, z }) => [scaled(colour, 1 + 0.1 * noise(x * 2 + y, z * 2)), [rough, 0, 0]];

/** `profile` alternates radius and height. */
export function turned(profile: readonly number[], sides: number, rounded = false): BufferGeometry {
  const points = profile.flatMap((radius, index) =>
    index % 2 ? [] : new Vector2(radius, profile[index + 1]),
  );
  return new LatheGeometry(
    rounded ? new SplineCurve(points).getPoints((points.length - 1) * 2) : points,
    sides,
  );
}

/** From 0 to 1 in so many equal steps. */
export const steps = (count: number): number[] => times(count + 1, (step) => step / count);

/** A curved sheet through `at`, with its true normals. With u along x and v along z, it faces up. */
export function loft(
  us: readonly number[],
  vs: readonly number[],
  at: (u: number, v: number) => Vector3,
  paint: (u: number, v: number, point: Vector3, normal: Vector3) => Paint,
): BufferGeometry {
  const NEAR = 0.002;
  const corners = vs.flatMap((v) =>
    us.map((u) => {
      const across = at(u + NEAR, v).sub(at(u - NEAR, v));
      const along = at(u, v + NEAR).sub(at(u, v - NEAR));
      return { u, v, point: at(u, v), normal: along.cross(across).normalize() };
    }),
  );
  const row = us.length;
  const indices = corners.flatMap((_, at) =>
    at % row === row - 1 || at + row >= corners.length
      ? []
      : [at, at + row, at + 1, at + 1, at + row, at + row + 1],
  );
  const shape = geometryFrom(
    corners.flatMap(({ point }) => point.toArray()),
    indices,
  ).setAttribute('normal', attributeOf(corners.map(({ normal }) => normal.toArray())));
  return painted(
    shape,
    corners.map(({ u, v, point, normal }) => paint(u, v, point, normal)),
  );
}

/** A wire, a welt or a stem through some points. */
export const cord = (
  points: Vector3[],
  radius: number,
  coat: Coat,
  sides = 4,
  fineness = 1,
): BufferGeometry =>
  coated(new TubeGeometry(new CatmullRomCurve3(points), (points.length - 1) * fineness, radius, sides), coat);
