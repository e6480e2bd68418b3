import type { Clay, Piece } from '../clay/clay.ts';
import { chasing, noise } from '../clay/patterns.ts';
import {
  around,
  ball,
  beyond,
  both,
  hoop,
  lathe,
  plate,
  posed,
  rods,
  strand,
  throughSide,
} from '../clay/shapes.ts';
import { mix, times, type Vec } from '../clay/space.ts';
import type { StuffName } from '../clay/stuffs.ts';

/** Weapons lie along the y axis of a grip, in centimetres. */
export function sword(grip: Clay, [steel, hilt]: readonly StuffName[], length = 34, width = 2.1): void {
  grip
    .piece(steel)
    .add(
      plate(
        `${-width} 5!, ${width} 5!, ${width * 0.8} ${length - 5}!, 0 ${length}!, ${-width * 0.8} ${length - 5}!`,
        0.7,
        width,
      ),
    )
    .cut(
      rods([
        [0, 6, 0.85, 0.5],
        [0, length * 0.7, 0.8, 0.3],
      ]),
      0.1,
    );
  grip
    .piece(hilt)
    .add(both(strand('0 5.2 0 1.05, 3 5.3 0 0.7, 5.6 6.2 0 0.6, 6.4 7.4 0 0.45')))
    .add(both(ball([6.4, 7.5, 0], 0.8)), 0.2)
    .add(plate('0 3.6!, 1.7 5.3!, 0 8.2!, -1.7 5.3!', 1.4, 1.4))
    .add(rods('0 5 0 1.1, 0 -5 0 1.1'))
    .add(ball([0, -5.8, 0], [1.9, 1.7, 1.2]), 0.3);
}

export function spear(grip: Clay, [steel, socket, shaft]: readonly StuffName[], length: number): void {
  grip.piece(shaft).add(
    rods([
      [0, -39, 0, 0.95],
      [0, length - 12, 0, 0.85],
    ]),
  );
  const tip = grip.posed({ at: [0, length - 12, 0] });
  tip.piece(steel).add(plate('0 -0.5!, 2.3 3, 1.5 7, 0 12!, -1.5 7, -2.3 3', 0.8, 2.2));
  tip
    .piece(socket)
    .add(rods('0 -3.5 0 1.1, 0 1 0 0.75'))
    .add([...hoop(1.1, 0.35, -3.5), ...hoop(1, 0.35, -0.8)]);
}

/** A recurved bow that shoots towards +x, its string drawn back by `draw`. */
export function bow(grip: Clay, [wood, metal]: readonly StuffName[], half: number, draw = 0): void {
  const bend = draw ? 9 : 5;
  for (const way of [-1, 1]) {
    grip.piece(wood).add(
      strand(
        [
          [0, 0, 0, 1.15],
          [0.2, way * half * 0.3, 0, 1.15],
          [-bend * 0.45, way * half * 0.62, 0, 0.95],
          [-bend, way * half * 0.88, 0, 0.65],
          [-bend + 1.6, way * half, 0, 0.4],
        ],
        { grooves: 2 },
      ),
    );
    const fittings = grip.piece(metal).add(
      rods([
        [-bend, way * half * 0.88, 0.3, 0.17],
        [-Math.max(draw, bend), draw ? 4.4 : 0, 0.3, 0.17],
      ]),
    );
    fittings
      .add(ball([-bend + 1.7, way * half, 0], 0.7))
      .add([...hoop(1.15, 0.32, way * 4.8), ...hoop(1.15, 0.32, way * 5.7)]);
  }
}

/** An arrow whose nock is at the origin. */
export function arrow(at: Clay, [shaft, steel, feather]: readonly StuffName[], length: number): void {
  at.piece(shaft).add(
    rods([
      [0, 0, 0, 0.36],
      [0, length - 2, 0, 0.36],
    ]),
  );
  at.posed({ at: [0, length, 0] })
    .piece(steel)
    .add(plate('0 0!, 1.5 -4.4!, 0 -3.4!, -1.5 -4.4!', 0.5, 1.2));
  at.piece(feather)
    .add(plate('0 1.6!, 1.5 0.4!, 1.4 4, 0 7!, -1.4 4, -1.5 0.4!', 0.25))
    .emboss((x, y) => Math.sin((y + Math.abs(x)) * 7), 0.05);
}

export function star(at: Clay, stuff: StuffName, radius: number, points = 8): void {
  const corners = times(points * 2 + 1, (share, index) => {
    const reach = radius * (index % 2 ? 0.3 : points === 8 && index % 4 ? 0.68 : 1);
    return `${Math.sin(share * 2 * Math.PI) * reach} ${Math.cos(share * 2 * Math.PI) * reach}!`;
  });
  at.piece(stuff).add(plate(corners.slice(1).join(','), radius * 0.26, radius * 0.3));
}

