import { seededRandom } from '../../../src/engine/index.ts';
import type { Clay, Piece } from '../clay/clay.ts';
import { knotsOf, pointOf, sampled, splineAt, type Curve } from '../clay/curves.ts';
import { ball, rods, strand } from '../clay/shapes.ts';
import { cross, minus, mix, norm, plus, smoothstep, times, unit, type Vec } from '../clay/space.ts';
import { STUFFS, type StuffName } from '../clay/stuffs.ts';

export interface Locks {
  readonly count: number;
  /** How far a lock swings from side to side, and how often. */
  readonly wave?: number;
  readonly waves?: number;
  /** The share of its length that a lock may lack. */
  readonly ragged?: number;
  /** The middle of what the locks lie on. */
  readonly from?: Vec;
  readonly grooves?: number;
  readonly seed?: number;
}

/** Carved locks, spread evenly between guides that have equally many knots. */
export function locks(
  piece: Piece,
  guides: readonly Curve[],
  { count, wave = 0.5, waves = 1.5, ragged = 0.25, from = [0, -3, 0], seed = 1, grooves = 3 }: Locks,
): Piece {
  const random = seededRandom(seed);
  const rows = guides.map((guide) => knotsOf(guide));
  times(count, (across) => {
    const knots = rows[0].map((_, at) =>
      splineAt(
        rows.map((row) => row[at]),
        across,
      ),
    );
    const [length, phase, lift, girth, stray] = [
      1 - ragged * random(),
      across * 3 + random() * 1.6,
      random() - 0.35,
      mix(0.8, 1.2, random()),
      random() - 0.5,
    ];
    const line = times(Math.ceil(16 + waves * 9), (share) => {
      const knot = splineAt(knots, share * length);
      const out = unit(minus(pointOf(knot), from));
      const side = unit(cross(minus(pointOf(splineAt(knots, share * length + 0.01)), pointOf(knot)), out));
      const [loose, angle] = [smoothstep(0, 0.5, share), share * waves * 2 * Math.PI + phase];
      const swung = plus(pointOf(knot), side, wave * (loose * Math.sin(angle) + share * share * stray * 2));
      const width = knot[3] * girth * mix(0.06, 1, Math.sin(Math.min((1 - share) * 2.4, 1) * 1.57));
      return [...plus(swung, out, lift * knot[3] * 0.55 + loose * wave * 0.45 * Math.cos(angle)), width];
    });
    // Painted hair lies flatter than carved, and its locks run into one another.
    if (STUFFS[piece.stuff].silk) piece.add(rods(line, { flat: 0.5, fibres: stray * 40, from }), 0.12);
    else piece.add(rods(line, { flat: 0.6, grooves, from }), 0.06);
  });
  return piece;
}

export interface Mane extends Omit<Locks, 'count'> {
  /** How far below the eyes it ends. */
  readonly length: number;
  /** Where the wind carries its ends. */
  readonly wind?: Vec;
  readonly behindEars?: boolean;
  /** The height above which a hat or helm hides it. */
  readonly under?: number;
  readonly width?: number;
}

/** Long hair, parted in the middle. */
export function mane(
  head: Clay,
  stuff: StuffName,
  { length, wind = [0, 0, 0], behindEars = false, under, width = 2, seed = 1, ...rest }: Mane,
): Piece {
  const guides = [
    behindEars
      ? '0.3 7.2 7.6, 3.4 6.5 7.3, 6.4 3.4 4, 7.1 1.2 -2.2, 6.4 -5 -3.6'
      : '0.3 7.2 7.7, 3.2 6.8 7.6, 6.1 3.8 5.7, 7.4 -1 3.6, 7.3 -6 2.4',
    behindEars
      ? '0.3 10 4.4, 3.8 9.2 3.8, 6.7 5.8 0.8, 7.3 1 -3.8, 6.6 -5 -5'
      : '0.3 10 4.4, 3.8 9.3 3.8, 6.9 5.4 2.2, 8.1 -0.5 0, 8.1 -6 -1',
    '0.3 11.3 -0.5, 3.8 10.2 -1.6, 6.7 5.8 -3.4, 7.1 -0.5 -5.2, 6.6 -6 -6',
    '0.3 10.7 -3.6, 2.2 8.6 -6.6, 3.8 4.5 -8.6, 4 -1 -8.8, 3.6 -6 -8.4',
    '0.1 10.4 -4, 0.2 8.4 -7.2, 0.3 4.5 -9.6, 0.3 -1 -9.6, 0.3 -6 -9',
  ];
  const piece = head
    .piece(stuff)
    .add(ball([0, 3, -1.7], [7.2, 8.4, 8.3]))
    .add(ball([0, 5.8, 0.8], [6.3, 5.7, 7]));
  for (const side of [-1, 1]) {
    const rows = guides.map((guide) => {
      const knots = knotsOf(guide, 3).map(([x, y, z]): Vec => [x * side, y, z]);
      const [x, y, z] = knots[4];
      const falls = length > 18 ? [0.33, 0.66, 1] : [1];
      const ends = falls.map((share) =>
        plus([x * (1 + 0.15 * share), mix(y, -length, share), z], wind, share ** 1.25),
      );
      return [...knots.slice(0, 4), plus(knots[4], wind, 0.08), ...ends].map((point, at) => [
        ...point,
        width * (at ? 1 : 0.55),
      ]);
    });
    locks(piece, rows, { ...rest, grooves: 6, count: 7, ragged: 0.12, seed: seed + side + 9 });
    const over = rows.map((row) =>
      row.map(([x, y, z, radius], at) => [x * (at ? 1.07 : 1), y + 0.3, z * (at ? 1.04 : 1), radius * 0.68]),
    );
    locks(piece, over, { ragged: 0.35, ...rest, grooves: 5, count: 8, seed: seed + side + 20 });
  }
  return under === undefined
    ? piece
    : piece.keep(
        [
          (x, y, z) =>
            Math.max(y - under - 1, 0.6 * (norm(x, z / 1.2) - 7.4 - Math.max(under - 1 - y, 0) ** 1.5 * 0.2)),
        ],
        0.3,
      );
}

