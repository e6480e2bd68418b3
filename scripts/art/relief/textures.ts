import { createNoise2D } from 'simplex-noise';
import { seededRandom } from '../../../src/engine/index.ts';

/** Patterns over the box of a design. */

export const noise = createNoise2D(seededRandom(3));

export const clouds = (x: number, y: number): number =>
  noise(x / 70, y / 70) * 0.5 + noise(x / 23, y / 23) * 0.32 + noise(x / 8, y / 8) * 0.18;

const JITTER = Array.from({ length: 512 }, seededRandom(5));

/** How far a point is from the nearest and the next nearest of points scattered about one unit apart. */
export function cells(x: number, y: number): [nearest: number, next: number] {
  let [nearest, next] = [9, 9];
  for (let row = Math.floor(y) - 1; row <= Math.floor(y) + 1; row++)
    for (let column = Math.floor(x) - 1; column <= Math.floor(x) + 1; column++) {
      const seed = (column * 37 + row * 101) & 255;
      const away = (column + JITTER[seed] - x) ** 2 + (row + JITTER[seed + 256] - y) ** 2;
      if (away < nearest) [nearest, next] = [away, nearest];
      else next = Math.min(next, away);
    }
  return [Math.sqrt(nearest), Math.sqrt(next)];
}

export const hammered = (x: number, y: number): number => cells(x / 13, y / 13)[0] ** 2;

export function bark(x: number, y: number): number {
  const [nearest, next] = cells(x / 19 + noise(x / 120, y / 130) * 0.5, y / 74);
  return Math.min(next - nearest, 0.4) * 9 - 3 + noise(x / 4, y / 40) * 0.5;
}

/** Rows of links or scales, each `width` wide. */
export const scales =
  (width: number, depth: number) =>
  (x: number, y: number): number => {
    const pitch = width * 0.72;
    for (const row of [Math.floor(y / pitch) - 1, Math.floor(y / pitch)]) {
      const u = (((x + (row & 1) * width * 0.5) % width) - width / 2) / (width / 2);
      const v = (y - row * pitch) / (pitch * 1.7);
      if (u * u + Math.max(v * 2.2 - 1.2, 0) ** 2 < 0.96) return depth * (v * (1 - u * u * 0.4) - 0.6);
    }
    return -depth * 0.6;
  };
