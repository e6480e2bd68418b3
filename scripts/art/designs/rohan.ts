import { sampled } from '../clay/curves.ts';
import { brocade } from '../clay/patterns.ts';
import { around, ball, beyond, both, hoop, plate, posed, rods, strand } from '../clay/shapes.ts';
import type { Design } from '../medallion.ts';
import { guards, helm, nasal, spear, sword } from '../parts/arms.ts';
import { brooch, bust, circlet, cloak, gorget, mail, pauldrons } from '../parts/body.ts';
import { beard, braid, locks, mane } from '../parts/hair.ts';
import { head, WOMAN } from '../parts/head.ts';

export const eowyn: Design = {
  field: 'wine',
  key: [0.55, 0.66, 0.52],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [6, 6, 0], size: 3.1, turn: 16, nod: 0, tilt: 5, stretch: [1, 0.92, 0.93] },
      { turn: -12, size: 2.7, tilt: -4, stretch: [0.76, 0.8, 0.76] },
      12.4,
    );
    head(at, body, {
      ...WOMAN,
      smile: 0.05,
      frown: 0.85,
      jaw: -0.2,
      chin: 0.1,
      brows: ['chestnut', 1],
      gaze: [-0.25, 0],
      skin: 'porcelain',
      iris: 0x588490,
      rouge: [0xec989c, 0xffccc8],
    });
    const hair = mane(at, 'golden', { length: 23, wind: [-9, 4, -2], wave: 1.3, waves: 2.5 });
    for (const side of [-1, 1])
      braid(
        hair,
        [
          [side * 0.5, 9, 8.4, 1.1],
          [side * 5.8, 7.4, 7, 1.35],
          [side * 9, 4.6, 1, 1.35],
          [side * 8, 2, -6.5, 1],
        ],
        5,
      );
    mail(body, 'silver', 1.3);
    pauldrons(body, 'silver', 'gold');
    sword(clay.posed({ at: [36, -43, 30], size: 2, tilt: -2, turn: 14 }), ['silver', 'gold'], 33, 2);
    // The shield bears the sun of the Mark.
    const shield = clay.posed({ at: [-23, -45, 52], nod: 76, turn: 16 });
    shield
      .piece('green')
      .add(ball([0, -83, 0], 86.4))
      .keep(beyond([0, -0.2, 0], [0, 1, 0]));
    shield
      .piece('gold')
      .add(hoop(23.6, 1.5))
      .add(ball([0, 3, 0], [5.6, 4, 5.6]))
      .add(around(24, ball([0, 1.7, 20.6], 0.8)))
      .add(
        around(
          12,
          strand('0 3.2 6 1.7, 1.3 3 10 1.4, -0.6 2.7 14 0.9, 0.8 2.2 18 0.15', {
            flat: 0.5,
            from: [0, -99, 0],
          }),
        ),
      );
  },
};

export const theoden: Design = {
  field: 'forest',
  view: { size: 1.08, at: [-1, -2, 0] },
  sculpt(clay) {
    const [at, body] = bust(clay, { at: [5, 8, 0], size: 2.4, turn: 66, nod: -7 }, { turn: 30 });
    const skin = head(at, body, {
      age: 1.1,
      frown: 0.5,
      brow: 0.3,
      cheeks: -0.3,
      jaw: 0.3,
      nose: { out: 1.15, hook: 0.6, long: 1.03 },
      brows: ['white', 1.3],
      gaze: [0.1, 0.05],
      skin: 'ruddy',
      iris: 0x6088b0,
    });
    const hair = mane(at, 'white', { length: 16, wave: 1, waves: 2, wind: [0, 1, -4] });
    braid(hair, '-8 2 4 1.1, -8.6 -6 2.6 1.4, -9 -14 4 1.3, -9.5 -21 7 1', 6);
    beard(at, skin, 'white', { length: 7, spread: 0.5, droop: 2.2, wind: [0, 0, 1.5] });
    circlet(at, 'gold', 5.6, 8.8, 1.2);
    const crown = at.proud.posed({ stretch: [1, 1, 1.2] });
    crown.piece('gold').add(
      around(
        10,
        posed(plate('-2.6 0!, 2.6 0!, 0.8 1.6!, 1.6 3.2, 0 6!, -1.6 3.2, -0.8 1.6!', 0.5, 1), {
          at: [0, 6.8, 8.4],
          nod: 10,
        }),
      ),
    );
    crown.piece('green').add(around(10, ball([0, 10, 9.3], [0.55, 0.75, 0.45])));
    mail(body, 'gold', 1.7);
    cloak(body, 'red', [-8, -6, 8]).stain([brocade(3.2)], 'gold');
    brooch(body, 'gold', 'green', [-8, -6, 11]);
  },
};

