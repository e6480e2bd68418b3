import { CatmullRomCurve3, Vector3 } from 'three';
import {
  DOOM_MOUTH,
  DOOM_PATH,
  EYE,
  FRAME_HALF,
  ORTHANC,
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
export const MORDOR: Area = { left: -6.6, top: -9.7, width: 13.2, depth: 4 };
export const GONDOR: Area = { left: -6.6, top: 5.7, width: 13.2, depth: 4 };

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
  const [dx, dz] = [(x - DOOM_MOUTH[0]) / 1.15, (z - DOOM_MOUTH[2]) / 0.72];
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
  [-1.22, 3.3],
  [-0.74, 1.3],
  [0.56, 1.05],
  [1.12, 3.1],
  [1.75, 2.2],
  [2.5, 2.6],
  [-2.1, 2.5],
  [3.05, 2],
];

/** The distance to the nearest stream, in widths of that stream. */
function fromLava(x: number, z: number): number {
  const [radius, bearing] = polar(x, z);
  let nearest = radius / 0.36;
  for (const [heading, reach] of STREAMS) {
    const width = 0.075 * ease(reach, reach * 0.6, radius) * (1 + 0.3 * noise(radius * 4, heading * 5));
    if (width <= 0) continue;
    const course = heading + 0.13 * fractal(radius * 1.5, heading * 9, 3);
    const fork = 0.2 * ease(1, 2, radius) * (1 + 0.5 * noise(radius * 3, heading));
    nearest = Math.min(
      nearest,
      (Math.abs(Math.abs(bearing - course) - fork) * radius) / (width * (1 - fork)),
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
      ((Math.abs(x) / 6.25) ** 3 + (Math.max(away - 6.4, 0) / 3) ** 3) ** (1 / 3) +
      0.035 * fractal(x * 1.3, away * 1.3, 3),
  );

/** Place, height and reach of each lesser peak. */
const ASH_PEAKS = [
  [-4.3, -7.9, 1.15, 1.2],
  [-5.4, -6.9, 0.95, 0.85],
  [-2.9, -7.9, 1.3, 1.3],
  [2.7, -7.8, 1.25, 1.2],
  [4.3, -7.9, 1.2, 1.2],
  [5.4, -6.9, 0.85, 0.8],
  [-3.1, -6.9, 0.7, 0.7],
];
const WHITE_PEAKS = [
  [0.9, 8.2, 2, 1.7],
  [-1.3, 8.1, 1.7, 1.5],
  [-3, 7.3, 1.5, 1.4],
  [-4.7, 6.9, 1.05, 1.1],
  [2.8, 7.3, 1.55, 1.4],
  [4.5, 7, 1.15, 1.2],
];

function peaks(x: number, z: number, list: readonly number[][]): number {
  let height = 0;
  for (const [topX, topZ, top, reach] of list) {
    const bearing = Math.atan2(x - topX, z - topZ) + 0.25 * noise(x * 1.6, z * 1.6);
    const spurs = 1 + 0.34 * Math.abs(Math.sin(bearing * 2.5 + topX * 3));
    height = Math.max(
      height,
      top * Math.max(0, 1 - (length(x - topX, z - topZ) * spurs) / (reach * 1.25)) ** 1.25,
    );
  }
  return height * (0.8 + 0.36 * ridges(x * 1.6, z * 1.6, 3));
}

const fromTower = (x: number, z: number): number =>
  Math.min(length(x - EYE[0], z - EYE[2]), length(x - ORTHANC[0], z - ORTHANC[2]));

function mordorHeight(x: number, z: number): number {
  const [radius, bearing] = polar(x, z);
  const gullies = ridges(bearing * 2.1 + 0.15 * noise(x * 2, z * 2), radius * 0.5, 3) - 0.5;
  const rough = ridges(x * 1.5, z * 1.9, 4) - 0.45;
  const bed = ease(0.6, 3.5, fromLava(x, z));
  const cone =
    0.8 * lookUp(CONE, radius) + (0.26 * gullies + 0.17 * rough) * ease(0.2, 0.7, radius) * bed + 0.04 * bed;
  const range = ease(-5.8, -6.7, z) * peaks(x, z, ASH_PEAKS) * lerp(ease(2.6, 3.6, radius), 1, bed);
  const hills = lerp(range + 0.06 * rough * bed - 0.03, 0.16, ease(1.05, 0.65, fromTower(x, z)));
  const height = Math.max(cone, hills);
  const [distance, road] = nearestRoad(x, z);
  // Nothing may stand taller than the frame where the two meet.
  const limit = 0.06 + (-FRAME_HALF - z) * 1.8;
  return lerp(Math.min(height, limit), road, ease(0.125, 0.06, distance));
}

function gondorHeight(x: number, z: number): number {
  const clearing = ease(-0.3, 0.25, within(x, z, WHITE_CITY[0], WHITE_CITY[2], 1.5, 1.2));
  return lerp(peaks(x, z, WHITE_PEAKS) + 0.05 * fractal(x, z), 0, clearing) - 0.06;
}

export const landHeight = (x: number, z: number): number =>
  lerp(TABLE_Y - 0.05, z < 0 ? mordorHeight(x, z) : gondorHeight(x, z), shore(x, Math.abs(z)));

export const mordorSurface: Surface = (x, z) => {
  const height = landHeight(x, z);
  const [radius] = polar(x, z);
  // Counting height in keeps the grain from stretching down steep slopes.
  const grit = fractal(x * 6, z * 5 - height * 6, 3);
  const road = ease(0.075, 0.045, nearestRoad(x, z)[0]) * ease(0.36, 0.42, radius);
  const lava = fromLava(x, z) + 0.25 * grit;
  const molten = ease(1.05, 0.75, lava) * (1 - road);
  const crust = cellAt(x * 3.2 + 0.2 * grit, z * 3.2);
  const embers =
    ease(0.06, 0, crust.border) *
    ease(0.35, 0, height) *
    ease(-0.1, 0.5, fractal(x * 0.8, z * 0.8, 2)) *
    ease(-0.3, -0.1, height);
  const rock = mix(rgb(0x2b282a), rgb(0x6b6463), clamp(0.42 + 0.3 * grit + 0.3 * fractal(x, z * 2, 2)));
  // Forges ring each tower, which sets its black stone off from the black hills.
  const forges =
    ease(1.15, 0.3, fromTower(x, z)) ** 2 * (0.42 + 0.2 * grit + 0.4 * ease(0.1, 0, crust.border));
  const warmth =
    forges + 0.5 * Math.exp(-lava * 0.5) + 0.14 * ease(1.2, 0.3, radius) + 0.7 * embers * (1 - road);
  return {
    height: height + 0.05 * ridges(x * 2.6, z * 2.4 - height * 2.5, 4) * (1 - road),
    colour: scaled(
      mix(rock, rgb(0xb59c7c), road * (0.78 + 0.3 * fractal(x * 14, z * 20, 2))),
      (1 - molten) * (0.55 + 0.65 * ease(TABLE_Y, 0, height)),
    ),
    glow: mix(
      scaled(LAVA, warmth * (1 - 0.4 * road)),
      mix(LAVA, WHITE_HEAT, ease(0.8, 0.1, lava) * ease(3.4, 0.2, radius) * (0.8 + 0.4 * grit)),
      molten,
    ),
  };
};

export const gondorSurface: Surface = (x, z) => {
  let height = landHeight(x, z);
  const grit = fractal(x * 4, z * 4 + height * 4, 3);
  const level = height + 0.14 * grit;
  let colour = mix(rgb(0x587040), rgb(0x888c54), ease(-0.5, 0.5, fractal(x, z, 3)));
  colour = mix(mix(colour, rgb(0x8f8a80), ease(0.15, 0.4, level)), rgb(0xf4f6fa), ease(0.6, 0.8, level));
  const tree = cellAt(x * 11, z * 11);
  if (height < 0.3 && Math.abs(x) > 2 && tree.distance < 0.62 && fractal(tree.x / 12, tree.z / 12, 2) > 0) {
    colour = mix(rgb(0x325a33), rgb(0x54793e), tree.luck);
    height += 0.028 * Math.sqrt(1 - (tree.distance / 0.62) ** 2);
  }
  colour = mix(
    colour,
    rgb(0xdcc68e),
    ease(0.09, 0.06, Math.abs(x - 0.1 * Math.sin(z * 6))) * ease(6.5, 6.4, z),
  );
  return {
    height: height + 0.008 * grit,
    colour: scaled(mix(colour, rgb(0x3a3024), ease(-0.14, -0.3, height)), 1.08),
  };
};
