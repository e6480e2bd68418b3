import { sampled } from '../clay/curves.ts';
import { grain, noise } from '../clay/patterns.ts';
import { ball, hoop, plate, posed, rods, strand } from '../clay/shapes.ts';
import { mix, norm, times } from '../clay/space.ts';
import type { Design } from '../medallion.ts';
import { guards, helm, star } from '../parts/arms.ts';
import { arm, bust, circlet, cloak, mail, pauldrons } from '../parts/body.ts';
import { beard, braid, locks, mane } from '../parts/hair.ts';
import { head } from '../parts/head.ts';

export const gandalf: Design = {
  field: 'teal',
  key: [0.66, 0.3, 0.68],
  haze: [37, 6, 13, 0xa8ccff],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [9, -3, 0], size: 2.35, turn: 16, nod: 3, tilt: 1, stretch: [0.97, 1.04, 1] },
      { turn: 10 },
    );
    const skin = head(at, body, {
      age: 1.3,
      frown: 1,
      brow: 0.4,
      cheekbones: 0.4,
      cheeks: -0.5,
      nose: { long: 1.1, out: 1.3, hook: 0.8, wide: 1.08 },
      brows: ['white', 1.8],
      lids: 0.9,
      gaze: [-0.15, 0],
      skin: 'rosy',
      iris: 0x5c90c8,
    });
    mane(at, 'white', { length: 22, wind: [-5, 1, -3], wave: 0.9, waves: 2.4, under: 5 });
    beard(at, skin, 'white', { length: 15, wind: [-4, 0, 1], droop: 3.6 });
    cloak(body, 'slate', [0, -5, 8], false);
    const hat = at.proud.posed({ at: [0, 5.4, 0], nod: -7, tilt: -7 });
    hat
      .piece('blue')
      .add(strand('0 0 0 8.4, 0 4.6 -0.6 6, 0 9 -1.6 3.8, 0 12.6 -3 2.2, -2.4 14.4 -5 1.4, -5.5 13.6 -7 0.6'))
      .emboss((x, y, z) => grain([12, 3.4, 12])(x, y + x * 0.35, z), 0.32)
      .cut([(_, y) => y + 0.3])
      .add(
        [
          (x, y, z) =>
            Math.max(
              Math.abs(y + norm(x, z) ** 2 * (0.006 + 0.004 * Math.sin(Math.atan2(x, z) * 3 - 1))) - 0.32,
              norm(x, z * 0.95) - 15.5,
            ),
        ],
        1,
      );
    hat.piece('gold').add([...hoop(8.35, 0.45, 1.2), ...hoop(8, 0.45, 2)]);
    const grip = clay.proud.posed({ at: [32, -36, 30], size: 1.8, tilt: -7 });
    const staff = grip
      .piece('walnut')
      .add(strand('0.6 -6.5 0 1.2, 0 0 0 1.25, 0.5 8 0 1.1, 0 16 0 1.4', { grooves: 3 }));
    times(4, (share) =>
      staff.add(
        posed(strand('0 14 0 0.9, 1.8 18 0.8 0.8, 3.3 22 0 0.6, 1.6 26.5 -1.5 0.15'), {
          turn: share * 250 - 20,
        }),
        0.5,
      ),
    );
    grip.piece('starlight').add(ball([0, 22.5, 0], [1.9, 2.7, 1.9]));
    star(grip.posed({ at: [0, 22.5, 3] }), 'starlight', 4.8, 4);
    arm(clay, clay.posed({ at: [32, -37, 30], size: 2.3, tilt: -7, turn: 35 }), '38 -56 10 6', [
      'rosy',
      'slate',
      'slate',
    ]);
  },
};

