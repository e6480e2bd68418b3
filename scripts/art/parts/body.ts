import type { Clay, Piece } from '../clay/clay.ts';
import { knotsOf, pointOf, sampled, type Curve } from '../clay/curves.ts';
import { folds, grain, noise, plait, scales } from '../clay/patterns.ts';
import {
  around,
  ball,
  beyond,
  both,
  box,
  hoop,
  lathe,
  outlined,
  plate,
  posed,
  rods,
  strand,
  throughFront,
  type Field,
  type Shape,
} from '../clay/shapes.ts';
import { minus, mix, norm, plus, smoothstep, times, unit, type Pose, type Vec } from '../clay/space.ts';
import type { StuffName } from '../clay/stuffs.ts';
import { locks } from './hair.ts';

/** The frames of a head and of the body under it, whose origin is at the root of the neck. */
export function bust(clay: Clay, pose: Pose, bearing: Pose = {}, neck = 13.5): [Clay, Clay] {
  const head = clay.posed(pose);
  return [head, clay.posed({ size: pose.size, ...bearing, at: clay.find(head, [0, -neck, -2.2]) })];
}

const trunk = (over: number): [Shape, number][] => [
  [ball([0, -17, 0], [15.5 + over, 18 + over, 10.5 + over]), 2.5],
  [
    both(
      rods([
        [3, -1.6, -1.8, 3.8 + over],
        [15, -6.5, -1, 4 + over],
      ]),
    ),
    3,
  ],
  [
    both(
      rods([
        [17, -8.5, -0.5, 5.4 + over],
        [20, -32, 0, 4.6 + over],
      ]),
    ),
    2,
  ],
];

/** Chest and shoulders, grown by `over` for what is worn on top. */
export const torso = (body: Clay, stuff: StuffName, over = 0): Piece =>
  trunk(over).reduce((piece, [shape, blend]) => piece.add(shape, blend), body.piece(stuff));

/** Runs a head's skin on into bare shoulders, with collarbones and as much `muscle` as is asked. */
export function bare(skin: Piece, head: Clay, body: Clay, muscle: number): Piece {
  const bones: [Shape, number][] = [
    [both(strand('1.6 -3.6 5.6 0.8, 7 -3.2 4.6 0.7, 14 -3.6 2 0.8')), 1.4],
    [both(ball([7, -12.5, 5.5 + muscle], [7.5, 6, 4.6])), 1.2],
  ];
  return [...trunk(0), ...bones].reduce(
    (piece, [shape, blend]) => piece.add(head.borrow(body, shape), blend),
    skin,
  );
}

export const mail = (body: Clay, stuff: StuffName, size = 1.5): Piece =>
  torso(body, stuff).emboss(scales(size), size * 0.15);

/** A cloak whose folds are gathered at a clasp. */
export function cloak(body: Clay, stuff: StuffName, clasp: Vec = [0, -5, 8.5], isOpen = true): Piece {
  const [x, y, z] = clasp;
  const pleats = folds([x, y + 2, z], 17);
  const piece = torso(body, stuff, 1.7).emboss(
    (u, v, w) => pleats(u, v, w) * smoothstep(6, 13, norm(u, v - 1, w)),
    1.35,
  );
  piece.cut(rods('0 -1 0.5 5.6, 0 9 2 6'), 0.5);
  if (isOpen)
    piece.cut(
      [
        (
          (edge) => (u: number, v: number, w: number) =>
            Math.max(edge(u, v), -w)
        )(outlined(`${x} ${y}!, ${x + 6} ${y - 8}, ${x + 10} -40!, ${x - 11} -40!, ${x - 6} ${y - 8}`)),
      ],
      0.4,
    );
  for (const side of [-1, 1])
    for (const row of [0, 1, 2])
      piece.add(
        strand([
          [x + side * 0.6, y + 0.8 - row * 0.5, z + 0.4, 0.8],
          [mix(x, side * 7, 0.65) + side * row * 1.2, -0.6 - row * 1.1, 6 + row * 1.1, 1.25],
          [side * (6.8 + row * 2.2), 3 - row * 0.9, 0.5, 1.55],
          [side * (4.4 + row * 1.3), 4.4 - row * 1.1, -6 - row, 1.8],
          [0, 4 - row * 1.5, -8 - row, 1.8],
        ]),
        0.2,
      );
  return piece;
}

/** A collar of fur over the shoulders. */
export function ruff(body: Clay, stuff: StuffName): void {
  const collar = body
    .posed({ at: [0, -0.6, 0], nod: 18, stretch: [1.15, 1, 1] })
    .piece(stuff)
    .add(hoop(8.6, 2.8));
  ['6.4 2, 8.6 3.8, 11.6 3', '8.4 3, 11.4 2.4, 13.6 -0.6', '10.6 1.6, 13 -1, 14 -5'].forEach(
    (section, row) => {
      const guides = times(13, (share) => {
        const angle = mix(0.12, 2 * Math.PI - 0.12, share);
        return knotsOf(section, 2).map(([reach, y]) => [
          Math.sin(angle) * reach,
          y,
          Math.cos(angle) * reach,
          1.25,
        ]);
      });
      locks(collar, guides, { count: 30 + row * 4, wave: 0.45, waves: 0.5, from: [0, -8, 0], seed: row + 1 });
    },
  );
}

