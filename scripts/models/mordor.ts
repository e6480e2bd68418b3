import { CatmullRomCurve3, Vector3 } from 'three';
import { COURT_Z, DARK_TOWER, DOOM_MOUTH, EYE, LEDGE, ORTHANC } from '../../src/scene/scenery/landmarks.ts';
import { crags, peaks } from './crags.ts';
import { gates } from './gates.ts';
import { Heightfield } from './heightfield.ts';
import { plinth, shored, type Land } from './land.ts';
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
  type Colour,
} from './maths.ts';
import type { Fire } from './occlusion.ts';
import { stencil, type Area } from './relief.ts';
import { DOOR, STAIRS, stairs } from './stairs.ts';
import { darkTower, orthanc } from './towers.ts';

export const MORDOR_DEPTH = 11.7;
const AREA: Area = { left: -6.7, top: -11.8, width: 13.4, depth: 6.05 };
const LAKE_Y = -0.06;
const CRATER_Y = DOOM_MOUTH[1] - 0.24;

/** Height by distance from the mouth. */
const CONE = [
  [0, 2.5],
  [0.4, 2.52],
  [0.56, 2.88],
  [0.68, 2.8],
  [0.9, 2.42],
  [1.2, 2.02],
  [1.6, 1.58],
  [2.1, 1.15],
  [2.8, 0.7],
  [3.6, 0.3],
  [4.6, -0.1],
  [7, -0.3],
] as const;

/** Around the mouth: the distance, on a cone that is wider than it is deep, and the bearing from the board. */
function polar(x: number, z: number): [radius: number, bearing: number] {
  const [dx, dz] = [(x - DOOM_MOUTH[0]) / 1.1, (z - DOOM_MOUTH[2]) / 0.84];
  return [length(dx, dz), Math.atan2(dx, dz)];
}

/** Each stream's width, and then its course in x and z. */
const STREAMS = [
  [0.2, 0.1, -8.5, 0.4, -8.2, 0.62, -7.98, 0.95, -7.8, 1.08, -7.5, 1.36, -7.25, 1.45, -6.95],
  [0.12, 0.62, -7.98, 1.2, -7.98, 1.75, -7.75, 2.3, -7.68, 2.75, -7.4, 3.3, -7.2],
  [0.13, -0.5, -8.1, -0.78, -8.0, -1.15, -7.98, -1.55, -7.86, -1.76, -7.6, -1.8, -7.2, -1.7, -6.95],
  [0.1, -0.3, -8.55, -0.75, -8.42, -1.3, -8.36, -2.1, -8.1, -2.9, -8.25, -3.7, -8.05, -4.4, -8.1],
  [0.07, 0.9, -8.55, 1.4, -8.4, 2.1, -8.48, 2.8, -8.2, 3.2, -7.8, 3.4, -7.3],
  [0.06, 1.2, -7.98, 1.36, -7.72, 1.7, -7.55, 1.82, -7.3, 1.75, -7],
  [0.06, -0.75, -8.42, -1.05, -8.2, -1.55, -8.12, -2.1, -7.9, -2.7, -7.86],
  [0.07, -3.3, -8.1, -3.9, -7.85, -4.5, -7.9, -4.75, -7.55],
  [0.11, 0, -8.8, 0.3, -9.4, 0.2, -10, 0.8, -10.6, 0.9, -11],
  [0.09, -0.5, -9, -0.9, -9.25, -1.5, -9.6, -2.3, -10.3],
].map(([width, ...course]) => ({
  width,
  points: new CatmullRomCurve3(
    course.flatMap((x, index) => (index % 2 ? [] : new Vector3(x, 0, course[index + 1]))),
  ).getSpacedPoints(60),
}));

/** Positive in the moat behind the court and in the lake under the Dark Tower's bridge. */
const lakeAt = (x: number, z: number): number =>
  Math.max(
    0.16 * within(x, z, 0.2, -6.9, 2.5, 0.17),
    0.4 * within(x, z, 3.2, -7.08, 0.85, 0.36),
    0.3 * within(x, z, 3.76, -6.5, 0.33, 0.62),
    0.2 * within(x, z, 3.95, -6.05, 0.95, 0.2),
  ) +
  0.035 * noise(x * 3, z * 3);

