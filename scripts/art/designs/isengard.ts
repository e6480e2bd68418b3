import type { Design } from '../relief/carving.ts';
import { leafShape, oval, polygon, spaced, star } from '../relief/curves.ts';
import { whiteHand } from './crests.ts';
import { armour, beads, bow, cloak, flames, spike } from './gear.ts';
import { braid, fur, hair } from './hair.ts';
import { head, orcEar, orcHead } from './heads.ts';
import { longBeard } from './styles.ts';

export const saruman: Design = (carving) => {
  carving.at(212, 246, 1, () => {
    head(carving, 'elder', 'bone');
    carving
      .cut('290 186, 322 194, 354 206', 13, -4)
      .inlay('flame', '310 221!, 322 216, 332 217!, 331 224!', 0);
    cloak(carving, 'steel', null);
    hair(
      carving,
      'white',
      [
        '296 112, 262 170, 240 260, 228 360, 222 470',
        '276 98, 206 140, 180 240, 168 350, 156 470',
        '256 88, 176 102, 130 190, 118 310, 92 440',
      ],
      { count: 12, wave: 1.5, width: 20, ragged: 0.08 },
    );
    longBeard(carving, 'white', 490);
  });
  carving.rod('black', '420 190, 404 480', 18);
  carving.proud(() => {
    carving.mass('flame', oval(422, 128, 27), { rise: 14, round: 26 });
    carving.whole(() => {
      for (const side of [-1, 1])
        spike(
          carving,
          'steel',
          `421 226, ${422 + side * 46} 150, ${424 + side * 30} 36, ${422 + side * 26} 142, 421 172`,
        );
    });
  });
};

export const lurtz: Design = (carving) => {
  carving.at(232, 262, 1, () => {
    orcHead(carving, 'uruk', 'iron');
    for (const x of [0, 22])
      carving
        .inlay('white', leafShape(`${286 + x} 238, ${276 + x} 282, ${254 + x} 340`, 13), 0)
        .inlay('white', leafShape(`${284 + x} 184, ${278 + x} 150, ${262 + x} 106`, 13), 0);
    armour(carving, 'black', 'steel');
    hair(
      carving,
      'black',
      [
        '250 98, 226 180, 204 290, 196 420',
        '220 96, 160 170, 146 290, 126 410',
        '190 100, 126 170, 104 280, 66 370',
      ],
      { count: 11, width: 21, wave: 5 },
    );
    for (const plait of ['262 88, 180 84, 112 160, 84 290', '236 120, 176 150, 146 250, 140 380']) {
      braid(carving, 'iron', plait, 30);
      beads(carving, 'brass', spaced(plait, 20).slice(18), 2, 24);
    }
    orcEar(carving, 'iron', 0.75);
  });
  carving.proud(() => carving.at(418, 256, 0.88, () => bow(carving, 'black', 'steel')));
};

export const urukHai: Design = (carving) => {
  carving.proud(() => {
    carving.mass('steel', polygon('408 380, 398 140, 430 56, 460 140, 440 380'), {
      chisel: true,
      rise: 12,
      round: 30,
      stiff: 30,
    });
    carving.join(() => carving.rod('black', '424 384, 422 436', 20).rod('brass', '392 380, 456 382', 14));
  });
  carving.at(222, 274, 0.98, () => {
    orcHead(carving, 'uruk', 'iron');
    armour(carving, 'black', 'steel');
    carving.mass(
      'steel',
      polygon('318 116, 322 52, 280 74, 256 14, 222 66, 168 30, 164 92, 100 84, 124 140, 68 166, 140 200'),
      { chisel: true, rise: 11, round: 20 },
    );
    carving.mass(
      'black',
      '398 196!, 358 208!, 300 200!, 284 222!, 316 250!, 312 300, 330 384!, 250 330, 200 326, 96 350!, 128 260, 134 160, 180 100, 250 82, 316 108, 348 164!',
      { rise: 18, round: 44, lift: 4, stiff: 30 },
    );
    carving.at(224, 194, 0.34, whiteHand, -8);
    carving.join(() =>
      carving.rod(
        'steel',
        '396 196!, 358 206!, 300 198!, 282 222!, 314 250!, 310 300, 328 380!, 250 328, 200 324, 100 346',
        8,
      ),
    );
    beads(carving, 'steel', '290 322, 246 304, 196 302, 136 316', 6, 11);
  });
};

