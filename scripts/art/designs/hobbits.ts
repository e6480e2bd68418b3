import { grain } from '../clay/patterns.ts';
import { ball, beyond, hoop, lathe, plate, posed, rods, strand } from '../clay/shapes.ts';
import { times } from '../clay/space.ts';
import type { Design } from '../medallion.ts';
import { bust, cloak, leafClasp, torso } from '../parts/body.ts';
import { curls } from '../parts/hair.ts';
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
  key: [0.8, 0.3, 0.52],
  haze: [32, -16, 15, 0xc87820],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [2, 7, 0], size: 2.8, turn: 36, nod: 10, tilt: -3, stretch: [1.02, 0.89, 0.97] },
      { turn: 15, size: 1.9 },
      12.5,
    );
    head(at, body, {
      ...HOBBIT,
      cheeks: 0.2,
      frown: -0.55,
      smile: -0.1,
      mouth: 0.9,
      lips: 1.1,
      brows: ['walnut', 0.9],
      gaze: [0.2, -0.2],
    });
    curls(at, 'walnut', { seed: 2 });
    torso(body, 'white');
    cloak(body, 'green');
    leafClasp(body);
    clay
      .posed({ at: [32, -16, 40], nod: 66, turn: -30 })
      .piece('ring')
      .add(lathe('5.2 1.7, 6.4 1.9, 7.3 0, 6.4 -1.9, 5.2 -1.7, 5 0'));
    const hand = clay.posed({ at: [30, -37, 36], size: 1.75, tilt: 8 });
    hand
      .piece('ivory')
      .add(ball([1.5, -1.5, 0], [3.6, 4, 2.2]))
      .add(rods('2 -3 0 2.4, 4 -10 -2 2.4'), 1.5)
      .add(strand('-0.6 -2.5 1 1.6, -2.4 1.5 1.6 1.15, -1 5 2.2 0.95, 1.2 7.4 3 0.75'), 0.6)
      .add(rods('3 1.5 0 1.15, 5.4 5 0.5 0.95, 4.8 7.2 1.4 0.8, 3.2 8 2 0.68'), 0.4)
      .add(
        times(3, (share) =>
          rods([
            [4.2, 0.2 - share * 3.4, 0.6, 1.05],
            [4.2, 1.8 - share * 3.8, 3.4, 0.9],
            [1.4, 0.8 - share * 3.6, 3.6, 0.72],
          ]),
        ).flat(),
        0.2,
      );
  },
};

export const sam: Design = {
  field: 'forest',
  key: [-0.68, 0.55, 0.5],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [11, 6, 0], size: 2.75, turn: -28, nod: 1, tilt: -4, stretch: [1.05, 0.88, 1] },
      { turn: -18, size: 2.1 },
      11.5,
    );
    head(at, body, {
      ...HOBBIT,
      cheeks: 0.6,
      jaw: 0.25,
      chin: 0.4,
      slight: 0.7,
      eyes: 1.08,
      frown: -0.2,
      smile: 0.5,
      neck: 0.92,
      nose: { long: 0.92, wide: 1.22, out: 0.95, hook: -0.3 },
      brows: ['honey', 1.2],
      gaze: [0, 0.12],
    });
    curls(at, 'honey', { size: 1.75, seed: 5 });
    torso(body, 'white');
    cloak(body, 'slate');
    leafClasp(body);
    for (const side of [-1, 1])
      body.piece('walnut').add(
        strand(
          [
            [side * 12, 0, -3, 1.6],
            [side * 12.5, -3, 6, 1.6],
            [side * 11, -13, 11.5, 1.6],
            [side * 11, -22, 12, 1.6],
          ],
          { flat: 0.35, from: [0, -14, 0] },
        ),
      );
    // The mallorn that he grew from Galadriel's gift.
    const sapling = clay.posed({ at: [-26, -48, 40], size: 2, tilt: 2 });
    sapling.piece('white').add(strand('0 0 0 0.6, 0.8 6 0 0.5, -0.4 12 0 0.4, 0.3 17 0 0.2'));
    times(7, (share, index) =>
      sapling
        .posed({
          at: [0.3, 4 + share * 12.6, 0.3],
          tilt: index === 6 ? 0 : (index % 2 ? 1 : -1) * (62 - share * 20),
          turn: 15 - share * 30,
        })
        .piece('gold')
        .add(plate('0 0!, 1.5 2, 1.1 4, 0 6.2!, -1.1 4, -1.5 2', 0.5, 1.5)),
    );
  },
};

