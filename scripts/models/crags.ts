import { hash, length, noise, ridges } from './maths.ts';

/** The tallest of some peaks, each with spurs. */
export function peaks(x: number, z: number, list: readonly number[][]): number {
  let height = 0;
  for (const [topX, topZ, top, reach] of list) {
    const distance = length(x - topX, z - topZ) / (reach * 1.3);
    if (distance > 1) continue;
    const bearing = Math.atan2(x - topX, z - topZ) + 0.25 * noise(x * 1.6, z * 1.6);
    const spurs = 1 + 0.34 * Math.abs(Math.sin(bearing * 2.5 + topX * 3));
    height = Math.max(height, top * Math.max(0, 1 - distance * spurs) ** 1.2);
  }
  return height && height * (0.8 + 0.36 * ridges(x * 1.6, z * 1.6, 2));
}

/** Space broken into blocks: how far inside its block a point is, and that block's luck, from 0 to 1. */
function blockAt(x: number, y: number, z: number): [inside: number, luck: number] {
  let [nearest, second, luck] = [9, 9, 0];
  for (let i = Math.floor(x) - 1; i <= Math.floor(x) + 1; i++)
    for (let j = Math.floor(y) - 1; j <= Math.floor(y) + 1; j++)
      for (let k = Math.floor(z) - 1; k <= Math.floor(z) + 1; k++) {
        const row = j * 131 + k;
        const square =
          (i + hash(i, row) - x) ** 2 + (j + hash(i + 57, row) - y) ** 2 + (k + hash(i - 91, row) - z) ** 2;
        if (square < nearest) [second, nearest, luck] = [nearest, square, hash(i + 200, row)];
        else if (square < second) second = square;
      }
  // The difference of the squares is flat within each facet.
  return [second - nearest, luck];
}

/** What to add to a slope to break it into flat facets and ledges. It is cut in space, so it does not stretch down cliffs. */
export function crags(x: number, y: number, z: number): number {
  const tilted = y * 1.25 + x * 0.3;
  const [great, lift] = blockAt(x * 1.9, tilted * 1.9, z * 1.9);
  const [small, step] = blockAt(x * 4.6 + 9, tilted * 5.4, z * 4.6);
  return 0.2 * Math.min(great, 0.6) + 0.09 * lift + 0.035 * Math.min(small, 0.5) + 0.045 * step - 0.13;
}