export const eomer: Design = {
  field: 'teal',
  key: [-0.62, 0.55, 0.55],
  sculpt(clay) {
    const [at, body] = bust(clay, { at: [7, -1, 0], size: 2.45, turn: -34, nod: 0, tilt: 4 }, { turn: 12 });
    const skin = head(at, body, {
      gape: 1.5,
      snarl: 0.35,
      mouth: 1.12,
      smile: -0.6,
      lids: 0.75,
      frown: 1.7,
      jaw: 0.5,
      chin: 0.4,
      age: 0.3,
      nose: { wide: 1.05 },
      brows: ['chestnut', 1.3],
      gaze: [0.3, 0],
      skin: 'ruddy',
      iris: 0x6088b0,
    });
    mane(at, 'sandy', { length: 17, wave: 1, wind: [5, 3, -5], under: 2 });
    beard(at, skin, 'sandy', { length: 1.5, gape: 1.5, droop: 1.6 });
    helm(at, ['silver', 'gold'], { top: 13.5, point: 0.5 });
    circlet(at, 'gold', 3.4, 8.6, 0.95);
    guards(at, ['silver', 'gold'], '6.4 3!, 5.2 0, 6.6 -3.5!, 4.4 -9!, 0.5 -5, -1 -2!, -12 -3!, -12 3!');
    nasal(at, 'gold', -2.2);
    // The crest is a horse's neck and head, and its tail is the plume.
    at.proud
      .piece('gold')
      .add(strand('0 11 0 1.6, 0 14.6 2 1.4, 0 17 5 1.2, 0 16.6 7.4 1'))
      .add(rods('0 17 6.8 1.2, 0 14.4 9.2 0.65'), 0.3)
      .add(both(rods('0.6 17.8 6 0.4, 0.8 19.4 6.4 0.08')));
    locks(
      at.proud.piece('white'),
      [
        '0 17.5 4.5 0.6, 0.5 18 -1 1.4, 3 16 -8 1.6, 6 9 -12 1.6, 8 -1 -13 1.2',
        '0.8 15 2 0.6, 2 16 -2 1.4, 5 13 -7 1.6, 8 5 -10 1.6, 11 -7 -11 1.2',
      ],
      { count: 7, wave: 0.8, from: [-20, 0, -8] },
    );
    mail(body, 'silver', 1.6);
    gorget(body, 'red', 'gold');
    pauldrons(body, 'red', 'gold');
    spear(clay.posed({ at: [-26, -42, 40], size: 2, tilt: 6 }), ['silver', 'gold', 'walnut'], 22);
  },
};