export const gimli: Design = {
  field: 'midnight',
  key: [-0.55, 0.55, 0.58],
  view: { size: 1.08, at: [0, -3, 0], tilt: 3 },
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [3, 11, 0], size: 2.35, turn: 12, nod: 4, stretch: [1.13, 0.94, 1] },
      { turn: -8, stretch: [1.1, 1, 1.1] },
      10,
    );
    const skin = head(at, body, {
      age: 0.9,
      frown: 1.3,
      brow: 0.5,
      cheekbones: 0.6,
      cheeks: 0.4,
      jaw: 0.6,
      nose: { wide: 1.42, out: 1.15, long: 1.05, hook: 0.3 },
      brows: ['russet', 1.7],
      lids: 0.8,
      gaze: [-0.15, 0],
      skin: 'ruddy',
      rouge: [0xe8bcbc, 0xffc0bc],
    });
    mane(at.posed({ size: 0.9 }), 'russet', { length: 17, wave: 0.9, under: 0 });
    const hair = beard(at, skin, 'russet', { length: 14, spread: 1.05, droop: 2.4, wave: 1 });
    for (const side of [-1, 1]) {
      braid(
        hair,
        [
          [side * 3.2, -8, 10.6, 1.2],
          [side * 3.8, -14, 13.5, 1.5],
          [side * 3.2, -21, 14, 1.2],
        ],
        4,
      );
      at.piece('gold').add(
        posed([...hoop(1.1, 0.45), ...hoop(1.1, 0.45, -0.8)], { at: [side * 3.3, -20.5, 14] }),
      );
    }
    helm(at.proud, ['silver', 'gold'], { top: 13, ribs: 6, brim: 2.8 })
      .piece('gold')
      .add(ball([0, 13.2, 0], 1.2));
    circlet(at, 'gold', 4.1, 8.6, 1.15);
    guards(at, ['silver', 'gold'], '5.8 3!, 5.6 -3!, 2.5 -7!, -12 -7!, -12 3!');
    mail(body, 'silver', 1.7);
    pauldrons(body, 'silver', 'gold');
    const haft = clay.posed({ at: [17, -57, 54], size: 1.9, tilt: -9, turn: -14, nod: -8 });
    const axe = haft.proud;
    haft.piece('walnut').add(rods('0 -3.5 0 1.1, 0 24 0 1.05'));
    const bit = '0 14.5!, 3 14, 5 11.5, 5.2 8!, 9.4 12.5, 10.2 19, 7.6 25.5!, 5 22, 0 20.5!';
    axe
      .piece('silver')
      .add(plate(bit, 0.9, 2.2))
      .add(posed(plate(bit, 0.9, 2.2), { stretch: [-0.8, 0.8, 1], at: [0, 3.5, 0] }));
    axe
      .piece('gold')
      .add(rods('0 14 0 1.55, 0 21 0 1.55'))
      .add([...hoop(1.4, 0.4, 13.6), ...hoop(1.4, 0.4, 21.4)])
      .add(rods('0 23 0 1, 0 27 0 0.1'))
      .add(rods('2 17.4 0.9 0.25, 4.4 19.6 0.9 0.25, 6.8 17.4 0.9 0.25, 4.4 15.2 0.9 0.25, 2 17.4 0.9 0.25'));
  },
};

export const treebeard: Design = {
  field: 'forest',
  sculpt(clay) {
    const at = clay.posed({ at: [6, 3, 0], size: 2.4, turn: 18, nod: 2, tilt: -3, stretch: [0.98, 1.06, 1] });
    const bark = head(at, at.posed({ at: [0, -15, -1] }), {
      skin: 'honey',
      age: 1.6,
      brow: 0.6,
      frown: -0.4,
      cheekbones: 0.8,
      cheeks: -0.8,
      nose: { long: 1.35, out: 1.5, wide: 1.15, hook: 0.6 },
      eyes: 1.15,
      neck: 1.4,
      brows: ['moss', 1.6],
    });
    const boughs = [
      '0 5 2 4.6, 1 10 2 2.8, -0.5 13 2 1.4, 1 15.4 2 0.4',
      '4 4 0 3.4, 7 8.5 0 2, 10.5 10.5 0 1.2, 12.5 13.5 0 0.3',
      '-4 4 2 3.4, -6 9.5 2 2, -9 12 2 1.2, -9.5 14.5 2 0.3',
      '6 -2 -2 2.4, 10 0 0 1.4, 12.5 3 1 0.9, 14 5.5 1 0.2',
      '-6 -14 0 5, -13 -12 2 3, -17 -7 3 1.8, -19 0 4 0.5',
      '6 -16 0 5, 11.5 -14 1 3, 14 -10 1 1.6, 14.5 -6 1 0.5',
    ];
    for (const bough of boughs) bark.add(strand(bough), 1.6);
    bark
      .add(rods('0 -10 -2 7.5, 0 -26 -2 12'), 3)
      .emboss(
        (x, y, z) =>
          grain([2.1, 13, 2.1])(x + noise(y * 0.2, z * 0.1, 0) * 0.6, y, z) *
          Math.min(0.08 + (norm(x * 0.7, y + 1, z - 8.5) / 6.5) ** 3, 1),
        0.36,
      );
    const moss = beard(at, bark, 'moss', { length: 12, spread: 0.6, droop: 5, wave: 1.1 });
    for (const side of [-1, 1])
      locks(
        moss,
        [
          [
            [side * 10, -12, 5, 0.8],
            [side * 10.5, -16, 7, 1],
            [side * 10, -22, 7, 0.8],
          ],
          [
            [side * 15, -11, 5, 0.8],
            [side * 15, -15, 6, 0.9],
            [side * 15, -19, 6, 0.7],
          ],
        ],
        { count: 4, ragged: 0.5 },
      );
    const leaves = at.proud.piece('gold');
    const leaf = [...plate('0 0!, 1.05 1.3, 0.8 2.6, 0 4!, -0.8 2.6, -1.05 1.3', 0.35, 1)];
    boughs.forEach((bough, index) =>
      sampled(bough, 12)
        .slice(6)
        .forEach(([x, y, z], step) =>
          leaves.add(
            posed(leaf, {
              at: [x, y - 0.6, z + 1.3],
              tilt: (step % 2 ? 62 : -62) * mix(1.2, 0.4, step / 5) - x * 2,
              turn: noise(index, step, 0) * 40 - 20,
              size: 0.8,
            }),
          ),
        ),
    );
  },
};
