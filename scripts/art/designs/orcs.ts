import { times } from '../clay/space.ts';
import { around, ball, both, hoop, plate, posed, rods, strand } from '../clay/shapes.ts';
import type { Design } from '../medallion.ts';
import { helm, spear } from '../parts/arms.ts';
import { bust, gorget, mail, pauldrons, ruff } from '../parts/body.ts';
import { wolfHead } from '../parts/wolf.ts';
import { fur } from '../parts/hair.ts';
import { head } from '../parts/head.ts';

export const orc: Design = {
  field: 'furnace',
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [9, 5, 10], size: 2.85, turn: 30, nod: 8, tilt: -7, stretch: [1.03, 0.9, 1] },
      { turn: 25, nod: 25, size: 2 },
      11,
    );
    head(at.proud, body, {
      skin: 'verdigris',
      ears: 5.5,
      brow: 0.9,
      slope: 1.5,
      muzzle: 1.1,
      jaw: -0.6,
      chin: 0.5,
      cheekbones: 1,
      cheeks: -0.9,
      gape: 1.6,
      snarl: 0.6,
      smile: 1,
      fangs: 1.1,
      mouth: 1.35,
      lips: 0.6,
      frown: 1.5,
      age: 1.4,
      burning: 'ember',
      neck: 0.8,
      nose: { long: 1.05, wide: 1.05, out: 1.5, hook: 1.2 },
    });
    const cap = helm(at.proud.posed({ at: [0, 0.6, 0], nod: -8 }), ['rust', 'iron'], {
      top: 13,
      point: 0.8,
      brim: 3,
    });
    cap
      .piece('iron')
      .add(hoop(8.3, 0.7, 3.4))
      .add(rods('0 12 0 1, 0 17 -0.5 0.05'))
      .add(around(16, ball([0, 4.8, 8.1], 0.42)));
    at.piece('brass').add(posed(hoop(1.3, 0.25), { at: [-7.6, -4.8, 0], nod: 90, turn: -30 }));
    mail(body, 'iron', 2);
    pauldrons(body, 'iron', 'bronze', 4);
    clay
      .posed({ at: [-17, -58, 56], size: 1.75, tilt: 14 })
      .sided(-1)
      .piece('steel')
      .add(
        plate(
          '-1.5 5!, 1.6 5!, 3.6 14, 4.4 20!, 3.4 21!, 4.5 22.5!, 3.4 30, -2.4 38!, -1 30!, -2.6 28.5!, -0.6 26!, -0.4 15',
          0.6,
          2,
        ),
      )
      .add(rods('-4 4 0 0.6, 0 5 0 1, 4 6 0 0.6'));
  },
};

export const gothmog: Design = {
  field: 'cinders',
  key: [-0.55, 0.62, 0.55],
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [6, 3, 6], size: 2.5, turn: -16, nod: 4, tilt: 3, stretch: [1.14, 0.95, 1] },
      { turn: 10, size: 2.1 },
      11,
    );
    const skin = head(at, body, {
      skin: 'bone',
      ears: 2,
      brow: 1.2,
      slope: 1.6,
      muzzle: 0.8,
      jaw: 1.5,
      chin: 1.2,
      cheekbones: 1,
      cheeks: -0.4,
      smile: -1.4,
      mouth: 1.35,
      lips: 1,
      frown: 1.6,
      age: 1.8,
      burning: 'ember',
      lids: 0.7,
      neck: 1.15,
      nose: { long: 0.75, wide: 1.55, out: 0.65 },
    });
    skin.cut(strand(skin.on('4.6 5 7 0.1, 3.6 2 9.6 0.36, 3.4 -2.6 8.4 0.4, 4.6 -6.5 7 0.1', 0.05)), 0.2);
    at.piece('brass').add(both(strand('2.3 -7.9 9 0.7, 2.8 -6.4 10.2 0.58, 2.9 -4.4 10.3 0.08')));
    const casque = helm(at.posed({ at: [0, 0.4, -0.4] }), ['iron', 'brass'], {
      top: 11.5,
      brim: 3.6,
      ribs: 2,
    });
    casque
      .piece('brass')
      .add(hoop(8.3, 0.6, 3.8))
      .add(around(18, ball([0, 5.2, 8.1], 0.4)));
    at.proud
      .piece('bronze')
      .add(both(strand('6 6.5 0 2.5, 10.6 7.6 1 2.1, 12.6 11.6 2 1.4, 10.6 17 3 0.1')))
      .emboss((x, y) => Math.sin((Math.abs(x) + y) * 3.4), 0.07);
    mail(body, 'iron', 2.2);
    gorget(body.posed({ size: 1.15, at: [0, -1, 0] }), 'iron', 'brass');
    pauldrons(body.posed({ at: [0, 1.5, 1] }), 'iron', 'brass', 6);
  },
};

export const sharku: Design = {
  field: 'moon',
  sculpt(clay) {
    const [at, body] = bust(
      clay,
      { at: [5, -4, 6], size: 2.35, turn: 42, nod: 4, stretch: [0.98, 0.98, 1] },
      { turn: 20, nod: 12, size: 1.9 },
      12,
    );
    head(at, body, {
      skin: 'pewter',
      brow: 0.9,
      muzzle: 1,
      jaw: -0.3,
      chin: 0.7,
      cheekbones: 1.1,
      cheeks: -1.1,
      gape: 1.3,
      snarl: 0.7,
      smile: -0.4,
      fangs: 1.5,
      mouth: 1.35,
      lips: 0.6,
      frown: 1.3,
      age: 1.7,
      burning: 'ember',
      lids: 0.75,
      nose: { long: 0.8, wide: 1.2, out: 0.75, hook: 0.5 },
    });
    wolfHead(
      at.proud.posed({ at: [0, 9.6, 0.5], size: 0.84, nod: -4, stretch: [1.12, 0.85, 0.92] }),
      'pelt',
      false,
    );
    const pelt = at.piece('pelt').add(ball([0, -2, -4], [9, 13, 8]));
    fur(
      pelt,
      [4, -1, -6, -11].map((y) => [
        [-8, y, 1, 1.6],
        [-9, y, -5, 1.7],
        [-3, y, -12, 1.7],
      ]),
      6,
      [0, -4, -0.6],
      [0, 0, 0],
    );
    mail(body, 'iron', 2);
    ruff(body, 'pelt');
    const necklace = body.piece('bone');
    times(5, (share) =>
      necklace.add(
        posed(strand('0 0 0 0.7, 0.2 -2 0.4 0.6, -0.3 -4 0.4 0.05'), {
          at: [(share - 0.5) * 9, -6 - Math.sin(share * Math.PI) * 2, 13.5],
          tilt: (share - 0.5) * 50,
        }),
      ),
    );
    spear(clay.posed({ at: [34, -38, 34], size: 1.9, tilt: -6 }), ['steel', 'brass', 'black'], 22);
  },
};
