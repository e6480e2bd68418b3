import { spindle, type Carving, type Design } from '../relief/carving.ts';
import { oval } from '../relief/curves.ts';
import { noise } from '../relief/textures.ts';
import type { Face } from './features.ts';
import { spear } from './gear.ts';
import { fur, hair } from './hair.ts';
import { head, ORC } from './heads.ts';

/** A wolf's skull and upper jaw, facing right. */
function muzzle(carving: Carving): void {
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
  carving.mass('pelt', '230 140!, 240 90, 268 52!, 284 100, 286 150!', { rise: 6, round: 14 });
  carving.mass(
    'pelt',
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
    carving.cut(wrinkle, 8, 4).line(0x140c08, wrinkle, 5, 0.7);
  carving
    .blush(0xe8d4b0, 380, 244, 64, 18, 0.7)
    .blush(0xe8d4b0, 280, 246, 40, 26, 0.55)
    .blush(0x140c0c, 296, 186, 44, 20, 0.75, 28);
  carving.blush(0x20140c, 380, 198, 60, 12, 0.6, 14).line(0x8c1c20, '290 288, 330 266, 384 264, 432 262', 13);
  carving.texture((x, y) => noise(x / 22, (y - x * 0.2) / 3) * 0.7);
  carving.line(0xd09888, '318 146, 290 226, 272 256', 5, 0.8);
  carving
    .inlay('void', '270 174!, 306 180, 334 208!, 292 210', 2)
    .inlay('flame', '278 180!, 305 186, 325 204!, 295 205', -2)
    .paint(0x140604, oval(303, 194, 4.5, 9))
    .paint(0xffffff, oval(308, 193, 2.4));
  carving.join(() =>
    carving
      .mass('black', '418 206, 444 210, 452 230, 438 242, 420 230', { rise: 6, round: 12 })
      .cut('428 224, 438 228, 448 226', 7, 4),
  );
}

function wolfEar(carving: Carving): void {
  carving
    .mass('pelt', '172 176!, 160 110, 166 48!, 214 90, 242 156!', { rise: 8, round: 14, lift: 4 })
    .plane('186 166!, 176 116, 176 76!, 204 108, 222 156!', -9, 2)
    .blush(0x84342c, 192, 130, 16, 34, 0.7);
}

const wolf: Design = (carving) => {
  carving
    .mass('blood', '270 280!, 380 260!, 356 300, 370 346!', { rise: 0 })
    .blush(0x140202, 310, 290, 70, 50, 0.9);
  carving.mass('pelt', '170 150, 260 240, 290 360, 300 440, 320 520!, 50 520!, 56 330, 96 210', {
    rise: 16,
    round: 60,
  });
  for (const guides of [
    ['140 260, 80 310, 40 400', '200 300, 160 390, 110 490', '280 340, 290 420, 260 510'],
    [
      '200 128, 130 110, 66 140',
      '180 190, 100 210, 36 270',
      '200 260, 130 320, 90 400',
      '270 330, 236 390, 200 450',
    ],
  ])
    carving.join(() =>
      hair(carving, 'pelt', guides, { count: 15, width: 22, wave: 5, ragged: 0.35, rise: 3 }),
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
    .mass('pelt', '220 270, 284 288, 320 324, 404 360!, 404 380, 380 390, 300 368, 230 346', {
      rise: 12,
      round: 24,
      stiff: 30,
    })
    .cut('292 306, 324 338, 398 370', 12, -3)
    .blush(0xe8d4b0, 350, 378, 70, 16, 0.7, 16)
    .line(0x8c1c20, '286 292, 320 327, 404 363', 13);
  muzzle(carving);
  carving.join(() =>
    hair(
      carving,
      'bone',
      [
        '236 166, 180 160, 126 184',
        '252 220, 190 234, 124 270',
        '262 272, 214 310, 166 356',
        '290 340, 262 374, 226 404',
      ],
      { count: 17, width: 15, wave: 3, ragged: 0.4, rise: 0 },
    ),
  );
  carving.blush(0x54483c, 254, 230, 30, 90, 0.85);
  wolfEar(carving);
};

export const warg: Design = (carving) => carving.at(262, 268, 1.1, wolf, -5);

export const sharku: Design = (carving) => {
  const face: Face = {
    ...ORC,
    skin: 'ashen',
    shadow: 0x282410,
    flush: 0x848c28,
    jaw: 0.95,
    smile: 0.5,
    smirk: 0.9,
    gape: 0.45,
    noseLength: 0.9,
    noseHook: 0.8,
    gaze: -0.6,
  };
  carving.proud(() => carving.at(440, 286, 0.72, () => spear(carving, 'black', 'steel'), 6));
  carving.at(240, 284, 0.98, () => {
    head(carving, face, () =>
      carving.mass('black', '130 150, 380 170, 400 400, 440 520!, 40 520!, 80 330', {
        rise: 4,
        round: 40,
        stiff: 30,
      }),
    );
    for (const scar of ['250 262, 238 300, 240 334', '268 264, 256 290, 254 312'])
      carving.cut(scar, 7, 4).line(0x801410, scar, 8);
    fur(
      carving,
      'pelt',
      '130 150, 214 170, 196 290, 206 390, 270 440, 240 490, 70 470, 90 300',
      60,
      (x) => 180 + (210 - x) * 0.25,
    );
    carving.at(
      268,
      150,
      0.76,
      () => {
        muzzle(carving);
        carving.join(() =>
          fur(carving, 'pelt', '160 170, 220 170, 230 290, 160 310', 64, (_, y) => -110 - (y - 170) * 0.3),
        );
        wolfEar(carving);
      },
      -4,
    );
  });
};
