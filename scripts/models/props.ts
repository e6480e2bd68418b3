import { BoxGeometry, CatmullRomCurve3, TubeGeometry, Vector3, type BufferGeometry } from 'three';
import { RoundedBoxGeometry } from 'three/examples/jsm/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { TABLE_Y } from '../../src/scene/scenery/landmarks.ts';
import { candles } from './candles.ts';
import { coated, cord, loft, matt, metal, steps, turned } from './loft.ts';
import { around, times } from './masonry.ts';
import { ease, hash, mix, noise, rgb, scaled } from './maths.ts';
import { GOLD } from './wood.ts';

/** What the players have left on the table. */
export const STILL_LIFE = {
  goblets: [
    { x: -9.65, z: -4.1, radius: 0.42 },
    { x: 9.65, z: 4.1, radius: 0.42 },
  ],
  ink: { x: -9.6, z: 2.9, radius: 0.45 },
  books: [
    { x: -9.2, z: -6.9, turn: 0.12, width: 1.9, depth: 2.5, y: 0, thickness: 0.45, leather: 0x2c3324 },
    { x: -9.15, z: -6.9, turn: -0.16, width: 1.6, depth: 2.1, y: 0.45, thickness: 0.38, leather: 0x6a1a14 },
    { x: 9.2, z: 6.9, turn: -0.15, width: 1.8, depth: 2.4, y: 0, thickness: 0.45, leather: 0x22344a },
  ],
} as const;

/** Silver, with a gilt lip and a band of garnets, and wine in it. */
function goblet({ x, z }: (typeof STILL_LIFE.goblets)[number], fine: boolean): BufferGeometry[] {
  const sides = fine ? 32 : 7;
  // prettier-ignore
  const cup = fine ? [
    0.55, 0, 0.55, 0.05, 0.42, 0.1, 0.16, 0.24, 0.09, 0.45, 0.19, 0.58, 0.09, 0.7, 0.14, 0.88, 0.42, 1.05, 0.58, 1.4,
    0.6, 1.7, 0.63, 1.74, 0.61, 1.8, 0.66, 2, 0.62, 2, 0.56, 1.6,
  ] : [0.55, 0, 0.1, 0.26, 0.12, 0.86, 0.52, 1.2, 0.66, 2, 0.56, 1.7];
  const hoop = (radius: number, y: number): BufferGeometry =>
    coated(turned([radius - 0.02, y - 0.04, radius + 0.025, y, radius - 0.02, y + 0.04], sides), metal(GOLD));
  const garnets = around(10, (angle) =>
    coated(
      turned([0.075, 0, 0.05, 0.04, 0, 0.05], 6)
        .rotateX(Math.PI / 2)
        .translate(0, 1.57, 0.59)
        .rotateY(angle),
      matt(rgb(0x9a1018), 0.12),
    ),
  );
  return [
    coated(turned(cup, sides, fine), metal(rgb(0xd0d0d0))),
    coated(turned([0.61, 1.82, 0, 1.82], sides), matt(rgb(0x4a060e), 0.08)),
    ...(fine
      ? [hoop(0.65, 1.98), hoop(0.62, 1.73), hoop(0.58, 1.41), hoop(0.18, 0.58), hoop(0.55, 0.04), ...garnets]
      : []),
  ].map((part) => part.scale(0.76, 0.76, 0.76).translate(x, 0, z));
}

/** A rolled parchment, tied with a ribbon. */
function scroll(x: number, z: number, turn: number): BufferGeometry[] {
  const at = (u: number, v: number): Vector3 => {
    const [angle, radius] = [u * 17 + 1.2, 0.07 + 0.17 * u];
    return new Vector3(
      radius * Math.sin(angle),
      0.24 + radius * Math.cos(angle),
      (v - 0.5) * (2.7 - 0.3 * u),
    );
  };
  const sheet = loft(steps(40), steps(6), at, (u, v) => [
    scaled(
      mix(rgb(0xd0b888), rgb(0x8a683a), ease(0.3, 0.55, Math.abs(v - 0.5) + 0.08 * noise(u * 9, v * 5))),
      0.5 + 0.5 * ease(0.3, 0.7, u),
    ),
    [0.85, 0, 0],
  ]);
  const ribbon = turned([0.25, -0.09, 0.25, 0.09], 16)
    .rotateX(Math.PI / 2)
    .translate(0, 0.24, 0);
  return [sheet, coated(ribbon, matt(rgb(0x8a1a14)))].map((part) => part.rotateY(turn).translate(x, 0, z));
}

/** A short pile, and a few that have strayed from it. */
const coins = (x: number, z: number): BufferGeometry[] =>
  times(9, (coin) => {
    const [stray, angle] = [coin < 5 ? 0.03 : 0.42 + 0.25 * hash(coin, 1), coin * 1.5];
    const disc = turned([0.19, 0, 0.19, 0.05, 0.16, 0.05, 0.15, 0.035, 0.08, 0.035, 0, 0.055], 14);
    return coated(
      disc.translate(x + stray * Math.sin(angle), coin < 5 ? coin * 0.052 : 0, z + stray * Math.cos(angle)),
      metal(GOLD),
    );
  });

