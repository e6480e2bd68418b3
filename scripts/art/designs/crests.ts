import { pointed, type Carving, type Design, type Strand } from '../relief/carving.ts';
import { seededRandom } from '../../../src/engine/index.ts';
import { mix, pointsOf, leafShape, polar, spaced, symmetric, times, type Point } from '../relief/curves.ts';
import type { MaterialName } from '../relief/materials.ts';
import { jewel } from './gear.ts';

/** The left half of the tree: boughs, the twigs that fork from them, and roots. */
const BOUGHS = [
  '256 410, 236 350, 186 330, 130 340, 88 318, 84 284, 108 276, 116 296',
  '256 370, 236 296, 190 268, 140 258, 114 224, 128 196, 152 204, 148 222',
  '256 320, 240 240, 204 204, 184 166, 200 140, 220 150, 214 166',
];
const TWIGS = [
  '200 332, 166 352, 150 380, 166 392',
  '180 330, 160 306, 164 288',
  '204 274, 184 244, 184 222',
  '254 230, 240 190, 240 164',
];
const ROOTS = ['254 390, 236 444, 192 466, 150 458, 132 474, 146 488', '254 410, 238 466, 200 496'];

export function whiteTree(carving: Carving, name: MaterialName, leaves: MaterialName): void {
  const limb = (curve: string, width: number): Strand => ({
    curve,
    width,
    taper: (along) => 1 - along * 0.7,
    lift: 0.5,
    grain: 2,
  });
  const mirrored = ({ curve, ...rest }: Strand): Strand => ({
    ...rest,
    curve: spaced(curve, 60).map(([x, y]): Point => [512 - x, y]),
  });
  const sprout = ([x, y]: Point, degrees: number, length: number): Carving =>
    carving.mass(leaves, leafShape([[x, y], polar(x, y, length, degrees)], length * 0.46), {
      rise: 4,
      round: 9,
      chisel: true,
      stiff: 3,
    });
  carving.whole(() => {
    carving.both(() => {
      for (const bough of BOUGHS) {
        const points = spaced(bough, 12);
        for (let index = 4; index < 10; index++) {
          const [[ax, ay], [bx, by]] = [points[index], points[index + 1]];
          sprout(points[index], (Math.atan2(bx - ax, ay - by) * 180) / Math.PI - 62, 42 - index);
        }
      }
      sprout([256, 146], -42, 38);
    });
    sprout([256, 146], 0, 56);
    const half = [
      ...BOUGHS.map((bough) => limb(bough, 25)),
      ...TWIGS.map((twig) => limb(twig, 13)),
      ...ROOTS.map((root) => limb(root, 24)),
    ];
    const trunk: Strand = {
      curve: '256 508, 256 136',
      width: 40,
      taper: (along) => Math.min(0.1 + along * 3.6, 1.22 - along),
      grain: 3,
    };
    carving.strands(name, [...half, ...half.map(mirrored), trunk]);
  });
}

export const starredTree: Design = (carving) => {
  whiteTree(carving, 'white', 'gold');
  for (let index = -3; index <= 3; index++) {
    const [x, y] = polar(256, 254, 214, index * 26);
    jewel(carving, 'gold', x, y, 35, 8);
  }
};

export const lidlessEye: Design = (carving) => carving.at(256, 258, 0.9, burningEye);

const burningEye: Design = (carving) => {
  const random = seededRandom(9);
  const almond = (reach: number, open: number): string =>
    `${256 - reach} 262, ${322 - reach} ${262 - open * 0.36}, 192 ${262 - open * 0.84}, 256 ${262 - open}`;
  const lids = (reach: number, open: number): Point[] =>
    symmetric([
      ...pointsOf(almond(reach, open), false).toReversed(),
      ...pointsOf(almond(reach, -open), false),
    ]);
  const tongues = (count: number, length: number, width: number): Strand[] =>
    [1, -1].flatMap((up) =>
      spaced(almond(196, 78 * up), count).flatMap(([x, y], index) => {
        const inward = index / (count - 1);
        const reach = length * mix(0.5, up > 0 ? 1 : 0.86, inward) * ((count - index) % 2 ? 1 : 0.76);
        const [heading, phase] = [-(1 - inward) * 56, random() * 2];
        const line = times(16, (along) =>
          polar(0, 0, along * reach, heading * (1 - along * 0.25) + Math.sin(along * 7 + phase) * 9),
        );
        return (index < count - 1 ? [1, -1] : [1]).map((side): Strand => ({
          curve: line.map(([u, v]): Point => [256 + (x + u - 256) * side, y + v * up]),
          width,
          taper: pointed,
          grain: 2,
          lift: 1 + random() * 3,
        }));
      }),
    );
  carving.whole(() => {
    carving.strands('cinders', tongues(7, 180, 58), { rise: 0.22 });
    carving.strands('coals', tongues(9, 134, 40), { rise: 0.24 });
    carving.strands('ember', tongues(11, 86, 26), { rise: 0.24 });
  });
  carving.mass('black', lids(240, 104), { rise: 7, round: 10, lift: 3, stiff: 30 });
  carving.mass('coals', lids(196, 86), { rise: 12, round: 70, lift: -5 });
  carving.join(() => {
    for (const [name, wide, tall] of [
      ['ember', 128, 84],
      ['flame', 62, 76],
    ] as const) {
      const rays = times(56, (turn): Strand => {
        const [u, v] = polar(0, 0, mix(0.78, 1, random()), turn * 354);
        return {
          curve: [
            [256, 262 + v * 44],
            [256 + u * wide, 262 + v * tall],
          ],
          width: 13,
          taper: pointed,
        };
      });
      carving.strands(name, rays, { rise: 0.2 });
    }
  });
  carving.inlay('void', symmetric('256 178!, 236 262, 256 346!'), 5);
};

export function whiteHand(carving: Carving): void {
  const hand =
    '196 490, 160 420, 96 350, 48 286, 84 268, 166 330!, 150 230, 118 90, 160 78, 208 236!, 206 130, 206 30, 252 30, 264 228!, ' +
    '286 130, 304 48, 348 60, 318 244!, 360 180, 396 130, 428 156, 372 290, 356 400, 320 490';
  carving.inlay('white', hand, -3);
}
