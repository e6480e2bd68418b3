import { spindle, type Carving, type Design } from '../relief/carving.ts';
import { spear } from './gear.ts';
import { fur } from './hair.ts';
import { orcHead } from './heads.ts';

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

export const warg: Design = (carving) => {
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

export const sharku: Design = (carving) => {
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