/** A jacket with a standing collar that opens at the throat, piped with `trim`. */
export function jacket(body: Clay, stuff: StuffName, trim: StuffName, collar = 3): Piece {
  const neckline = throughFront(`0 -9!, 4.6 ${collar + 2}!, -4.6 ${collar + 2}!`).map(
    (edge): Field =>
      (x, y, z) =>
        Math.max(edge(x, y, z), -z),
  );
  const piece = torso(body, stuff, 0.6)
    .emboss(grain([7, 12, 7]), 0.3)
    .add(posed(lathe(`-1 -4!, 7.6 -4!, 6.4 0, 7.2 ${collar}!, -1 ${collar}!`), { nod: 14 }), 0.8);
  return piece
    .cut(posed(rods('0 -3 0 5.4, 0 9 0 7.2'), { nod: 14 }))
    .cut(neckline, 0.2)
    .stain([(x, y, z) => Math.min(neckline[0](x, y, z) - 0.9, collar - 0.9 - y * 0.97 - z * 0.24)], trim);
}

/** A strap over a shoulder, from the nape to `end` on the chest. */
export function strap(body: Clay, side: number, end: number): void {
  const line = [
    [side * 11, -1, -5, 1.7],
    [side * 11, -1.2, 2, 1.7],
    [side * 10, -6, 8.4, 1.7],
    [mix(side * 10, end, 0.5), -12, 11.4, 1.7],
    [end, -20, 12, 1.7],
  ];
  body.piece('walnut').add(strand(line, { flat: 0.35, from: [0, -14, 0] }));
  body.piece('gold').add(sampled(line, 12).flatMap(([x, y, z]) => ball([x, y + 0.3, z + 0.5], 0.42)));
}

export function brooch(body: Clay, metal: StuffName, stone: StuffName, at: Vec = [0, -5, 10.6]): void {
  const face = body.posed({ at, nod: 70 });
  face
    .piece(metal)
    .add(ball([0, 0, 0], [2.1, 0.6, 2.1]))
    .add(around(14, ball([0, 0.2, 2], 0.42)))
    .add(hoop(1.2, 0.25, 0.6));
  face.piece(stone).add(ball([0, 0.5, 0], [1.1, 0.8, 1.1]));
}

export function leafClasp(body: Clay, at: Vec = [0, -5, 10.8]): void {
  const leaf = body.posed({ at, tilt: -60, nod: -15 });
  leaf
    .piece('gold')
    .add(plate('0 -3!, 1.7 -0.8, 1.2 1.4, 0 3.4!, -1.2 1.4, -1.7 -0.8', 0.6, 1.6))
    .add(rods('0 -3.8 0.3 0.2, 0 2.6 0.55 0.12'))
    .emboss((x, y) => Math.sin((y - Math.abs(x)) * 6), 0.05);
}

/** A hood with a deep opening. `peak` draws its brow forward. */
export function hood(
  head: Clay,
  stuff: StuffName,
  { peak = 0, opening = 6.3, top = 6.6, isHemmed = false } = {},
): Piece {
  const edge = outlined(
    `0 ${top}!, ${opening * 0.7} ${top - 2.6}, ${opening} -2.5, ${opening + 0.4} -8, 0.8 -16!, ${-opening + 0.5} -9, ${-opening - 0.2} -3, ${-opening * 0.7} ${top - 2.8}`,
  );
  const piece = head
    .piece(stuff)
    .add(ball([0, 1.5, 0], [9, 11, 11.4]))
    .add(rods('0 7 -5 4, 0 5 -13 1.5'), 4)
    .add(
      rods([
        [0, 9, 2, 3.4],
        [0, top + 1, 9.4 + peak, 1.2],
      ]),
      4,
    )
    .add(ball([0, -10, -0.5], [11, 9, 11]), 4);
  // Each fold laps over the one behind it, and all of them sag towards the throat.
  const laps: Field = (x, y, z) => {
    const phase = Math.atan2(20 - z, y + 30) * 9.5 + noise(x * 0.07, y * 0.075, z * 0.07) * 0.9;
    const within = phase - Math.floor(phase);
    return (
      (2 * Math.min(smoothstep(0, 0.3, within), smoothstep(1.05, 0.25, within)) - 1) *
      mix(0.1, 1, smoothstep(10, -4, y))
    );
  };
  piece
    .emboss(laps, 0.6)
    .cut([(x, y, z) => Math.max(edge(x, y), -z)], 0.4)
    .cut(ball([0, -1.5, 0.5], [7.6, 11, 9.4]), 0.4);
  return isHemmed
    ? piece.stain([(x, y, z) => Math.max(Math.abs(edge(x, y) - 0.6) - 0.3, 3 - z)], 'gold')
    : piece;
}

