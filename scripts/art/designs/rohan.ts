import type { Design } from '../relief/carving.ts';
import { oval, polar, spaced } from '../relief/curves.ts';
import { armour, helm, band, beads, jewel, leaf, mail, sword } from './gear.ts';
import { braid, hair } from './hair.ts';
import { head } from './heads.ts';
import { longBeard, shortBeard, shoulderHair } from './styles.ts';

export const theoden: Design = (carving) => {
  carving.at(250, 262, 1.04, () => {
    head(carving, 'elder');
    armour(carving, 'gold', 'gold');
    longBeard(carving, 'white', 410);
    shoulderHair(carving, 'white');
    carving.whole(() => {
      for (const [x, y] of spaced('150 166, 236 150, 328 138', 5)) {
        for (const degrees of [-50, 36])
          leaf(carving, 'gold', [[x, y - 14], polar(x, y - 14, 34, degrees)], 16);
        leaf(carving, 'gold', [[x, y], polar(x, y, 80, -7)], 25);
      }
      band(carving, 'gold', '134 180, 236 162, 344 148', 30, 5, 'forest');
    });
  });
};

export const eomer: Design = (carving) => {
  carving.at(274, 290, 0.94, () => {
    head(carving, 'man');
    shortBeard(carving, 'gold');
    armour(carving, 'copper', 'gold');
    mail(carving, 'silver', '134 210!, 240 200!, 250 330, 230 384!, 170 390, 112 372!, 136 290');
    helm(carving, 'silver', 'gold');
    carving.join(() => jewel(carving, 'gold', 254, 256, 26, 8));
    carving.proud(() => {
      hair(
        carving,
        'white',
        [
          '262 62, 196 66, 132 130, 106 240, 96 380',
          '268 40, 190 22, 100 80, 60 200, 56 340',
          '270 26, 190 -4, 80 40, 28 150, 24 280',
        ],
        { count: 10, wave: 5, width: 19, ragged: 0.25 },
      );
      carving.mass(
        'gold',
        '232 80!, 240 44, 262 16, 272 10!, 276 -8!, 288 12!, 306 26, 332 58!, 320 68!, 300 54, 286 48!, 292 70, 312 96!, 276 82',
        { rise: 8, round: 14 },
      );
      carving.swell(296, 26, 4, 4, -4).cut('262 30, 256 56, 256 76', 5, 2);
    });
  });
};

export const rider: Design = (carving) => {
  carving.mass('ivory', '262 128!, 276 88, 304 58!, 308 96, 300 136!', { rise: 5, round: 12 });
  carving.mass(
    'ivory',
    '250 116, 296 122, 334 160, 376 230, 428 300, 436 330, 420 356!, 394 346!, 404 366, 380 372, 346 338, 296 312, 268 290!, 276 350, 322 440, 330 520!, 60 520!, 84 340, 126 210, 186 138',
    { rise: 22, round: 60, lift: 5 },
  );
  carving.plane('250 200, 240 256, 276 304, 326 300, 336 250, 300 200', 8, 4).swell(286, 256, 30, 36, 5);
  carving
    .cut('246 216, 240 262, 272 304, 312 308', 12, 4)
    .cut('254 300, 250 370, 286 460', 26, 7)
    .cut('190 220, 160 340, 170 470', 60, -6)
    .cut('306 216, 340 256, 366 292', 14, -4)
    .cut('334 296, 356 316, 380 344', 12, 3)
    .cut('338 190, 376 250, 404 288', 18, -3);
  carving
    .swell(410, 312, 15, 18, 5)
    .cut('404 300, 416 308, 416 324', 12, 8)
    .cut('420 354, 396 345, 376 330', 6, 4);
  carving
    .swell(318, 192, 18, 14, -5, 40)
    .cut('298 178, 322 172, 338 194', 11, -4)
    .inlay('walnut', '304 186!, 322 185, 332 204!, 314 202', 1)
    .swell(318, 194, 8, 8, 4);
  hair(
    carving,
    'gold',
    [
      '256 116, 214 170, 186 236',
      '196 130, 150 200, 140 290',
      '140 180, 100 270, 110 370',
      '100 270, 70 350, 90 450',
    ],
    { count: 13, wave: 6, width: 22, rise: 4 },
  );
  carving.join(() =>
    hair(
      carving,
      'gold',
      ['250 108, 180 84, 110 110', '190 130, 120 136, 62 190', '136 190, 80 220, 36 290'],
      { count: 9, wave: 7, width: 22, rise: 3 },
    ),
  );
  carving
    .mass('ivory', '232 146!, 232 98, 250 56!, 270 96, 268 146!', { rise: 7, round: 14, lift: 4 })
    .cut('250 78, 248 110, 252 142', 14, 6);
  hair(carving, 'gold', ['276 116, 316 126, 352 176', '272 130, 296 146, 312 172'], {
    count: 4,
    width: 14,
    rise: 2,
  });
  carving.whole(() => {
    for (const strap of [
      '254 150, 292 236, 366 314',
      '392 264, 368 296, 352 338',
      '366 320, 310 392, 200 420, 90 400',
    ])
      carving.rod('wine', strap, 11);
    beads(carving, 'gold', '270 190, 292 236, 326 274', 4, 11);
    carving.rod('gold', oval(364, 314, 13), 7);
  });
};

export const eowyn: Design = (carving) => {
  carving.at(238, 256, 1, () => {
    head(carving, 'woman');
    mail(carving, 'silver', '180 400!, 230 418, 284 412!, 340 480, 350 540!, 70 540!, 110 450');
    hair(
      carving,
      'gold',
      [
        '334 140, 286 172, 244 250, 214 350, 150 460',
        '322 114, 240 140, 184 240, 140 340, 70 410',
        '300 98, 214 90, 144 160, 104 260, 36 320',
      ],
      { count: 14, width: 24, wave: 7, rise: 9, ragged: 0.12 },
    );
    braid(carving, 'gold', '326 134, 260 140, 196 176, 150 230', 22);
  });
  carving.proud(() => carving.at(408, 268, 0.8, () => sword(carving, 'silver', 'gold'), 180));
};
