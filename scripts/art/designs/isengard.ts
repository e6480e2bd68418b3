import { sampled } from '../clay/curves.ts';
import { clouds } from '../clay/patterns.ts';
import { around, ball, both, box, hoop, lathe, plate, posed, rods, strand } from '../clay/shapes.ts';
import { times } from '../clay/space.ts';
import type { Design } from '../medallion.ts';
import { arrow, flames, guards, helm, nasal } from '../parts/arms.ts';
import { bare, bust, cloak, gorget, mail, pauldrons, ruff, torso } from '../parts/body.ts';
import { beard, braid, mane } from '../parts/hair.ts';
import { head, type Face } from '../parts/head.ts';
import { whiteHand } from '../parts/heraldry.ts';

const URUK: Face = {
  brow: 1,
  slope: 1,
  muzzle: 1.2,
  jaw: 1.1,
  chin: 0.6,
  cheekbones: 0.9,
  cheeks: -0.4,
  mouth: 1.25,
  lips: 0.8,
  frown: 1.6,
  age: 1,
  burning: 'ember',
  lids: 0.8,
  neck: 1.25,
  fangs: 1.1,
  nose: { long: 0.8, wide: 1.45, out: 0.7 },
};

export const saruman: Design = {
  field: 'sorcery',
  key: [-0.6, 0.45, 0.62],
  haze: [-23, -28, 16, 0xc04810],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [10, 9, 0], size: 2.45, turn: -24, nod: 8, stretch: [0.93, 1.08, 1] },
      { turn: -8 },
    );
    const skin = head(at, body, {
      skin: 'pewter',
      age: 1.2,
      frown: 1.3,
      brow: 0.4,
      cheekbones: 0.7,
      cheeks: -0.9,
      smile: -0.6,
      lips: 0.8,
      nose: { long: 1.12, out: 1.3, hook: 1.1, wide: 0.92 },
      brows: ['black', 1.55],
      burning: 'ember',
      lids: 0.68,
    });
    mane(at, 'white', { length: 26, wave: 0.35, waves: 2, width: 1.5 });
    beard(at, skin, 'white', { length: 13, spread: 0.15, droop: 4, wave: 0.35 });
    cloak(body, 'linen', [0, -5, 8], false);
    const hand = clay.posed({ at: [-23, -27, 42], size: 2 });
    hand
      .piece('coals')
      .add(ball([0, 0, 0], 6))
      .stain([(x, y, z) => Math.hypot(x, y) * 0.2 - 0.85 + clouds(x * 0.4, y * 0.4, z * 0.4) * 0.5], 'ember')
      .stain(ball([0, 0, 6], [1.8, 2.6, 3]), 'flame')
      .stain(ball([0, 0, 6], [0.45, 2.2, 3]), 'void');
    const claw = hand
      .piece('pewter')
      .add(ball([1, -7, 0], [4, 2, 3.6]))
      .add(rods('1.5 -7.5 0 2.3, 4 -13 -2 2.4'), 1.5);
    for (const turn of [-85, -48, -14, 24, 88])
      claw.add(posed(rods('0 -7.4 2.4 0.95, 0 -5 5 0.85, 0 -2.6 6.2 0.62, 0 -0.6 6.2 0.15'), { turn }), 0.2);
  },
};

