import { around, ball, beyond, hoop, plate, posed, strand } from '../clay/shapes.ts';
import { brocade } from '../clay/patterns.ts';
import { sampled } from '../clay/curves.ts';
import { times } from '../clay/space.ts';
import type { Design } from '../medallion.ts';
import { arrow, bow, guards, helm, spear, star, sword, wing } from '../parts/arms.ts';
import {
  arm,
  brooch,
  bust,
  circlet,
  cloak,
  gorget,
  hood,
  leafClasp,
  mail,
  pauldrons,
  ruff,
  torso,
} from '../parts/body.ts';
import { beard, mane } from '../parts/hair.ts';
import { head } from '../parts/head.ts';
import { whiteTree } from '../parts/heraldry.ts';

export const aragorn: Design = {
  field: 'wine',
  key: [-0.7, 0.48, 0.54],
  view: { size: 1.17, at: [0, -5, 0], tilt: 2 },
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [6, 9, 0], size: 2.35, turn: -16, nod: 2, stretch: [0.97, 1.03, 1] },
      { turn: 14 },
    );
    const skin = head(at, body, {
      age: 0.45,
      frown: 0.7,
      brow: 0.25,
      cheekbones: 0.4,
      cheeks: -0.45,
      jaw: 0.35,
      chin: 0.3,
      lips: 0.9,
      nose: { out: 1.08, hook: 0.3 },
      brows: ['umber', 1.15],
      lids: 0.9,
      gaze: [0.2, 0],
      iris: 0x7894a8,
      eyes: 1.08,
    });
    mane(at, 'umber', { length: 16, wave: 1.3, waves: 2.2, wind: [1, 0, -1] });
    beard(at, skin, 'umber', { length: 1, droop: 1.1 });
    circlet(at, 'gold', 5.9, 8.7, 0.9);
    const crown = at.proud.posed({ stretch: [1, 1, 1.2] });
    crown
      .piece('gold')
      .add(
        around(
          12,
          posed(plate('-2.2 0!, 2.2 0!, 0.7 1.8, 0 5.6!, -0.7 1.8', 0.55, 1), { at: [0, 6.8, 8.3], nod: 9 }),
        ),
      )
      .add(around(12, ball([0, 12.3, 9.2], 0.5)));
    star(at.posed({ at: [0, 6.6, 11] }), 'starlight', 2.3);
    mail(body, 'silver', 1.4);
    cloak(body, 'blue').stain([brocade(3.2)], 'gold');
    brooch(body, 'gold', 'green');
    sword(clay.posed({ at: [21, -44, 38], size: 2.1, tilt: -9 }), ['silver', 'gold'], 33, 2.4);
  },
};

export const faramir: Design = {
  field: 'midnight',
  key: [-0.6, 0.42, 0.66],
  view: { size: 1.15, at: [0, -3, 0] },
  sculpt(clay) {
    const [at, body] = bust(clay, { at: [7, 8, 0], size: 2.4, turn: -28, nod: 6, tilt: 3 }, { turn: -10 });
    const skin = head(at, body, {
      frown: -0.6,
      age: 0.4,
      cheeks: -0.2,
      jaw: -0.1,
      nose: { out: 1.1, long: 1.05, wide: 0.95 },
      brows: ['chestnut', 1],
      gaze: [0.35, 0.05],
      skin: 'rosy',
      iris: 0x6c8c84,
      eyes: 1.08,
    });
    mane(at.posed({ size: 0.94 }), 'chestnut', { length: 9, wave: 0.7, width: 1.4 }).keep(
      ball([0, 0, 5], [8, 11, 7]),
    );
    beard(at, skin, 'chestnut', { length: 0.6, droop: 0.6 });
    hood(at.posed({ size: 1.08 }), 'green', { top: 7.4, opening: 6.9, isHemmed: true });
    cloak(body, 'green', [0, -6, 9]);
    leafClasp(body, [0, -6.5, 12]);
    times(3, (share) =>
      arrow(
        clay.proud.posed({ at: [33 + share * 6, 20 - share * 12, 6], size: 2.1, tilt: 166 - share * 10 }),
        ['honey', 'silver', 'white'],
        20,
      ),
    );
    bow(clay.posed({ at: [-31, -52, 44], size: 2.2, tilt: 8 }).sided(-1), ['honey', 'gold'], 27);
  },
};

