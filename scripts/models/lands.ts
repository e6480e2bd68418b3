import { CatmullRomCurve3, Vector3 } from 'three';
import {
  DOOM_MOUTH,
  DOOM_PATH,
  EYE,
  FRAME_HALF,
  TABLE_Y,
  WHITE_CITY,
} from '../../src/scene/scenery/landmarks.ts';
import { LAVA, WHITE_HEAT } from './map.ts';
import {
  cellAt,
  clamp,
  ease,
  fractal,
  length,
  lerp,
  lookUp,
  mix,
  noise,
  rgb,
  ridges,
  scaled,
  within,
} from './maths.ts';
import type { Area, Surface } from './relief.ts';

/** The sculpted lands beyond the board's two ends. */
export const MORDOR: Area = { left: -6.6, top: -10.9, width: 13.2, depth: 5.2 };
export const GONDOR: Area = { left: -6.6, top: 5.7, width: 13.2, depth: 5.2 };

const CONE = [
  [0, 2.16],
  [0.3, 2.18],
  [0.46, 2.54],
  [0.56, 2.38],
  [0.72, 1.98],
  [0.88, 1.66],
  [1.06, 1.34],
  [1.26, 1.05],
  [1.5, 0.76],
  [1.9, 0.38],
  [2.3, 0.1],
  [3, -0.5],
  [4, -2],
] as const;
const ROAD = new CatmullRomCurve3(DOOM_PATH.slice(1).map((point) => new Vector3(...point))).getSpacedPoints(
  220,
);

/** Around the mouth: the distance, on a cone that is wider than it is deep, and the bearing from the board. */
function polar(x: number, z: number): [radius: number, bearing: number] {
  const [dx, dz] = [(x - DOOM_MOUTH[0]) / 1.25, z - DOOM_MOUTH[2]];
  return [length(dx, dz), Math.atan2(dx, dz)];
}

function nearestRoad(x: number, z: number): [distance: number, height: number] {
  if (Math.abs(x) > 2 || z < -7.8) return [9, 0];
  let [nearest, sum, weights] = [9, 0, 1e-30];
  for (const point of ROAD) {
    const distance = length(point.x - x, point.z - z);
    const weight = distance < 0.3 ? 1 / (distance + 0.02) ** 8 : 0;
    nearest = Math.min(nearest, distance);
    sum += weight * point.y;
    weights += weight;
  }
  return [nearest, sum / weights];
}

/** Bearing and reach of each stream of lava. */
const STREAMS = [
  [-1.3, 2.9],
  [-0.86, 1.25],
  [-0.3, 0.8],
  [0.5, 0.85],
  [1.12, 2.7],
  [1.7, 1.9],
  [2.5, 2.4],
  [-2.2, 2.3],
  [3.05, 1.8],
];

/** The distance to the nearest stream, in widths of that stream. */
function fromLava(x: number, z: number): number {
  const [radius, bearing] = polar(x, z);
  let nearest = radius / 0.36;
  for (const [heading, reach] of STREAMS) {
    const width = 0.085 * ease(reach, reach * 0.55, radius) * (1 + 0.4 * noise(radius * 4, heading * 5));
    if (width <= 0) continue;
    const course = heading + 0.13 * fractal(radius * 1.5, heading * 9, 3);
    const fork = 0.2 * ease(1, 2, radius) * (1 + 0.5 * noise(radius * 3, heading));
    nearest = Math.min(
      nearest,
      (Math.abs(Math.abs(bearing - course) - fork) * radius) / (width * (1 - fork * 1.6)),
    );
  }
  return nearest;
}

/** 1 well inside a land's outline, 0 where it meets the table. */
const shore = (x: number, away: number): number =>
  ease(
    0,
    0.2,
    1 -
      ((Math.abs(x) / 6.25) ** 3 + (Math.max(away - 6.6, 0) / 3.9) ** 3) ** (1 / 3) +
      0.035 * fractal(x * 1.3, away * 1.3, 3),
  );