export const grima: Design = {
  field: 'sorcery',
  key: [0.7, 0.3, 0.6],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [0, 6, 8], size: 2.75, turn: 30, nod: 9, tilt: 8, stretch: [0.92, 1.03, 1] },
      { turn: 65, nod: 26, size: 2 },
      11,
    );
    head(at, body, {
      skin: 'bone',
      age: 1.3,
      frown: 0.7,
      cheekbones: 0.6,
      cheeks: -1.1,
      jaw: -0.7,
      chin: -0.3,
      smile: 0.6,
      lips: 0.65,
      mouth: 1.1,
      lids: 0.6,
      eyes: 1.12,
      burning: 'ember',
      neck: 0.8,
      nose: { long: 1.15, out: 1.4, hook: 0.7, wide: 0.88 },
    });
    mane(at, 'black', { length: 14, wave: 0.4, width: 1.2, ragged: 0.45 });
    torso(body, 'sable', 0.8);
    ruff(body, 'pelt');
    const serpent = clay.proud
      .piece('brass')
      .add(
        strand(
          '4 -45 44 1, 20 -42 44 3, 34 -35 40 3.6, 29 -22 36 3.6, 37 -8 30 3.3, 40 6 28 2.9, 35 14 28 2.6',
        ),
      );
    serpent
      .emboss((x, y) => Math.abs(Math.sin((x + y) * 1.3)) + Math.abs(Math.sin((x - y) * 1.3)) - 1, 0.16)
      .add(posed(ball([0, 0, 0], [5.4, 2.8, 3.6]), { at: [31.5, 14, 28], tilt: 18 }), 1)
      .cut(rods('25 11.4 31 0.5, 33 13.4 31.6 0.3'));
    clay.proud
      .piece('ember')
      .add(ball([30.5, 15, 30.8], 0.85))
      .add(rods('27 12 29 0.35, 23.5 10 29 0.3, 21.5 10.4 29 0.1'))
      .add(rods('23.5 10 29 0.3, 22.5 8 29 0.1'));
  },
};

export const lurtz: Design = {
  field: 'furnace',
  key: [-0.55, 0.6, 0.58],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [6, 4, 4], size: 2.65, turn: -32, nod: 8, stretch: [1.06, 1, 1] },
      { turn: 14, size: 2.1 },
      12.5,
    );
    const skin = head(at, body, {
      ...URUK,
      skin: 'blued',
      ears: 4.4,
      gape: 1.7,
      snarl: 0.9,
      smile: -0.7,
      mouth: 1.4,
      fangs: 1.6,
      lips: 0.6,
      cheeks: -0.9,
      frown: 2,
      nose: { long: 0.85, wide: 1.2, out: 0.9, hook: 0.9 },
    });
    for (const stripe of [
      '3 -2.4 8.6 0.45, 3.8 -5 8.4 0.4, 4.4 -8 6.6 0.1',
      '4.8 -2.4 7.6 0.45, 5.4 -5 6 0.4, 5.6 -7.5 4.6 0.1',
    ])
      skin.stain(both(strand(skin.on(stripe))), 'white');
    bare(skin, at, body, 1.5);
    const hair = mane(at.posed({ at: [0, 0.6, -2] }), 'black', {
      length: 20,
      behindEars: true,
      wave: 1,
      waves: 2.2,
      wind: [4, 2, -3],
    });
    braid(hair, '0 11 2 1.6, 0.5 15.5 -1 1.9, 3 14.5 -7 1.8, 7 7 -10 1.3', 4);
    pauldrons(body, 'bronze', 'iron');
    body
      .piece('bronze')
      .add(
        strand('11 0 -2 1.8, 9 -4 7 1.8, -2 -13 11.5 1.8, -12 -22 9 1.8', { flat: 0.35, from: [0, -14, 0] }),
      );
    times(3, (share) =>
      arrow(
        clay.proud.posed({ at: [35 + share * 9, 27 - share * 14, -8], size: 2.1, tilt: 168 - share * 12 }),
        ['black', 'steel', 'bone'],
        24,
      ),
    );
  },
};

