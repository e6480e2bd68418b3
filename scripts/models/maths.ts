import { createNoise2D } from 'simplex-noise';
import { seededRandom } from '../../src/engine/index.ts';

/** Red, green and blue from 0 to 1, as displayed (sRGB). */
export type Colour = readonly [number, number, number];

export const rgb = (hex: number): Colour => [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
export const clamp = (value: number, low = 0, high = 1): number => Math.min(high, Math.max(low, value));
export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;
export const length = (x: number, z: number): number => Math.sqrt(x * x + z * z);

/** 0 at `from` and 1 at `to`, eased between. Either may be the larger. */
export function ease(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

export const mix = (from: Colour, to: Colour, share: number): Colour =>
  share <= 0 ? from : [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];

export const scaled = ([red, green, blue]: Colour, by: number): Colour => [red * by, green * by, blue * by];

/** Straight lines through a table of rising `[input, output]` pairs. */
export function lookUp(table: readonly (readonly [number, number])[], input: number): number {
  let index = 1;
  while (index < table.length - 1 && input > table[index][0]) index++;
  const [[x0, y0], [x1, y1]] = [table[index - 1], table[index]];
  return lerp(y0, y1, clamp((input - x0) / (x1 - x0)));
}

export const noise = createNoise2D(seededRandom(3019));

/** Noise with finer noise on top, from about −1 to 1. */
export function fractal(x: number, z: number, octaves = 4): number {
  let sum = 0;
  for (let octave = 0, size = 1; octave < octaves; octave++, size *= 2.03)
    sum += noise(x * size + octave * 17, z * size - octave * 9) / size;
  return sum * 0.6;
}

/** Sharp crests with gullies between, from 0 to about 1. */
export function ridges(x: number, z: number, octaves = 4): number {
  let [sum, weight] = [0, 1];
  for (let octave = 0, size = 1; octave < octaves; octave++, size *= 2.1) {
    const crest = (1 - Math.abs(noise(x * size - octave * 13, z * size + octave * 7))) ** 2 * weight;
    sum += crest / size;
    weight = clamp(crest * 1.8, 0.25);
  }
  return sum * 0.6;
}

export function hash(x: number, z: number): number {
  let bits = Math.imul(x, 374761393) + Math.imul(z, 668265263);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export interface Cell {
  /** The nearest scattered point, and how far it is. */
  readonly x: number;
  readonly z: number;
  readonly distance: number;
  /** 0 on the border with the next cell. */
  readonly border: number;
  /** From 0 to 1, the same all over the cell. */
  readonly luck: number;
}

export function cellAt(x: number, z: number): Cell {
  let [nearest, second, cellX, cellZ] = [9, 9, 0, 0];
  for (let i = Math.floor(x) - 1; i <= Math.floor(x) + 1; i++)
    for (let j = Math.floor(z) - 1; j <= Math.floor(z) + 1; j++) {
      const [pointX, pointZ] = [i + hash(i, j), j + hash(j + 71, i - 37)];
      const distance = length(pointX - x, pointZ - z);
      if (distance < nearest) [second, nearest, cellX, cellZ] = [nearest, distance, pointX, pointZ];
      else if (distance < second) second = distance;
    }
  const luck = hash(Math.floor(cellX * 97), Math.floor(cellZ * 89));
  return { x: cellX, z: cellZ, distance: nearest, border: second - nearest, luck };
}

/** 1 in the middle of an oval, 0 on its edge and negative outside. */
export const within = (
  x: number,
  z: number,
  midX: number,
  midZ: number,
  halfX: number,
  halfZ: number,
): number => 1 - length((x - midX) / halfX, (z - midZ) / halfZ);