function quill(): BufferGeometry[] {
  const spine = (t: number): Vector3 =>
    new Vector3(-0.55 * t - 0.5 * t * t, 0.5 + 1.5 * t - 0.3 * t * t, -0.5 * t);
  const vane = (u: number, v: number): Vector3 => {
    const width =
      0.2 *
      Math.sin(Math.PI * Math.min(Math.max(v, 0.01), 0.99) ** 0.8) ** 0.6 *
      (1 - 0.14 * hash(Math.round(v * 20), 2));
    return spine(0.3 + 0.75 * v + 0.05 * Math.abs(u)).add(new Vector3(0.8, 0.5, 0).multiplyScalar(u * width));
  };
  return [
    cord(steps(6).map(spine), 0.018, matt(rgb(0xe0d4b4))),
    ...[-1, 1].map((face) =>
      loft(
        [-1, 0, 1],
        steps(20),
        (u, v) => vane(u * face, v),
        (_, v) => [mix(rgb(0xe4dcc8), rgb(0x5a4634), ease(0.55, 1, v)), [0.8, 0, 0]],
      ),
    ),
  ];
}

function book(
  { x, z, y, turn, width, depth, thickness, leather }: (typeof STILL_LIFE.books)[number],
  fine: boolean,
): BufferGeometry[] {
  const box = (across: number, tall: number, along: number, round: number): BufferGeometry =>
    fine ? new RoundedBoxGeometry(across, tall, along, 2, round) : new BoxGeometry(across, tall, along);
  const [hide, gilt] = [matt(rgb(leather), 0.5), metal(GOLD)];
  const leaves = fine ? 7 : 1;
  const tooling = (fine ? [-1, 1] : []).flatMap((side) => [
    new BoxGeometry(width - 0.5, 0.01, 0.03).translate(0, thickness, side * (depth / 2 - 0.25)),
    new BoxGeometry(0.03, 0.01, depth - 0.5).translate(side * (width / 2 - 0.25), thickness, 0),
  ]);
  return [
    ...[0.035, thickness - 0.035].map((level) =>
      coated(box(width, 0.07, depth, 0.03).translate(0, level, 0), hide),
    ),
    coated(box(0.24, thickness, depth, 0.11).translate(0.08 - width / 2, thickness / 2, 0), hide),
    ...times(leaves, (leaf) => {
      const [tall, shy] = [(thickness - 0.14) / leaves, 0.14 + 0.04 * hash(leaf, y * 9)];
      const pages = new BoxGeometry(width - shy, tall, depth - shy).translate(
        0,
        0.07 + (leaf + 0.5) * tall,
        0,
      );
      return coated(pages, matt(scaled(rgb(0xb8a47a), 0.75 + 0.25 * hash(leaf, 4)), 0.9));
    }),
    ...tooling.map((line) => coated(line, gilt)),
    coated(
      turned([0.42, 0, 0.4, 0.02, 0.34, 0.02, 0.32, 0], fine ? 32 : 10).translate(0, thickness, 0),
      gilt,
    ),
  ].map((part) => part.rotateY(turn).translate(x, y, z));
}

function inkAndPipe(): BufferGeometry[] {
  const { x, z } = STILL_LIFE.ink;
  const sides = 20;
  const stem = new CatmullRomCurve3([
    new Vector3(0, 0.1, 0),
    new Vector3(-0.3, 0.07, -0.5),
    new Vector3(-0.8, 0.22, -1.6),
    new Vector3(-1.1, 0.05, -2.9),
  ]);
  const briar = matt(rgb(0xa8683a), 0.3);
  const pipe = [
    coated(
      turned([0, 0, 0.17, 0.04, 0.25, 0.25, 0.22, 0.52, 0.16, 0.52, 0.14, 0.3, 0, 0.3], sides, true),
      briar,
    ),
    coated(new TubeGeometry(stem, 20, 0.045, 8), briar),
  ];
  return [
    coated(
      turned(
        [0.42, 0, 0.47, 0.1, 0.44, 0.42, 0.2, 0.58, 0.19, 0.7, 0.25, 0.76, 0.15, 0.76, 0, 0.6],
        sides,
        true,
      ),
      metal(rgb(0xd0a860)),
    ).translate(x, 0, z),
    ...quill().map((part) => part.translate(x, 0, z)),
    ...pipe.map((part) => part.rotateY(-0.38).translate(9.4, 0, -1.6)),
  ];
}

/** Candles, goblets and books, and above `low` the smaller things too. */
export const props = (fine: boolean): BufferGeometry =>
  mergeGeometries([
    ...candles(fine),
    ...STILL_LIFE.goblets.flatMap((each) => goblet(each, fine)),
    ...STILL_LIFE.books.flatMap((each) => book(each, fine)),
    ...(fine
      ? [
          ...inkAndPipe(),
          ...scroll(9, -7.2, 0.5),
          ...scroll(-8.6, 8.2, -0.9),
          ...coins(9.25, -5.2),
          ...coins(-9.2, 5.3),
        ]
      : []),
  ]).translate(0, TABLE_Y, 0);
