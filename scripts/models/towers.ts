import { Vector3 } from 'three';
import { DARK_TOWER, EYE, ORTHANC } from '../../src/scene/scenery/landmarks.ts';
import { EMBER, fang } from './gates.ts';
import { around, block, hull, lancet, placed, post, prism, slab, times, type Piece } from './masonry.ts';
import { hash, lerp, rgb } from './maths.ts';

const BLACK_STONE = rgb(0x39383e);
const STEEL = rgb(0x56555e);

/** The foot and top radius, the floor and the height of each storey of the Dark Tower. */
const STOREYS = [
  [0.74, 0.66, 0, 0.36],
  [0.52, 0.44, 0.36, 0.52],
  [0.37, 0.31, 0.88, 0.5],
  [0.25, 0.2, 1.38, 0.42],
  [0.16, 0.21, 1.8, 0.3],
] as const;

/** Where the horns begin. The tower is built at this size, and then scaled until they hold the Eye. */
const CROWN = 2.02;

/** An eighth of a storey, facing +z, with the buttress at its corner. Each stone falls on its own. */
function bay([foot, top, floor, height]: (typeof STOREYS)[number], index: number, fine: boolean): Piece[] {
  const wedge = (radius: number, y: number): Vector3[] =>
    [
      [-1, 1],
      [1, 1],
      [1, 0.35],
      [-1, 0.35],
    ].map(([side, out]) => new Vector3(side * radius * out * 0.383, y, radius * out * 0.924));
  const courses = fine ? 3 : 1;
  const level = (share: number): Vector3[] => wedge(lerp(foot, top, share), floor + height * share);
  const roof = floor + height;
  const spire = height * (1.3 + 0.55 * hash(index, floor * 50));
  const blade = slab(
    [
      [top * 0.92, floor],
      [foot + 0.11, floor],
      [top + 0.09, floor + height * 0.95],
      [top + 0.05, floor + spire],
      [top * 0.92, floor + height * 0.9],
    ],
    0,
    0.03 + foot * 0.06,
    fine ? 0.012 : 0,
  ).rotateY(-Math.PI * 0.375);
  const face = lerp(foot, top, 0.4) * 0.924;
  const lit = hash(index, floor * 90 + 3) > 0.25;
  return [
    ...times(courses, (course) => ({
      shape: prism(level(course / courses), level((course + 1) / courses), fine ? 0.007 : 0),
      colour: BLACK_STONE,
      metal: 0.3,
    })),
    { shape: blade, colour: STEEL, metal: 0.7 },
    ...(fine
      ? [{ shape: prism(wedge(top, roof - 0.06), wedge(top + 0.05, roof + 0.01)), colour: STEEL, metal: 0.5 }]
      : []),
    ...(fine ? [-0.17, 0, 0.17] : []).map((across) => ({
      shape: post([across * top, roof, top * 0.95], 0.028, 0, 0.1, 4),
      colour: STEEL,
      metal: 0.7,
    })),
    ...(lit ? (fine && foot > 0.3 ? [-0.12, 0.12] : [0]) : []).map((across) => ({
      shape: lancet([across * foot, floor + height * 0.32, face], fine ? 0.026 : 0.036, height * 0.34, 0.04),
      colour: EMBER,
      glow: 0.55 + 0.3 * hash(index, across * 90),
    })),
  ];
}