/** Place, height and reach of each lesser peak. */
const PEAKS = [
  [-3.3, -7.75, 1.1, 1.1],
  [-3.1, -9.3, 1.45, 1.6],
  [-4.7, -8.9, 1.2, 1.3],
  [-5.7, -8.2, 0.9, 0.8],
  [3.3, -9.4, 1.4, 1.6],
  [4.7, -9.1, 1.1, 1.3],
  [5.8, -8, 0.9, 0.8],
  [5.9, -6.6, 0.5, 0.6],
  [-4.7, -6.2, 0.3, 0.5],
];

function wildHeight(x: number, z: number): number {
  const [radius, bearing] = polar(x, z);
  const spurs = ridges(bearing * 1.9 + 0.12 * noise(x * 1.5, z * 1.5), radius * 0.35 + 4, 2) - 0.45;
  const teeth = ridges(bearing * 2.6 + 9, 0.5, 2) - 0.5;
  // The rim is lower towards the board, so that a player sees into the crater.
  const rim = ease(0.35, 0.55, radius) * ease(1, 0.55, radius) * (0.14 * teeth - 0.1 * Math.cos(bearing));
  const cone =
    lookUp(CONE, radius) +
    rim +
    ease(0.5, 1.2, radius) * (0.42 * spurs + 0.16 * (ridges(x * 1.3, z * 1.6, 2) - 0.4));
  const porch = DOOR[1] + 0.92 - 1.8 * Math.max(0, length(x - DOOR[0], z - DOOR[2] + 0.62) - 0.22);
  const crag =
    DARK_TOWER[1] -
    0.12 -
    1.7 * Math.max(0, length(x - DARK_TOWER[0], z - DARK_TOWER[2]) - 0.92 + 0.12 * noise(x * 3, z * 3));
  return Math.max(cone, porch, crag, peaks(x, z, PEAKS) + 0.12 * ridges(x * 1.7, z * 1.7, 2) - 0.02);
}

const outside = (x: number, z: number, midX: number, midZ: number, halfX: number, halfZ: number): number =>
  length(Math.max(Math.abs(x - midX) - halfX, 0), Math.max(Math.abs(z - midZ) - halfZ, 0));

/** Cuts the rock back from everything that is built. */
function cleared(x: number, z: number, wild: number): number {
  let height = wild;
  const cliff = 4.5 + 2 * noise(x * 4, z * 4);
  const cut = (y: number, distance: number): void => void (height = Math.min(height, y + cliff * distance));
  for (const [midX, y, midZ] of STAIRS.flat())
    cut(y - 0.16, outside(x, z, midX, midZ + 0.3, 0.62, LEDGE.depth / 2 + 0.32));
  cut(-0.02, outside(x, z, 0, COURT_Z + 0.3, 2.3, 0.62));
  cut(DOOR[1] - 0.1, 3 * outside(x, z, DOOR[0], DOOR[2] - 0.22, 0.27, 0.31));
  cut(DARK_TOWER[1] - 0.1, Math.max(0, length(x - DARK_TOWER[0], z - DARK_TOWER[2]) - 0.95));
  return lerp(height, ORTHANC[1], ease(0.9, 0.62, length(x - ORTHANC[0], z - ORTHANC[2])));
}

/** Dark crust that parts down the middle of a stream, as the shader draws it at the other qualities. */
export function paintMolten({ x, y, z }: Vector3, molten: number): Colour {
  const [radius, bearing] = polar(x, z);
  const pool = y < 0 || radius < 0.5;
  const run = radius - y * 0.8;
  const plate = pool ? cellAt(x * 8, z * 8) : cellAt(x * 10, (z - y) * 7);
  const parted = ease(0.65, 1.2, molten * (pool ? 0.62 : 1) + 0.08 * y + 0.1 + 0.2 * noise(bearing * 6, run));
  const raft = ease(0.04, 0.2, plate.border - parted * 1.2 * plate.luck);
  const heat = lerp(0.42 + parted * (0.42 + 0.2 * noise(x * 7, run * 5)), 0.12 + 0.1 * parted, raft);
  return mix(mix(rgb(0x1c0e0c), rgb(0xf03c08), ease(0.05, 0.6, heat)), rgb(0xffc040), ease(0.55, 1, heat));
}

