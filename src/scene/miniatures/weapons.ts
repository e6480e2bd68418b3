import { CatmullRomCurve3, Vector3, type BufferGeometry } from 'three';
import type { Point } from '../scenery/landmarks.ts';
import {
  bead,
  BLACK_IRON,
  faceted,
  GILT,
  limb,
  model,
  paired,
  series,
  skin,
  wire,
  type Finish,
} from './modelling.ts';

const STEEL: Finish = { colour: 0x68727e, rough: 0.38, metal: 0.92, grain: 'forged' };
const RUNED: Finish = { colour: 0x343a44, rough: 0.4, metal: 0.9, grain: 'engraved' };
const HONED: Finish = { colour: 0xb4bec8, rough: 0.24, metal: 0.92, grain: 'forged' };
const MALLORN: Finish = { colour: 0x6a4426, rough: 0.28, glow: 0.12, grain: 'wood' };
const ASH: Finish = { colour: 0xc8a878, rough: 0.5, glow: 0.15, grain: 'wood' };
const OAK: Finish = { colour: 0x4c301c, rough: 0.5, grain: 'wood' };
const LEATHER: Finish = { colour: 0x50301e, rough: 0.6, grain: 'wrapped' };
const RED_HOT: Finish = { colour: 0x38302e, rough: 0.45, metal: 0.7, grain: 'molten' };
const WHITE_HOT: Finish = { colour: 0xffb050, rough: 0.4, glow: 1 };
const ENAMEL: Finish = { colour: 0x2c7a44, rough: 0.25, metal: 0.4, glow: 0.3, grain: 'feather' };

const band = (finish: Finish, from: number, to: number, radius: number): BufferGeometry =>
  limb(
    finish,
    [
      [from, 0, 0, radius * 0.7],
      [from + 0.01, 0, 0, radius],
      [to - 0.01, 0, 0, radius],
      [to, 0, 0, radius * 0.7],
    ],
    10,
    1,
  );

/** Its grain runs evenly from end to end. */
const rod = (finish: Finish, from: number, to: number, radius: number): BufferGeometry =>
  wire(
    finish,
    radius,
    [
      [from, 0, 0],
      [to, 0, 0],
    ],
    10,
  );

export const ARROW_LENGTH = 1.1;

/** Its point is at the origin. */
export const ARROW = model(() => [
  rod(ASH, -ARROW_LENGTH, -0.15, 0.013),
  band(GILT, -0.23, -0.16, 0.019),
  band(GILT, -0.8, -0.77, 0.017),
  ...[0, 1].map((turn) =>
    limb(
      HONED,
      [
        [-0.2, 0, 0, 0.01],
        [-0.16, 0, 0, 0.05, 0.01],
        [-0.09, 0, 0, 0.036, 0.01],
        [0, 0, 0, 0],
      ],
      4,
      1,
    ).rotateX((turn * Math.PI) / 2),
  ),
  ...[0, 1, 2, 3].map((vane) =>
    skin({ colour: vane % 2 ? 0xf0ead8 : 0x4c7a48, rough: 0.8, glow: 0.15, grain: 'hair' }, [
      [
        [-0.8, 0, 0],
        [-0.88, 0, 0],
        [-1.04, 0, 0],
      ],
      [
        [-0.8, 0.015, 0],
        [-0.92, 0.055, 0],
        [-1.1, 0.065, 0],
      ],
    ]).rotateX(((vane + 0.3) * Math.PI) / 2),
  ),
]);

/** Where the string is tied to the upper limb of a stave at rest. The grip is at the origin. */
export const NOCK: Point = [-0.21, 0.72, 0];

/** Green enamel in a gold edge, with its stalk at the origin. */
function leaf(length: number): BufferGeometry[] {
  const edge = (across: number, proud: number): Point[] =>
    series(6, (t) => [
      t * length,
      across * length * 0.17 * Math.sin(Math.PI * t ** 0.8),
      proud * Math.sin(Math.PI * t),
    ]);
  return paired((side) => [
    skin(ENAMEL, [edge(-1, 0), edge(0, 0.03 * side), edge(1, 0)]),
    wire(GILT, 0.006, edge(side, 0), 3),
  ]);
}

