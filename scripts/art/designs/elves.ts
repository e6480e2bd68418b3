import { sampled } from '../clay/curves.ts';
import { brocade, folds, scales } from '../clay/patterns.ts';
import { around, ball, both, lathe, plate, rods, strand } from '../clay/shapes.ts';
import { times } from '../clay/space.ts';
import type { Design } from '../medallion.ts';
import { arrow, bow, guards, helm, star } from '../parts/arms.ts';
import {
  bare,
  bust,
  cloak,
  gorget,
  jacket,
  leafClasp,
  mail,
  pauldrons,
  strap,
  torso,
} from '../parts/body.ts';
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
  key: [0.6, 0.56, 0.56],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [3, 4, 0], size: 3.1, turn: 25, nod: 5, tilt: -3, stretch: [0.97, 0.96, 0.95] },
      { turn: 12, size: 2.1 },
      11.8,
    );
    head(at, body, {
      ...ELF,
      ears: 3.2,
      cheekbones: 0.5,
      cheeks: 0,
      youth: 0.65,
      frown: 1.25,
      smile: -0.3,
      brows: ['chestnut', 1.2],
      gaze: [-0.35, -0.03],
      lids: 0.82,
      skin: 'fair',
      iris: 0x4c84ac,
      eyes: 1.16,
      lashes: 1.3,
      jaw: 0.1,
    });
    const hair = mane(at, 'platinum', { length: 21, behindEars: true, wave: 0.45, wind: [-2, 3, -7] });
    braid(hair, '-5.6 4.6 5.4 0.6, -7.3 -1 3.6 0.85, -7 -7 3 0.85, -6.6 -15 5.4 0.6', 7);
    torso(body, 'linen');
    jacket(body, 'forest', 'gold', 3.6).emboss(scales(2.8), 0.25);
    strap(body, -1, 8);
    bow(clay.posed({ at: [33, -38, 34], size: 2.3, tilt: -12 }), ['honey', 'gold'], 27);
    times(3, (share) =>
      arrow(
        clay.posed({ at: [-39 + share * 9, -10 + share * 3, 26], size: 2.5, tilt: 196 - share * 7 }),
        ['honey', 'silver', 'white'],
        30,
      ),
    );
  },
};

export const arwen: Design = {
  field: 'violet',
  key: [-0.62, 0.4, 0.66],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [9, 3, 0], size: 3.1, turn: -22, nod: 4, tilt: 7, stretch: [0.98, 0.93, 0.93] },
      { turn: -6, size: 2.75, stretch: [0.76, 0.85, 0.72] },
      11.8,
    );
    const skin = head(at, body, {
      ...WOMAN,
      smile: 0.8,
      lids: 0.92,
      brows: ['raven', 0.85],
      gaze: [0.3, -0.03],
      skin: 'porcelain',
      iris: 0x7890c0,
      rouge: [0xe08490, 0xffd8dc],
    });
    mane(at, 'raven', { length: 27, wave: 1.4, waves: 2.6, wind: [0, 0, 5] });
    // Her cap of silver lace, netted with gems.
    const lace = at.posed({ at: [0, 2.8, -0.6], nod: -12 });
    const net = lace
      .piece('silver')
      .add(ball([0, 0, 0], [10, 10.9, 11.5]))
      .cut(ball([0, 0, 0], [9.5, 10.4, 11]));
    net.keep([
      (x, y, z) =>
        Math.max(
          Math.min(
            Math.abs(y - 1.6) - 0.45,
            ...[1, -1].map((way) => Math.abs(Math.sin(Math.atan2(x, z) * 7 + way * y * 0.62)) * 0.9 - 0.15),
          ),
          1.1 - y,
        ),
    ]);
    lace
      .posed({ stretch: [1, 1, 1.16] })
      .piece('white')
      .add(around(28, ball([0, 0.7, 9.8], 0.42)));
    star(at.posed({ at: [0, 5.9, 11.3] }), 'starlight', 2.1);
    bare(skin, at, body, -2);
    body
      .piece('gold')
      .add(
        both(
          sampled('6.4 1 1.5 1, 4.6 -2.4 6.4 1, 0 -5.5 9 1', 16).flatMap(([x, y, z]) =>
            ball([x, y, z], 0.36),
          ),
        ),
      );
    star(body.posed({ at: [0, -6, 10.4], stretch: [1.1, 1, 1] }), 'starlight', 2.4);
    torso(body, 'blue', 1.6)
      .emboss(folds([0, -22, 10], 26), 0.5)
      .cut(ball([0, 2, 4], [10, 13.5, 16]))
      .stain([brocade(3)], 'silver')
      .stain(ball([0, 2, 4], [11.2, 14.7, 17]), 'gold');
  },
};

