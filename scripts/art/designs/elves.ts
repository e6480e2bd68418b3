import { sampled } from '../clay/curves.ts';
import { folds } from '../clay/patterns.ts';
import { ball, both, plate, posed, strand } from '../clay/shapes.ts';
import { times } from '../clay/space.ts';
import type { Design } from '../medallion.ts';
import { arrow, bow, guards, helm, star } from '../parts/arms.ts';
import { arm, bare, bust, cloak, gorget, leafClasp, mail, pauldrons, torso } from '../parts/body.ts';
import { braid, mane } from '../parts/hair.ts';
import { head, WOMAN, type Face } from '../parts/head.ts';

const ELF: Face = {
  ears: 2.4,
  youth: 0.4,
  cheekbones: 0.45,
  cheeks: -0.15,
  jaw: -0.25,
  slight: 0.6,
  brow: -0.1,
  nose: { wide: 0.86 },
  mouth: 0.94,
  neck: 0.86,
  eyes: 1.06,
  lids: 0.88,
};
const LEAF = '0 0!, 1.1 1.5, 0.8 3, 0 4.8!, -0.8 3, -1.1 1.5';

export const legolas: Design = {
  field: 'forest',
  key: [0.68, 0.55, 0.5],
  sculpt(clay) {
    const [at, body] = bust(clay, { at: [2, 8, 0], size: 2.4, turn: 56, nod: 4 }, { turn: 8, size: 1.8 });
    head(at, body, { ...ELF, frown: 0.7, brows: ['honey', 0.85], gaze: [0.25, 0], lids: 0.78 });
    braid(
      mane(at, 'gold', { length: 21, behindEars: true, wave: 0.6, wind: [0, 2, -7] }),
      '-6 5 5.5 0.7, -8.2 4.4 0 0.9, -7.5 3.6 -6 0.9, -3 2 -10.5 0.8',
      6,
    );
    mail(body, 'gold');
    cloak(body, 'slate');
    leafClasp(body);
    const grip = { at: [36, -25, 6], size: 1.6, tilt: -1 } as const;
    bow(clay.posed({ ...grip, at: [37, -25, 4] }), ['ivory', 'gold'], 32, 28);
    arm(clay, clay.posed({ ...grip, turn: 50 }).sided(-1), '16 -34 4 4.4', ['ivory', 'slate', 'gold']);
    arrow(clay.proud.posed({ at: [-7, -16.6, 28], size: 1.6, tilt: -92 }), ['gold', 'silver', 'white'], 33);
    arm(clay, clay.posed({ at: [-7, -20, 29], size: 1.6, turn: 62 }).sided(-1), '-46 -33 26 4.4', [
      'ivory',
      'slate',
      'gold',
    ]);
  },
};

export const arwen: Design = {
  field: 'violet',
  key: [-0.62, 0.55, 0.55],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [10, 7, 0], size: 2.9, turn: -38, nod: 9, tilt: 5, stretch: [0.98, 0.92, 0.95] },
      { turn: -14, stretch: [0.76, 0.85, 0.72] },
      13.5,
    );
    const skin = head(at, body, {
      ...WOMAN,
      ears: 2.2,
      smile: 0.45,
      lids: 0.95,
      brows: ['ebony', 0.62],
      gaze: [0.25, 0],
    });
    mane(at, 'ebony', { length: 27, wave: 1.2, waves: 2.6, wind: [2, 0, 1] });
    const wreath = at.piece('silver');
    const line = sampled('0 4.8 9.6 0.22, 4.2 6.2 8.8 0.25, 7.5 6.2 4.6 0.25, 8.4 5.6 -1 0.25', 8);
    wreath.add(both(strand(line)));
    line
      .slice(1)
      .forEach(([x, y, z], step) =>
        wreath.add(
          both(
            posed(posed(plate(LEAF, 0.35, 0.9), { tilt: step % 2 ? -55 : -125 }), {
              at: [x, y, z + 0.2],
              size: 0.6,
              turn: 20 + step * 13,
            }),
          ),
        ),
      );
    star(at.posed({ at: [0, 4.8, 9.9] }), 'starlight', 1.7);
    bare(skin, at, body, 0);
    body
      .piece('gold')
      .add(
        both(
          sampled('6.4 1 1.5 1, 4.6 -2.4 6.4 1, 0 -5.5 9 1', 16).flatMap(([x, y, z]) =>
            ball([x, y, z], 0.36),
          ),
        ),
      );
    star(body.posed({ at: [0, -6.6, 10.4], stretch: [1.1, 1, 1] }), 'starlight', 2.4);
    const gown = torso(body, 'blue', 1.6)
      .emboss(folds([0, -22, 10], 26), 0.5)
      .cut(ball([0, 2, 4], [10, 13.5, 16]));
    body.piece('gold').add(both(strand(gown.on('10 0 0 0.6, 8 -6 8 0.6, 0 -11 12 0.6'))));
  },
};

