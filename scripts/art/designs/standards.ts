import type { Clay } from '../clay/clay.ts';
import { noise } from '../clay/patterns.ts';
import { ball, hoop, outlined, plate, posed, rods, strand, type Field } from '../clay/shapes.ts';
import { radians, times } from '../clay/space.ts';
import type { StuffName } from '../clay/stuffs.ts';
import type { Design } from '../medallion.ts';
import { spear, star } from '../parts/arms.ts';
import { lidlessEye, whiteTree } from '../parts/heraldry.ts';

/** Cloth that flies from a pole at x = -30. It lies calm in the middle, where its device is. */
function banner(clay: Clay, outline: string, [cloth, hem]: readonly StuffName[]): void {
  const edge = outlined(outline);
  const billow: Field = (x, y) =>
    (Math.sin(x * 0.2 + y * 0.11 + noise(x * 0.03, y * 0.03, 1) * 1.6) * 3.2 +
      Math.sin(x * 0.47 + y * 0.3) * 0.7) *
      Math.min((x + 34) / 30, 1) -
    5;
  clay
    .piece(cloth)
    .add([
      (x, y, z) =>
        Math.max(edge(x, y), (Math.abs(z - billow(x, y, 0)) - (edge(x, y) > -2.2 ? 0.9 : 0.6)) * 0.75),
    ])
    .stain([(x, y) => -2.2 - edge(x, y)], hem);
  for (const y of [22, 6, -10, -24])
    clay.piece(hem).add(posed(hoop(2.6, 0.8), { at: [-31, y, -3], nod: 14 }));
}

export const goodFlag: Design = {
  field: 'amber',
  key: [0.45, 0.5, 0.74],
  sculpt(clay) {
    banner(
      clay.proud,
      '-30 26!, -12 30, 10 26, 28 29, 45 22!, 38 10, 35 0!, 39 -12, 45 -28!, 26 -30, 8 -35, -12 -29, -30 -28!',
      ['blue', 'gold'],
    );
    whiteTree(clay.proud.posed({ at: [2, -1, -0.5], size: 0.6 }), 'white', 'gold');
    times(7, (share) =>
      star(
        clay.proud.posed({
          at: [
            2 + Math.sin(radians(share * 156 - 78)) * 26,
            -1 + Math.cos(radians(share * 156 - 78)) * 23.5,
            1,
          ],
        }),
        'white',
        3,
      ),
    );
    spear(clay.proud.posed({ at: [-31, 16, -3], size: 1.6 }), ['gold', 'gold', 'ivory'], 20);
    clay.proud
      .piece('gold')
      .add(strand('-31 29 0 0.7, -37 22 1 0.7, -36 10 1 0.7, -38 0 1 0.7'))
      .add(rods('-38 0 1 1.2, -38 -8 1 2.2', { grooves: 5 }))
      .add(ball([-38, 0, 1], 1.8));
  },
};

export const evilFlag: Design = {
  field: 'furnace',
  sculpt(clay) {
    banner(
      clay.proud,
      '-30 26!, -10 30, 12 26, 46 28!, 36 18!, 47 11!, 37 5!, 45 -7!, 35 -10!, 44 -27!, 29 -22!, 25 -38!, 15 -27!, 6 -39!, -2 -28!, -12 -35!, -18 -27!, -30 -28!',
      ['sable', 'blood'],
    );
    lidlessEye(clay.proud.posed({ at: [4, -1, 4], size: 0.62, stretch: [1, 0.92, 1] }));
    const pole = clay.proud.posed({ at: [-31, 0, -3] });
    pole
      .piece('steel')
      .add(rods('0 -48 0 1.7, 0 32 0 1.6'))
      .add(plate('0 28!, 6 32, 8 43!, 4 35.5!, 2 35!, 0 49!, -2 35!, -4 35.5!, -8 43!, -6 32', 1.3, 1.8));
  },
};

export const goodCrest: Design = {
  field: null,
  key: [0.3, 0.5, 0.8],
  sculpt(clay) {
    whiteTree(clay, 'white', 'gold');
    times(7, (share) =>
      star(
        clay.posed({
          at: [Math.sin(radians(share * 156 - 78)) * 41.8, Math.cos(radians(share * 156 - 78)) * 41.8, 0],
        }),
        'gold',
        7,
      ),
    );
  },
};

export const evilCrest: Design = { field: null, key: [0.3, 0.5, 0.8], sculpt: lidlessEye };