export const urukHai: Design = {
  field: 'coals',
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [3, 4, 0], size: 2.5, turn: 20, nod: 7, tilt: 3, stretch: [1.07, 1, 1] },
      { turn: -10, size: 2.1 },
      12.5,
    );
    head(at, body, {
      ...URUK,
      brow: 0.5,
      skin: 'rust',
      gape: 1.3,
      snarl: 0.9,
      smile: -0.9,
      lips: 0.55,
      mouth: 1.4,
      fangs: 1.5,
    });
    const casque = at.posed({ at: [0, 0, 0.6], size: 1.04 });
    helm(casque, ['iron', 'steel'], { top: 12.5, ribs: 0, brim: 1.4 })
      .piece('steel')
      .add(hoop(8.2, 0.5, 1.6))
      .add(around(16, ball([0, 2.7, 8.2], 0.36)));
    casque
      .piece('white')
      .add(ball([0, 3.4, 0], [8.3, 9.6, 10.05]))
      .keep(posed(whiteHand(), { at: [0, 6.8, 2], size: 0.72 }));
    guards(casque, ['iron', 'steel'], '7 2!, 6 -0.6!, 8.8 -2.6!, 6.6 -6!, 7 -13!, 1 -8!, -12 -11!, -12 2!');
    nasal(casque.posed({ at: [0, -0.8, 0] }), 'steel', -1.4);
    casque.proud
      .posed({ turn: -90 })
      .piece('steel')
      .add(plate('6 9!, 7.5 15!, 3.6 13!, 2 17.6!, -1 14!, -4.5 17!, -5.5 12.5!, -10 13!, -8 6!', 0.7, 1.4));
    mail(body, 'iron', 2);
    gorget(body.posed({ size: 1.2 }), 'iron', 'steel');
    pauldrons(body, 'iron', 'steel');
    clay
      .posed({ at: [20, -46, 22], size: 2.2, tilt: -13 })
      .piece('steel')
      .add(plate('-1.6 5!, 2.2 5!, 3.8 18, 3.6 28, -1.6 34!', 0.7, 2.4))
      .add(box([0, 4.8, 0], [3.6, 0.7, 1.2], 0.4));
  },
};

export const berserker: Design = {
  field: 'cinders',
  key: [0.7, 0.5, 0.5],
  haze: [33, -6, 15, 0xc05814],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [3, 8, 4], size: 2.5, turn: 26, nod: -4, tilt: 7, stretch: [1.05, 0.97, 1] },
      { turn: 5, size: 2.1 },
      14,
    );
    const skin = head(at, body, {
      ...URUK,
      skin: 'bronze',
      ears: 3.6,
      jaw: 0.3,
      cheeks: -0.9,
      gape: 3.6,
      snarl: 0.9,
      fangs: 1.7,
      frown: 2,
      mouth: 1.4,
      neck: 1.1,
    });
    const cap = helm(at.proud.posed({ at: [0, 0, -0.4] }), ['iron', 'iron'], { top: 11.6, brim: 3.4 });
    const spikes = cap.piece('steel').add(hoop(8.2, 0.55, 3.6));
    for (const nod of [-50, -18, 14, 46])
      spikes.add(posed(rods('0 7.6 0 1.3, 0 13 0 0.05'), { at: [0, 3.4, 0], nod }));
    bare(skin, at, body, 1.5);
    pauldrons(body, 'iron', 'steel', 5);
    const chain = body.piece('steel');
    sampled('-9 1 -2 1, -8 -3.6 6.4 1, 0 -8 11.4 1, 8 -3.6 6.4 1, 9 1 -2 1', 15).forEach(([x, y, z], link) =>
      chain.add(
        posed(hoop(1.2, 0.42), {
          at: [x, y, z],
          nod: link % 2 ? 70 : 15,
          tilt: x * 5,
          stretch: [1.3, 1, 0.9],
        }),
      ),
    );
    const torch = clay.posed({ at: [26, -50, 40], size: 1.9, tilt: -12 });
    torch
      .piece('iron')
      .add(rods('0 -6 0 1, 0 12 0 1.3'))
      .add(lathe('-1 10!, 1.4 10!, 3.4 15!, -1 15!'))
      .add(around(8, rods('0 11 1.8 0.4, 0 15 3.6 0.4, 0 17.5 3.4 0.1')));
    flames(torch.posed({ at: [0, 15, 0], tilt: 10 }), 22, 3.4, 0);
  },
};
