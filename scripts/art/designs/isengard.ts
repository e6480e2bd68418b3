import { spindle, type Design } from '../relief/carving.ts';
import { leafShape, oval, polygon, spaced, star } from '../relief/curves.ts';
import { whiteHand } from './crests.ts';
import type { Face } from './features.ts';
import { armour, band, beads, bow, cloak, flames, spike } from './gear.ts';
import { braid, fur } from './hair.ts';
import { head, MAN, ORC, orcEar, shaped } from './heads.ts';
import { backHair, longBeard, looseHair, sleekHair } from './styles.ts';

export const saruman: Design = (carving) => {
  const face: Face = {
    ...MAN,
    skin: 'sallow',
    shadow: 0x50303c,
    flush: 0xb88078,
    lip: 0x905858,
    iris: 0x3c2418,
    browColour: 0x181418,
    browWidth: 15,
    age: 1,
    bone: 1.7,
    frown: 1.2,
    quirk: 0.7,
    eyeOpen: 0.8,
    gaze: -0.7,
    length: 1.08,
    jaw: 0.86,
    noseLength: 1.1,
    noseWidth: 0.9,
    noseHook: 1.4,
    smile: -0.5,
  };
  carving.at(
    232,
    244,
    1.08,
    () => {
      backHair(carving, 'white', 440, 1);
      head(carving, face, () => cloak(carving, 'white', null));
      longBeard(carving, face, 'white', 490, 0.9);
      for (const streak of [
        '312 354, 314 400, 312 450',
        '288 322, 272 342, 264 384',
        '344 320, 356 340, 360 378',
      ])
        carving.line(0x282430, streak, 20, 0.7);
      sleekHair(carving, 'white', 116);
    },
    4,
  );
  carving.rod('black', '438 250, 416 430', 18).haze(0xffa040, 440, 196, 44, 0.6);
  carving.proud(() => {
    carving.mass('flame', oval(440, 196, 24), { rise: 14, round: 26 });
    carving.whole(() => {
      for (const side of [-1, 1])
        spike(
          carving,
          'iron',
          `438 290, ${440 + side * 44} 216, ${442 + side * 28} 106, ${440 + side * 24} 208, 439 238`,
        );
    });
  });
};

export const lurtz: Design = (carving) => {
  const face: Face = {
    ...ORC,
    skin: 'livid',
    flush: 0x803048,
    gape: 0.4,
    smile: -0.6,
    smirk: 0.6,
    eyeOpen: 0.7,
    gaze: 0.6,
    jaw: 1.2,
  };
  carving.at(
    238,
    252,
    1.08,
    () => {
      backHair(carving, 'black', 420, 5);
      head(carving, face, () => armour(carving, 'black', 'steel'));
      shaped(carving, face, () => {
        for (const stripe of [
          '240 264, 236 300, 244 344',
          '264 264, 258 290, 258 312',
          '366 262, 370 286, 366 310',
          '280 196, 276 160, 268 124',
          '312 200, 310 160, 304 120',
          '344 196, 344 164, 338 130',
        ])
          carving.paint(0xf4ece0, leafShape(stripe, 14), { opacity: 0.9 });
      });
      sleekHair(carving, 'black', 120);
      for (const plait of ['280 84, 190 86, 124 160, 92 290', '240 124, 184 170, 150 270, 146 390']) {
        braid(carving, 'black', plait, 30);
        beads(carving, 'brass', spaced(plait, 20).slice(18), 2, 24);
      }
      orcEar(carving, 'livid', 0.75);
    },
    7,
  );
  carving.proud(() => carving.at(430, 260, 0.86, () => bow(carving, 'black', 'steel')));
};

export const urukHai: Design = (carving) => {
  const face: Face = {
    ...ORC,
    skin: 'slate',
    flush: 0x704858,
    gape: 1.1,
    length: 0.94,
    jaw: 1.18,
    gaze: 0.2,
  };
  carving.proud(() => {
    carving.mass('steel', polygon('416 380, 418 160, 454 80, 476 166, 446 382'), {
      chisel: true,
      rise: 12,
      round: 30,
      stiff: 30,
    });
    carving.join(() => carving.rod('black', '430 384, 424 426', 20).rod('brass', '402 378, 460 386', 14));
  });
  carving.at(
    234,
    258,
    1.04,
    () => {
      backHair(carving, 'black', 400, 5);
      head(carving, face, () => armour(carving, 'iron', 'steel'));
      carving.proud(() =>
        carving.mass(
          'steel',
          polygon('350 100, 360 36, 312 62, 282 6, 246 56, 194 26, 190 86, 126 80, 146 136, 90 160, 160 200'),
          { chisel: true, rise: 11, round: 20 },
        ),
      );
      const edge =
        '398 200!, 400 280, 384 346!, 378 260, 380 214!, 316 226!, 290 208, 226 204!, 220 260, 240 300!, 228 384!, 180 320, 112 340!';
      carving.mass('iron', `${edge}, 142 250, 146 156, 194 86, 270 62, 346 86, 386 144`, {
        rise: 24,
        round: 56,
        lift: 4,
        stiff: 30,
      });
      carving.blush(0x101018, 290, 140, 110, 80, 0.6);
      carving.at(300, 138, 0.29, whiteHand, 4);
      carving.join(() => carving.rod('steel', edge, 8));
      beads(carving, 'steel', '204 214, 198 270, 208 320', 5, 11);
    },
    -4,
  );
};

