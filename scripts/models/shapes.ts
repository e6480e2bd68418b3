import { MeshoptSimplifier } from 'meshoptimizer';
import { BufferAttribute, BufferGeometry } from 'three';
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

/** The part of `area` that rises above `floor`, mapped from above onto the picture of `painted`. */
export function terrain(
  area: Area,
  painted: Area,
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
  const uvs = positions.flatMap((x, index) => (index % 3 ? [] : uvIn(painted, x, positions[index + 2])));
  return geometryFrom(positions, indices, uvs);
}

/** A step of a moulding: how far out it is, how high, and how far out its paint lies once unfolded flat. */
export type Step = readonly [out: number, y: number, paintOut?: number];

/** A moulding run around a rectangle, with a flat floor inside its first step. */
export function moulding(
  halfX: number,
  halfZ: number,
  steps: readonly Step[],
  painted: Area,
  paintX = 0,
): BufferGeometry {
  const positions: number[] = [];
  const uvs: number[] = [];
  const indices = [0, 1, 2, 0, 2, 3];
  steps.forEach(([out, y, paintOut = out], step) =>
    [
      [-1, -1],
      [-1, 1],
      [1, 1],
      [1, -1],
    ].forEach(([signX, signZ], corner) => {
      positions.push(signX * (halfX + out), y, signZ * (halfZ + out));
      uvs.push(...uvIn(painted, paintX + signX * (halfX + paintOut), signZ * (halfZ + paintOut)));
      const [here, next] = [step * 4 + corner, step * 4 + ((corner + 1) % 4)];
      if (step > 0) indices.push(here - 4, here, next, here - 4, next, next - 4);
    }),
  );
  return geometryFrom(positions, indices, uvs);
}