export const boromir: Design = {
  field: 'sapphire',
  key: [0.4, 0.7, 0.6],
  view: { size: 1.05, at: [-1, -1, 0] },
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [-2, 8, 0], size: 2.5, turn: 62, nod: -10, stretch: [1.04, 1, 1] },
      { turn: 25 },
    );
    const skin = head(at, body, {
      ears: 0,
      frown: 1.1,
      brow: 0.4,
      jaw: 0.7,
      chin: 0.5,
      cheeks: 0.8,
      mouth: 0.8,
      neck: 1.1,
      nose: { hook: 0.5, out: 1.1, wide: 1.1 },
      brows: ['auburn', 1.2],
      lids: 0.8,
      skin: 'ruddy',
      iris: 0x688878,
    });
    mane(at, 'auburn', { length: 12, wave: 1.3, waves: 1.9, wind: [0, 2, -4], behindEars: true });
    beard(at, skin, 'auburn', { length: 1.6, droop: 1 });
    torso(body, 'red', 0.8);
    ruff(body, 'pelt');
    const line = [
      [...clay.find(at, [0, -6.9, 10]), 1.3],
      [27, -6, 16, 2.4],
      [35, 2, 18, 3.8],
      [37, 15, 18, 5.6],
      [32, 29, 20, 8.6],
    ];
    const rim = { at: [32, 29, 20], tilt: 26, nod: 24 } as const;
    clay.proud
      .piece('white')
      .add(strand(line))
      .cut(posed([...beyond([0, 0, 0], [0, 1, 0])], rim))
      .cut(posed(ball([0, 0, 0], [7, 9, 7]), rim))
      .stain(posed(ball([0, 0, 0], [7.3, 9.4, 7.3]), rim), 'hollow')
      .stain(
        sampled(line, 11).flatMap(([x, y, z, radius], step, all) =>
          step % 3 === 1
            ? posed(ball([0, 0, 0], [radius * 2, 1.5, radius * 2]), {
                at: [x, y, z],
                tilt: (Math.atan2(all[step - 1][0] - x, y - all[step - 1][1]) * 180) / Math.PI,
              })
            : [],
        ),
        'gold',
      );
    clay.proud
      .posed(rim)
      .piece('gold')
      .add(hoop(8.2, 1))
      .add(hoop(7.7, 0.7, -2.4));
    arm(
      clay,
      clay.posed({ at: [32, -2, 19], size: 2.1, tilt: -44, turn: -20 }),
      '33 -44 34 5, 30 -70 20 5.4',
      ['ruddy', 'red', 'gold'],
    );
  },
};

export const soldier: Design = {
  field: 'sapphire',
  view: { size: 1.06, at: [0, -3, 0], tilt: -2 },
  sculpt(clay) {
    const [at, body] = bust(clay, { at: [6, 2, 0], size: 2.2, turn: 22, nod: 1 }, { turn: -6 });
    const skin = head(at, body, {
      age: 0.8,
      frown: 1.3,
      cheeks: -0.4,
      lids: 0.8,
      nose: { hook: 0.6, wide: 1.1 },
      brows: ['ebony', 1.3],
      jaw: 0.6,
      chin: 0.3,
      lips: 0.95,
      smile: -0.2,
      gaze: [0.1, 0],
    });
    beard(at, skin, 'ebony', { length: 0.8, droop: 1.8 });
    helm(at.proud, ['silver', 'gold'], { top: 19.5, point: 1.1, brim: 2.6 });
    circlet(at, 'gold', 3.6, 8.6, 0.8);
    guards(at, ['silver', 'gold'], '7.2 3!, 5.8 0, 7.6 -3.5!, 6 -11!, 1 -8, -12 -9!, -12 3!');
    star(at.posed({ at: [0, 7.4, 9.9], nod: -12 }), 'gold', 2.8);
    for (const side of [-1, 1])
      wing(at.proud.sided(side).posed({ at: [8, 2.5, 2], tilt: -10, turn: 10 }), 'white', 13.5);
    mail(body, 'silver', 1.4);
    gorget(body, 'silver', 'gold');
    pauldrons(body, 'silver', 'gold');
    spear(clay.posed({ at: [37, -34, 26], size: 1.8 }), ['silver', 'gold', 'walnut'], 25);
    const shield = clay.posed({ at: [-21, -33, 46], turn: 14, nod: -12, tilt: 6, size: 1.05 });
    const outline = '0 20!, 9 17, 18 17!, 17 -2, 0 -26!, -17 -2, -18 17!, -9 17';
    shield.piece('gold').add(plate(outline, 1.6, 1.2));
    shield
      .posed({ at: [0, 0, 1], size: 0.9 })
      .piece('sable')
      .add(plate(outline, 1));
    whiteTree(shield.posed({ at: [0, 3.5, 2.4], size: 0.37 }), 'white', 'white');
  },
};