export const STAVE = model(() =>
  paired((side) => {
    const line = new CatmullRomCurve3(
      [
        [0, 0],
        [0.03, 0.18],
        [-0.03, 0.4],
        [-0.16, 0.6],
        [NOCK[0], NOCK[1]],
      ].map(([x, y]) => new Vector3(x, side * y, 0)),
    );
    const radiusAt = (t: number): number => 0.025 + 0.011 * Math.sin(4 * t) - 0.003 * t;
    // A gold vine winds up the limb.
    const vine = series(40, (t): Point => {
      const [{ x, y }, radius] = [line.getPointAt(0.16 + 0.8 * t), radiusAt(0.16 + 0.8 * t)];
      return [x + radius * Math.cos(26 * t), y, radius * Math.sin(26 * t)];
    });
    return [
      limb(
        MALLORN,
        series(9, (t) => [...line.getPointAt(t).toArray(), radiusAt(t)]),
        10,
      ),
      wire(GILT, 0.007, vine, 4),
      // Leaves sweep back along its outer side, and the largest guards the hand.
      ...[0.1, 0.3, 0.46, 0.62, 0.78].flatMap((t, at) => {
        const { x, y } = line.getPointAt(t);
        const along = line.getTangentAt(t);
        return leaf(0.34 - 0.2 * t).map((part) =>
          part.rotateZ(Math.atan2(along.y, along.x) - side * (at ? 0.42 : 0.6)).translate(x + 0.012, y, 0),
        );
      }),
      limb(
        GILT,
        [
          [-0.2, 0.68 * side, 0, 0.017],
          [-0.21, 0.76 * side, 0, 0.024, 0.012],
          [-0.16, 0.84 * side, 0, 0.018, 0.008],
          [-0.08, 0.87 * side, 0, 0],
        ],
        7,
        3,
      ),
      wire(
        LEATHER,
        0.036,
        [
          [0, 0, 0],
          [0.018, 0.11 * side, 0],
        ],
        10,
      ),
      bead(GILT, [0.02, 0.115 * side, 0], [0.044, 0.016, 0.044]),
    ];
  }),
);

/** One square long. */
export const STRING = model(() => [
  wire({ colour: 0xfff4d8, rough: 0.6, glow: 0.9 }, 0.0045, [
    [0, 0, 0],
    [1, 0, 0],
  ]),
]);

/** From the butt of the haft to the middle of the head. */
export const HAFT = 1.1;

export const DOUBLE_BIT = model(() => [
  rod(OAK, 0, HAFT + 0.12, 0.03),
  rod(LEATHER, 0.06, 0.42, 0.036),
  ...[0.04, 0.42, 0.7, 0.76, HAFT - 0.15, HAFT + 0.12].map((x) => band(GILT, x, x + 0.03, 0.046)),
  limb(
    STEEL,
    [
      [-0.08, 0, 0, 0],
      [-0.02, 0, 0, 0.058],
      [0.05, 0, 0, 0.03],
    ],
    6,
    1,
  ),
  rod(STEEL, 0.78, HAFT - 0.12, 0.035),
  rod(RUNED, HAFT - 0.125, HAFT + 0.125, 0.054),
  limb(
    HONED,
    [
      [HAFT + 0.14, 0, 0, 0.02],
      [HAFT + 0.2, 0, 0, 0.042],
      [HAFT + 0.36, 0, 0, 0],
    ],
    4,
    1,
  ),
  ...paired((bit) =>
    paired((face) => {
      /** The blade's width at `out`, from 0 at the haft to 1 at the edge. It flares into two horns. */
      const rail = (out: number, thick: number): Point[] =>
        series(15, (t) => [
          HAFT + (0.085 + 0.27 * out ** 2.6) * (2 * t - 1),
          bit * (0.03 + 0.27 * out ** 0.7 + 0.17 * out ** 2 * 4 * t * (1 - t)),
          face * thick * Math.min(1, 0.25 + 14 * t * (1 - t)),
        ]);
      const rails = (from: number, to: number): Point[][] =>
        series(5, (t) => rail(from + (to - from) * t, 0.036 - 0.018 * (from + (to - from) * t)));
      return [
        skin(STEEL, rails(0, 0.5)),
        skin(RUNED, rails(0.5, 0.8)),
        skin(HONED, [rail(0.8, 0.022), rail(0.9, 0.014), rail(1, 0)]),
        ...[0.5, 0.8].map((out) => wire(GILT, 0.007, rail(out, 0.036 - 0.018 * out), 4)),
      ];
    }),
  ),
]);

