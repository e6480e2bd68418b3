import {
  BoxGeometry,
  BufferAttribute,
  CatmullRomCurve3,
  LatheGeometry,
  SplineCurve,
  TubeGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three';
import { RoundedBoxGeometry } from 'three/examples/jsm/geometries/RoundedBoxGeometry.js';
import { mergeGeometries, mergeVertices } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { CANDLES, TABLE_Y } from '../../src/scene/scenery/landmarks.ts';
import { around, times } from './masonry.ts';
import { ease, hash, mix, noise, rgb, scaled, type Colour } from './maths.ts';
import { GOLD } from './wood.ts';

/** What the players have left on the table. */
export const STILL_LIFE = {
  goblet: { x: 8.35, z: -7.9, radius: 0.55 },
  ink: { x: -8.3, z: 7.9, radius: 0.45 },
  books: [
    { x: -8.45, z: -8.1, turn: 0.3, width: 2.2, depth: 2.9, y: 0, thickness: 0.5, leather: 0x2c3324 },
    { x: -8.4, z: -8.05, turn: 0.02, width: 1.9, depth: 2.5, y: 0.5, thickness: 0.42, leather: 0x6a1a14 },
    { x: 8.4, z: 8, turn: -0.35, width: 2, depth: 2.6, y: 0, thickness: 0.45, leather: 0x22344a },
  ],
} as const;

/** Its colour, and then how rough it is, how much light it lets through, and how metallic it is. */
type Coat = (
  point: Vector3,
  normal: Vector3,
) => [Colour, readonly [rough: number, glow: number, metal: number]];

export function coated(shape: BufferGeometry, coat: Coat): BufferGeometry {
  const solid = mergeVertices(shape.deleteAttribute('uv'));
  const { position, normal } = solid.attributes;
  const coats = times(position.count, (index) =>
    coat(
      new Vector3().fromBufferAttribute(position, index),
      new Vector3().fromBufferAttribute(normal, index),
    ),
  );
  const attribute = (part: 0 | 1): BufferAttribute =>
    new BufferAttribute(Float32Array.from(coats.flatMap((each) => each[part])), 3);
  return solid.setAttribute('color', attribute(0)).setAttribute('finish', attribute(1));
}

/** `profile` alternates radius and height. */
export function turned(profile: readonly number[], sides: number, rounded = false): BufferGeometry {
  const points = profile.flatMap((radius, index) =>
    index % 2 ? [] : new Vector2(radius, profile[index + 1]),
  );
  return new LatheGeometry(
    rounded ? new SplineCurve(points).getPoints((points.length - 1) * 2) : points,
    sides,
  );
}

/** Metal that is tarnished where no hand rubs it. */
export const metal =
  (colour: Colour): Coat =>
  (point, normal) => {
    const tarnish =
      0.5 * ease(0, -0.8, normal.y) + 0.22 * ease(-0.3, 0.8, noise(point.x * 5 + point.y * 7, point.z * 5));
    return [scaled(colour, 1 - 0.75 * tarnish), [0.3 + 0.35 * tarnish, 0, 1]];
  };

export const matt =
  (colour: Colour, rough = 0.65): Coat =>
  ({ x, y, z }) => [scaled(colour, 1 + 0.1 * noise(x * 2 + y, z * 2)), [rough, 0, 0]];

/** The points of a candlestick's outline that `low` leaves out. */
const BEADS = [1, 3, 7, 8, 9, 12, 13, 14, 16, 18];

function candlestick({ x, z, height, stick }: (typeof CANDLES)[number], fine: boolean): BufferGeometry[] {
  const sides = fine ? 28 : 7;
  const stem = (share: number): number => 0.3 + (stick - 0.62) * share;
  // prettier-ignore
  const brass = [
    0.56, 0, 0.57, 0.05, 0.5, 0.08, 0.46, 0.13, 0.3, 0.17, 0.15, 0.26, 0.09, stem(0.02), 0.16, stem(0.12),
    0.075, stem(0.22), 0.14, stem(0.42), 0.15, stem(0.54), 0.07, stem(0.8), 0.13, stem(0.9), 0.07, stem(1),
    0.3, stick - 0.26, 0.38, stick - 0.2, 0.33, stick - 0.205, 0.17, stick - 0.22, 0.19, stick - 0.05, 0.22, stick, 0.14, stick,
  ];
  const waxy: Coat = ({ y }) => [
    mix(rgb(0xd8c498), rgb(0xf0dcae), ease(stick, height, y)),
    [0.45, 0.1 + 0.9 * ease(height - 0.75, height, y) ** 2, 0],
  ];
  const wax = turned(
    [
      0.16,
      stick - 0.05,
      0.158,
      height - 0.6,
      0.158,
      height - 0.3,
      0.166,
      height - 0.1,
      0.145,
      height - 0.05,
      0.11,
      height - 0.11,
      0,
      height - 0.13,
    ],
    sides,
    fine,
  );
  const { position } = wax.attributes;
  // One side burns lower than the other.
  for (let index = 0; index < position.count; index++) {
    const lip = noise(position.getX(index) * 5 + x, position.getZ(index) * 5);
    position.setY(
      index,
      position.getY(index) + 0.05 * lip * ease(height - 0.25, height - 0.05, position.getY(index)),
    );
  }
  const drips = around(fine ? 9 : 0, (angle, index) => {
    const run = (height - stick) * (0.12 + 0.85 * hash(index, height * 100) ** 2);
    const drop = turned(
      [0, -run - 0.04, 0.034, -run, 0.018, -run + 0.09, 0.024, -run * 0.4, 0.028, -0.04, 0, 0],
      fine ? 7 : 4,
      fine,
    );
    const bearing = angle + hash(index, 3);
    return coated(drop.translate(Math.sin(bearing) * 0.155, height - 0.08, Math.cos(bearing) * 0.155), waxy);
  });
  return [
    coated(
      turned(fine ? brass : brass.filter((_, at) => !BEADS.includes(at >> 1)), sides, fine),
      metal(rgb(0xc49a52)),
    ),
    coated(wax, waxy),
    coated(turned([0.013, height - 0.13, 0.012, height + 0.03, 0, height + 0.04], 4), matt(rgb(0x1a0e06))),
    ...drips,
  ].map((part) => part.translate(x, 0, z));
}

function goblet(fine: boolean): BufferGeometry[] {
  const { x, z } = STILL_LIFE.goblet;
  const sides = fine ? 32 : 9;
  // prettier-ignore
  const cup = [
    0.55, 0, 0.55, 0.05, 0.42, 0.1, 0.16, 0.24, 0.09, 0.45, 0.19, 0.58, 0.09, 0.7, 0.14, 0.88, 0.42, 1.05, 0.58, 1.4,
    0.6, 1.7, 0.63, 1.74, 0.61, 1.8, 0.66, 2, 0.62, 2, 0.56, 1.6,
  ];
  return [
    coated(turned(cup, sides, fine), metal(rgb(0xaaa8a2))),
    coated(turned([0.59, 1.68, 0, 1.68], sides), matt(rgb(0x30060a), 0.08)),
  ].map((part) => part.translate(x, 0, z));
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
  const briar = matt(rgb(0x5a2e16), 0.3);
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
      metal(rgb(0x8a8884)),
    ).translate(x, 0, z),
    ...pipe.map((part) => part.rotateY(-0.45).translate(9.4, 0, -3.2)),
  ];
}

/** Candlesticks, a goblet, books, an inkwell and a pipe. */
export const props = (fine: boolean): BufferGeometry =>
  mergeGeometries([
    ...CANDLES.flatMap((candle) => candlestick(candle, fine)),
    ...goblet(fine),
    ...STILL_LIFE.books.flatMap((each) => book(each, fine)),
    ...(fine ? inkAndPipe() : []),
  ]).translate(0, TABLE_Y, 0);
