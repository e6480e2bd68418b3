import type { Point } from '../scenery/landmarks.ts';
import {
  bead,
  BLACK_IRON,
  GILT,
  JET,
  limb,
  model,
  paired,
  series,
  skin,
  wire,
  type Finish,
} from './modelling.ts';
import type { Model } from './miniature.ts';

const onCircle = (turns: number, radius: number, z: number): Point => [
  radius * Math.cos(2 * Math.PI * turns),
  radius * Math.sin(2 * Math.PI * turns),
  z,
];

const lid = (t: number): number => 0.56 * 4 * t * (1 - t);

/** An open eye of dark glass among gold rays, two squares wide, that looks along +z. */
export const EYE_SETTING = model(() => [
  skin(
    { colour: 0x0c1830, rough: 0.3, metal: 0.5, grain: 'veined' },
    series(13, (t) =>
      series(7, (up): Point => [2 * t - 1, (2 * up - 1) * lid(t), 1.1 * lid(t) * up * (1 - up)]),
    ),
  ),
  ...paired((side) => [
    limb(
      GILT,
      series(9, (t) => [2.16 * t - 1.08, side * lid(t), 0.06, 0.02 + 0.13 * lid(t)]),
      8,
    ),
    skin(
      { ...BLACK_IRON, grain: 'engraved' },
      [1.05, 1.55].map((out) =>
        series(17, (t): Point => [(1.9 + 0.25 * out) * (t - 0.5), side * out * lid(t), 0.02]),
      ),
    ),
    limb(
      GILT,
      series(9, (t) => [2.5 * t - 1.25, side * 1.58 * lid(t), 0, 0.008 + 0.05 * lid(t)]),
      5,
    ),
    ...series(11, (t, ray) => {
      const [x, y, long] = [1.7 * t - 0.85, side * 1.5 * lid(0.16 + 0.68 * t), ray % 2 ? 0.3 : 0.14];
      return limb(
        GILT,
        [
          [x, y, 0, 0.035],
          [x * (1 + long), y * (1 + 1.4 * long), 0, 0],
        ],
        4,
        1,
      );
    }),
  ]),
]);

/** A jewel cut in rays. */
export const iris = (colour: number): Model =>
  model(() => [
    limb(
      GILT,
      series(17, (t) => [...onCircle(t, 0.43, 0.15), 0.028]),
      5,
      1,
    ),
    skin(
      { colour, rough: 0.12, glow: 1, grain: 'hair' },
      [
        [0.1, 0.24],
        [0.3, 0.21],
        [0.42, 0.15],
      ].map(([radius, z]) => series(25, (t) => onCircle(t, radius, z))),
    ),
    bead(JET, [0, 0, 0.23], [0.12, 0.12, 0.04], 12),
  ]);

const MITHRIL: Finish = { colour: 0xc8d6e8, rough: 0.25, metal: 0.85, glow: 0.05 };
const UNDER_MAIL: Finish = { colour: 0x46546a, rough: 0.4, metal: 0.8 };

/** The right half of a shirt, from the neck round the sleeve to the hem. */
const SHIRT: readonly (readonly [number, number])[] = [
  [0, 0.3],
  [0.13, 0.46],
  [0.3, 0.42],
  [0.58, 0.02],
  [0.42, -0.1],
  [0.27, 0.12],
  [0.25, -0.16],
  [0.32, -0.48],
  [0, -0.5],
];

function isOnShirt(x: number, y: number): boolean {
  const crossings = SHIRT.slice(1).filter(([toX, toY], index) => {
    const [fromX, fromY] = SHIRT[index];
    return fromY > y !== toY > y && Math.abs(x) < fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX);
  });
  return crossings.length % 2 === 1;
}

const onChest = (x: number, y: number, proud = 0): Point => [x, y, 0.09 * Math.cos(3 * x) + proud];

/** A shirt of silver rings, a square tall, that faces +z. */
export const MAIL_SHIRT = model(() => [
  ...paired((side) => {
    const corner = (index: number, proud = 0): Point =>
      onChest(side * SHIRT[index][0], SHIRT[index][1], proud);
    const middle = (y: number): Point => onChest(0, y);
    return [
      skin(UNDER_MAIL, [
        [middle(0.3), middle(0.14), middle(-0.16), middle(-0.5)],
        [1, 5, 6, 7].map((at) => corner(at)),
      ]),
      skin(UNDER_MAIL, [[1, 2, 3].map((at) => corner(at)), [5, 5, 4].map((at) => corner(at))]),
      ...SHIRT.slice(1).map((_, at) =>
        wire([0, 3, 7].includes(at) ? GILT : MITHRIL, [0, 3, 7].includes(at) ? 0.028 : 0.014, [
          corner(at, 0.02),
          corner(at + 1, 0.02),
        ]),
      ),
      wire(GILT, 0.03, [onChest(0, -0.18, 0.02), corner(6, 0.02)]),
    ];
  }),
  bead({ colour: 0x7fd0ff, rough: 0.1, glow: 0.6 }, onChest(0, -0.18, 0.04), [0.05]),
  ...series(24, (_, row) =>
    series(23, (__, column) => [(column - 11 + (row % 2) / 2) * 0.054, row * 0.04 - 0.47])
      .filter(([x, y]) => isOnShirt(x, y))
      .map(([x, y]) => {
        // Rows lean to the left and the right in turn, as in real mail.
        const link = (radius: number, proud: number): Point[] =>
          series(6, (___, at) => {
            const [across, up] = onCircle(at / 6, radius, 0);
            return onChest(x + across, y + up, proud + (row % 2 ? 0.45 : -0.45) * across);
          });
        return skin(MITHRIL, [link(0.033, 0.018), link(0.021, 0.028)], true);
      }),
  ).flat(),
]);
