import { Vector3 } from 'three';
import {
  BRAZIERS,
  COURT_Z,
  FRAME_HEIGHT,
  GATE_ARCHES,
  type Point,
} from '../../src/scene/scenery/landmarks.ts';
import {
  around,
  block,
  hull,
  lancet,
  placed,
  polygon,
  post,
  prism,
  rectangle,
  slab,
  times,
  type Piece,
} from './masonry.ts';
import { rgb, type Colour } from './maths.ts';

export const STONE = rgb(0x4e4c50);
export const PAVING = rgb(0x6a625c);
export const IRON = rgb(0x38373c);
export const EMBER = rgb(0x301008);

const GATE_Z = GATE_ARCHES[0][2];

/** The stones of a pointed arch whose opening is `half` wide either way at `spring`, and `rise` higher in the middle. */
export function arch(
  [x, spring, z]: Point,
  {
    half,
    rise,
    ring,
    depth,
    stones,
    chamfer,
  }: Record<'half' | 'rise' | 'ring' | 'depth' | 'stones' | 'chamfer', number>,
  colour: Colour,
): Piece[] {
  const radius = (half * half + rise * rise) / (2 * half);
  const edge = (side: number, share: number, out: number): number[] => {
    const angle = share * Math.acos((radius - half) / (radius + out));
    return [
      x + side * ((radius + out) * Math.cos(angle) - radius + half),
      spring + (radius + out) * Math.sin(angle),
    ];
  };
  return [-1, 1].flatMap((side) =>
    times(stones, (index) => {
      const [from, to] = [index / stones, (index + 1) / stones];
      const outline = [edge(side, from, 0), edge(side, from, ring), edge(side, to, ring), edge(side, to, 0)];
      return { shape: slab(outline, z, depth, chamfer), colour };
    }),
  );
}

/** A horn or fang that bends towards +x as it rises from the origin. */
export function fang(
  height: number,
  width: number,
  bend: (share: number) => number,
  joints: number,
): Piece['shape'][] {
  const loop = (share: number): Vector3[] =>
    polygon([bend(share), height * share, 0], width * (1.001 - share) ** 0.75, 4, Math.PI / 4);
  return times(joints, (joint) => prism(loop(joint / joints), loop((joint + 1) / joints)));
}

/** A pier between two gates: a blade of stone, narrow enough for a tile to pass on either side. */
function pier(x: number, chamfer: number): Piece[] {
  const courses = chamfer ? 6 : 1;
  const loop = (y: number, grow: number): Vector3[] =>
    [
      [-0.07, -0.12],
      [-0.07, 0.1],
      [0, 0.17],
      [0.07, 0.1],
      [0.07, -0.12],
    ].map(([across, along]) => new Vector3(x + across * (1 + grow * 0.4), y, GATE_Z + along * (1 + grow)));
  return [
    { shape: prism(loop(0.05, 0.3), loop(0.22, 0.25), chamfer), colour: STONE },
    ...times(courses, (course) => ({
      shape: prism(
        loop(0.22 + (course * 0.7) / courses, 0),
        loop(0.22 + ((course + 1) * 0.7) / courses, 0),
        chamfer,
      ),
      colour: STONE,
    })),
    { shape: prism(loop(0.92, 0), loop(1, 0.35), chamfer), colour: PAVING },
    { shape: prism(loop(1, 0.1), loop(1.2, -0.2), chamfer), colour: STONE },
  ];
}

/** One of the two towers that flank the gates, with the wall that runs out from it. */
function gateTower(side: number, chamfer: number): Piece[] {
  const courses = chamfer ? 8 : 2;
  const width = (course: number): number => 0.6 - 0.17 * (course / courses) ** 0.6;
  const level = (course: number): Vector3[] =>
    rectangle(
      [side * (width(course) / 2 - 0.33 + (0.1 * course) / courses), (course * 1.3) / courses, 0],
      width(course),
      0.44 - (0.06 * course) / courses,
    );
  return placed(
    [
      ...times(courses, (course) => ({
        shape: prism(level(course), level(course + 1), chamfer),
        colour: STONE,
      })),
      {
        shape: prism(rectangle([0, 1.3, 0], 0.43, 0.38), rectangle([0, 1.42, 0], 0.56, 0.48), chamfer),
        colour: PAVING,
      },
      { shape: block([0, 1.42, 0], [0.54, 0.08, 0.46], chamfer), colour: STONE },
      ...rectangle([0, 1.48, 0], 0.46, 0.38).map((corner) => ({
        shape: hull([
          ...rectangle(corner.toArray(), 0.11, 0.11),
          new Vector3(corner.x * 1.25, 1.7, corner.z * 1.25),
        ]),
        colour: IRON,
        metal: 0.6,
      })),
      { shape: lancet([side * 0.06, 0.86, 0.2], 0.2, 0.42, 0.03), colour: IRON },
      { shape: block([side * 0.06, 0.72, 0.25], [0.14, 0.07, 0.22], chamfer), colour: STONE },
      {
        shape: slab(
          [
            [-0.1, 0],
            [0.04, 0],
            [0.01, 0.5],
            [-0.03, 0.68],
            [-0.07, 0.5],
          ],
          0.21,
          0.05,
          chamfer,
        ),
        colour: STONE,
      },
    ],
    [side * 2.27, 0, GATE_Z - 0.02],
  );
}