export const berserker: Design = (carving) => {
  carving.rod('black', '420 230, 392 460', 20);
  carving.proud(() => {
    flames(
      carving,
      ['404 200, 384 150, 398 100', '436 200, 462 150, 450 96', '420 204, 430 140, 412 90, 432 30'],
      52,
    );
    carving.mass('iron', polygon('386 192, 402 208, 422 190, 440 210, 460 198, 438 256, 398 252'), {
      rise: 8,
      round: 16,
    });
  });
  carving.at(220, 254, 1.02, () => {
    orcHead(carving, 'uruk', 'iron');
    carving.join(() =>
      carving.mass('iron', '40 520!, 70 440, 150 396, 230 420, 300 440, 370 520!', {
        rise: 16,
        round: 50,
        lift: 0,
      }),
    );
    for (const scar of ['120 430, 170 480', '146 420, 198 476', '174 420, 224 472']) carving.cut(scar, 9, 5);
    for (const corners of [
      '146 170, 84 126, 166 130',
      '176 122, 146 52, 210 98',
      '226 96, 234 26, 266 90',
      '280 96, 318 44, 314 116',
    ])
      spike(carving, 'steel', corners);
    carving.mass(
      'steel',
      '384 262!, 340 270, 300 262, 274 300!, 220 290, 160 310!, 132 230, 142 150, 190 96, 256 82, 316 108, 350 170, 368 204',
      { rise: 20, round: 56, lift: 4, stiff: 30 },
    );
    carving
      .cut('274 186, 322 196, 364 208', 22, -6)
      .inlay('void', '282 204!, 358 216!, 354 234!, 304 232!', 7)
      .inlay('flame', '304 214!, 342 220!, 322 227!', -2);
    carving
      .cut('250 86, 226 180, 232 286', 7, 4, () => 1)
      .cut('316 246, 314 262', 7, 4)
      .cut('334 248, 334 266', 7, 4)
      .cut('352 248, 354 264', 7, 4);
    beads(carving, 'iron', '232 100, 210 180, 214 274', 7, 11);
  });
};

export const grima: Design = (carving) => {
  carving.at(
    214,
    254,
    0.98,
    () => {
      head(carving, 'elder', 'bone', -4);
      carving.swell(286, 290, 24, 22, -5).inlay('flame', '310 221!, 322 217, 332 218!, 331 224!', 0);
      hair(
        carving,
        'black',
        [
          '322 118, 284 170, 268 250, 272 350',
          '300 100, 226 140, 204 240, 204 370',
          '276 90, 186 96, 134 180, 126 350',
        ],
        { count: 16, width: 14, wave: 2.5, ragged: 0.3, rise: 4 },
      );
      carving.mass('black', '60 380, 130 340, 220 390, 300 404, 350 520!, 30 520!', { rise: 12, round: 40 });
      carving.join(() =>
        fur(
          carving,
          'iron',
          '80 390, 140 366, 220 410, 296 420, 300 480, 70 480',
          46,
          (x) => -150 + x * -0.2,
        ),
      );
    },
    9,
  );
  carving.proud(() => {
    const snake = '330 450, 400 420, 436 360, 398 296, 436 226, 452 160, 420 122';
    carving.rod('steel', snake, 32, (along) => 0.4 + 0.6 * Math.sin(along * 2.3));
    for (const [x, y] of spaced(snake, 20).slice(2, -1)) carving.inlay('black', star(x, y, 9, 2, 0.8), 1);
    carving.join(() =>
      carving
        .rod('ember', '378 132, 358 142, 346 138', 5)
        .rod('ember', '360 141, 352 154', 4)
        .mass('steel', '436 124, 416 100, 384 108, 368 128, 390 140, 420 144', { rise: 9, round: 16 }),
    );
    carving.inlay('flame', '392 116!, 408 110!, 404 121!').cut('370 130, 394 130, 414 134', 4, 3);
  });
};
