import type { BufferGeometry } from 'three';
import type { Point } from '../scenery/landmarks.ts';
import { bead, BLACK_IRON, GILT, limb, model, paired, series, skin, wire, type Finish } from './modelling.ts';

const STEEL: Finish = { colour: 0x7c8898, rough: 0.34, metal: 0.75 };
const HONED: Finish = { colour: 0xdce4ec, rough: 0.22, metal: 0.8, glow: 0.08 };
const YEW: Finish = { colour: 0x6e3c1a, rough: 0.34, glow: 0.06 };
const ASH: Finish = { colour: 0xecd2a0, rough: 0.5, glow: 0.15 };
const OAK: Finish = { colour: 0x7a4420, rough: 0.5 };
const LEATHER: Finish = { colour: 0x4a1c12, rough: 0.7 };
const RED_HOT: Finish = { colour: 0xe8481a, rough: 0.3, metal: 0.8, glow: 0.12 };

const band = (finish: Finish, from: number, to: number, radius: number): BufferGeometry =>
  limb(
    finish,
    [
      [from, 0, 0, radius * 0.7],
      [from + 0.01, 0, 0, radius],
      [to - 0.01, 0, 0, radius],
      [to, 0, 0, radius * 0.7],
    ],
    8,
    1,
  );

export const ARROW_LENGTH = 1.1;

/** Its point is at the origin. */
export const ARROW = model(() => [
  band(ASH, -ARROW_LENGTH, -0.15, 0.019),
  band(GILT, -0.23, -0.16, 0.027),
  band(GILT, -0.8, -0.77, 0.025),
  ...[0, 1].map((turn) =>
    limb(
      HONED,
      [
        [-0.2, 0, 0, 0.01],
        [-0.19, 0, 0, 0.075, 0.016],
        [-0.1, 0, 0, 0.052, 0.016],
        [0, 0, 0, 0],
      ],
      4,
      1,
    ).rotateX((turn * Math.PI) / 2),
  ),
  ...[0, 1, 2, 3].map((vane) =>
    skin({ colour: vane % 2 ? 0xf0ead8 : 0x4c7a48, rough: 0.8, glow: 0.15 }, [
      [
        [-0.8, 0, 0],
        [-0.88, 0, 0],
        [-1.04, 0, 0],
      ],
      [
        [-0.8, 0.015, 0],
        [-0.92, 0.085, 0],
        [-1.1, 0.1, 0],
      ],
    ]).rotateX(((vane + 0.3) * Math.PI) / 2),
  ),
]);

/** Where the string is tied to the upper limb of a stave at rest. The grip is at the origin. */
export const NOCK: Point = [-0.21, 0.72, 0];

export const STAVE = model(() =>
  paired((side) => [
    limb(
      YEW,
      [
        [0, 0, 0, 0.032],
        [-0.01, 0.2 * side, 0, 0.03],
        [-0.09, 0.45 * side, 0, 0.023],
        [NOCK[0], NOCK[1] * side, 0, 0.02],
      ],
      7,
      3,
    ),
    limb(GILT, [
      [-0.18, 0.66 * side, 0, 0.028],
      [-0.215, 0.75 * side, 0, 0.026],
      [-0.18, 0.85 * side, 0, 0.003],
    ]),
    wire(
      LEATHER,
      0.038,
      [
        [0, 0, 0],
        [0, 0.11 * side, 0],
      ],
      8,
    ),
    bead(GILT, [0, 0.12 * side, 0], [0.044, 0.02, 0.044]),
    bead(GILT, [-0.035, 0.3 * side, 0], [0.034, 0.014, 0.034]),
    bead(GILT, [-0.09, 0.45 * side, 0], [0.029, 0.014, 0.029]),
  ]),
);

/** One square long. */
export const STRING = model(() => [
  wire({ colour: 0xfff4d8, rough: 0.6, glow: 0.6 }, 0.009, [
    [0, 0, 0],
    [1, 0, 0],
  ]),
]);

/** From the butt of the haft to the middle of the head. */
export const HAFT = 1.1;