/** A mop of curls, like a Roman youth's. */
export function curls(head: Clay, stuff: StuffName, { size = 1.5, seed = 1, under = 20 } = {}): void {
  const random = seededRandom(seed);
  const centre: Vec = [0, 2.6, -0.4];
  const piece = head
    .piece(stuff)
    .add(ball([0, 3, -0.9], [7.8, 8.4, 9.2]))
    .add(ball([0, 7.2, 1], [6.2, 4.2, 7]));
  times(Math.round(400 / size ** 2), (share, index) => {
    const rise = 1 - 1.95 * share;
    const out: Vec = [
      Math.sin(index * 2.4) * Math.sqrt(1 - rise * rise),
      rise,
      Math.cos(index * 2.4) * Math.sqrt(1 - rise * rise),
    ];
    const root = plus(centre, [
      out[0] * mix(8.4, 7, smoothstep(0.3, -0.2, rise) * smoothstep(-0.3, 0.3, out[2])),
      out[1] * 8.4,
      out[2] * 9.4,
    ]);
    const hairline = root[2] > 6 ? 5.3 : root[2] > 2 ? 1.8 : root[2] > -2.4 ? 2.6 : -7;
    if (root[1] < hairline || root[1] > under) return;
    const right = unit(cross([0.01, 1, 0], out));
    const up = cross(out, right);
    const [way, start, reach, lift] = [
      random() < 0.5 ? 1 : -1,
      random() * 1.6 - 0.8,
      size * mix(0.75, 1.15, random()),
      random() * 0.8,
    ];
    // A comma: thick at the root, and hooked at the tip.
    const coil = times(14, (t) => {
      const [angle, radius] = [start + t * 4.4, reach * mix(1.7, 0.62, t ** 0.7)];
      const point = plus(plus(root, right, way * Math.sin(angle) * radius), up, Math.cos(angle) * radius);
      return [...plus(point, out, lift + t * size * 1.15 - 0.1), size * 0.78 * Math.sin(mix(1.1, 3.06, t))];
    });
    piece.add(rods(coil, { flat: 0.65, fibres: index, from: centre }), 0.2);
  });
}

export function braid(piece: Piece, curve: Curve, turns: number): Piece {
  const line = sampled(curve, turns * 10);
  for (const cord of [0, 1, 2])
    piece.add(
      rods(
        line.map(([x, y, z, radius], at) => {
          const angle = (at / 10 + cord / 3) * 2 * Math.PI;
          const run = minus(pointOf(line[at + 1] ?? line[at]), pointOf(line[at - 1] ?? line[at]));
          const side = unit(cross(run, [x, 0, z]));
          return [
            ...plus(
              plus([x, y, z], side, Math.sin(angle) * radius * 0.62),
              unit(cross(side, run)),
              Math.sin(2 * angle) * radius * 0.32,
            ),
            radius * 0.55,
          ];
        }),
        { grooves: 3, from: [0, 0, 0] },
      ),
    );
  return piece;
}

export interface Beard {
  /** How far it hangs below the chin. */
  readonly length: number;
  readonly gape?: number;
  /** Its width at the end, as a share of the jaw's. */
  readonly spread?: number;
  readonly wind?: Vec;
  readonly wave?: number;
  /** How far the moustache hangs below the mouth. */
  readonly droop?: number;
}