export const berserker: Design = (carving) => {
  const face: Face = {
    ...ORC,
    skin: 'livid',
    gape: 1.35,
    jaw: 1.1,
    length: 0.94,
    eyeOpen: 1.25,
    eyeSize: 1.05,
    frown: 1,
    gaze: -0.2,
    flush: 0x704858,
  };
  carving.at(
    232,
    246,
    1.04,
    () => {
      head(carving, face, () => {
        carving.join(() =>
          carving.mass('livid', '20 540!, 50 430, 150 380, 210 350, 340 380, 440 440, 470 540!', {
            rise: 16,
            round: 50,
            lift: 0,
          }),
        );
        for (const scar of ['110 410, 160 470', '136 400, 188 466', '164 396, 214 462'])
          carving.cut(scar, 9, 5).line(0xa01810, scar, 8);
      });
      for (const stripe of ['246 258, 240 300, 236 350', '268 260, 262 284, 258 306', '368 258, 372 300'])
        carving.line(0xb01408, stripe, 14);
      orcEar(carving, 'livid', 0.8);
      carving.proud(() => {
        for (const corners of [
          '160 170, 92 124, 176 126',
          '186 118, 156 46, 222 90',
          '244 88, 262 12, 288 84',
          '316 88, 364 32, 350 114',
        ])
          spike(carving, 'steel', corners);
      });
      carving.mass(
        'steel',
        '152 212!, 158 140, 200 88, 270 70, 342 92, 378 144, 386 196!, 350 198, 318 216!, 280 196, 220 196',
        { rise: 26, round: 60, lift: 4, stiff: 30 },
      );
      carving
        .blush(0x7c2814, 250, 170, 50, 18, 0.55)
        .join(() => band(carving, 'iron', '276 74, 308 130, 317 204', 20, 6, 'steel'));
      beads(carving, 'iron', '166 196, 220 182, 284 182', 5, 11);
    },
    -10,
  );
  carving.rod('black', '440 280, 408 430', 20).haze(0xffa030, 440, 200, 56, 0.6);
  carving.proud(() =>
    carving.at(274, 306, 1, () => {
      flames(
        carving,
        ['404 200, 388 150, 400 100', '436 200, 458 150, 448 96', '420 204, 430 140, 412 90, 432 30'],
        50,
      );
      carving.mass('iron', polygon('386 192, 402 208, 422 190, 440 210, 460 198, 438 256, 398 252'), {
        rise: 8,
        round: 16,
      });
    }),
  );
};

export const grima: Design = (carving) => {
  const face: Face = {
    ...MAN,
    skin: 'sallow',
    shadow: 0x443448,
    flush: 0x98987c,
    lip: 0x886068,
    iris: 0x8c9870,
    browWidth: 8,
    age: 0.8,
    bone: 1.8,
    frown: -0.5,
    quirk: 0.5,
    eyeOpen: 0.55,
    eyeSize: 1.1,
    gaze: -1.3,
    jaw: 0.74,
    noseLength: 1.1,
    noseWidth: 0.85,
    noseHook: 1.2,
    smile: 0.3,
    smirk: 1,
    lips: 0.5,
  };
  carving.at(
    222,
    254,
    1.06,
    () => {
      backHair(carving, 'black', 370, 2);
      head(carving, face, () => {
        carving.mass('black', '50 380, 130 330, 220 380, 300 410, 370 380, 430 520!, 30 520!', {
          rise: 12,
          round: 40,
        });
        carving.join(() =>
          fur(
            carving,
            'pelt',
            '70 390, 140 356, 220 400, 300 424, 380 400, 380 480, 70 480',
            46,
            (x) => 180 + (290 - x) * 0.25,
          ),
        );
      });
      looseHair(carving, 'black', 350, 2);
      carving.join(() =>
        carving.strands(
          'black',
          ['304 126, 270 180, 236 220, 226 290', '308 126, 330 170, 326 206'].map((curve) => ({
            curve,
            width: 9,
            taper: spindle,
          })),
        ),
      );
    },
    11,
  );
  carving.proud(() =>
    carving.at(272, 272, 0.96, () => {
      const snake = '330 450, 400 420, 436 360, 398 296, 436 226, 452 160, 420 122';
      carving.rod('olive', snake, 32, (along) => 0.4 + 0.6 * Math.sin(along * 2.3));
      for (const [x, y] of spaced(snake, 20).slice(2, -1)) carving.inlay('black', star(x, y, 9, 2, 0.8), 1);
      carving.join(() =>
        carving
          .rod('ember', '378 132, 358 142, 346 138', 5)
          .rod('ember', '360 141, 352 154', 4)
          .mass('olive', '436 124, 416 100, 384 108, 368 128, 390 140, 420 144', { rise: 9, round: 16 }),
      );
      carving.inlay('flame', '392 116!, 408 110!, 404 121!').cut('370 130, 394 130, 414 134', 4, 3);
    }),
  );
};
