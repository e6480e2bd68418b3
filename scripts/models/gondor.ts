import { Vector3 } from 'three';
import { BEACONS, WHITE_CITY } from '../../src/scene/scenery/landmarks.ts';
import { whiteCity } from './city.ts';
import { crags, peaks } from './crags.ts';
import { Heightfield } from './heightfield.ts';
import { plinth, shored, type Land } from './land.ts';
import { cellAt, clamp, ease, fractal, length, lerp, mix, noise, rgb, ridges, within } from './maths.ts';
import type { Area } from './relief.ts';

export const GONDOR_DEPTH = 10.9;
const AREA: Area = { left: -6.7, top: 5.75, width: 13.4, depth: 5.25 };

/** Place, height and reach of each peak. */
const PEAKS = [
  [0.9, 9.1, 2.3, 2.1],
  [-1.5, 8.9, 1.9, 1.9],
  [-3.2, 8.3, 1.55, 1.7],
  [-4.9, 7.7, 1.05, 1.4],
  [2.9, 8.4, 1.7, 1.8],
  [4.7, 7.8, 1.15, 1.4],
];

/** The height of the fir that stands here, if one does. */
function firAt(x: number, z: number, ground: number): number {
  const tree = cellAt(x * 8, z * 8);
  const wooded =
    Math.abs(tree.x) > 20 && fractal(tree.x / 9, tree.z / 9, 2) + 0.45 - ground * 1.1 > tree.luck * 0.5;
  return wooded && z > 5.95 + 0.65 * ease(4.6, 3.4, Math.abs(x))
    ? Math.max(0, 1 - tree.distance / 0.55) * (0.13 + 0.1 * tree.luck)
    : 0;
}

/** The White Mountains, with the White City at their foot. */
export function gondor(): Land {
  const ground = new Heightfield(AREA, 0.0125, (x, z) => peaks(x, z, PEAKS) + 0.08 * ridges(x, z))
    .erode(45_000)
    .blurred(0.02);
  ground.reshape((x, z, wild) => {
    const rock = wild + 0.8 * crags(x, wild, z) * ease(0.2, 0.7, wild);
    const clearing = ease(-0.25, 0.2, within(x, z, WHITE_CITY[0], WHITE_CITY[2] - 0.5, 2.5, 1.15));
    const crag = Math.max(
      ...BEACONS.map((at) => at[1] - 0.36 - 2.2 * Math.max(length(x - at[0], z - at[2]) - 0.2, 0)),
    );
    return shored(x, z, lerp(Math.max(rock - 0.04, crag), 0, clearing), GONDOR_DEPTH);
  });
  const heights = new Heightfield(
    AREA,
    0.0125,
    (x, z) => ground.at(x, z) + (ground.at(x, z) > -0.1 ? firAt(x, z, ground.at(x, z)) : 0),
  );
  return {
    heights,
    fires: [],
    lamp: new Vector3(9, 12, -15).normalize(),
    buildings: (fine) => [...plinth(GONDOR_DEPTH, fine), ...whiteCity(fine)],
    soilAt({ x, y, z }, normal, edge) {
      const grit = fractal(x * 6, (z + y) * 6, 3);
      const fir = y - ground.at(x, z);
      if (fir > 0.012) return { colour: mix(rgb(0x16301e), rgb(0x46703c), clamp(fir * 4.5 + 0.25 * grit)) };
      const meadow = mix(rgb(0x4c6a38), rgb(0x80884c), ease(-0.5, 0.5, fractal(x, z, 3) + 0.3 * grit));
      // The fields of the Pelennor, with their hedges.
      const field = cellAt(x * 2.6, z * 3.6);
      const crop = mix(
        rgb(0x243c20),
        mix(rgb(0x6c9040), rgb(0xd0b458), field.luck),
        ease(0.04, 0.12, field.border),
      );
      const grass = mix(meadow, crop, ease(0.16, 0.06, y) * ease(4.6, 3.8, Math.abs(x)));
      const rock = mix(
        rgb(0x30343e),
        rgb(0x62646c),
        clamp(0.5 + 0.3 * grit + 0.3 * edge + 0.15 * noise(y * 8, x)),
      );
      let colour = mix(grass, rock, ease(0.35, 0.7, y + 0.15 * grit + 0.7 * (0.8 - normal.y)));
      colour = mix(
        colour,
        rgb(0xdde3ee),
        ease(0.95, 1.1, y + 0.15 * grit + 1.5 * (normal.y - 0.5) - 0.25 * edge) * ease(0.6, 0.9, y),
      );
      colour = mix(colour, rgb(0xc9b486), ease(0.12, 0.08, Math.abs(x)) * ease(6.6, 6.5, z));
      return { colour: mix(colour, rgb(0x4a4032), ease(-0.06, -0.2, y)) };
    },
  };
}