export function darkTower(fine: boolean): Piece[] {
  const storeys = STOREYS.flatMap((storey) =>
    around(8, (angle, index) =>
      fine || index < 3 || index > 5 ? placed(bay(storey, index, fine), [0, 0, 0], angle - Math.PI / 8) : [],
    ).flat(),
  );
  const turrets = [
    [-0.56, 0.1, 0.95],
    [0.55, -0.08, 1.2],
    [0.3, 0.47, 0.6],
    [-0.3, -0.45, 1.3],
  ].flatMap(([x, z, height]): Piece[] => [
    ...times(2, (half) => ({
      shape: post([x, 0.3 + (half * height) / 2, z], 0.1 - half * 0.015, 0.085 - half * 0.015, height / 2, 6),
      colour: BLACK_STONE,
      metal: 0.3,
    })),
    { shape: post([x, 0.3 + height, z], 0.11, 0, 0.4, 6), colour: STEEL, metal: 0.7 },
    { shape: lancet([x, 0.12 + height, z + 0.06], 0.03, 0.11, 0.03), colour: EMBER, glow: 0.8 },
  ]);
  const size = (EYE[1] - DARK_TOWER[1]) / (CROWN + 0.5);
  const horns = [0, Math.PI].flatMap((turn) =>
    placed(
      fang(1.12, 0.13, (share) => 0.1 + 0.36 * Math.sin(share ** 0.8 * 2.45), fine ? 8 : 4).map((shape) => ({
        shape,
        colour: STEEL,
        metal: 0.8,
      })),
      [0, CROWN, 0],
      turn,
    ),
  );
  const door: Piece[] = [
    { shape: lancet([0, 0, 0.7], 0.36, 0.62, 0.14), colour: STEEL, metal: 0.6 },
    {
      shape: lancet([0, 0, 0.72], 0.2, 0.42, 0.12),
      colour: EMBER,
      glow: ({ y }) => 0.9 - (y - DARK_TOWER[1]),
    },
  ];
  const above = [...storeys, ...turrets, ...horns, ...door].map((piece) => ({ ...piece, falls: true }));
  return placed(
    [{ shape: post([0, -0.2, 0], 0.92, 0.86, 0.2, 8, fine ? 0.02 : 0), colour: BLACK_STONE }, ...above],
    DARK_TOWER,
    0,
    size,
  );
}

/** Four piers of polished black stone, welded into one and parting at the top into horns, in a ring of wall. */
export function orthanc(fine: boolean): Piece[] {
  const polished = { colour: rgb(0x454852), metal: 0.75 };
  const fin = (outline: number[][], thickness: number): Piece => ({
    shape: slab(outline, 0, thickness, fine ? 0.025 : 0),
    ...polished,
  });
  const piers = around(4, (angle) =>
    placed(
      [
        fin(
          [
            [0.05, 0],
            [0.46, 0],
            [0.36, 0.3],
            [0.33, 0.62],
            [0.05, 0.4],
          ],
          0.08,
        ),
        fin(
          [
            [0.05, 0],
            [0.32, 0],
            [0.25, 0.9],
            [0.24, 1.25],
            [0.05, 1],
          ],
          0.13,
        ),
        fin(
          [
            [0.03, 0.8],
            [0.22, 0.8],
            [0.18, 1.85],
            [0.03, 1.85],
          ],
          0.11,
        ),
        {
          shape: hull([
            new Vector3(0.08, 1.8, 0.05),
            new Vector3(0.08, 1.8, -0.05),
            new Vector3(0.18, 1.7, 0),
            new Vector3(0.24, 2, 0),
            new Vector3(0.2, 2.4, 0),
          ]),
          ...polished,
        },
      ],
      [0, 0, 0],
      angle,
    ),
  );
  const count = fine ? 20 : 0;
  const wall = around(count, (angle) =>
    placed(
      [{ shape: block([0, -0.15, 0.62], [4.1 / count, 0.29, 0.08], fine ? 0.01 : 0), colour: BLACK_STONE }],
      [0, 0, 0],
      angle,
    ),
  );
  return placed(
    [
      ...piers.flat(),
      ...wall.flat(),
      ...times(4, (storey) => ({
        shape: post(
          [0, storey * 0.47, 0],
          0.23 - storey * 0.025,
          0.195 - storey * 0.02,
          0.47,
          4,
          fine ? 0.012 : 0,
        ),
        ...polished,
      })),
      ...[0.12, 0.62, 1.08, 1.52].map((y) => ({
        shape: lancet([0, y, 0.165 - y * 0.035], 0.04, 0.17, 0.03),
        colour: EMBER,
        glow: 0.75,
      })),
    ],
    ORTHANC,
    0.25,
  );
}
