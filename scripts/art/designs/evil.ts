import type { Character } from '../../../src/engine/index.ts';
import { pointed, spindle, type Carving, type Design } from '../relief/carving.ts';
import { leafShape, oval, polar, polygon, spaced, star, symmetric } from '../relief/curves.ts';
import { scales } from '../relief/textures.ts';
import { lidlessEye, whiteHand } from './crests.ts';
import { armour, band, beads, bow, cloak, flames, mail, roundel, spear, spike, sword } from './gear.ts';
import { braid, fur, hair } from './hair.ts';
import { head, orcEar, orcHead } from './heads.ts';
import { longBeard } from './styles.ts';

/** A hood with nothing in it. */
function hood(carving: Carving, outline: string, opening: string): void {
  cloak(carving, 'black', null);
  carving.mass('black', outline, { rise: 22, round: 56, lift: 2, stiff: 30 });
  carving.inlay('void', opening, 18);
  for (const fold of [
    '300 116, 236 170, 204 260, 226 350, 300 420',
    '236 100, 176 180, 156 290, 190 380, 262 430',
    '170 130, 126 230, 116 330, 150 410',
  ])
    carving.cut(fold, 30, 7).at(234, 256, 1, () => carving.cut(fold, 34, -9));
  carving.join(() =>
    carving.strands('black', [
      { curve: '382 196, 330 164, 272 190, 244 260, 256 340, 316 414', width: 30, taper: spindle, grain: 2 },
    ]),
  );
}

const witchKing: Design = (carving) => {
  carving.at(238, 288, 0.94, () => {
    hood(
      carving,
      '366 160!, 380 210, 368 300, 356 360, 318 420!, 210 430, 90 420!, 108 290, 126 180, 180 120, 260 108, 330 126',
      '368 190!, 300 176, 256 240, 262 330, 312 402!, 346 340, 358 270',
    );
    carving
      .inlay('flame', '288 232!, 304 234, 316 246!, 298 246', -6)
      .inlay('flame', '352 232!, 340 236, 332 246!, 346 245', -6);
    armour(carving, 'iron', 'steel');
    for (const corners of ['90 452, 40 372, 130 430', '140 432, 120 350, 180 424'])
      carving.join(() => spike(carving, 'steel', corners));
    carving.proud(() => {
      carving.whole(() => {
        for (const [x, y, tall, degrees] of [
          [140, 186, 130, -24],
          [350, 160, 140, 18],
          [186, 180, 160, -14],
          [302, 166, 176, 8],
          [244, 174, 200, -3],
        ])
          carving.mass(
            'steel',
            [
              polar(x, y, 24, -90),
              polar(x, y, tall * 0.3, degrees - 17),
              polar(x, y, tall, degrees),
              polar(x, y, tall * 0.3, degrees + 17),
              polar(x, y, 24, 90),
            ],
            { chisel: true, rise: 15, round: 20 },
          );
        band(carving, 'steel', '124 192, 240 186, 366 164', 26, 6, 'ember');
      });
    });
  });
  carving.rod('iron', '424 300, 396 440', 15);
  carving.proud(() =>
    carving.join(() =>
      carving.mass('steel', star(428, 282, 60, 8, 0.55), { chisel: true, rise: 22, round: 34 }),
    ),
  );
};

