import { MeshoptSimplifier } from 'meshoptimizer';
import { BufferAttribute, BufferGeometry } from 'three';
import { mergeGeometries, mergeVertices } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { lerp } from './maths.ts';
import { uvIn, type Area, type Field } from './relief.ts';

await MeshoptSimplifier.ready;

export function geometryFrom(
  positions: ArrayLike<number>,
  indices: ArrayLike<number>,
  uvs?: number[],
): BufferGeometry {
  const geometry = new BufferGeometry();
  geometry.setAttribute('position', new BufferAttribute(Float32Array.from(positions), 3));
  if (uvs) geometry.setAttribute('uv', new BufferAttribute(Float32Array.from(uvs), 2));
  return geometry.setIndex(Array.from(indices));
}

export function smoothed(geometry: BufferGeometry): BufferGeometry {
  geometry.computeVertexNormals();
  return geometry;
}

/** The same shape in about `triangles` triangles, without the corners that fell out of use. */
export function simplified(
  positions: number[],
  indices: number[],
  triangles: number,
  flags: 'Regularize'[] = [],
): [number[], number[]] {
  const target = Math.min(indices.length, triangles * 3);
  const [kept] = MeshoptSimplifier.simplify(
    Uint32Array.from(indices),
    Float32Array.from(positions),
    3,
    target,
    1,
    flags,
  );
  const renumbered = new Map([...new Set(kept)].map((old, index) => [old, index]));
  return [
    [...renumbered.keys()].flatMap((old) => positions.slice(old * 3, old * 3 + 3)),
    Array.from(kept, (old) => renumbered.get(old) ?? 0),
  ];
}

/** A painted shape in as few triangles as keep it within `error` of itself, and without the parts smaller than that. */
export function coarse(shape: BufferGeometry, error: number): BufferGeometry {
  const { position, color } = shape.attributes;
  const [kept] = MeshoptSimplifier.simplifyWithAttributes(
    Uint32Array.from(shape.index?.array ?? []),
    Float32Array.from(position.array),
    3,
    Float32Array.from(color.array),
    3,
    [0.02, 0.02, 0.02],
    null,
    0,
    error,
    ['ErrorAbsolute', 'Prune'],
  );
  return mergeVertices(shape.clone().setIndex(Array.from(kept)));
}

/** The part of `area` that rises above `floor`, with normals that all point up: its picture holds the true ones. */
export function terrain(
  area: Area,
  uvAt: (x: number, z: number) => readonly number[],
  height: Field,
  floor: number,
  step: number,
  triangles: number,
): BufferGeometry {
  const [columns, rows] = [Math.round(area.width / step) + 1, Math.round(area.depth / step) + 1];
  const grid: number[] = [];
  const cells: number[] = [];
  for (let at = 0; at < columns * rows; at++) {
    const [x, z] = [area.left + (at % columns) * step, area.top + Math.floor(at / columns) * step];
    grid.push(x, Math.max(height(x, z), floor), z);
    if (at < columns || at % columns === 0) continue;
    const corners = [at - columns - 1, at - 1, at, at - columns];
    if (corners.some((corner) => grid[corner * 3 + 1] > floor))
      cells.push(...[0, 1, 2, 0, 2, 3].map((index) => corners[index]));
  }
  const [positions, indices] = simplified(grid, cells, triangles);
  const uvs = positions.flatMap((x, index) => (index % 3 ? [] : uvAt(x, positions[index + 2])));
  const normals = Float32Array.from(positions, (_, index) => (index % 3 === 1 ? 1 : 0));
  return geometryFrom(positions, indices, uvs).setAttribute('normal', new BufferAttribute(normals, 3));
}

/** A step of a moulding: how far out it is, how high, and how far out its paint lies once unfolded flat. */
export type Step = readonly [out: number, y: number, paintOut?: number];

/** About this far apart, corners are close enough for `low`, which is lit at them. */
const LIT_STEP = 1.25;

/** A flat patch between four corners, each given as x, y, z, u and v. */
function patch([a, b, c, d]: readonly number[][]): BufferGeometry {
  const cuts = (to: number[]): number => Math.ceil(Math.hypot(to[0] - a[0], to[2] - a[2]) / LIT_STEP) || 1;
  const [columns, rows] = [cuts(b), cuts(d)];
  const [positions, uvs, indices]: number[][] = [[], [], []];
  for (let row = 0; row <= rows; row++)
    for (let column = 0; column <= columns; column++) {
      const [across, down, at] = [column / columns, row / rows, positions.length / 3];
      const corner = a.map((_, part) =>
        lerp(lerp(a[part], b[part], across), lerp(d[part], c[part], across), down),
      );
      positions.push(...corner.slice(0, 3));
      uvs.push(...corner.slice(3));
      if (row > 0 && column > 0)
        indices.push(at - columns - 2, at - columns - 1, at, at - columns - 2, at, at - 1);
    }
  return smoothed(geometryFrom(positions, indices, uvs));
}

/** A moulding run around a rectangle, with a flat floor inside its first step. */
export function moulding(
  halfX: number,
  halfZ: number,
  steps: readonly Step[],
  painted: Area,
  paintX = 0,
): BufferGeometry {
  const loops = steps.map(([out, y, paintOut = out]) =>
    [
      [-1, -1],
      [-1, 1],
      [1, 1],
      [1, -1],
    ].map(([signX, signZ]) => [
      ...[signX * (halfX + out), y, signZ * (halfZ + out)],
      ...uvIn(painted, paintX + signX * (halfX + paintOut), signZ * (halfZ + paintOut)),
    ]),
  );
  const sides = loops.slice(1).flatMap((outer, step) =>
    outer.map((_, here) => {
      const [inner, next] = [loops[step], (here + 1) % 4];
      return patch([inner[here], outer[here], outer[next], inner[next]]);
    }),
  );
  return mergeGeometries([patch(loops[0]), ...sides]);
}
