import { seededRandom } from '../../../src/engine/index.ts';
import type { Clay } from '../clay/clay.ts';
import { knotsOf, sampled } from '../clay/curves.ts';
import { ball, both, plate, posed, rods, strand, throughFront, type Shape } from '../clay/shapes.ts';
import { mix, norm, radians, times } from '../clay/space.ts';
import type { StuffName } from '../clay/stuffs.ts';

/** The right half of the tree: boughs, the twigs that fork from them, and roots. Each device is 100 across. */
const BOUGHS = [
  '0 -30, 3.9 -18.4, 13.7 -14.5, 24.6 -16.4, 32.8 -12.1, 33.6 -5.5, 28.9 -3.9, 27.3 -7.8',
  '0 -22.3, 3.9 -7.8, 12.9 -2.3, 22.7 -0.4, 27.7 6.3, 25 11.7, 20.3 10.2, 21.1 6.6',
  '0 -12.5, 3.1 3.1, 10.2 10.2, 14.1 17.6, 10.9 22.7, 7 20.7, 8.2 17.6',
];
const TWIGS = [
  '10.9 -14.8, 17.6 -18.8, 20.7 -24.2, 17.6 -26.6',
  '14.8 -14.5, 18.8 -9.8, 18 -6.3',
  '10.2 -3.5, 14.1 2.3, 14.1 6.6',
  '0.4 5.1, 3.1 12.9, 3.1 18',
];
const ROOTS = [
  '0.4 -26.2, 3.9 -36.7, 12.5 -41, 20.7 -39.5, 24.2 -42.6, 21.5 -45.3',
  '0.4 -30, 3.5 -41, 10.9 -46.9',
];

const tapered = (line: string, radius: number): number[][] =>
  knotsOf(line, 2).map(([x, y], at, all) => [x, y, 0, radius * (1 - (0.68 * at) / (all.length - 1))]);

export function whiteTree(at: Clay, wood: StuffName, leaves: StuffName): void {
  const tree = at
    .piece(wood)
    .add(strand('0 -48 0 0.5, 0 -32 0 3.7, 0 -14 0 2.9, 0 5 0 1.9, 0 23 0 0.9', { grooves: 3 }));
  for (const [lines, radius] of [
    [BOUGHS, 2.6],
    [TWIGS, 1.35],
    [ROOTS, 2.4],
  ] as const)
    for (const line of lines) tree.add(both(strand(tapered(line, radius))), 0.5);
  const leaf = plate('0 0!, 1.7 2.8, 1.2 5.2, 0 8!, -1.2 5.2, -1.7 2.8', 0.9, 1.7);
  const foliage = at
    .piece(leaves)
    .add(posed(leaf, { at: [0, 21.5, 0], size: 1.35 }))
    .add(both(posed(leaf, { at: [0, 21.5, 0], tilt: -42 })));
  for (const bough of BOUGHS)
    sampled(tapered(bough, 1), 12).forEach(([x, y], step, line) => {
      if (step < 3 || step > 8) return;
      const heading = (Math.atan2(line[step + 1][1] - y, line[step + 1][0] - x) * 180) / Math.PI;
      foliage.add(both(posed(leaf, { at: [x, y, 0], tilt: heading - 152, size: 1 - step * 0.02 })));
    });
}

export function lidlessEye(at: Clay): void {
  const random = seededRandom(9);
  for (const [stuff, count, length, width, z] of [
    ['cinder', 7, 33, 5.4, -7],
    ['coals', 9, 25, 3.6, -4],
    ['ember', 11, 15, 2, -2],
  ] as const) {
    const fire = at.piece(stuff);
    for (const up of [1, -1])
      times(count, (out, index) => {
        const [x, y] = [out * 34, up * 14 * (1 - out * out)];
        const [reach, phase] = [
          length * mix(up > 0 ? 1 : 0.86, 0.5, out) * (index % 2 ? 0.76 : 1),
          random() * 2,
        ];
        const tongue = times(8, (t) => {
          const heading = radians(out * 56 * (1 - t * 0.25) + Math.sin(t * 7 + phase) * (index ? 9 : 0));
          return [
            x + Math.sin(heading) * t * reach,
            y + up * Math.cos(heading) * t * reach,
            z + phase * 0.5,
            width * (1.03 - t ** 1.4),
          ];
        });
        fire.add(both(strand(tongue, { flat: 0.5, grooves: 2 })));
      });
  }
  const lids = at.piece('black');
  for (const up of [1, -1])
    lids.add(
      both(
        strand([
          [0, up * 17, 3, 2],
          [11, up * 14.6, 3, 2],
          [27, up * 6, 2, 2.1],
          [42, 0, 1, 0.8],
        ]),
      ),
      0.6,
    );
  const blaze = (wide: number, tall: number): Shape => [
    (x, y) => (norm(x / wide, y / tall) - 1 + 0.17 * Math.sin(Math.atan2(y * 1.6, x) * 46)) * 3,
  ];
  at.piece('coals')
    .add(ball([0, 0, 0], [38, 19, 4]))
    .keep(throughFront('-38 0!, -12 14.5, 0 17, 12 14.5, 38 0!, 12 -14.5, 0 -17, -12 -14.5'))
    .emboss((x, y) => Math.sin(Math.atan2(y * 1.6, x) * 46 + Math.sin(x * 0.9)), 0.14)
    .stain(blaze(25, 17), 'ember')
    .stain(blaze(9.5, 13.5), 'flame');
  at.posed({ at: [0, 0, 4.2] })
    .piece('void')
    .add(plate('0 15!, 3.5 0, 0 -15!, -3.5 0', 0.5));
}

/** Saruman's badge as a prism along z, ten high, for staining. */
export const whiteHand = (): Shape => {
  const marks = [
    ...rods('0 -2.4 0 2, 0.1 -1.2 0 2.1'),
    ...[
      '-1.4 -2.6 0 0.8, -3.8 0 0 0.55',
      '-1.3 0 0 0.65, -2.1 4 0 0.52',
      '-0.1 0 0 0.65, -0.3 5 0 0.52',
      '0.9 0 0 0.65, 1.5 4.5 0 0.52',
      '1.6 -0.8 0 0.6, 3.1 2.8 0 0.48',
    ].flatMap((finger) => rods(finger)),
  ];
  return marks.map((mark) => (x, y, z) => Math.max(mark(x, y, 0), -z));
};