export const haldir: Design = {
  field: 'teal',
  key: [-0.7, 0.5, 0.52],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [9, 6, 0], size: 3, turn: -27, nod: 0, tilt: -3, stretch: [0.95, 1, 0.95] },
      { turn: 10, size: 2.3 },
      12,
    );
    head(at, body, {
      ...ELF,
      ears: 3.4,
      youth: 0.3,
      cheekbones: 0.5,
      cheeks: -0.25,
      chin: 0.2,
      slight: 0.5,
      frown: 0.6,
      smile: -0.4,
      lips: 0.95,
      lids: 0.88,
      nose: { out: 1.12, long: 1.06, hook: 0.4, wide: 0.88 },
      brows: ['umber', 0.9],
      gaze: [0.4, -0.03],
      skin: 'fair',
      iris: 0x789ca4,
      cocked: 0.7,
      eyes: 1.14,
    });
    mane(at, 'frost', { length: 25, behindEars: true, wave: 0.7, waves: 2.4, wind: [0, 0, 3] });
    at.piece('gold')
      .add(both(strand('0 3.4 9.8 0.3, 3 5.4 9.3 0.4, 7 5.8 5.8 0.4, 8.9 5 0 0.4')))
      .add(both(strand('0 6.4 9.6 0.25, 3.4 4.6 9 0.3, 7.4 7 5.4 0.3, 8.6 10 0 0.1')));
    at.posed({ at: [0, 2.8, 10], nod: -8, size: 1.25 })
      .piece('gold')
      .add(plate(LEAF, 0.5, 1.1));
    mail(body, 'silver', 1.5);
    cloak(body, 'red', [0, -7, 8.5]);
    body
      .piece('gold')
      .add(lathe('-1 -3!, 7 -3!, 6 1.5, 7.6 7!, -1 7!'))
      .emboss((x, _, z) => Math.abs(Math.sin(Math.atan2(x, z) * 9)), 0.2)
      .cut(rods('0 0 0 5.2, 0 9 0 7.6'))
      .cut(ball([0, 9, 8], [7, 10.5, 9]), 0.2);
    leafClasp(body, [0, -7, 11.4]);
  },
};

export const elf: Design = {
  field: 'teal',
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [5, -2, 0], size: 2.75, turn: 36, nod: 4 },
      { turn: 15, size: 2.1 },
      12,
    );
    head(at, body, {
      ...ELF,
      ears: undefined,
      frown: 0.9,
      cheeks: -0.5,
      brows: ['raven', 1.05],
      gaze: [-0.4, 0],
      skin: 'rosy',
      iris: 0x40a078,
      eyes: 1.15,
    });
    mane(at, 'raven', { length: 22, wave: 0.9, wind: [-2, 0, -4], under: -3 });
    const bowl = helm(at, ['silver', 'silver'], { top: 13.5, point: 0.4, ribs: 0, brim: 2.6 });
    guards(
      at,
      ['silver', 'gold'],
      '12 4!, 12 0.4!, 8.6 2.2, 6.2 0.6, 7 -4!, 5.6 -10!, 2.6 -4, -2 -3, -12 -7!, -12 4!',
    );
    // Long leaves sweep back from the brow, one over another.
    times(4, (share) =>
      bowl.piece('silver').add(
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
      .piece('gold')
      .add(plate('10 5!, 9.5 12, 4 16.6, -9 18!, -3 15.5, -3 12!', 0.7, 2));
    at.piece('green').add(ball([0, 3.6, 10.5], [0.8, 1.3, 0.6]));
    mail(body, 'silver', 1.9);
    gorget(body, 'blue', 'silver');
    pauldrons(body, 'blue', 'silver');
    bow(clay.posed({ at: [33, -30, 36], size: 1.7, tilt: -8 }), ['ivory', 'gold'], 29);
  },
};
