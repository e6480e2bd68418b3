import { Vector3 } from 'three';
import {
  COURT_Z,
  DOOM_STAIR,
  FRAME_HEIGHT,
  LEDGE,
  TOWER_STAIR,
  type Point,
} from '../../src/scene/scenery/landmarks.ts';
import { arch, EMBER, fang, IRON, PAVING, STONE } from './gates.ts';
import { block, lancet, placed, polygon, post, prism, times, type Piece } from './masonry.ts';
import { clamp, ease, hash, lerp, noise } from './maths.ts';
import { BASALT, boulder, brokenSlab, scree, wornLedge } from './paving.ts';

export const DOOR = DOOM_STAIR[DOOM_STAIR.length - 1];

/** Each stair, from the end of the court that it leaves. */
export const STAIRS: readonly (readonly Point[])[] = [
  [[-1.69, FRAME_HEIGHT, COURT_Z], ...DOOM_STAIR],
  [[1.69, FRAME_HEIGHT, COURT_Z], ...TOWER_STAIR],
];

/** More columns face the court on either side of the lava's fall, with no ledge on them. */
const CLIFFS: readonly Point[] = [
  [0.72, 0.9, -7.26],
  [2.15, 0.72, -7.3],
];

/** The small steps that fill the gap between two ledges. */
function flight(from: Point, to: Point, fine: boolean): Piece[] {
  const sideways = Math.abs(to[0] - from[0]) > LEDGE.width;
  const [axis, size] = sideways ? [0, LEDGE.width] : [2, LEDGE.depth];
  const way = Math.sign(to[axis] - from[axis]);
  const gap = Math.abs(to[axis] - from[axis]) - size;
  if (gap < 0.1) return [];
  return times(3, (step): Piece[] => {
    const along = from[axis] + way * (size / 2 + (gap * (step + 0.5)) / 3);
    const [x, top, z] = [(from[0] + to[0]) / 2, lerp(from[1], to[1], (step + 1) / 4), (from[2] + to[2]) / 2];
    const at: Point = sideways ? [along, top, z] : [x, top, along];
    const [width, depth] = sideways
      ? [gap / 3 + 0.02, LEDGE.depth - 0.03]
      : [LEDGE.width - 0.2, gap / 3 + 0.02];
    if (!fine) return [{ shape: block([at[0], top - 0.2, at[2]], [width, 0.2, depth]), colour: PAVING }];
    return [
      ...(sideways ? brokenSlab(at, width + 0.04, depth, 1, 2) : brokenSlab(at, width, depth + 0.04, 3, 1)),
      boulder([at[0], top - 0.22, at[2]], [width + 0.16, 0.3, depth + 0.14]),
    ];
  }).flat();
}

const plainLedge = ([x, y, z]: Point): Piece[] => [
  { shape: block([x, y - 0.08, z], [LEDGE.width, 0.08, LEDGE.depth]), colour: PAVING },
  { shape: block([x, y - 0.18, z], [LEDGE.width - 0.05, 0.1, LEDGE.depth - 0.1]), colour: STONE },
];

/** The moat behind the court heats the feet of the columns, which sets off the gates in front of them. */
const moatGlow = ({ x, y }: Vector3): number =>
  (0.22 + 0.3 * noise(x * 5, 0) ** 2) * ease(0.5, -0.15, y) * ease(2.7, 1.9, Math.abs(x));

/** Six-sided columns of cooled lava, which carry a ledge. */
function columns([x, y, z]: Point, fine: boolean): Piece[] {
  const count = fine ? 8 : 5;
  return (fine ? [0, 1] : [0]).flatMap((row) =>
    times(count, (index): Piece => {
      const luck = hash(index + x * 50, row + z * 50);
      const [atX, atZ] = [x + ((index + row / 2) / count - 0.47) * 1.16, z + 0.19 + row * 0.09 + 0.03 * luck];
      const top = row === 0 ? y - 0.13 : lerp(0, y - 0.2, 0.25 + 0.6 * luck);
      const loop = (level: number): Vector3[] =>
        polygon([atX, level, atZ], 0.68 / count, fine ? 6 : 5, luck * 3);
      return { shape: prism(loop(-0.15), loop(top), fine ? 0.008 : 0), colour: BASALT, glow: moatGlow };
    }),
  );
}

