import { createNoise3D } from 'simplex-noise';
import { seededRandom } from '../../../src/engine/index.ts';
import type { Field } from './shapes.ts';
import { norm, smoothstep, type Vec } from './space.ts';

export const noise: Field = createNoise3D(seededRandom(3));

export const clouds: Field = (x, y, z) =>
  0.6 * noise(x, y, z) + 0.28 * noise(x * 2.1, y * 2.1, z + 9) + 0.12 * noise(x * 4.7, y * 4.7, z + 5);

/** Ridges with creases between them, drawn out along an axis whose `size` is large. */
export const grain =
  ([a, b, c]: Vec): Field =>
  (x, y, z) =>
    2 * norm(noise(x / a, y / b, z / c), 0.06) - 1;

/** Cloth that is gathered at a point, and falls from it in about `count` folds. */
export const folds =
  ([cx, cy, cz]: Vec, count: number): Field =>
  (x, y, z) => {
    const reach = norm(x - cx, y - cy, z - cz) + 1e-6;
    const spread = count / 9 / reach;
    const wave = noise(
      (x - cx) * spread + reach * 0.012,
      (y - cy) * spread,
      (z - cz) * spread * 0.35 + reach * 0.015,
    );
    return (1 - 2 * Math.min(norm(wave, 0.1) * 1.25, 1)) * smoothstep(0, 9, reach);
  };

/** Rows of scales that hang round the y axis. */
export const scales =
  (size: number, girth = 12): Field =>
  (x, y, z) => {
    const [across, down] = [(Math.atan2(x, z * 1.3) * girth) / size, -y / (size * 0.62)];
    for (let row = Math.floor(down) - 1; ; row++) {
      const shifted = across + row * 0.5;
      const [side, drop] = [shifted - Math.round(shifted), down - row];
      const out = norm(side * 1.9, Math.max(drop - 0.8, 0) * 1.15);
      if (out < 1 || drop < 1) return Math.min(drop * 0.9 - 0.6 - side * side, (1 - out) * 9 - 0.2, 1);
    }
  };

/** Negative on the small lozenges of a brocade, `size` apart. */
export const brocade =
  (size: number): Field =>
  (x, y, z) => {
    const [u, v] = [(x + z * 0.3 + y) / size, (x + z * 0.3 - y) / size];
    const [across, along] = [Math.abs(u - Math.round(u)), Math.abs(v - Math.round(v))];
    return (Math.max(across, along) + Math.abs(across - along) * 0.8 - 0.2) * size * 0.35;
  };

/** Fine winding lines, as a graver leaves on a prince's armour. */
export const chasing: Field = (x, y, z) =>
  -smoothstep(0.55, 0, Math.abs(Math.sin(noise(Math.abs(x) * 0.2, y * 0.2, z * 0.2) * 4.6)));

/** A band of two plaited cords round the y axis, centred on a height. */
export const plait =
  (height: number, width: number, count: number): Field =>
  (x, y, z) => {
    const [phase, up] = [Math.atan2(x, z) * count, (y - height) / width];
    if (Math.abs(up) > 1.3) return 0;
    const cord = (way: number): number =>
      Math.max(1 - ((up - way * 0.5 * Math.sin(phase)) / 0.36) ** 2, 0) *
      (0.75 + way * 0.25 * Math.cos(phase));
    return Math.max(cord(1), cord(-1), 1 - ((Math.abs(up) - 1.08) / 0.2) ** 2);
  };
