import { createNoise4D } from 'simplex-noise';
import { seededRandom } from '../../src/engine/index.ts';
import { clamp, hash, length } from './maths.ts';
import { Sheet } from './sheet.ts';

const noise = createNoise4D(seededRandom(1955));

/** Noise that repeats over the unit square, with about `size` bumps across it. */
function tiling(u: number, v: number, size: number, octaves: number): number {
  const [a, b] = [u * 2 * Math.PI, v * 2 * Math.PI];
  let sum = 0;
  for (let octave = 0, radius = size / 6; octave < octaves; octave++, radius *= 2)
    sum +=
      noise(Math.cos(a) * radius, Math.sin(a) * radius, Math.cos(b) * radius + octave, Math.sin(b) * radius) /
      1.8 ** octave;
  return sum * 0.6;
}

/** Cells that repeat over the unit square: how far a point is inside its cell, and a tilted plane for that cell. */
function plates(u: number, v: number, count: number): [inside: number, plane: number] {
  const [x, z] = [u * count, v * count];
  let [nearest, second, plane] = [9, 9, 0];
  for (let i = Math.floor(x) - 1; i <= Math.floor(x) + 1; i++)
    for (let j = Math.floor(z) - 1; j <= Math.floor(z) + 1; j++) {
      const luck = (salt: number): number => hash(((i + count) % count) + salt * 101, (j + count) % count);
      const [dx, dz] = [i + luck(0) - x, j + luck(1) - z];
      const distance = length(dx, dz);
      if (distance < nearest)
        [second, nearest, plane] = [nearest, distance, (luck(2) - 0.5) * dx + (luck(3) - 0.5) * dz];
      else second = Math.min(second, distance);
    }
  return [second - nearest, plane];
}

function tile(
  size: number,
  paint: (u: number, v: number, at: number) => readonly [number, number, number],
): Sheet {
  const sheet = new Sheet(size, size);
  for (let at = 0; at < size * size; at++)
    sheet.set(at, paint((at % size) / size, Math.floor(at / size) / size, at));
  return sheet;
}

/** Chipped stone that repeats: its slope in red and green, and its height in blue. */
export function stoneGrain(size: number): Sheet {
  const heights = Float32Array.from({ length: size * size }, (_, at) => {
    const [u, v] = [(at % size) / size, Math.floor(at / size) / size];
    const rough = tiling(u, v, 6, 6);
    const chips = [7, 17].map((count) => plates(u + rough * 0.012, v + rough * 0.012, count));
    return chips.reduce(
      (sum, [inside, plane], fine) =>
        sum + (plane * clamp(inside * 6) + 0.12 * clamp(inside * 9)) / (1 + fine * 1.6),
      0.45 * rough,
    );
  });
  const near = (at: number, across: number, down: number): number =>
    heights[((Math.floor(at / size) + down + size) % size) * size + ((at + across + size) % size)];
  return tile(size, (_, __, at) => [
    0.5 + (near(at, -1, 0) - near(at, 1, 0)) * size * 0.008,
    0.5 + (near(at, 0, -1) - near(at, 0, 1)) * size * 0.008,
    0.4 + 0.7 * heights[at],
  ]);
}

/** For lava, smoke and flame: the plates of a crust in red, billows in green, and slow drifts in blue. */
export const fireGrain = (size: number): Sheet =>
  tile(size, (u, v) => {
    const billows = tiling(u, v, 5, 5);
    const [inside] = plates(u + 0.018 * billows, v + 0.018 * tiling(v, u, 7, 3), 9);
    return [Math.sqrt(inside), 0.5 + 0.62 * billows, 0.5 + 0.7 * tiling(v, u, 3, 2)];
  });
