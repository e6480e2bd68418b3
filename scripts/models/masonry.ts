import { BufferAttribute, Matrix4, Triangle, Vector3, type BufferGeometry } from 'three';
import { ConvexGeometry } from 'three/examples/jsm/geometries/ConvexGeometry.js';
import { mergeGeometries, mergeVertices } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { DARK_TOWER, type Point } from '../../src/scene/scenery/landmarks.ts';
import { hash, scaled, type Colour } from './maths.ts';
import type { Fire, Occlusion } from './occlusion.ts';

/** One stone, beam or flame of a building. */
export interface Piece {
  readonly shape: BufferGeometry;
  readonly colour: Colour;
  /** From 0 to 1: how hot it burns, everywhere or by place. */
  readonly glow?: number | ((point: Vector3) => number);
  readonly metal?: number;
  /** It is too large for light to be baked at its corners. */
  readonly plain?: boolean;
  /** It is part of the Dark Tower, and comes down with it. */
  readonly falls?: boolean;
}

export const hull = (points: Vector3[]): BufferGeometry =>
  mergeVertices(new ConvexGeometry(points).deleteAttribute('normal'));

/** The solid between two matching loops. A `chamfer` knocks off its edges, a little unevenly. */
export function prism(bottom: readonly Vector3[], top: readonly Vector3[], chamfer = 0): BufferGeometry {
  if (chamfer === 0) return hull([...bottom, ...top]);
  const knocked = (loop: readonly Vector3[], other: readonly Vector3[]): Vector3[] =>
    loop.flatMap((corner, index) => {
      const wear = chamfer * (0.6 + 1.3 * hash(corner.x * 900 + corner.y * 311, corner.z * 700) ** 2);
      const [a, b, c] = [loop.at(index - 1) ?? corner, loop[(index + 1) % loop.length], other[index]].map(
        (next) => next.clone().sub(corner).multiplyScalar(0.3).clampLength(0, wear),
      );
      return [a.clone().add(b), b.clone().add(c), c.clone().add(a)].map((step) => step.add(corner));
    });
  return hull([...knocked(bottom, top), ...knocked(top, bottom)]);
}

export const rectangle = ([x, y, z]: Point, width: number, depth: number): Vector3[] =>
  [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [1, -1],
  ].map(([across, along]) => new Vector3(x + (across * width) / 2, y, z + (along * depth) / 2));

/** A regular polygon with a flat side towards +z. */
export const polygon = ([x, y, z]: Point, radius: number, sides: number, turn = 0): Vector3[] =>
  around(
    sides,
    (angle) => new Vector3(x + radius * Math.sin(angle + turn), y, z + radius * Math.cos(angle + turn)),
  );

export const around = <Part>(count: number, part: (angle: number, index: number) => Part): Part[] =>
  Array.from({ length: count }, (_, index) => part(((index + 0.5) * 2 * Math.PI) / count, index));

export const times = <Part>(count: number, part: (index: number) => Part): Part[] =>
  Array.from({ length: count }, (_, index) => part(index));

/** A box standing on `at`. */
export const block = (at: Point, [width, height, depth]: Point, chamfer = 0): BufferGeometry =>
  prism(rectangle(at, width, depth), rectangle([at[0], at[1] + height, at[2]], width, depth), chamfer);

/** A tapering post standing on `at`. With a `top` of 0 it is a spike. */
export const post = (
  at: Point,
  foot: number,
  top: number,
  height: number,
  sides: number,
  chamfer = 0,
): BufferGeometry => {
  const summit: Point = [at[0], at[1] + height, at[2]];
  return top === 0
    ? hull([...polygon(at, foot, sides), new Vector3(...summit)])
    : prism(polygon(at, foot, sides), polygon(summit, top, sides), chamfer);
};