export const rider: Design = {
  field: 'forest',
  sculpt(clay) {
    const at = clay.posed({ at: [2, 23, 6], size: 1.04, turn: 64, nod: 43 });
    const inHead = (curve: number[][]): number[][] =>
      curve.map(([x, y, z, radius]) => [...at.find(clay, [x, y, z]), radius]);
    const hide = at
      .piece('white')
      .add(rods('0 0 5 8.6, 0 0.6 22 7, 0 0 44 4.9'))
      .add(both(ball([4, -7, 13.5], [4.8, 10.5, 11])), 1.2)
      .add(rods('0 -10 18 4.6, 0 -7.4 42 3.2'), 3)
      .add(ball([0, -1.4, 48], [5.3, 5, 5.6]), 2)
      .add(ball([0, -8.4, 46], [3.7, 2.9, 4.6]), 1)
      .add(both(rods('7.4 -1.4 16 1.2, 5.6 -2 31 0.8')), 2)
      .add(both(rods('2 4.6 16 3, 1.6 3 42 1.9')), 1.5)
      .add(both(strand('6.2 4.6 11.5 1.4, 7 5.6 15.5 1.6, 5.8 4.4 20 1')), 1.4)
      .add(both(ball([3.8, 1.6, 48], [2.6, 3, 3.8])), 0.8)
      .cut(both(strand('5.2 3 45.4 0.6, 5.6 1.6 48 1.5, 4.2 0.8 50.8 1.4')), 0.7)
      .cut(both(strand('5 -5 39.5 0.7, 4.4 -6 45 0.75, 2.6 -6.4 50 0.75, 0 -6.4 52 0.75')), 0.6)
      .cut(both(ball([8.6, 2.8, 16.2], [1.8, 1.5, 2.5])), 0.7)
      .stain(both(ball([4.6, 1.3, 48.8], [1.6, 1.5, 2.2])), 'hollow')
      .add(both(strand('4.4 5 2.5 2, 5.4 9 -1.5 2.7, 5.4 13 -4 1.9, 4.6 17 -5 0.2')), 1)
      .cut(both(strand('6 7.5 1.4 0.8, 7 10 -0.6 1.6, 6.2 14.5 -3.2 0.6')), 0.5)
      .add(
        rods(
          sampled(
            inHead([
              [0, 19, 2, 9.5],
              [-10, 8, -2, 14],
              [-14, -14, -4, 19],
              [-10, -50, -4, 29],
            ]),
            70,
          ),
        ),
        1.6,
      )
      .add(
        rods(
          sampled(
            inHead([
              [-2, 8, 7, 2],
              [-7, -12, 10, 4.6],
              [2, -56, 19, 7],
            ]),
            40,
          ),
        ),
        4,
      );
    hide.wash(ball([0, -3, 52], [8, 9, 8]), 0x888488, 6).wash(both(ball([8, 2.8, 16], 2)), 0x908888, 2.6);
    at.piece('ebony').add(both(ball([6.6, 2.7, 16.2], [1.9, 1.8, 2.4])));
    const bridle = at.piece('red');
    const straps = [
      '0 8 1 1.1, 8 3 5 1.1, 9 -3 18 1.1, 6.5 -3 30 1.1, 5.5 -4.5 39 1.1',
      '0 6 35 1.1, 5 3 35 1.1, 6 -4 35 1.1, 3 -11 35 1.1',
      '0 9 8 1, 5 7 8 1, 8.5 2 7 1',
    ];
    for (const strap of straps) {
      bridle.add(both(strand(hide.on(strap, 0.1), { flat: 0.5, from: [0, -2, 22] })));
      at.piece('gold').add(both(hide.on(strap, 0.6, 8).flatMap(([x, y, z]) => ball([x, y, z], 0.5))));
    }
    at.piece('gold')
      .add(
        both(
          posed([...hoop(2.2, 0.55), ...ball([0, 0, 0], [1.2, 0.8, 1.2])], { at: [5.6, -5, 39.5], tilt: 90 }),
        ),
      )
      .add(both(ball([8.4, 1.8, 6.8], [1, 2, 2])));
    clay.piece('red').add(
      strand(
        [
          [...clay.find(at, [-6, -6, 39]), 0.9],
          [10, -24, 22, 0.9],
          [-12, -30, 26, 0.9],
          [-42, -24, 14, 0.9],
        ],
        { flat: 0.5 },
      ),
    );
    const hair = clay.piece('chestnut');
    for (const layer of [0, 1])
      locks(
        hair,
        [
          '0 30 6 1.6, -9 34 8 3, -19 33 9 3, -31 36 8 2',
          '-17 20 5 2, -22 18 13 3.4, -30 11 14 3.2, -43 10 10 2',
          '-27 -4 6 2, -28 -9 15 3.4, -34 -17 17 3.2, -44 -20 12 2',
          '-32 -24 6 2, -30 -31 20 3.4, -35 -38 22 3, -44 -44 18 2',
        ],
        {
          count: 13,
          grooves: 4,
          wave: 1.8,
          waves: 1.2,
          ragged: 0.2 + layer * 0.3,
          from: [0, 0, -200],
          seed: layer + 1,
        },
      );
    locks(
      at.piece('chestnut'),
      [
        '-1 8 0 1.4, -3.5 10 6 2, -5.5 8.6 12 1.8, -5 7.5 20 1',
        '1 8 0 1.4, 1 12 6 2, 1 11.5 13 1.8, 1 10 22 1',
      ],
      { count: 4, from: [0, -5, 10], waves: 1 },
    );
  },
};
