import { sampled } from '../clay/curves.ts';
import { brocade, grain } from '../clay/patterns.ts';
import { ball, beyond, both, hoop, lathe, posed, rods, strand } from '../clay/shapes.ts';
import { times } from '../clay/space.ts';
import type { Design } from '../medallion.ts';
import { bust, cloak, jacket, leafClasp, mail, strap, torso } from '../parts/body.ts';
import { curls } from '../parts/hair.ts';
import { whiteTree } from '../parts/heraldry.ts';
import { head, type Face } from '../parts/head.ts';

const HOBBIT: Face = {
  ears: 1.5,
  slight: 1,
  youth: 1,
  brow: -0.35,
  cheeks: 0.6,
  eyes: 1.14,
  lids: 1.12,
  neck: 0.85,
  nose: { long: 0.92, out: 0.88, hook: -0.3 },
};

export const frodo: Design = {
  field: 'midnight',
  key: [0.66, 0.34, 0.66],
  haze: [26, -29, 16, 0xc87818],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [6, 6, 0], size: 3.2, turn: 18, nod: 5, tilt: -5, stretch: [1.02, 0.87, 0.93] },
      { turn: 10, size: 2 },
      11.3,
    );
    head(at, body, {
      ...HOBBIT,
      cheeks: 0.25,
      cheekbones: 0.3,
      frown: -2.1,
      age: 0.1,
      smile: -0.7,
      mouth: 0.86,
      lips: 1.1,
      eyes: 1.24,
      brows: ['umber', 1.25],
      gaze: [-0.22, 0.05],
      skin: 'porcelain',
      iris: 0x4c84bc,
      lids: 1.15,
      rouge: [0xecb4b4, 0xfcdcd8],
    });
    curls(at, 'umber', { size: 1.7, seed: 2 });
    mail(body, 'silver', 1.1);
    cloak(body, 'green', [-4, -5, 8.5]);
    leafClasp(body, [-4, -5, 11]);
    // The Ring drags at its chain.
    clay
      .posed({ at: [26, -29, 44], nod: 68, turn: -32, size: 1.55 })
      .piece('ring')
      .add(lathe('5.2 1.6, 6.2 1.8, 7 0, 6.2 -1.8, 5.2 -1.6, 5 0'));
    const chain = clay.piece('silver');
    for (const line of [
      '-11 -18 14 1, -2 -31 36 1, 10 -35 44 1, 19 -32 48 1',
      '15 -21 12 1, 15 -26 28 1, 19 -31 40 1',
    ])
      sampled(line, 16).forEach(([x, y, z], link) =>
        chain.add(posed(hoop(1, 0.4), { at: [x, y, z], nod: link % 2 ? 80 : 20 })),
      );
  },
};

export const sam: Design = {
  field: 'forest',
  key: [-0.6, 0.42, 0.68],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [8, 6, 0], size: 3.1, turn: -14, nod: 0, tilt: -4, stretch: [1.06, 0.85, 0.95] },
      { turn: -12, size: 2.1 },
      11.5,
    );
    const skin = head(at, body, {
      ...HOBBIT,
      cheeks: 0.8,
      cheekbones: 0.4,
      chin: 0.5,
      slight: 0.8,
      eyes: 1.16,
      age: 0,
      frown: -1,
      smile: 1.55,
      neck: 0.85,
      nose: { long: 0.92, wide: 1.3, out: 1.1, hook: -0.4 },
      brows: ['chestnut', 1.3],
      gaze: [0.15, 0],
      skin: 'ruddy',
      iris: 0x8c6428,
      mouth: 1.04,
      lids: 1.08,
      rouge: [0xecbcb8, 0xffc4c0],
    });
    skin.add(both(ball([3.9, -3.5, 6.3], 2.1)), 0.9);
    curls(at, 'sandy', { size: 1.9, seed: 5 });
    torso(body, 'linen');
    jacket(body, 'blue', 'honey', 1.6);
    for (const side of [-1, 1]) strap(body, side, side * 10);
    clay
      .piece('red')
      .add(rods('-44 -18 -22 10, 44 -16 -26 10'))
      .emboss(grain([30, 6, 6]), 0.5);
    const pan = clay.posed({ at: [32, -24, 40], size: 1.85, tilt: 166 });
    pan
      .piece('iron')
      .add(posed(lathe('-1 0!, 5.4 0!, 7.2 3!, 6.6 3!, 5.1 0.6!, -1 0.6!'), { nod: 80, turn: 30 }))
      .add(strand('0 6.6 2 0.9, 0 11 2.4 0.75, 0 15 2 0.9', { flat: 0.5 }), 0.5)
      .add(posed(hoop(1, 0.4), { at: [0, 16.4, 2], nod: 90 }));
  },
};