/** A helm's bowl, from the brow to `top`, with riveted ribs. Returns its frame, which is longer than it is wide. */
export function helm(
  head: Clay,
  [steel, trim]: readonly StuffName[],
  { top = 13, point = 0, ribs = 4, brim = 2.2 } = {},
): Clay {
  const frame = head.posed({ at: [0, 0, -0.1], stretch: [1, 1, 1.2] });
  const bowl = frame
    .piece(steel)
    .add(
      lathe(
        `-1 ${brim}!, 8.2 ${brim}!, 7.9 6, ${6 - point * 0.8} ${mix(6, top, 0.55)}, ${3 - point * 1.3} ${top - 0.9 - point * 1.8}, 0 ${top}!, -1 ${top}!`,
      ),
    );
  if (trim === 'gold') bowl.emboss(chasing, 0.035);
  if (ribs) {
    const line = bowl.on(
      [
        [0, brim + 1, 8.4, 0.8],
        [0, 8, 7.4, 0.7],
        [0, top - 2, 4.4, 0.6],
        [0, top, 0.5, 0.5],
      ],
      0,
      8,
    );
    frame
      .piece(trim)
      .add(around(ribs, strand(line, { flat: 0.45, from: [0, 3, 0] })))
      .add(
        around(
          ribs,
          line.flatMap(([x, y, z]) => ball([x, y + 0.15, z + 0.25], 0.26)),
        ),
      );
  }
  return frame;
}

/** Cheek and neck guards under a helm, cut to an outline of `'z y'` points and edged with `trim`. */
export function guards(head: Clay, [steel, trim]: readonly StuffName[], outline: string): Piece {
  const [edge] = throughSide(outline);
  return head
    .piece(steel)
    .add(ball([0, 0, -0.2], [8.3, 17, 10.4]))
    .emboss(
      (x, y, z) =>
        Math.min(Math.max(1 + (edge(x, y, z) + 0.85) * 7, steel === 'iron' ? 0 : chasing(x, y, z) * 0.25), 1),
      0.2,
    )
    .cut(ball([0, 0, -0.2], [7.5, 16, 9.6]))
    .keep([edge], 0.15)
    .stain([(x, y, z) => -0.95 - edge(x, y, z)], trim);
}

export const nasal = (head: Clay, stuff: StuffName, end = -3): Piece =>
  head
    .posed({ at: [0, 2, 10], nod: -14 })
    .piece(stuff)
    .add(
      plate(
        `-1.7 1.5!, 1.7 1.5!, 0.65 -1, 0.75 ${end - 1.2}!, 0 ${end - 2.2}!, -0.75 ${end - 1.2}!, -0.65 -1`,
        0.45,
        0.7,
      ),
    );

/** A bird's wing that rises from the origin and sweeps towards +x. */
export function wing(at: Clay, stuff: StuffName, length: number): void {
  const piece = at.piece(stuff);
  for (const [reach, z] of [
    [1, 0],
    [0.62, 0.5],
    [0.34, 1],
  ])
    times(7, (share) => {
      const long = length * reach * mix(1, 0.5, share);
      const feather = strand(
        [
          [0, 0, 0, 0.5],
          [-long * 0.08, long * 0.45, 0, 1],
          [0, long * 0.8, 0, 0.9],
          [long * 0.12, long, 0, 0.1],
        ],
        { flat: 0.4, grooves: 2 },
      );
      piece.add(posed(feather, { at: [0, 0, z - share * 0.5], tilt: -share * 66 }));
    });
}

/** Tongues of fire that rise from the origin. */
export function flames(at: Clay, height: number, width: number, lean = 0): void {
  (['ember', 'flame'] as const).forEach((stuff, layer) => {
    const piece = at.piece(stuff);
    times(5, (share, index) => {
      const [x, tall] = [
        mix(-width, width, share) * (1 - layer * 0.45),
        height * (1 - Math.abs(share - 0.5) * 0.9) * (1 - layer * 0.38),
      ];
      const knot = (t: number): Vec => [
        x * Math.sin(0.5 + t * 1.9) + noise(index, t * 2.2, layer) * t * width * 0.6 + lean * t * t,
        tall * t,
        layer * width * 0.45,
      ];
      piece.add(
        strand(
          times(5, (t) => [...knot(t), width * 0.5 * Math.sin(0.8 + t * 2.3)]),
          { grooves: 2 },
        ),
        0.2,
      );
    });
    piece.keep(beyond([0, -1, 0], [0, 1, 0]));
  });
}