/** A convex outline in x and y, given thickness about `z`. */
export function slab(
  outline: readonly (readonly number[])[],
  z: number,
  thickness: number,
  chamfer = 0,
): BufferGeometry {
  const [back, front] = [-0.5, 0.5].map((side) =>
    outline.map(([x, y]) => new Vector3(x, y, z + side * thickness)),
  );
  return prism(back, front, chamfer);
}

/** A pointed window or doorway, standing on `at` and facing +z. */
export const lancet = ([x, y, z]: Point, width: number, height: number, thickness = 0.02): BufferGeometry =>
  slab(
    [
      [x - width / 2, y],
      [x + width / 2, y],
      [x + width / 2, y + height - width],
      [x, y + height],
      [x - width / 2, y + height - width],
    ],
    z,
    thickness,
  );

/** Scales pieces and turns them about the upright through the origin, and then moves them. */
export function placed(pieces: Piece[], at: Point, turn = 0, size = 1): Piece[] {
  const move = new Matrix4()
    .makeRotationY(turn)
    .scale(new Vector3(size, size, size))
    .setPosition(...at);
  for (const { shape } of pieces) shape.applyMatrix4(move);
  return pieces;
}

/** Drops the faces that look down or away from the board, and the corners that only they used. `low` can spare them. */
export function frontOf(shape: BufferGeometry): BufferGeometry {
  const { index, attributes } = shape;
  const corners = Array.from(index?.array ?? []);
  const [face, normal] = [new Triangle(), new Vector3()];
  const kept = corners.filter((_, at) => {
    const [a, b, c] = corners.slice(at - (at % 3), at - (at % 3) + 3);
    face.setFromAttributeAndIndices(attributes.position, a, b, c).getNormal(normal);
    return normal.y > -0.5 && normal.z * Math.sign(face.a.z) < 0.62;
  });
  return mergeVertices(shape.setIndex(kept));
}

/**
 * One mesh of all the pieces, with hollows darkened in `color` and firelight, glow and metal in `finish`. `pivot` is
 * the middle of a piece that falls, as shares of a cube 4 wide around the tower, and 0 for the rest.
 */
export function built(
  pieces: readonly Piece[],
  occlusion: Occlusion,
  fires: readonly Fire[],
): BufferGeometry {
  const shapes = pieces.map(({ shape, colour, glow = 0, metal = 0, plain, falls }, index) => {
    const { position } = shape.attributes;
    const points = times(position.count, (corner) => new Vector3().fromBufferAttribute(position, corner));
    const middle = points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length);
    const pivot = middle
      .clone()
      .sub(new Vector3(...DARK_TOWER))
      .divideScalar(4)
      .add(new Vector3(0.5, 0.1, 0.5));
    const tint = plain ? 1 : 0.84 + 0.3 * hash(index, 7);
    shape.computeVertexNormals();
    const [colours, finishes]: number[][] = [[], []];
    points.forEach((point, corner) => {
      const normal = new Vector3().fromBufferAttribute(shape.attributes.normal, corner);
      // Most corners are buried in a neighbour, so light is also sought as if they faced the board.
      const outward = new Vector3(normal.x * 0.4, 0.5, -Math.sign(point.z)).normalize();
      const open = plain
        ? 1
        : Math.max(occlusion.openness(point, normal), 0.8 * occlusion.openness(point, outward));
      const coarse = (value: number): number => Math.round(value * 24) / 24;
      colours.push(...scaled(colour, coarse(tint * (0.3 + 0.7 * open))));
      const fire = plain ? 0 : occlusion.firelight(point, normal, fires);
      finishes.push(coarse(fire), typeof glow === 'number' ? glow : glow(point), metal);
    });
    const attribute = (values: number[]): BufferAttribute =>
      new BufferAttribute(Float32Array.from(values), 3);
    return shape
      .deleteAttribute('normal')
      .setAttribute('color', attribute(colours))
      .setAttribute('finish', attribute(finishes))
      .setAttribute('pivot', attribute(points.flatMap(() => (falls ? pivot.toArray() : [0, 0, 0]))));
  });
  return mergeGeometries(shapes);
}