export function mordor(): Land {
  const streams = stencil(AREA, 100, 0.05, (context) => {
    for (const { width, points } of STREAMS)
      points.slice(1).forEach(({ x, z }, index) => {
        context.lineWidth =
          width * (1.35 + 0.6 * noise(x * 3.2, z * 3.2)) * lerp(1, 0.6, ease(45, 60, index));
        context.beginPath();
        context.moveTo(points[index].x, points[index].z);
        context.lineTo(x, z);
        context.stroke();
      });
  });
  const molten = new Heightfield(AREA, 0.0125, (x, z) =>
    Math.max(
      ease(0.25, 1.05, streams(x + 0.06 * fractal(x * 3, z * 5, 3), z + 0.05 * fractal(z * 5, x * 3, 3))),
      ease(0, 0.07, lakeAt(x, z)) * 0.85,
      ease(0.47, 0.36, polar(x, z)[0]),
    ),
  );
  const heights = new Heightfield(AREA, 0.0125, wildHeight).erode(30_000).blurred(0.02);
  const [smooth, valleys] = [heights.blurred(0.2), molten.blurred(0.16)];
  heights.reshape((x, z, wild) => {
    const [radius] = polar(x, z);
    const rock =
      wild +
      crags(x, smooth.at(x, z), z) *
        (0.45 + 0.75 * ease(0.1, 0.7, wild)) *
        (0.4 + 0.6 * ease(0.55, 0.9, radius));
    const bed = lerp(rock, smooth.at(x, z) - 0.08, ease(0.05, 0.45, valleys.at(x, z)));
    const land = cleared(x, z, Math.max(bed, radius < 0.45 ? CRATER_Y : -1));
    const lake = lakeAt(x, z);
    return shored(x, z, lerp(land, LAKE_Y, ease(-0.07, 0.015, lake)), MORDOR_DEPTH);
  });

  const fires: Fire[] = [
    { at: new Vector3(...EYE), strength: 0.22 },
    { at: new Vector3(DOOR[0], DOOR[1] + 0.4, DOOR[2] - 0.3), strength: 0.2 },
    { at: new Vector3(...DOOM_MOUTH).setY(DOOM_MOUTH[1] + 0.5), strength: 0.25 },
  ];
  for (let x = -2; x < 2.4; x += 0.3) fires.push({ at: new Vector3(x, 0.2, -6.78), strength: 0.05 });
  for (let x = -6; x < 6; x += 0.16)
    for (let z = -11.5; z < -5.8; z += 0.16)
      if (valleys.at(x, z) > 0.15)
        fires.push({
          at: new Vector3(x, heights.at(x, z) + 0.13, z + 0.05),
          strength: 0.05 * valleys.at(x, z),
        });

  return {
    heights,
    fires,
    lamp: new Vector3(-9, 12, 15).normalize(),
    buildings: (fine) => [
      ...plinth(-MORDOR_DEPTH, fine),
      ...gates(fine),
      ...stairs(fine),
      ...darkTower(fine),
      ...orthanc(fine),
    ],
    soilAt({ x, y, z }, normal, edge) {
      // Counting height in keeps the grain from stretching down steep slopes.
      const grit = fractal(x * 7, (z - y) * 7, 3);
      const strata = noise(y * 9 + grit * 0.5 + x * 0.8, x * 0.6);
      let colour = mix(rgb(0x242328), rgb(0x434145), clamp(0.45 + 0.25 * grit + 0.2 * strata));
      colour = mix(
        colour,
        rgb(0x46322a),
        0.55 * ease(0.1, 0.7, fractal(x * 0.9, (z - y) * 0.9, 3) + 0.15 * y),
      );
      const ash = ease(0.6, 0.88, normal.y + 0.12 * grit - 0.15 * edge);
      colour = mix(mix(colour, rgb(0x555357), ash * 0.7), rgb(0x706e72), 0.4 * ease(0.2, 1, edge));
      return { colour: scaled(colour, 1 - 0.45 * ease(0, 0.4, valleys.at(x, z))), molten: molten.at(x, z) };
    },
  };
}