/** Overlapping plates on both shoulders. */
export function pauldrons(body: Clay, stuff: StuffName, trim: StuffName, spikes = 0): void {
  for (const side of [-1, 1])
    times(3, (_, row) => {
      const lame = body.sided(side).posed({
        at: [15 + row * 2.1, -7 - row * 2.9, -0.6],
        tilt: -30 - row * 13,
        size: 1 - row * 0.07,
        stretch: [1, 1, 1.12],
      });
      const piece = lame
        .piece(stuff)
        .add(ball([0, 0, 0], [7.2, 5.6, 7.2]))
        .keep(beyond([0, 0, 0], [0, 1, 0]));
      if (spikes && !row)
        for (const z of [-3, 0.5, 4])
          piece.add(
            rods([
              [0, 4, z, 1.3],
              [0.5, 4 + spikes, z * 1.5, 0.05],
            ]),
            0.4,
          );
      lame
        .piece(trim)
        .add(hoop(7.15, 0.42, 0.2))
        .add(around(16, ball([0, 1.4, 6.9], 0.36)));
    });
}

export function gorget(body: Clay, stuff: StuffName, trim: StuffName): void {
  const collar = body.posed({ at: [0, 0.2, 0.3], nod: 16 });
  collar
    .piece(stuff)
    .add(lathe('-1 1.6!, 6.3 1.6!, 7.6 -0.8, 11.2 -3.6!, -1 -3.6!'))
    .cut(rods('0 -1 0 5.6, 0 5 0 5.8'));
  collar
    .piece(trim)
    .add(hoop(6.2, 0.42, 1.6))
    .add(hoop(11.1, 0.45, -3.5))
    .add(around(20, ball([0, -2.1, 9.4], 0.36)));
}

/** A hand closed round the frame's y axis, with the thumb uppermost and its back to the right. */
export function fist(grip: Clay, stuff: StuffName): Piece {
  const piece = grip
    .piece(stuff)
    .add(posed(box([0, 0, 0], [1.35, 3.2, 3.2], 1.3), { at: [3, -0.5, -1.9], turn: 4 }));
  piece.add(rods('2.6 -0.6 -4 2.3, 2.8 -1.2 -7 2.3'), 1.2);
  [0.98, 1.04, 0.97, 0.82].forEach((size, finger) => {
    const y = 2.3 - finger * 1.8;
    const [knuckle, joint]: Vec[] = [
      [3.2 * size, y, size],
      [0.5, y + 0.75 - finger * 0.12, 2.7 * size],
    ];
    piece
      .add(
        rods([
          [...knuckle, size],
          [...joint, 0.86 * size],
          [-1.8 * size, y + 0.5, 1.7 * size, 0.76 * size],
          [-1.9, y + 0.1, 0, 0.66 * size],
        ]),
        0.12,
      )
      .add([...ball(knuckle, 1.12 * size), ...ball(joint, 0.95 * size)], 0.12);
  });
  return piece.add(rods('1.8 0.8 -4 1.8, -0.2 3.2 -2.2 1.25, -1.7 4.6 0 1, -1.9 3.6 2.1 0.78'), 0.3);
}

/** A fist, and a cuffed sleeve that runs back from it through `arm`, whose knots are in the frame of `clay`. */
export function arm(clay: Clay, grip: Clay, path: Curve, [hand, sleeve, cuff]: readonly StuffName[]): void {
  fist(grip, hand);
  const knots = knotsOf(path).map((knot) => [...grip.find(clay, pointOf(knot)), knot[3]]);
  const wrist: Vec = [2.8, -1, -6];
  const way = unit(minus(pointOf(knots[0]), wrist));
  const cloth = grip.piece(sleeve).add(rods([[...plus(wrist, way, 3), 2.7], ...knots]));
  if (sleeve !== hand) cloth.emboss(grain([9, 4.5, 9]), 0.22);
  const band = (from: number, to: number, radius: number): Shape => {
    const [[tube], [near], [far]] = [
      rods([
        [...plus(wrist, way, -3), radius - 0.3],
        [...plus(wrist, way, 12), radius + 0.9],
      ]),
      beyond(plus(wrist, way, from), way),
      beyond(plus(wrist, way, to), way),
    ];
    return [(x, y, z) => Math.max(tube(x, y, z), near(x, y, z), -far(x, y, z))];
  };
  grip
    .piece(cuff)
    .add(band(0.6, 7, 2.9))
    .add([...band(0.4, 1.2, 3.2), ...band(6.3, 7.1, 3.2)], 0.1);
}

/** A band round the brow, with a plait between two beads. */
export const circlet = (head: Clay, stuff: StuffName, height: number, radius: number, width = 1): Piece =>
  head
    .posed({ at: [0, 0, -0.1], stretch: [1, 1, 1.2] })
    .piece(stuff)
    .add(
      lathe(
        `${radius - 0.6} ${height + width * 1.25}!, ${radius - width * 0.15} ${height + width * 1.25}!, ${radius + width * 0.1} ${height - width * 1.25}!, ${radius - 0.6} ${height - width * 1.25}!`,
      ),
    )
    .emboss(plait(height, width, Math.round(15 / width)), 0.22);
