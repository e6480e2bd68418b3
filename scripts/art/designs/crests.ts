import { pointed, type Carving, type Design, type Strand } from '../relief/carving.ts';
import { leafShape, oval, polar, spaced, symmetric, times, type Point } from '../relief/curves.ts';
import type { MaterialName } from '../relief/materials.ts';
import { jewel } from './gear.ts';

const BOUGHS = [
  '254 380, 214 338, 150 342, 100 326, 84 290, 108 274, 122 294',
  '254 330, 214 280, 158 268, 124 236, 130 202, 156 206, 156 226',
  '255 276, 226 226, 190 196, 182 158, 206 144, 216 166',
  '256 220, 244 170, 238 128',
];
const ROOTS = [
  '252 400, 232 450, 186 470, 150 462, 140 478',
  '254 420, 240 470, 206 496',
  '256 430, 256 506',
];

export function whiteTree(carving: Carving, name: MaterialName, leaves: MaterialName): void {
  carving.whole(() => {
    const limb = (curve: string, width: number): Strand => ({
      curve,
      width,
      taper: (along) => 1 - along * 0.62,
      grain: 2,
    });
    const mirrored = ({ curve, ...rest }: Strand): Strand => ({
      ...rest,
      curve: spaced(curve, 60).map(([x, y]): Point => [512 - x, y]),
    });
    carving.both(() => {
      for (const bough of BOUGHS.slice(0, 3))
        for (const [index, [x, y]] of spaced(bough, 9).slice(2, 6).entries())
          carving.mass(
            leaves,
            leafShape([[x, y], polar(x, y, 42, -150 + index * 24 + (370 - y) * 0.24)], 17),
            { rise: 4, round: 8, chisel: true, stiff: 3 },
          );
    });
    const half = [
      ...BOUGHS.map((bough) => limb(bough, 19)),
      ...ROOTS.map((root) => ({ ...limb(root, 22), taper: pointed })),
    ];
    carving.strands(name, [
      ...half,
      ...half.map(mirrored),
      { ...limb('256 440, 256 130', 38), lift: 3, grain: 3 },
    ]);
    carving.mass(leaves, leafShape('256 146, 256 84', 26), { rise: 6, round: 12, chisel: true });
  });
}

export const starredTree: Design = (carving) => {
  whiteTree(carving, 'gold', 'gold');
  for (let index = -3; index <= 3; index++) {
    const [x, y] = polar(256, 254, 214, index * 26);
    jewel(carving, 'gold', x, y, 35, 8);
    carving.join(() => carving.mass('sapphire', oval(x, y, 10), { rise: 5, round: 9 }));
  }
};

export const lidlessEye: Design = (carving) => {
  const tongues = (count: number, reach: number, width: number): Strand[] =>
    times(count + 1, (turn, index): Strand => {
      const degrees = turn * 360;
      const length = reach * (index % 2 ? 0.84 : 1);
      const lean = Math.sign(Math.sin((degrees * Math.PI) / 180 + 1e-6));
      const curve = times(16, (along) =>
        polar(
          256,
          256,
          70 + (length - 70) * along,
          degrees + Math.sin(along * 6.5) * 4.5 * (degrees % 180 ? lean : 0.4),
        ),
      );
      return { curve, width, taper: pointed, grain: 2, lift: index % 2 ? 1 : 3 };
    }).slice(1);
  carving.strands('coals', tongues(24, 250, 52), { rise: 0.22 });
  carving.join(() => carving.strands('ember', tongues(24, 196, 26), { rise: 0.2 }));
  const almond = (reach: number, open: number): Point[] =>
    symmetric(
      `256 ${256 - open}, 186 ${256 - open * 0.78}, ${300 - reach} ${256 - open * 0.24}, ${256 - reach} 256!, ${300 - reach} ${256 + open * 0.24}, 186 ${256 + open * 0.78}, 256 ${256 + open}`,
    );
  carving.mass('black', almond(226, 118), { rise: 9, round: 14, lift: 4, stiff: 30 });
  carving
    .mass('ember', almond(176, 90), { rise: 14, round: 70, lift: -6 })
    .inlay('flame', oval(256, 256, 56, 80), 0);
  for (let degrees = 0; degrees < 360; degrees += 10)
    carving.cut([polar(256, 256, 34, degrees), polar(256, 256, degrees % 20 ? 110 : 160, degrees)], 7, 2.6);
  carving.inlay('void', symmetric('256 168!, 234 256, 256 344!'), 5);
};

export function whiteHand(carving: Carving): void {
  carving.inlay('white', '160 270, 256 236, 356 270, 362 390, 316 470, 206 470, 160 400', -3);
  for (const finger of [
    '186 330, 132 70',
    '238 320, 220 10',
    '282 320, 308 24',
    '326 340, 400 110',
    '230 450, 56 280',
  ])
    carving.inlay('white', leafShape(finger, 58), 0);
}