export const DOUBLE_BIT = model(() => [
  band(OAK, 0, HAFT + 0.14, 0.036),
  ...[0.08, 0.17, 0.26, 0.35].map((x) => band(LEATHER, x, x + 0.08, 0.045)),
  ...[0.44, 0.78].map((x) => band(GILT, x, x + 0.05, 0.05)),
  bead(GILT, [0.02, 0, 0], [0.06]),
  band(GILT, HAFT - 0.13, HAFT + 0.13, 0.064),
  limb(
    HONED,
    [
      [HAFT + 0.12, 0, 0, 0.045],
      [HAFT + 0.3, 0, 0, 0],
    ],
    4,
    1,
  ),
  ...paired((bit) =>
    paired((face) => {
      const rail = (half: number, out: number, belly: number, thick: number): Point[] =>
        series(7, (t) => [HAFT + half * (2 * t - 1), bit * (out + belly * 4 * t * (1 - t)), face * thick]);
      const shoulder = rail(0.25, 0.29, 0.1, 0.022);
      const chevron = (out: number, half: number): Point[] => [
        [HAFT - half, bit * out, face * 0.036],
        [HAFT, bit * (out + 0.08), face * 0.032],
        [HAFT + half, bit * out, face * 0.036],
      ];
      return [
        skin(STEEL, [
          rail(0.1, 0.03, 0, 0.045),
          rail(0.1, 0.13, 0.02, 0.036),
          rail(0.16, 0.22, 0.06, 0.03),
          shoulder,
        ]),
        skin(HONED, [shoulder, rail(0.33, 0.33, 0.16, 0)]),
        wire(GILT, 0.013, chevron(0.13, 0.075), 4),
        wire(GILT, 0.013, chevron(0.23, 0.13), 4),
      ];
    }),
  ),
]);

export const FALCHION_LENGTH = 1.25;

/** The blade of Isengard: straight, with a spike on its back. Its edge is below. */
export const FALCHION = model(() => [
  band(LEATHER, 0, 0.26, 0.038),
  bead(BLACK_IRON, [0, 0, 0], [0.055]),
  wire(BLACK_IRON, 0.032, [
    [0.27, -0.16, 0],
    [0.27, 0.12, 0],
  ]),
  ...paired((face) => {
    const end = FALCHION_LENGTH;
    const ridge: Point[] = [
      [0.27, -0.05, 0.03 * face],
      [1.02, -0.08, 0.03 * face],
      [end - 0.05, -0.08, 0.028 * face],
    ];
    return [
      skin(BLACK_IRON, [
        [
          [0.27, 0.06, 0],
          [1.02, 0.06, 0],
          [end, 0.08, 0],
        ],
        ridge,
      ]),
      skin(HONED, [
        ridge,
        [
          [0.27, -0.1, 0],
          [1.02, -0.15, 0],
          [end, -0.16, 0],
        ],
      ]),
      skin(BLACK_IRON, [
        [
          [1.04, 0.05, 0],
          [1.16, 0.05, 0.016 * face],
          [end, 0.05, 0],
        ],
        series(3, () => [end - 0.02, 0.3, 0]),
      ]),
    ];
  }),
]);

/** Two red-hot arrows that chase each other clockwise round a circle of radius 1. */
export const CHASING_ARROWS = model(() =>
  [0, Math.PI].flatMap((turn) => {
    const round = (angle: number): Point => [Math.cos(angle), Math.sin(angle), 0];
    return [
      limb(
        RED_HOT,
        series(9, (t) => [...round(2.75 - 2.2 * t), 0.02 + 0.075 * t, 0.02 + 0.07 * t]),
        4,
      ).rotateZ(turn),
      limb(
        RED_HOT,
        [
          [...round(0.57), 0],
          [...round(0.55), 0.25, 0.14],
          [...round(0.05), 0],
        ],
        4,
        1,
      ).rotateZ(turn),
    ];
  }),
);

/** A splinter of scorched ground, about a square across. */
export const SHARD = model(() => [
  limb(
    { colour: 0x3a2a22, rough: 0.9 },
    [
      [-0.6, 0, 0, 0],
      [-0.2, 0.1, 0, 0.42, 0.3],
      [0.3, 0, 0.1, 0.3, 0.36],
      [0.6, -0.1, 0, 0],
    ],
    4,
    1,
  ),
]);
