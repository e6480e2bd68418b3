import type { Clay } from '../clay/clay.ts';
import { around, ball, both, hoop, lathe, plate, posed, rods } from '../clay/shapes.ts';
import type { Design } from '../medallion.ts';
import { sword } from '../parts/arms.ts';
import { arm, bust, cloak, hood, pauldrons } from '../parts/body.ts';

/** Nothing, with two points of fire in it. */
function emptiness(at: Clay): void {
  at.piece('void').add(ball([0, -3, 0], [8, 13, 7]));
  at.piece('ember')
    .add(both(posed(ball([0, 0, 0], [1.45, 0.42, 0.6]), { at: [2.7, -0.6, 6.8], tilt: 17 })))
    .stain(both(ball([2.5, -0.65, 7.3], 0.55)), 'flame');
}

export const witchKing: Design = {
  field: 'morgul',
  sculpt(clay) {
    const [at, body] = bust(clay, { at: [13, -5, 0], size: 2.3, turn: -12, nod: 5, tilt: 2 }, { turn: 8 });
    hood(at, 'sable', { opening: 5.6, top: 3.6 });
    emptiness(at);
    cloak(body, 'sable');
    pauldrons(body.posed({ at: [0, 2, 1] }), 'iron', 'steel', 7);
    const crown = at.proud.posed({ at: [0, 5.2, 0], stretch: [1, 1, 1.22] });
    const spike = (tall: number): string =>
      `-1.7 0!, 0 -3!, 1.7 0!, 0.7 3, 1.1 ${tall * 0.5}!, 0 ${tall}!, -1.1 ${tall * 0.5}!, -0.7 3`;
    crown
      .piece('steel')
      .add(lathe('8.6 1.6!, 9.7 1.6!, 10 -1!, 8.6 -1!'))
      .add([...hoop(9.9, 0.35, -1), ...hoop(9.6, 0.35, 1.6)])
      .add(around(7, posed(plate(spike(15), 0.8, 1.2), { at: [0, 0.5, 9.8], nod: 7 })))
      .add(
        posed(around(7, posed(plate(spike(9), 0.6, 1), { at: [0, 1, 9.6], nod: 14, size: 0.8 })), {
          turn: 180,
        }),
      );
    crown.piece('ember').add(ball([0, 0.3, 10.5], [0.6, 0.95, 0.5]));
    const pose = { at: [-21, -46, 50], size: 2.25, tilt: 14 } as const;
    const mace = clay.proud.posed(pose);
    mace
      .piece('iron')
      .add(rods('0 -4 0 1.1, 0 19 0 1'))
      .add(around(6, posed(plate('0 7!, 2 9, 5 12!, 3.4 13.5!, 4.6 16!, 0 19!', 0.5, 1), { turn: -90 })))
      .add(rods('0 18 0 1, 0 22 0 0.1'));
    arm(clay, clay.posed(pose).sided(-1), '-40 -60 10 4', ['steel', 'black', 'iron']);
  },
};

export const ringwraith: Design = {
  field: 'morgul',
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [6, 11, 4], size: 2.55, turn: 30, nod: 10, tilt: -4 },
      { turn: 25, nod: 14 },
      12.5,
    );
    hood(at, 'sable', { opening: 5.8, top: 4, peak: 4 });
    emptiness(at.posed({ at: [0, -0.8, 1.6] }));
    cloak(body, 'sable', [0, -5, 8.5], false);
    const pose = { at: [-19, -38, 50], size: 2.2, tilt: -66 } as const;
    sword(clay.posed(pose), ['steel', 'iron'], 30, 1.9);
    arm(clay, clay.posed(pose), '-30 -66 30 5', ['steel', 'black', 'iron']);
  },
};
