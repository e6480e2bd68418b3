import {
  BufferGeometry,
  CatmullRomCurve3,
  Color,
  Float32BufferAttribute,
  SphereGeometry,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { displayColour } from '../render/output.ts';
import type { Point } from '../scenery/landmarks.ts';
import { GRAINS, type Grain } from './grains.ts';
import type { Model } from './miniature.ts';

/** What a part is made of. `glow` is the share of its colour that is its own light. */
export interface Finish {
  readonly colour: number;
  readonly rough: number;
  readonly metal?: number;
  readonly glow?: number;
  readonly grain?: Grain;
}

export const GILT: Finish = { colour: 0xd8a448, rough: 0.3, metal: 0.9 };
export const BLACK_IRON: Finish = { colour: 0x4c4a4c, rough: 0.42, metal: 0.8, grain: 'forged' };
export const JET: Finish = { colour: 0x0c0a0a, rough: 0.2 };

export const series = <Item>(count: number, item: (t: number, index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => item(index / (count - 1), index));

/** `grainAt` gives the column and row, from 0 to 1, of each corner of each triangle. */
function finished(
  shape: BufferGeometry,
  { colour, rough, metal = 0, glow = 0, grain = 'plain' }: Finish,
  grainAt: (corner: number) => readonly number[] = () => [0, 0],
): BufferGeometry {
  const part = shape.deleteAttribute('uv').toNonIndexed();
  const each = (values: (corner: number) => readonly number[]): Float32BufferAttribute =>
    new Float32BufferAttribute(series(part.attributes.position.count, (_, at) => values(at)).flat(), 3);
  const paint = displayColour(colour, new Color()).toArray();
  return part
    .setAttribute(
      'color',
      each(() => paint),
    )
    .setAttribute(
      'finish',
      each(() => [rough, metal, glow]),
    )
    .setAttribute(
      'grain',
      each((corner) => [...grainAt(corner), GRAINS.indexOf(grain)]),
    );
}

/** The two triangles of a patch of skin: so many columns and rows on from its first corner. */
const PATCH = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

/** A smooth skin over rows of equally many points. A `closed` one joins each row's ends. */
export function skin(finish: Finish, rows: readonly (readonly Point[])[], closed = false): BufferGeometry {
  const width = rows[0].length;
  const [across, down] = [width - (closed ? 0 : 1), rows.length - 1];
  const corners: (readonly [column: number, row: number])[] = [];
  for (let row = 0; row < down; row++)
    for (let column = 0; column < across; column++)
      for (const [right, on] of PATCH) corners.push([column + right, row + on]);
  const shape = new BufferGeometry().setIndex(corners.map(([column, row]) => row * width + (column % width)));
  shape.setAttribute('position', new Float32BufferAttribute(rows.flat(2), 3)).computeVertexNormals();
  return finished(shape, finish, (at) => [corners[at][0] / across, corners[at][1] / down]);
}

/** A point on a limb's middle line, its radius seen from the side, and its radius across where that differs. */
export type Girth = readonly [x: number, y: number, z: number, radius: number, across?: number];

/** A round limb that swells and bends smoothly through its girths. */
export function limb(finish: Finish, girths: readonly Girth[], sides = 7, steps = 2): BufferGeometry {
  const line = new CatmullRomCurve3(girths.map(([x, y, z]) => new Vector3(x, y, z)));
  const radii = new CatmullRomCurve3(
    girths.map(([, , , radius, across = radius]) => new Vector3(radius, across, 0)),
    false,
    'catmullrom',
  );
  const side = Math.abs(line.getTangent(0.5).z) > 0.7 ? new Vector3(0, 1, 0) : new Vector3(0, 0, 1);
  const rings = series((girths.length - 1) * steps + 1, (t) => {
    const [middle, along, { x: radius, y: across }] = [
      line.getPoint(t),
      line.getTangent(t),
      radii.getPoint(t),
    ];
    const up = side.clone().cross(along).normalize();
    const out = along.cross(up);
    return series(sides, (_, index): Point => {
      const angle = (2 * Math.PI * index) / sides;
      const point = middle.clone().addScaledVector(up, radius * Math.cos(angle));
      return point.addScaledVector(out, across * Math.sin(angle)).toArray();
    });
  });
  return skin(finish, rings, true);
}

/** A wire of one thickness, straight from point to point. */
export const wire = (finish: Finish, radius: number, points: readonly Point[], sides = 5): BufferGeometry =>
  limb(
    finish,
    points.map((point) => [...point, radius]),
    sides,
    1,
  );

export const bead = (
  finish: Finish,
  at: Point,
  [x, y = x, z = x]: readonly number[],
  sides = 8,
): BufferGeometry =>
  finished(
    new SphereGeometry(1, sides, Math.ceil(sides * 0.6))
      .rotateX(Math.PI / 2)
      .scale(x, y, z)
      .translate(...at),
    finish,
  );

/** Gives each triangle of a part its own flat face. */
export function faceted(part: BufferGeometry): BufferGeometry {
  part.computeVertexNormals();
  return part;
}

/** The parts for both sides of something: `side` is 1, then −1. */
export const paired = (parts: (side: number) => BufferGeometry | BufferGeometry[]): BufferGeometry[] =>
  [1, -1].flatMap(parts);

export function model(parts: () => BufferGeometry[]): Model {
  let built: BufferGeometry | undefined;
  return () => (built ??= mergeGeometries(parts()));
}