export const haldir: Design = {
  field: 'teal',
  key: [-0.72, 0.56, 0.4],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [12, 6, 0], size: 2.7, turn: -68, nod: -5, stretch: [1, 1.02, 0.97] },
      { turn: -30, size: 2.1 },
    );
    head(at, body, {
      ...ELF,
      ears: 3,
      chin: 0.4,
      slight: 0,
      frown: 0.3,
      nose: { out: 1.12, long: 1.04, hook: 0.25, wide: 0.9 },
      brows: ['honey', 0.8],
    });
    const hair = mane(at, 'white', { length: 25, behindEars: true, wave: 0.8, waves: 2.4 });
    const wreath = at.piece('gold');
    const line = hair.on('1 7.4 8.6 0.25, 6 6.6 5.5 0.25, 8.4 5.4 -1 0.25, 5 3.5 -9 0.25', 0.2, 8);
    wreath.add(both(strand(line)));
    line.forEach(([x, y, z], step) =>
      [-1, 1].forEach((way) =>
        wreath.add(
          both(
            posed(posed(plate(LEAF, 0.4, 1), { tilt: 90 + way * 32, nod: 14 }), {
              at: [x, y, z],
              size: 0.85,
              turn: 30 + step * 15,
            }),
          ),
        ),
      ),
    );
    mail(body, 'gold', 1.5);
    cloak(body, 'slate', [5, -5, 8.5]);
    leafClasp(body, [5, -5.5, 10.5]);
  },
};

export const elf: Design = {
  field: 'teal',
  sculpt(clay) {
    const [at, body] = bust(clay, { at: [3, 1, 0], size: 2.5, turn: 44, nod: 4 }, { turn: 15, size: 2 });
    head(at, body, { ...ELF, ears: undefined, frown: 0.5, gaze: [-0.1, 0] });
    mane(at, 'white', { length: 22, wave: 0.9, wind: [-2, 0, -4], under: -3 });
    const bowl = helm(at, ['gold', 'gold'], { top: 13.5, point: 0.4, ribs: 0, brim: 2.6 });
    guards(
      at,
      ['gold', 'silver'],
      '12 4!, 12 0.4!, 8.6 2.2, 6.2 0.6, 7 -4!, 5.6 -10!, 2.6 -4, -2 -3, -12 -7!, -12 4!',
    );
    // Long leaves sweep back from the brow, one over another.
    times(4, (share) =>
      bowl.piece('gold').add(
        both(
          strand(
            [
              [0.4, 2.6 + share, 8.5, 0.3],
              [5.6 - share * 3.6, 4.6 + share * 4, 6.6 - share * 0.4, 1.5],
              [8.2 - share * 5, 6.4 + share * 6, 0, 1.7],
              [8.4 - share * 5, 10 + share * 5, -7.5, 0.1],
            ],
            { flat: 0.4, grooves: 2, from: [0, 3, 0] },
          ),
        ),
      ),
    );
    at.proud
      .posed({ turn: -90 })
      .piece('silver')
      .add(plate('10 5!, 9.5 12, 4 16.6, -9 18!, -3 15.5, -3 12!', 0.7, 2));
    at.piece('green').add(ball([0, 3.6, 10.5], [0.8, 1.3, 0.6]));
    mail(body, 'gold', 1.9);
    gorget(body, 'gold', 'silver');
    pauldrons(body, 'gold', 'silver');
    bow(clay.posed({ at: [33, -30, 36], size: 1.7, tilt: -8 }), ['ivory', 'gold'], 29);
  },
};