const saruman: Design = (carving) => {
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

const ringwraith: Design = (carving) => {
  carving.at(226, 252, 1.02, () => {
    hood(
      carving,
      '392 206!, 366 236, 358 300, 348 360, 318 420!, 210 436, 70 440!, 104 330, 112 220, 146 120, 200 64, 272 72, 340 126',
      '374 200!, 310 172, 256 240, 262 330, 312 402!, 338 340, 350 250',
    );
  });
  carving.proud(() => carving.at(418, 240, 0.82, () => sword(carving, 'steel', 'iron'), 3));
};

const gothmog: Design = (carving) => {
  carving.at(250, 244, 1.1, () => {
    orcHead(carving, 'uruk', 'steel');
    for (const [x, y, size] of [
      [290, 122, 22],
      [236, 124, 28],
      [190, 160, 20],
      [262, 160, 14],
      [268, 290, 16],
      [176, 290, 22],
      [300, 350, 18],
    ])
      carving.swell(x, y, size, size * 0.8, size * 0.32);
    carving.cut('268 96, 282 150, 306 190', 8, 6).cut('312 236, 300 270, 282 320', 8, 5);
    for (const [x, y] of spaced('270 108, 282 150, 298 178', 4))
      carving.join(() => carving.rod('black', `${x - 11} ${y + 5}, ${x + 11} ${y - 5}`, 5));
    orcEar(carving, 'steel', 0.7);
    carving.at(256, 236, 1, () => armour(carving, 'black', 'brass'));
    for (const corners of [
      '96 430, 62 320, 136 408',
      '146 410, 132 312, 188 402',
      '198 410, 212 330, 236 422',
    ])
      spike(carving, 'iron', corners);
  });
};

const lurtz: Design = (carving) => {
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

/** A wolf's skull and upper jaw, facing right. */
function muzzle(carving: Carving, name: 'black' | 'iron'): void {
  carving.whole(() => {
    for (const [x, y, length] of [
      [330, 272, 20],
      [352, 272, 24],
      [374, 272, 22],
      [402, 270, 52],
      [424, 264, 22],
    ])
      carving.mass(
        'bone',
        `${x - 10} ${y - 10}!, ${x + 10} ${y - 10}!, ${x + 6} ${y + length * 0.5}, ${x - 3} ${y + length}!`,
        { rise: 5, round: 8 },
      );
  });
  carving.mass(name, '230 140!, 240 90, 268 52!, 284 100, 286 150!', { rise: 6, round: 14 });
  carving.mass(
    name,
    '150 170, 220 124, 290 134, 330 168, 346 188, 400 202, 440 214, 448 236, 434 264!, 380 266, 330 268, 286 290!, 230 310, 150 280',
    { rise: 20, round: 46, lift: 4, stiff: 30 },
  );
  carving
    .swell(304, 194, 24, 13, -9, 25)
    .cut('264 160, 304 172, 340 200', 24, -8)
    .cut('244 226, 290 232, 330 222', 26, -5)
    .cut('286 284, 330 256, 390 254, 432 252', 16, -4);
  for (const wrinkle of [
    '352 192, 344 214, 350 236',
    '372 196, 364 216, 370 238',
    '392 202, 386 220, 390 238',
  ])
    carving.cut(wrinkle, 8, 4);
  carving
    .inlay('void', '278 180!, 306 184, 328 206!, 298 206', 2)
    .inlay('flame', '287 186!, 305 190, 319 202!, 300 201', -2);
  carving.join(() =>
    carving
      .mass('black', '418 206, 444 210, 452 230, 438 242, 420 230', { rise: 6, round: 12 })
      .cut('428 224, 438 228, 448 226', 7, 4),
  );
}

function wolfEar(carving: Carving, name: 'black' | 'iron'): void {
  carving
    .mass(name, '172 176!, 160 110, 166 48!, 214 90, 242 156!', { rise: 8, round: 14, lift: 4 })
    .plane('186 166!, 176 116, 176 76!, 204 108, 222 156!', -9, 2);
}

const warg: Design = (carving) => {
  carving.mass('void', '270 280!, 350 260!, 344 330!', { rise: 0 });
  carving.mass('iron', '170 150, 260 240, 290 360, 300 440, 320 520!, 50 520!, 56 330, 96 210', {
    rise: 16,
    round: 60,
  });
  carving.join(() =>
    fur(
      carving,
      'iron',
      '190 140, 240 300, 290 380, 290 470, 120 470, 70 330, 110 200',
      66,
      (_, y) => -70 - (y - 130) * 0.3,
    ),
  );
  carving.rod('blood', '290 300, 340 310, 384 316, 408 306', 20, spindle);
  carving.whole(() => {
    for (const [x, y, length] of [
      [332, 330, 18],
      [354, 342, 22],
      [388, 358, 46],
    ])
      carving.mass(
        'bone',
        `${x - 11} ${y + 8}!, ${x + 9} ${y + 12}!, ${x + 10} ${y - length * 0.5}, ${x + 6} ${y - length}!`,
        { rise: 5, round: 8 },
      );
  });
  carving
    .mass('iron', '220 270, 284 288, 320 324, 404 360!, 404 380, 380 390, 300 368, 230 346', {
      rise: 12,
      round: 24,
      stiff: 30,
    })
    .cut('292 306, 324 338, 398 370', 12, -3);
  muzzle(carving, 'iron');
  carving.join(() =>
    fur(
      carving,
      'steel',
      '200 170, 236 190, 240 260, 264 320, 240 350, 190 290',
      52,
      (_, y) => -80 - (y - 170) * 0.3,
    ),
  );
  wolfEar(carving, 'iron');
};

const sharku: Design = (carving) => {
  carving.proud(() => carving.at(424, 262, 0.8, () => spear(carving, 'black', 'steel'), 5));
  carving.at(232, 296, 0.92, () => {
    orcHead(carving, 'goblin', 'steel');
    carving.cut('312 240, 292 290, 286 330', 7, 4).cut('296 240, 276 286, 270 322', 7, 4);
    carving.mass('black', '130 150, 250 170, 244 300, 240 390, 300 430, 330 520!, 40 520!, 80 330', {
      rise: 12,
      round: 40,
      stiff: 30,
    });
    carving.join(() =>
      fur(
        carving,
        'black',
        '130 150, 240 180, 230 300, 236 400, 290 440, 260 490, 70 470, 90 300',
        60,
        (x) => 180 + (240 - x) * 0.25,
      ),
    );
    carving.at(
      244,
      146,
      0.74,
      () => {
        muzzle(carving, 'iron');
        carving.join(() =>
          fur(carving, 'iron', '160 170, 220 170, 230 290, 160 310', 64, (_, y) => -110 - (y - 170) * 0.3),
        );
        wolfEar(carving, 'iron');
      },
      -4,
    );
  });
};

const urukHai: Design = (carving) => {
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

const berserker: Design = (carving) => {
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

const haradrim: Design = (carving) => {
  carving.mass('iron', '30 260, 110 190, 220 200, 280 330, 286 520!, 30 520!', { rise: 16, round: 60 });
  for (let y = 372; y < 480; y += 20) carving.cut(`190 ${y}, 240 ${y + 10}, 288 ${y}`, 7, 3);
  carving
    .mass('blood', '20 250!, 100 196, 180 196!, 176 410!, 100 410, 20 370!', { rise: 3, round: 12 })
    .texture(scales(26, 4));
  carving.join(() => band(carving, 'brass', '30 376, 100 408, 178 410', 18, 7));
  carving.whole(() => {
    carving.mass('blood', polygon('84 214, 92 140, 190 126, 204 190'), { rise: 4, round: 8 });
    for (const post of ['92 204, 94 110', '140 196, 140 100', '196 186, 188 96', '88 146, 192 132'])
      carving.rod('brass', post, 9);
    carving.proud(() =>
      carving
        .mass('blood', '66 120!, 112 88, 136 40!, 166 80, 216 98!', { rise: 10, round: 22 })
        .rod('brass', '66 120, 216 98', 8),
    );
  });
  carving.proud(() => carving.rod('bone', '320 320, 390 330, 446 290, 470 220', 26, pointed));
  carving.mass(
    'iron',
    '196 190, 250 136, 312 134, 354 180, 372 250, 384 330, 386 390, 410 404, 424 380!, 446 392!, 420 436, 368 430, 338 380, 320 330, 270 344, 210 310',
    { rise: 20, round: 40, lift: 4, stiff: 30 },
  );
  for (const [x, y] of spaced('350 250, 356 330, 364 396', 9))
    carving.cut(`${x - 22} ${y + 6}, ${x} ${y + 5}, ${x + 24} ${y - 4}`, 6, 2.6);
  carving
    .swell(306, 226, 18, 14, -7)
    .cut('282 208, 308 206, 330 222', 14, -5)
    .inlay('flame', '294 222!, 310 222, 320 232!, 304 233');
  carving.join(() =>
    carving.mass('blood', '262 134!, 312 134, 352 178, 364 226!, 326 190, 280 176', {
      rise: 3,
      round: 8,
      stiff: 5,
    }),
  );
  beads(carving, 'brass', '266 142, 284 176, 326 190, 360 222', 9, 11);
  carving
    .mass(
      'iron',
      '250 180, 200 160, 140 190, 116 260, 140 300!, 146 340, 180 350!, 204 390, 240 330, 258 250',
      { rise: 7, round: 14, lift: 5, stiff: 30 },
    )
    .swell(200, 256, 44, 60, -8);
  for (const vein of ['240 220, 190 206, 146 226', '238 246, 190 256, 150 290', '236 270, 210 310, 196 350'])
    carving.cut(vein, 16, -4);
  carving.proud(() => {
    carving.rod('bone', '296 312, 350 372, 430 362, 490 290', 36, pointed);
    carving.join(() => band(carving, 'brass', '294 340, 322 318', 16));
  });
};

const orc: Design = (carving) => {
  carving.proud(() => {
    carving.mass(
      'steel',
      '408 380!, 422 280, 416 170, 384 64!, 446 120, 464 172!, 452 180!, 468 200, 462 290, 432 384!',
      { chisel: true, rise: 7, round: 18, stiff: 30 },
    );
    carving.join(() => carving.rod('black', '418 388, 404 436', 18).rod('brass', '394 376, 446 392', 12));
  });
  carving.at(
    222,
    262,
    1,
    () => {
      orcHead(carving, 'goblin', 'iron');
      mail(carving, 'black', '170 380!, 226 404, 284 400!, 350 520!, 50 520!, 100 430');
      carving.mass('black', '134 196!, 150 124, 200 88, 232 44!, 262 84, 314 108, 344 166!, 240 168', {
        rise: 16,
        round: 44,
        stiff: 24,
      });
      carving.join(() => band(carving, 'brass', '136 192, 240 166, 340 162', 18, 7));
      orcEar(carving, 'iron', 1.4);
      carving.join(() => carving.rod('brass', oval(214, 290, 15), 7));
    },
    5,
  );
};

const grima: Design = (carving) => {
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

const stronghold: Design = (carving) => {
  const pinnacle = (name: 'black' | 'iron', x: number, top: number, half: number): void => {
    const outline = `${x} ${top}, ${x + half * 0.7} ${top + half * 3.4}, ${x + half * 1.5} 520, ${x - half * 1.5} 520, ${x - half * 0.7} ${top + half * 3.4}`;
    carving.mass(name, polygon(outline), {
      chisel: true,
      rise: half * 0.7,
      round: half * 1.2,
      lift: 3,
      stiff: 12,
    });
    for (let y = top + half * 4.4; y < 470; y += 62)
      carving.inlay(
        'ember',
        polygon(
          `${x} ${y}, ${x + 3.5} ${y + 8}, ${x + 3.5} ${y + 24}, ${x - 3.5} ${y + 24}, ${x - 3.5} ${y + 8}`,
        ),
        3,
      );
  };
  carving.mass('black', symmetric(polygon('256 170, 214 170, 222 214, 206 520')), {
    chisel: true,
    rise: 14,
    round: 40,
  });
  for (const y of [222, 262]) carving.join(() => carving.rod('iron', `220 ${y}, 292 ${y}`, 9));
  carving.both(() => {
    for (const [x, top, half] of [
      [104, 350, 20],
      [144, 296, 21],
      [182, 240, 20],
      [216, 196, 16],
    ])
      pinnacle('iron', x, top, half);
  });
  pinnacle('iron', 256, 250, 22);
  carving
    .mass('iron', symmetric(polygon('256 384, 222 420, 200 392, 196 500')), {
      chisel: true,
      rise: 7,
      round: 12,
    })
    .inlay('flame', symmetric('256 414!, 236 442, 232 490!'), 8);
  carving.proud(() => {
    carving.mass('iron', symmetric('256 164, 214 146, 192 96, 206 12!, 164 90, 178 160, 222 206!, 256 210'), {
      chisel: true,
      rise: 12,
      round: 18,
    });
    carving
      .mass('flame', symmetric('256 72, 226 84, 202 104!, 226 124, 256 136'), { rise: 8, round: 24 })
      .inlay('void', symmetric('256 70!, 245 104, 256 138!'), 3);
  });
};

const flag: Design = (carving) => {
  const cloth =
    '136 108!, 220 92, 320 112, 452 118!, 408 168!, 468 214!, 414 250!, 452 312!, 398 318!, 404 396!, 340 362!, 300 408!, 256 364!, 200 396!, 136 372!';
  carving
    .mass('black', cloth, { rise: 5, round: 12, lift: 4 })
    .texture((x, y) => Math.sin(x / 15 + y / 70) * 7);
  carving.at(276, 234, 0.54, lidlessEye);
  carving.rod('iron', '128 90, 128 480', 18);
  beads(carving, 'steel', '128 124, 128 360', 5, 25);
  carving.proud(() =>
    carving.join(() => spike(carving, 'steel', '128 8, 140 66, 166 42, 146 104, 110 104, 90 42, 116 66')),
  );
};

export const EVIL: Partial<Record<Character, Design>> = {
  'witch-king': roundel('coals', witchKing),
  saruman: roundel('cinders', saruman),
  ringwraith: roundel('furnace', ringwraith),
  gothmog: roundel('cinders', gothmog),
  lurtz: roundel('furnace', lurtz),
  sharku: roundel('coals', sharku),
  'uruk-hai': roundel('coals', urukHai),
  berserker: roundel('cinders', berserker),
  haradrim: roundel('furnace', haradrim),
  orc: roundel('coals', orc),
  warg: roundel('coals', warg),
  grima: roundel('cinders', grima),
  stronghold: roundel('cinders', stronghold),
  flag: roundel('furnace', flag),
};