export const merry: Design = {
  field: 'teal',
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [0, 3, 0], size: 2.7, turn: 48, nod: -1, stretch: [1.03, 0.88, 0.98] },
      { turn: 20, size: 1.95 },
      12.5,
    );
    head(at, body, {
      ...HOBBIT,
      smile: 0.9,
      chin: 0.3,
      lids: 0.95,
      nose: { long: 0.95, out: 1.05, hook: -0.4 },
      brows: ['russet', 1],
      gaze: [-0.35, 0],
    });
    curls(at, 'honey', { size: 1.4, seed: 8, under: 7 });
    const cap = at.proud.posed({ at: [0, 7, -1], nod: -14, tilt: 6, stretch: [1, 1, 1.15] });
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
              Math.abs(y - (Math.hypot(x, z - 1.5) - 9) * (0.75 - z * 0.06)) * 0.7 - 0.35,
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
    torso(body, 'honey');
    cloak(body, 'red');
    leafClasp(body);
    const pipe = clay.proud.piece('walnut').add(
      strand([
        [...clay.find(at, [-1, -6.4, 9]), 0.7],
        [26, -16, 22, 0.8],
        [30, -22, 24, 1],
        [36, -23, 24, 1.6],
      ]),
    );
    pipe
      .add(ball([37, -19, 24], [4.2, 5.6, 4.2]), 1)
      .cut(
        posed(beyond([0, 0, 0], [0, 1, 0]), { at: [37, -15.5, 24], nod: 22 }).map(
          (field) => (x, y, z) => Math.max(field(x, y, z), 31 - x),
        ),
      );
    clay.proud
      .posed({ at: [37, -15.5, 24], nod: 22 })
      .piece('gold')
      .add(hoop(3.1, 0.6));
    clay.proud.piece('ember').add(ball([37, -15.7, 24], [2.6, 0.9, 2.6]));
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
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [10, 5, 0], size: 2.8, turn: 10, nod: 1, tilt: -9, stretch: [1.02, 0.87, 1] },
      { turn: -14, size: 1.9, tilt: 4 },
      12.5,
    );
    head(at, body, {
      ...HOBBIT,
      ears: 2,
      slight: 1.2,
      smile: 1.4,
      mouth: 1.05,
      lips: 0.95,
      cheeks: 0.7,
      lids: 1.05,
      nose: { long: 0.95, wide: 0.9, hook: -0.4 },
      brows: ['russet', 0.9],
      gaze: [-0.25, 0],
    });
    curls(at, 'russet', { size: 1.45, seed: 11 });
    cloak(body, 'blue');
    const scarf = body.piece('slate');
    times(3, (share) =>
      scarf.add(
        posed(hoop(6.2 + share * 1.4, 1.5), {
          at: [0, 1.4 - share * 3.6, 0.6],
          nod: 14 + share * 8,
          tilt: 8 - share * 16,
        }),
        0.2,
      ),
    );
    scarf.add(strand('5 -3 8 2, 7 -9 12 2.8, 6 -20 13 3', { flat: 0.4, grooves: 3 }));
    const hand = clay.posed({ at: [-25, -31, 40], size: 1.9 });
    hand
      .piece('gold')
      .add(ball([0, 0, 0], [4.7, 4.4, 4.7]))
      .cut(ball([0, 5, 0.6], 1.2), 1.4)
      .add(strand('0 3.4 0.5 0.25, 0.2 5.2 0.5 0.22, 0.9 6.4 0.5 0.3'));
    hand
      .posed({ at: [0.3, 5, 0.6], tilt: 62 })
      .piece('green')
      .add(plate('0 0!, 1.2 1.6, 0 4.6!, -1.2 1.6', 0.35, 1));
    const fingers = hand
      .piece('ivory')
      .add(ball([-1, -5.4, 0], [3.8, 2.2, 3.4]))
      .add(rods('-1.5 -6 0 2.4, -4 -13 -2 2.5'), 1.5)
      .add(strand('1 -6 0 1.5, 4.2 -4 1 1.1, 5.2 -0.6 1.4 0.8'), 0.5);
    times(4, (share) =>
      fingers.add(
        posed(strand('0 -6 2 1, 0 -4 4.2 0.92, 0 -1.2 5.2 0.72'), { turn: -78 + share * 84 }),
        0.15,
      ),
    );
  },
};