function mordorHeight(x: number, z: number): number {
  const [radius, bearing] = polar(x, z);
  const gullies = ridges(bearing * 2.3 + 0.2 * noise(x * 2, z * 2), radius * 0.55, 4) - 0.5;
  const rough = ridges(x * 1.9, z * 1.9, 5) - 0.45;
  const cone = lookUp(CONE, radius) + (0.3 * gullies + 0.17 * rough) * ease(0.26, 0.6, radius);
  const range =
    ease(-5.8, -7.6, z) * (0.25 + 1.25 * ridges(x * 0.55 + 4, z * 0.55, 5)) * ease(1.5, 3.2, radius);
  const hills = lerp(
    range + 0.12 * rough - 0.06,
    0.22,
    ease(0.1, 0.5, within(x, z, EYE[0], EYE[2], 1.2, 1.2)),
  );
  const height = Math.max(cone, hills) - 0.05 * ease(1.5, 0.4, fromLava(x, z));
  const [distance, road] = nearestRoad(x, z);
  // Nothing may stand taller than the frame where the two meet.
  const limit = 0.06 + (-FRAME_HALF - z) * 1.6;
  return lerp(Math.min(height, limit), road, ease(0.16, 0.075, distance));
}

function gondorHeight(x: number, z: number): number {
  const massif = Math.max(
    within(x, z, 0.4, 9.1, 3.4, 1.8) * 2.5,
    within(x, z, -3.7, 8.2, 2.4, 1.9) * 1.8,
    within(x, z, 3.9, 8.1, 2.2, 1.8) * 1.6,
    0,
  );
  const clearing = ease(-0.3, 0.25, within(x, z, WHITE_CITY[0], WHITE_CITY[2], 1.7, 1.5));
  return lerp(massif * (0.55 + 0.7 * ridges(x * 0.7, z * 0.7, 5)) + 0.05 * fractal(x, z), 0, clearing) - 0.06;
}

export const landHeight = (x: number, z: number): number =>
  lerp(TABLE_Y - 0.05, z < 0 ? mordorHeight(x, z) : gondorHeight(x, z), shore(x, Math.abs(z)));

export const mordorSurface: Surface = (x, z) => {
  const height = landHeight(x, z);
  const [radius] = polar(x, z);
  const grit = fractal(x * 9, z * 9, 3);
  const road = ease(0.085, 0.06, nearestRoad(x, z)[0]) * ease(0.36, 0.42, radius);
  const lava = fromLava(x, z) + 0.25 * grit;
  const molten = ease(1.05, 0.75, lava) * (1 - road);
  const crust = cellAt(x * 3.2 + 0.2 * grit, z * 3.2);
  const embers =
    ease(0.06, 0, crust.border) *
    ease(0.35, 0, height) *
    ease(-0.1, 0.5, fractal(x * 0.8, z * 0.8, 2)) *
    ease(-0.3, -0.1, height);
  const rock = mix(rgb(0x3a3231), rgb(0x7b6c63), clamp(0.42 + 0.3 * grit + 0.3 * fractal(x, z * 2, 2)));
  const warmth = 0.3 * Math.exp(-lava * 0.42) + 0.2 * ease(1.3, 0.3, radius) + 0.7 * embers * (1 - road);
  return {
    height: height + 0.012 * grit * (1 - road),
    colour: scaled(
      mix(rock, rgb(0xcfae84), road * (0.85 + 0.15 * grit)),
      (1 - molten) * (0.55 + 0.65 * ease(TABLE_Y, 0, height)),
    ),
    glow: mix(
      scaled(LAVA, warmth * (1 - 0.4 * road)),
      mix(LAVA, WHITE_HEAT, ease(0.8, 0.1, lava) * ease(3, 0.4, radius)),
      molten,
    ),
  };
};

export const gondorSurface: Surface = (x, z) => {
  let height = landHeight(x, z);
  const grit = fractal(x * 6, z * 6, 3);
  const level = height + 0.14 * grit;
  let colour = mix(rgb(0x5a8a3c), rgb(0xa3b058), ease(-0.5, 0.5, fractal(x, z, 3)));
  colour = mix(mix(colour, rgb(0x8b8b88), ease(0.15, 0.4, level)), rgb(0xf4f6fa), ease(0.8, 1, level));
  const tree = cellAt(x * 8, z * 8);
  if (height < 0.3 && Math.abs(x) > 2 && tree.distance < 0.62 && fractal(tree.x / 9, tree.z / 9, 2) > 0) {
    colour = mix(rgb(0x285a2e), rgb(0x54883c), tree.luck);
    height += 0.05 * Math.sqrt(1 - (tree.distance / 0.62) ** 2);
  }
  colour = mix(
    colour,
    rgb(0xdcc68e),
    ease(0.09, 0.06, Math.abs(x - 0.1 * Math.sin(z * 6))) * ease(7, 6.9, z),
  );
  return {
    height: height + 0.008 * grit,
    colour: scaled(mix(colour, rgb(0x3a3024), ease(-0.14, -0.3, height)), 1.15),
  };
};
