import { pointed, spindle, type Carving, type Design } from '../relief/carving.ts';
import { oval, polar, polygon, spaced, star, symmetric } from '../relief/curves.ts';
import { scales } from '../relief/textures.ts';
import { lidlessEye } from './crests.ts';
import { armour, band, beads, cloak, mail, spike, sword } from './gear.ts';
import { orcEar, orcHead } from './heads.ts';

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

export const witchKing: Design = (carving) => {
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

export const ringwraith: Design = (carving) => {
  carving.at(226, 252, 1.02, () => {
    hood(
      carving,
      '392 206!, 366 236, 358 300, 348 360, 318 420!, 210 436, 70 440!, 104 330, 112 220, 146 120, 200 64, 272 72, 340 126',
      '374 200!, 310 172, 256 240, 262 330, 312 402!, 338 340, 350 250',
    );
  });
  carving.proud(() => carving.at(418, 240, 0.82, () => sword(carving, 'steel', 'iron'), 3));
};

export const gothmog: Design = (carving) => {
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

export const orc: Design = (carving) => {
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

export const haradrim: Design = (carving) => {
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

export const stronghold: Design = (carving) => {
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
      pinnacle('black', x, top, half);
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
    carving.mass(
      'black',
      symmetric('256 164, 214 146, 192 96, 206 12!, 164 90, 178 160, 222 206!, 256 210'),
      {
        chisel: true,
        rise: 12,
        round: 18,
      },
    );
    carving
      .mass('black', symmetric('256 62, 222 76, 190 104!, 222 132, 256 146'), { rise: 3 })
      .mass('flame', symmetric('256 72, 226 84, 202 104!, 226 124, 256 136'), { rise: 8, round: 24 })
      .inlay('void', symmetric('256 70!, 245 104, 256 138!'), 3);
  });
};

export const flag: Design = (carving) => {
  const cloth =
    '136 108!, 220 92, 320 112, 452 118!, 408 168!, 468 214!, 414 250!, 452 312!, 398 318!, 404 396!, 340 362!, 300 408!, 256 364!, 200 396!, 136 372!';
  carving
    .mass('black', cloth, { rise: 5, round: 12, lift: 4 })
    .texture((x, y) => Math.sin(x / 15 + y / 70) * 7);
  carving.device(() => carving.at(272, 234, 0.52, lidlessEye));
  carving.rod('iron', '128 90, 128 480', 18);
  beads(carving, 'steel', '128 124, 128 360', 5, 25);
  carving.proud(() =>
    carving.join(() => spike(carving, 'steel', '128 8, 140 66, 166 42, 146 104, 110 104, 90 42, 116 66')),
  );
};