/** A beard and moustache. A short one is laid in tufts on the skin, and a long one hangs in locks. */
export function beard(
  head: Clay,
  skin: Piece,
  stuff: StuffName,
  { length, gape = 0, spread = 0.3, wind = [0, 0, 0], wave = 0.85, droop = 0.8 }: Beard,
): Piece {
  const piece = head.piece(stuff);
  const random = seededRandom(5);
  const from: Vec = [0, -4, 0];
  const rows = [
    `6.6 -1.5 2.6 1, 5.9 -4.6 4.2 1, 4.4 -6.4 6.6 1, 3 ${-8 - gape} 7.8 1, 0.3 ${-9 - gape} 9 1`,
    `6.5 -3.5 1.6 1, 5.7 -6.4 3.2 1, 4.4 -8.2 5.6 1, 2.6 ${-9.6 - gape} 7.6 1, 0.3 ${-10.2 - gape} 9.3 1`,
    `6.1 -5.6 0.8 1, 5.4 -8 2.2 1, 4 ${-9.8 - gape * 0.6} 4.6 1, 2.2 ${-11 - gape} 7 1, 0.3 ${-11.2 - gape} 8.6 1`,
  ];
  for (const side of [-1, 1]) {
    for (const row of rows)
      for (const [x, y, z] of sampled(row, length > 5 ? 9 : 19)) {
        const [long, swing, thick] = [
          mix(2.2, 3.2, random()),
          (random() - 0.5) * 0.9,
          Math.min(0.42 + length * 0.12, 0.95),
        ];
        const tuft = skin.on(
          [
            [x * side, y + 0.3, z, 1],
            [x * side * 0.9, Math.max(y - long, -11.3 - gape), z + 0.4, 1],
          ],
          0,
          3,
        );
        const hang = smoothstep(-7.5, -11, y) * Math.min(length, 4);
        const [root, middle, [u, v, w]] = tuft.map(pointOf);
        piece.add(
          strand(
            [
              [...root, 0.14],
              [middle[0] + swing * 0.5, middle[1] - hang * 0.35, middle[2] + hang * 0.2, thick],
              [u * 0.95 - swing, v - hang, w + 0.15 + hang * 0.25, 0.1],
            ],
            { flat: 0.55, grooves: 2, from },
          ),
          0.2,
        );
      }
    if (length > 5)
      for (const [reach, out] of [
        [1, 0],
        [0.68, 0.7],
        [0.4, 1.2],
      ]) {
        const guides = knotsOf('6 -4.5 2.6, 4.4 -7.6 5.8, 0.4 -9.6 8.5', 3).map(([x, y, z]) =>
          times(4, (share) => {
            const fall = share * reach;
            const point: Vec = [
              side * x * (mix(1, spread, fall ** 1.5) + Math.sin(share * 3) * 0.1),
              mix(y - gape, -11.5 - gape - length * (1 - x * 0.04), fall),
              mix(z, 7.5 + z * 0.4, Math.sqrt(fall)) + out * Math.min(share * 3, 1),
            ];
            return [...plus(point, wind, fall * fall), share ? 1.6 - out * 0.3 : 0.6];
          }),
        );
        locks(piece, guides, {
          count: 5,
          wave,
          waves: (length * reach) / 10,
          from: [0, -12, -6],
          seed: side + reach * 50,
        });
      }
    for (const layer of [0, 1, 2]) {
      const line = skin.on(
        [
          [side * (0.25 + layer * 0.4), -5.5 + layer * 0.12, 9.6, 1],
          [side * (1.7 + layer * 0.35), -6.05 + layer * 0.2, 9, 1],
          [side * (2.8 + layer * 0.3), -7 + layer * 0.2, 8.2, 1],
        ],
        0.12,
        3,
      );
      const thick = Math.min(0.4 + droop * 0.1, 0.72);
      const [x, y, z] = line[2];
      piece.add(
        strand(
          [
            [...pointOf(line[0]), thick * 0.6],
            [...pointOf(line[1]), thick],
            [x, y, z + droop * 0.14, thick * 0.85],
            [x + side * droop * layer * 0.16, y - droop * (1 - layer * 0.2) - 0.3, z + droop * 0.45, 0.06],
          ],
          { flat: 0.7, grooves: 3, from },
        ),
        0.05,
      );
    }
  }
  return piece;
}

/** Tufts of fur over a piece's own surface, combed one way. Each row of roots is a curve whose radius is the tufts'. */
export function fur(piece: Piece, rows: readonly Curve[], count: number, comb: Vec, from: Vec): Piece {
  const random = seededRandom(count);
  const tufts = rows
    .flatMap((row) => piece.on(row, 0, count))
    .map((knot) => {
      const stray = (): Vec => [random() - 0.5, random() - 0.5, random() - 0.5];
      const [root, size] = [plus(pointOf(knot), stray(), knot[3]), knot[3] * mix(0.8, 1.25, random())];
      const out = unit(minus(root, from));
      const middle = plus(plus(plus(root, comb, size * 0.45), out, size * 0.4), stray(), size * 0.7);
      return strand(
        [
          [...plus(root, out, -size * 0.7), size],
          [...middle, size * 0.8],
          [...plus(plus(plus(root, comb, size * 1.05), out, size * 1.2), stray(), size * 1.6), 0.02],
        ],
        { flat: 0.45, grooves: 4, from },
      );
    });
  for (const tuft of tufts) piece.add(tuft, 0.2);
  return piece;
}
