import type { Design } from '../relief/carving.ts';
import { oval, polar, spaced } from '../relief/curves.ts';
import type { Face } from './features.ts';
import { armour, helm, band, beads, leaf, mail, sword } from './gear.ts';
import { braid, hair } from './hair.ts';
import { head, MAN, WOMAN } from './heads.ts';
import { backHair, longBeard, looseHair, shortBeard } from './styles.ts';

export const theoden: Design = (carving) => {
  const face: Face = {
    ...MAN,
    skin: 'ruddy',
    iris: 0x4c88c8,
    browColour: 0xe4dcc8,
    browWidth: 16,
    age: 1,
    frown: -0.3,
    eyeOpen: 0.75,
    gaze: 0.7,
    noseWidth: 1.1,
    jaw: 1.08,
  };
  carving.at(
    250,
    260,
    1.08,
    () => {
      backHair(carving, 'white', 380);
      head(carving, face, () => armour(carving, 'gold', 'gold'));
      longBeard(carving, face, 'white', 436);
      looseHair(carving, 'white', 330, 5);
      for (const plait of ['186 250, 172 340, 176 430', '394 250, 400 330, 396 400'])
        braid(carving, 'white', plait, 28);
      carving.proud(() =>
        carving.whole(() => {
          for (const [x, y] of spaced('166 160, 240 142, 310 138, 378 146', 5)) {
            for (const degrees of [-44, 44])
              leaf(carving, 'gold', [[x, y - 14], polar(x, y - 14, 34, degrees)], 16);
            leaf(carving, 'gold', [[x, y], polar(x, y, 76, (x - 290) * 0.08)], 25);
          }
          band(carving, 'gold', '150 172, 226 150, 310 144, 388 154', 28, 5, 'forest');
        }),
      );
    },
    -5,
  );
};

export const eomer: Design = (carving) => {
  const face: Face = {
    ...MAN,
    skin: 'ruddy',
    iris: 0x4c88c8,
    browColour: 0x6c400c,
    frown: 1,
    smile: 0.55,
    gape: 0.36,
    mouthWidth: 1.1,
    jaw: 1.1,
    age: 0.1,
    gaze: 0.6,
  };
  carving.at(
    264,
    274,
    1.02,
    () => {
      backHair(carving, 'blond', 410, 6);
      head(carving, face, () => armour(carving, 'blood', 'gold'));
      shortBeard(carving, face, 0x94601c, 0xf0c868);
      carving.proud(() =>
        hair(
          carving,
          'white',
          [
            '280 72, 196 76, 136 140, 110 240, 96 370',
            '286 50, 196 32, 104 90, 62 200, 56 330',
            '290 34, 196 8, 86 54, 34 156, 28 280',
          ],
          { count: 10, wave: 5, width: 19, ragged: 0.25 },
        ),
      );
      helm(carving, 'silver', 'gold');
      carving.proud(() =>
        carving.whole(() => {
          band(carving, 'gold', '286 66, 308 120, 313 176', 20, 4);
          carving.mass('gold', '304 180!, 322 180!, 324 226, 325 256!, 310 228', { rise: 5, round: 7 });
          carving.at(280, 254, 1, () => {
            carving.mass(
              'gold',
              '232 80!, 240 44, 262 16, 272 10!, 276 -8!, 288 12!, 306 26, 332 58!, 320 68!, 300 54, 286 48!, 292 70, 312 96!, 276 82',
              { rise: 8, round: 14 },
            );
            carving.swell(296, 26, 4, 4, -4).cut('262 30, 256 56, 256 76', 5, 2);
          });
        }),
      );
    },
    4,
  );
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
    .swell(318, 194, 8, 8, 4)
    .blush(0x584840, 318, 194, 24, 18, 0.6, 40)
    .blush(0x5c4c50, 418, 334, 40, 40, 0.75)
    .paint(0x1c0c06, '302 184!, 323 183, 334 206!, 312 203')
    .paint(0xffffff, oval(321, 190, 3));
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
  const face: Face = {
    ...WOMAN,
    iris: 0x7890a0,
    browColour: 0x845418,
    browWidth: 9,
    frown: 0.75,
    eyeOpen: 0.9,
    gaze: 0.5,
    smile: -0.2,
    jaw: 0.88,
    lip: 0xcc6460,
  };
  carving.at(
    242,
    254,
    1.1,
    () => {
      backHair(carving, 'blond', 410, 6);
      head(carving, face, () =>
        mail(carving, 'silver', '196 384!, 250 414, 300 420, 342 400!, 440 460, 440 540!, 50 540!, 100 420'),
      );
      looseHair(carving, 'blond', 420, 8, 70);
      braid(carving, 'blond', '300 116, 236 130, 184 176, 150 240', 22);
    },
    3,
  );
  carving.proud(() => carving.at(428, 276, 0.76, () => sword(carving, 'silver', 'gold'), 186));
};