function brazier([x, y, z]: Point, fine: boolean): Piece[] {
  const sides = fine ? 8 : 4;
  const iron = { colour: IRON, metal: 0.8 };
  const claws = around(fine ? 6 : 0, (angle) =>
    placed(
      fang(0.15, 0.017, (share) => 0.085 + 0.05 * Math.sin(share * 2.2), 2).map((shape) => ({
        shape,
        ...iron,
      })),
      [x, y - 0.06, z],
      angle,
    ),
  );
  return [
    { shape: post([x, y - 0.24, z], 0.06, 0.022, 0.15, sides), ...iron },
    { shape: post([x, y - 0.1, z], 0.03, 0.115, 0.09, sides), ...iron },
    { shape: post([x, y - 0.011, z], 0.09, 0, 0.035, sides), colour: EMBER, glow: 0.2 },
    ...claws.flat(),
  ];
}

/** Four gates between two towers, the court behind them, and every brazier. */
export function gates(fine: boolean): Piece[] {
  const chamfer = fine ? 0.011 : 0;
  const arches = GATE_ARCHES.flatMap(([x]): Piece[] => [
    ...arch(
      [x, 0.96, GATE_Z],
      { half: 0.43, rise: 0.46, ring: 0.1, depth: 0.2, stones: fine ? 5 : 3, chamfer },
      STONE,
    ),
    {
      shape: slab(
        [
          [x - 0.045, 1.38],
          [x + 0.045, 1.38],
          [x + 0.08, 1.54],
          [x, 1.72],
          [x - 0.08, 1.54],
        ],
        GATE_Z,
        0.25,
        chamfer,
      ),
      colour: PAVING,
    },
    {
      shape: slab(
        [
          [x, 1.43],
          [x + 0.035, 1.52],
          [x, 1.62],
          [x - 0.035, 1.52],
        ],
        GATE_Z,
        0.27,
      ),
      colour: EMBER,
      glow: 0.7,
    },
    // The teeth of a raised portcullis.
    ...(fine ? [-0.24, -0.12, 0, 0.12, 0.24] : []).map((across) => ({
      shape: post(
        [x + across, 1.43 - Math.abs(across) * 0.45, GATE_Z - 0.04],
        0.02,
        0,
        Math.abs(across) * 0.4 - 0.27,
        4,
      ),
      colour: IRON,
      metal: 0.8,
    })),
  ]);
  const across = fine ? 12 : 1;
  const paving = [GATE_Z + 0.05, (GATE_Z + COURT_Z) / 2 - 0.05, COURT_Z - 0.14].flatMap((z, row) =>
    times(across + (row % 2), (index): Piece => {
      const width = 4.3 / (across + (row % 2));
      return {
        shape: block([(index + 0.5) * width - 2.15, -0.1, z], [width, 0.1 + FRAME_HEIGHT, 0.355], chamfer),
        colour: PAVING,
      };
    }),
  );
  const pedestals = BRAZIERS.filter(({ road }) => road !== 'both').map(({ at: [x, y, z] }): Piece => ({
    shape: post([x, Math.max(y - 0.95, -0.1), z], 0.15, 0.085, Math.min(0.72, y - 0.13), 6, chamfer),
    colour: STONE,
  }));
  return [
    ...[-1, 0, 1].flatMap((x) => pier(x, chamfer)),
    ...[-1, 1].flatMap((side) => gateTower(side, chamfer)),
    ...arches,
    ...paving,
    ...pedestals,
    ...BRAZIERS.flatMap(({ at }) => brazier(at, fine)),
  ];
}
