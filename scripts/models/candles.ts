import type { BufferGeometry } from 'three';
import { CANDLES, DISHES, type Candle } from '../../src/scene/scenery/landmarks.ts';
import { coated, matt, metal, pointsOf, turned, type Coat } from './loft.ts';
import { around } from './masonry.ts';
import { ease, hash, mix, noise, rgb, scaled } from './maths.ts';

const BRASS = rgb(0xb48e4e);

function candlestick(stick: number, fine: boolean): BufferGeometry {
  const stem = (share: number): number => 0.3 + (stick - 0.62) * share;
  // prettier-ignore
  const outline = fine ? [
    0.5, 0, 0.51, 0.05, 0.45, 0.08, 0.42, 0.13, 0.28, 0.17, 0.15, 0.26, 0.09, stem(0.02), 0.16, stem(0.12),
    0.075, stem(0.22), 0.14, stem(0.42), 0.15, stem(0.54), 0.07, stem(0.8), 0.13, stem(0.9), 0.07, stem(1),
    0.3, stick - 0.26, 0.38, stick - 0.2, 0.33, stick - 0.205, 0.17, stick - 0.22, 0.19, stick - 0.05, 0.22, stick, 0.14, stick,
  ] : [0.5, 0, 0.09, 0.28, 0.15, stem(0.5), 0.07, stem(1), 0.37, stick - 0.2, 0.17, stick - 0.21, 0.19, stick];
  return coated(turned(outline, fine ? 24 : 7, fine), metal(BRASS));
}

/** Wax with a hollow top and an uneven lip, the runs down its side, and their pools. */
function wax({ x, z, height, radius, stick }: Candle, fine: boolean): BufferGeometry[] {
  const foot = stick > 0 ? stick - 0.05 : 0.06;
  const waxy: Coat = ({ y }) => [
    scaled(
      mix(rgb(0xc8b48c), rgb(0xe8d4a8), ease(foot, height, y)),
      0.6 + 0.4 * ease(foot - 0.05, foot + 0.2, y),
    ),
    [0.42, 0.12 + 0.88 * ease(height - 0.3 - 1.6 * radius, height, y) ** 1.6, 0],
  ];
  const side = (fine ? [0, 0.35, 0.6, 0.8] : [0, 0.6]).flatMap((share) => [
    radius,
    foot + (height - 0.1 - foot) * share,
  ]);
  // prettier-ignore
  const lip = fine
    ? [radius * 1.03, height - 0.1, radius * 0.92, height - 0.04, radius * 0.72, height - 0.11, 0, height - 0.14]
    : [radius, height - 0.06, 0, height - 0.12];
  const body = turned([...side, ...lip], fine ? 22 : 7, fine);
  const sag = (across: number, along: number): number =>
    0.28 * radius * noise((0.8 * across) / radius + x, (0.8 * along) / radius + z);
  pointsOf(body).forEach((point, index) =>
    body.attributes.position.setY(
      index,
      point.y + sag(point.x, point.z) * ease(height - 0.25, height - 0.05, point.y),
    ),
  );
  const runs = around(fine ? 7 : 0, (angle, index) => {
    const luck = hash(index, height * 100 + x);
    const [run, thick] = [(height - 0.14 - foot) * Math.min(0.2 + 1.2 * luck ** 2, 1), 0.026 + 0.08 * radius];
    const bearing = angle + 0.8 * hash(index, z * 9);
    const [across, along] = [Math.sin(bearing) * (radius - 0.008), Math.cos(bearing) * (radius - 0.008)];
    const drop = turned(
      [
        0,
        -run - thick,
        thick,
        -run,
        0.55 * thick,
        -run * 0.7,
        0.8 * thick,
        -run * 0.3,
        thick,
        -0.03,
        0,
        0.02,
      ],
      6,
      true,
    );
    const pool = turned([0.11, 0, 0.09, 0.035, 0, 0.05], 8).translate(
      across * 1.15,
      stick > 0 ? stick - 0.02 : 0.07,
      along * 1.15,
    );
    return [drop.translate(across, height - 0.1 + sag(across, along), along), ...(luck > 0.75 ? [pool] : [])];
  });
  return [body, ...runs.flat()].map((part) => coated(part, waxy));
}

const wick = ({ height }: Candle): BufferGeometry =>
  coated(turned([0.014, height - 0.16, 0.012, height + 0.03, 0, height + 0.04], 4), matt(rgb(0x1a0e06)));

/** A taper in a brass stick, and three stout candles in a dish, at each corner of the board. */
export const candles = (fine: boolean): BufferGeometry[] => [
  ...CANDLES.flatMap((candle) =>
    [
      ...wax(candle, fine),
      ...(fine ? [wick(candle)] : []),
      ...(candle.stick > 0 ? [candlestick(candle.stick, fine)] : []),
    ].map((part) => part.translate(candle.x, 0, candle.z)),
  ),
  ...DISHES.map(({ x, z, radius }) => {
    const outline = fine
      ? [
          radius - 0.14,
          0,
          radius - 0.02,
          0.1,
          radius + 0.02,
          0.15,
          radius - 0.04,
          0.16,
          radius - 0.16,
          0.08,
          radius - 0.3,
          0.07,
          0,
          0.07,
        ]
      : [radius, 0.14, radius - 0.16, 0.07, 0, 0.07];
    return coated(turned(outline, fine ? 32 : 12, fine), metal(scaled(BRASS, 0.75))).translate(x, 0, z);
  }),
];
