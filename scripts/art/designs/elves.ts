import type { Design } from '../relief/carving.ts';
import { oval, polar, spaced } from '../relief/curves.ts';
import type { Face } from './features.ts';
import { armour, arrow, band, bow, cloak, jewel, leaf } from './gear.ts';
import { braid } from './hair.ts';
import { ear, ELF, head, WOMAN } from './heads.ts';
import { backHair, looseHair, sleekHair } from './styles.ts';

export const legolas: Design = (carving) => {
  const face: Face = {
    ...ELF,
    iris: 0x40a098,
    browColour: 0x6c4414,
    browWidth: 10,
    frown: 0.7,
    eyeOpen: 0.8,
    gaze: 0.7,
    smirk: 0.55,
    smile: 0.05,
    bone: 0.8,
    jaw: 0.92,
  };
  for (const [x, y, degrees] of [
    [128, 380, -20],
    [122, 410, -32],
  ])
    carving.at(x, y, 0.8, () => arrow(carving, 'white', 'gold'), degrees);
  carving.at(
    246,
    252,
    1.08,
    () => {
      backHair(carving, 'blond', 430, 2);
      head(carving, face, () => cloak(carving, 'moss'));
      sleekHair(carving, 'blond');
      braid(carving, 'blond', '226 186, 208 260, 214 340, 226 420', 19);
      ear(carving, face, 'elf');
    },
    6,
  );
  carving.proud(() => carving.at(428, 262, 0.92, () => bow(carving, 'ivory', 'gold'), 3));
};

export const arwen: Design = (carving) => {
  const face: Face = { ...WOMAN, iris: 0x7c90b0, frown: -0.1, eyeOpen: 0.85, smile: 0.4, gaze: -0.6 };
  carving.at(
    246,
    258,
    1.1,
    () => {
      backHair(carving, 'sable', 470, 6);
      head(carving, face, () =>
        carving
          .mass('white', '180 400!, 240 432, 296 446, 344 416!, 440 470, 440 540!, 60 540!, 90 440', {
            rise: 8,
            round: 30,
          })
          .join(() => band(carving, 'silver', '180 402, 240 432, 296 446, 344 418', 12, 9)),
      );
      looseHair(carving, 'sable', 470, 7);
      ear(carving, face, 'elf');
      carving.strands(
        'silver',
        [
          '150 170, 220 144, 276 152, 316 170!, 346 152, 384 156',
          '150 160, 220 156, 276 142, 316 160!, 346 144, 380 146',
        ].map((curve) => ({ curve, width: 7 })),
      );
      for (const [x, y] of spaced('276 148, 220 150, 176 160', 4))
        carving.join(() => leaf(carving, 'silver', [[x, y], polar(x, y, 34, -52)], 14));
      carving.join(() => jewel(carving, 'white', 316, 170, 17));
    },
    -8,
  );
  carving.haze(0xe8e0ff, 440, 200, 40, 0.7).proud(() => jewel(carving, 'white', 442, 200, 48, 8));
};

export const haldir: Design = (carving) => {
  const face: Face = {
    ...ELF,
    iris: 0x7c94a8,
    browColour: 0x6c5c4c,
    frown: 0.2,
    quirk: 1,
    eyeOpen: 0.65,
    gaze: -0.8,
    smile: -0.3,
    length: 1.06,
    noseHook: 0.6,
    noseLength: 1.06,
    bone: 1,
  };
  carving.at(
    230,
    250,
    1.05,
    () => {
      backHair(carving, 'white', 420, 1);
      head(carving, face, () => cloak(carving, 'grey'));
      sleekHair(carving, 'white', 128);
      ear(carving, face, 'elf');
      carving.rod('gold', '148 176, 226 150, 284 154, 316 168!, 346 154, 384 160', 9);
    },
    -8,
  );
  carving.proud(() =>
    carving.at(270, 320, 0.86, () => {
      carving.rod('gold', '386 410, 400 376, 406 330', 10);
      leaf(carving, 'gold', '402 366, 424 240, 428 96', 108);
      for (let y = 330; y > 160; y -= 32)
        for (const side of [-1, 1]) {
          const x = Math.round(410 + (330 - y) * 0.11);
          carving.cut(`${x} ${y}, ${x + side * 24} ${y - 18}, ${x + side * 42} ${y - 52}`, 6, 2.4);
        }
    }),
  );
};

export const elf: Design = (carving) => {
  const face: Face = { ...ELF, iris: 0x58a068, frown: 0.45, gaze: 0.8, smile: -0.1 };
  carving.proud(() => carving.at(432, 266, 0.8, () => bow(carving, 'white', 'gold')));
  carving.at(240, 278, 1.02, () => {
    backHair(carving, 'sable', 420, 1);
    head(carving, face, () => armour(carving, 'gold', 'ivory'));
    carving.proud(() => {
      carving.mass('gold', '340 110!, 336 50, 284 6, 190 -6!, 240 34, 256 70, 250 110!', {
        chisel: true,
        rise: 10,
        round: 26,
      });
      carving.cut('310 100, 294 44, 236 8', 6, 2.5);
    });
    carving.mass(
      'gold',
      '316 214!, 284 186, 236 192, 216 246, 236 340!, 186 296, 126 322!, 146 240, 148 156, 196 90, 272 68, 348 94, 386 156, 394 240, 378 310!, 376 210, 350 188',
      { rise: 24, round: 54, lift: 4, stiff: 30 },
    );
    carving.whole(() => {
      for (const stem of [
        '216 290, 180 250, 146 190',
        '226 196, 190 170, 164 124',
        '306 184, 250 156, 200 100',
        '326 184, 360 156, 368 112',
        '316 196, 314 130, 292 72',
      ])
        leaf(carving, 'gold', stem, 38);
      carving.mass('teal', oval(316, 176, 11, 14), { rise: 7, round: 12, lift: 3 });
    });
  });
};