export const merry: Design = {
  field: 'teal',
  key: [0.62, 0.42, 0.64],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [2, 1, 0], size: 3.05, turn: 34, nod: -1, stretch: [1.03, 0.87, 0.94] },
      { turn: 20, size: 2.05 },
      11.2,
    );
    head(at, body, {
      ...HOBBIT,
      smile: 1.5,
      chin: 0.3,
      lids: 0.95,
      nose: { long: 0.95, out: 1.05, hook: -0.4 },
      brows: ['chestnut', 1.1],
      gaze: [-0.45, 0],
      skin: 'rosy',
      iris: 0x6c8c50,
      eyes: 1.2,
      cocked: 0.5,
      frown: -0.4,
    });
    curls(at, 'chestnut', { size: 1.6, seed: 8, under: 6 });
    const cap = at.proud.posed({ at: [0, 7, -1], nod: -14, tilt: 6, size: 0.94, stretch: [1, 1, 1.15] });
    cap
      .piece('green')
      .add(ball([0, 1, 0], [9.4, 6.6, 9.6]))
      .add(rods('0 4 -1 4, 0 6.5 -7 1'), 3)
      .emboss(grain([5, 9, 9]), 0.25)
      .keep(beyond([0, 0, 0], [0, 1, 0]))
      .add(
        [
          (x, y, z) =>
            Math.max(
              Math.abs(y - (Math.hypot(x, z - 1.5) - 9) * (0.75 - z * 0.06)) * 0.55 - 0.3,
              Math.hypot(x, z - 1.5) - 12,
            ),
        ],
        0.6,
      );
    cap
      .piece('white')
      .add(
        strand('-9.6 1.5 4 0.2, -9.4 5.5 0.5 1.4, -8 8.5 -3 1.6, -6.5 10 -7 0.1', {
          flat: 0.3,
          from: [20, 0, 0],
        }),
      )
      .emboss((_, y, z) => Math.sin((y * 0.4 - z) * 6), 0.06);
    torso(body, 'linen');
    jacket(body, 'red', 'gold', 2.6).stain([brocade(3)], 'gold');
    body.piece('linen').add(strand('0 -0.5 6 1.8, 0.4 -4 8.4 2.2, 0 -8 9.6 1', { flat: 0.6, grooves: 3 }));
    const pipe = clay.proud.piece('walnut').add(
      strand([
        [...clay.find(at, [-1, -6.4, 9]), 0.7],
        [26, -16, 22, 0.8],
        [30, -22, 24, 1],
        [36, -23, 24, 1.6],
      ]),
    );
    pipe
      .add(ball([37, -19, 24], [4.8, 6.4, 4.8]), 1)
      .cut(
        posed(beyond([0, 0, 0], [0, 1, 0]), { at: [37, -15.5, 24], nod: 22 }).map(
          (field) => (x, y, z) => Math.max(field(x, y, z), 31 - x),
        ),
      );
    clay.proud
      .posed({ at: [37, -15.5, 24], nod: 22 })
      .piece('gold')
      .add(hoop(3.8, 0.7));
    clay.proud.piece('ember').add(ball([37, -15.7, 24], [3.3, 1, 3.3]));
    const smoke = clay.piece('white').add(strand('37 -14 22 0.4, 35.5 -9 22 1, 38 -4 22 0.9, 36 1 22 0.15'));
    times(2, (share) =>
      smoke.add(
        posed(hoop(3 + share * 2, 0.75), {
          at: [35 - share * 3, 7 + share * 11, 22],
          nod: 32,
          tilt: 10 + share * 12,
        }),
      ),
    );
  },
};

export const pippin: Design = {
  field: 'wine',
  key: [0.66, 0.52, 0.54],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [7, 6, 0], size: 3.15, turn: 20, nod: -2, tilt: 6, stretch: [1, 0.87, 0.93] },
      { turn: 4, size: 2, tilt: -4 },
      11.5,
    );
    head(at, body, {
      ...HOBBIT,
      ears: 2.4,
      slight: 1.2,
      smile: 1.8,
      mouth: 1.04,
      cheeks: 0.7,
      eyes: 1.24,
      frown: -0.6,
      nose: { long: 0.92, wide: 0.92, out: 1.1, hook: -0.7 },
      brows: ['auburn', 1.15],
      gaze: [-0.28, 0],
      skin: 'fair',
      iris: 0x58885c,
      gape: 0.6,
      lips: 0.8,
      cocked: 0.4,
      freckles: true,
      rouge: [0xf0b8b4, 0xffc8c0],
    });
    curls(at, 'copper', { size: 1.6, seed: 11 });
    // The livery of the Tower, under his own scarf.
    torso(body, 'sable', 0.6).emboss(grain([7, 12, 7]), 0.3);
    whiteTree(body.posed({ at: [5, -10.4, 10.6], size: 0.12, nod: -28, turn: 14 }), 'white', 'silver');
    const scarf = body.piece('blue');
    times(3, (share) =>
      scarf.add(
        posed(hoop(6 + share * 1.6, 1.6), {
          at: [0, 2 - share * 3.6, 0.6],
          nod: 14 + share * 6,
          tilt: 8 - share * 16,
        }),
        0.2,
      ),
    );
    scarf
      .add(strand('-5 -2 8 2, -9 -6 11 3, -15 -8 10 3.2, -22 -5 8 3', { flat: 0.35, grooves: 3 }))
      .stain([(x) => (Math.sin(x * 1.5) + 0.6) * 0.6], 'linen');
  },
};
