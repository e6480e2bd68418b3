import type { Point } from '../scenery/landmarks.ts';
import { bead, GILT, JET, limb, model, paired, series, skin, wire, type Finish } from './modelling.ts';
import type { Model } from './miniature.ts';

const lid = (t: number): number => 0.56 * 4 * t * (1 - t);

/** An open eye of ivory in a gold setting, two squares wide, that looks along +z. */
export const EYE_SETTING = model(() => [
  skin(
    { colour: 0xfff6e4, rough: 0.25, glow: 0.35 },
    series(13, (t) =>
      series(7, (up): Point => [2 * t - 1, (2 * up - 1) * lid(t), 1.1 * lid(t) * up * (1 - up)]),
    ),
  ),
  ...paired((side) =>
    limb(
      GILT,
      series(9, (t) => [2.16 * t - 1.08, side * lid(t), 0.06, 0.02 + 0.12 * lid(t)]),
    ),
  ),
  ...series(7, (t) => {
    const [x, y] = [1.4 * t - 0.7, lid(0.15 + 0.7 * t)];
    return limb(
      GILT,
      [
        [x, y, 0, 0.055],
        [x * 1.32, y + 0.32, 0, 0],
      ],
      4,
      1,
    );
  }),
]);

export const iris = (colour: number): Model =>
  model(() => [
    bead(JET, [0, 0, 0.13], [0.45, 0.45, 0.04], 16),
    bead({ colour, rough: 0.15, glow: 0.7 }, [0, 0, 0.16], [0.4, 0.4, 0.08], 16),
    bead(JET, [0, 0, 0.22], [0.19, 0.19, 0.05], 12),
    bead({ colour: 0xffffff, rough: 0.2, glow: 1 }, [-0.14, 0.15, 0.27], [0.06, 0.06, 0.02]),
  ]);

const MITHRIL: Finish = { colour: 0xe4f0ff, rough: 0.22, metal: 0.7, glow: 0.3 };
const UNDER_MAIL: Finish = { colour: 0x34496a, rough: 0.5, metal: 0.4, glow: 0.2 };

/** The right half of a shirt, from the neck round the sleeve to the hem. */
const SHIRT: readonly (readonly [number, number])[] = [
  [0, 0.3],
  [0.13, 0.46],
  [0.3, 0.42],
  [0.6, 0.17],
  [0.46, 0],
  [0.28, 0.14],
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
  ...series(16, (_, row) =>
    series(15, (__, column) => [(column - 7 + (row % 2) / 2) * 0.08, row * 0.06 - 0.46])
      .filter(([x, y]) => isOnShirt(x, y))
      .map(([x, y]) => {
        const link = (radius: number, proud: number): Point[] =>
          series(7, (___, at) => {
            const [across, up] = [radius * Math.cos(at * 0.8976), radius * Math.sin(at * 0.8976)];
            return onChest(x + across, y + up, proud - 0.25 * up);
          });
        return skin(MITHRIL, [link(0.042, 0.012), link(0.026, 0.024)], true);
      }),
  ).flat(),
]);