/** The door in the mountain: arches that draw in towards the fire. */
function door(fine: boolean): Piece[] {
  const chamfer = fine ? 0.012 : 0;
  const rings = times(3, (ring): Piece[] => {
    const [half, z, spring] = [0.37 - 0.06 * ring, -0.07 - 0.1 * ring, 0.6 - 0.03 * ring];
    const courses = fine && ring === 0 ? 4 : 1;
    const jambs = [-1, 1].flatMap((side) =>
      times(courses, (course) => ({
        shape: block(
          [side * (half + 0.075), (course * spring) / courses, z],
          [0.15, spring / courses, 0.14],
          chamfer,
        ),
        colour: STONE,
      })),
    );
    const head = arch(
      [0, spring, z],
      { half, rise: half * 1.3, ring: 0.15, depth: 0.14, stones: fine ? 4 : 3, chamfer },
      STONE,
    );
    return [...jambs, ...head].map((piece) => ({ ...piece, glow: ring === 2 ? 0.2 : 0 }));
  });
  const horns = [0, Math.PI].flatMap((turn) =>
    placed(
      fang(1.25, 0.11, (share) => 0.56 + 0.12 * Math.sin(share * 3.4), fine ? 5 : 3).map((shape) => ({
        shape,
        colour: IRON,
        metal: 0.6,
      })),
      [0, 0, -0.05],
      turn,
    ),
  );
  const fire: Piece = {
    shape: lancet([0, 0, -0.33], 0.62, 1.2),
    colour: EMBER,
    glow: ({ y }) => clamp(1 - 0.85 * (y - DOOR[1])),
  };
  const teeth = [-0.15, -0.075, 0, 0.075, 0.15].map((x): Piece => ({
    shape: post([x, 0.9, -0.29], 0.03, 0, Math.abs(x) * 0.5 - 0.36, 4),
    colour: IRON,
  }));
  const crest = [-2, -1, 0, 1, 2].map((ray): Piece => ({
    shape: post([0, 0.56, -0.09], 0.07, 0, 0.42 - 0.07 * Math.abs(ray), 4)
      .rotateZ(ray * 0.42)
      .translate(0, 0.6, 0),
    colour: IRON,
    metal: 0.7,
  }));
  const sill: Piece = {
    shape: block([0, -0.1, -0.17], [1.1, 0.1, 0.36]),
    colour: PAVING,
    glow: ({ z }) => clamp((DOOR[2] - 0.27 - z) * 1.6),
  };
  return placed(
    [...rings.flat(), ...horns, ...teeth, ...crest, fire, sill],
    [DOOR[0], DOOR[1], DOOR[2] - LEDGE.depth / 2],
    0,
    0.7,
  );
}

/** Both stairs, and the door. The first ledges to the Dark Tower are a bridge over the lava. */
export const stairs = (fine: boolean): Piece[] => [
  ...STAIRS.flatMap((stair) =>
    stair
      .slice(1)
      .flatMap((at, index) => [
        ...(fine ? wornLedge(at) : plainLedge(at)),
        ...flight(stair[index], at, fine),
      ]),
  ),
  ...(fine ? DOOM_STAIR.slice(2, -1).flatMap(scree) : []),
  ...[...DOOM_STAIR, ...CLIFFS, TOWER_STAIR[0], TOWER_STAIR[2]].flatMap((at) => columns(at, fine)),
  ...arch(
    [TOWER_STAIR[1][0], -0.16, TOWER_STAIR[1][2]],
    {
      half: 0.36,
      rise: 0.37,
      ring: 0.17,
      depth: LEDGE.depth - 0.08,
      stones: fine ? 4 : 2,
      chamfer: fine ? 0.01 : 0,
    },
    STONE,
  ),
  ...door(fine),
];