export const FALCHION_LENGTH = 1.25;

/** The blade of Isengard: broad and notched, with teeth and a spike on its back. Its edge is below, and red hot. */
export const FALCHION = model(() => {
  const fang = (
    finish: Finish,
    [x, y]: readonly number[],
    [toX, toY]: readonly number[],
    radius: number,
  ): BufferGeometry =>
    faceted(
      limb(
        finish,
        [
          [x, y, 0, radius, 0.022],
          [(x + toX) / 2 + 0.02, (y + toY) / 2, 0, 0.55 * radius, 0.016],
          [toX, toY, 0, 0],
        ],
        4,
        1,
      ),
    );
  /** A line along the blade, from its back at 0 to its edge at 1. */
  const rail = (down: number, z: number): Point[] =>
    series(17, (t, at) => [
      0.28 + t * (FALCHION_LENGTH - 0.28 - 0.1 * down),
      0.06 + 0.04 * t * t - down * (0.15 + 0.15 * t ** 1.5) + (down === 1 && at % 5 === 3 ? 0.028 : 0),
      t === 1 ? 0 : z,
    ]);
  return [
    rod(LEATHER, 0, 0.26, 0.034),
    band(GILT, 0, 0.035, 0.046),
    band(GILT, 0.22, 0.3, 0.05),
    faceted(bead(BLACK_IRON, [-0.03, 0, 0], [0.06], 6)),
    fang(HONED, [0.27, 0], [0.36, 0.22], 0.05),
    fang(HONED, [0.27, 0], [0.15, -0.25], 0.05),
    fang(HONED, [1.16, 0.06], [1.1, 0.34], 0.085),
    ...[0.55, 0.66, 0.77, 0.88].map((x) => fang(HONED, [x, 0.05], [x - 0.05, 0.15], 0.045)),
    ...paired((face) => [
      skin(BLACK_IRON, [rail(0, 0), rail(0.1, 0.028 * face)]),
      skin({ ...RUNED, colour: 0x242428 }, [rail(0.1, 0.028 * face), rail(0.5, 0.024 * face)]),
      skin(STEEL, [rail(0.5, 0.024 * face), rail(0.66, 0.026 * face)]),
      skin(HONED, [rail(0.66, 0.026 * face), rail(0.92, 0.006 * face)]),
      skin(WHITE_HOT, [rail(0.92, 0.006 * face), rail(1, 0)]),
    ]),
  ];
});

/** Two barbed arrows of hot iron that chase each other clockwise round a circle of radius 1. */
export const CHASING_ARROWS = model(() =>
  [0, Math.PI].flatMap((turn) => {
    const round = (angle: number, radius = 1, z = 0): Point => [
      radius * Math.cos(angle),
      radius * Math.sin(angle),
      z,
    ];
    const point = round(-0.05);
    return [
      limb(
        RED_HOT,
        series(9, (t) => [...round(2.75 - 2.3 * t), 0.004 + 0.06 * t]),
        6,
      ),
      ...paired((side) => {
        const barb = round(0.68, 1 + 0.23 * side);
        return [
          ...paired((face) =>
            faceted(
              skin(BLACK_IRON, [
                [round(0.5), round(0.45, 1, 0.07 * face), point],
                [barb, barb, point],
              ]),
            ),
          ),
          wire(WHITE_HOT, 0.012, [round(0.5), barb], 4),
          wire(WHITE_HOT, 0.014, [barb, point], 4),
          ...[1.2, 1.6, 2].map((angle) =>
            limb(
              BLACK_IRON,
              [
                [...round(angle), 0.04],
                [...round(angle + 0.2, 1 + 0.13 * side), 0],
              ],
              4,
              1,
            ),
          ),
        ];
      }),
    ].map((part) => part.rotateZ(turn));
  }),
);
