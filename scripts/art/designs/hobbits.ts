import { spindle, type Carving, type Design } from '../relief/carving.ts';
import { oval, polar } from '../relief/curves.ts';
import type { MaterialName } from '../relief/materials.ts';
import type { Face } from './features.ts';
import { jewel, band, beads, cloak, leaf } from './gear.ts';
import { curls } from './hair.ts';
import { ear, head, HOBBIT } from './heads.ts';

function hobbit(carving: Carving, face: Face, locks: MaterialName, cloth: MaterialName, seed: number): void {
  carving.mass(locks, '266 62, 350 84, 394 150, 402 240, 380 296, 180 330, 130 280, 124 180, 172 90', {
    rise: 2,
  });
  carving.blush(0x140804, 266, 200, 170, 170, 0.7);
  curls(
    carving,
    locks,
    '330 130, 384 170, 392 240, 372 290, 180 320, 146 280, 140 200, 200 130',
    24,
    seed + 9,
  );
  head(carving, face, () =>
    carving.at(256, 236, 1, () => {
      cloak(carving, cloth, null);
      carving.join(() => leaf(carving, 'gold', '268 458, 296 446, 330 428', 28));
    }),
  );
  curls(
    carving,
    locks,
    '374 166, 336 146, 290 156, 244 160, 210 196, 190 216, 152 220, 150 160, 192 104, 262 82, 334 96, 372 130',
    25,
    seed,
  );
  ear(carving, face, 'leaf');
}

export const frodo: Design = (carving) => {
  const face: Face = {
    ...HOBBIT,
    skin: 'fair',
    browWidth: 13,
    iris: 0x5c7c48,
    jaw: 0.92,
    frown: -0.8,
    eyeOpen: 0.9,
    eyeSize: 1.1,
    gaze: -0.35,
    smile: -0.1,
    lips: 1,
    mouthWidth: 0.9,
    noseWidth: 0.9,
    bone: 0.35,
  };
  carving.at(236, 254, 1.12, () => hobbit(carving, face, 'chestnut', 'moss', 1), 6);
  carving.haze(0xffb040, 392, 350, 62, 0.5).haze(0x0c1028, 410, 366, 34, 0.95);
  beads(carving, 'silver', '184 388, 240 440, 320 440, 378 400', 24, 7);
  carving.proud(() => {
    carving.strands('ring', [{ curve: oval(408, 364, 43), width: 17 }], { rise: 0.42, stiff: 30 });
    carving.line(0xffe070, oval(410, 361, 43), 9, 0.7, () => 1);
    for (let degrees = 0; degrees < 360; degrees += 24)
      carving.line(
        0xe05808,
        [polar(408, 364, 41, degrees - 7), polar(408, 364, 46, degrees), polar(408, 364, 42, degrees + 7)],
        3,
        0.8,
      );
    carving.join(() => jewel(carving, 'flame', 440, 330, 32));
  });
};

export const sam: Design = (carving) => {
  const face: Face = {
    ...HOBBIT,
    iris: 0x7c4c20,
    browColour: 0x58300c,
    jaw: 1.2,
    noseWidth: 1.25,
    eyeSize: 1.02,
    eyeOpen: 0.9,
    frown: -0.25,
    browWidth: 14,
    smile: 0.85,
    gaze: -0.5,
  };
  carving.mass('walnut', '30 340, 70 300, 150 320, 170 480!, 30 480!', { rise: 14, round: 30 });
  carving.mass('moss', oval(80, 310, 44), { rise: 6, round: 12 }).cut(
    Array.from({ length: 60 }, (_, step) => polar(80, 310, 38 - step * 0.6, step * 14)),
    6,
    4,
  );
  carving.at(240, 252, 1.08, () => {
    hobbit(carving, face, 'sandy', 'grey', 2);
    band(carving, 'walnut', '150 376, 180 430, 190 520', 24, 3, 'gold');
  });
  carving.proud(() =>
    carving.at(272, 330, 0.92, () => {
      carving.strands(
        'white',
        ['410 260, 402 226, 418 196, 410 156', '436 260, 448 222, 434 180, 448 126'].map((curve) => ({
          curve,
          width: 13,
          taper: spindle,
        })),
      );
      carving.mass(
        'copper',
        '362 282!, 466 282!, 462 296, 474 334, 456 372, 414 384, 372 372, 354 334, 366 296',
        { rise: 22, round: 46, stiff: 40 },
      );
      carving.join(() =>
        carving
          .rod('gold', '360 280, 468 280', 15)
          .rod('silver', '364 298, 380 338, 414 352, 448 338, 464 298', 7),
      );
      beads(carving, 'gold', '364 298, 464 298', 2, 15);
    }),
  );
};

export const merry: Design = (carving) => {
  const face: Face = {
    ...HOBBIT,
    iris: 0x4c78a0,
    browColour: 0x74440c,
    eyeOpen: 0.8,
    frown: 0.1,
    quirk: 1,
    smile: 0.35,
    smirk: 1,
    gaze: -0.8,
  };
  carving.at(
    240,
    268,
    1.05,
    () => {
      hobbit(carving, face, 'blond', 'moss', 3);
      carving.proud(() => {
        carving.mass(
          'walnut',
          '126 180!, 136 110, 190 54, 262 36!, 336 52, 384 98, 396 146!, 290 134, 200 148',
          { rise: 24, round: 56, stiff: 30 },
        );
        carving.join(() => {
          band(carving, 'gold', '264 40, 290 84, 298 130', 16, 4);
          band(carving, 'gold', '130 178, 200 150, 290 136, 394 146', 20, 9);
        });
      });
    },
    -5,
  );
  carving.rod('chestnut', '322 336, 356 362, 384 394, 416 396', 11);
  carving.proud(() => {
    carving.join(() =>
      carving
        .mass('tan', '398 336!, 446 336!, 448 376, 426 404, 402 386', { rise: 12, round: 22 })
        .rod('ember', '402 337, 442 337', 11),
    );
    carving.rod('white', '424 324, 410 294, 434 264, 424 228', 12, spindle);
    carving.rod('white', oval(438, 196, 32, 15), 10).rod('white', oval(446, 146, 22, 10), 8);
  });
};

export const pippin: Design = (carving) => {
  const face: Face = {
    ...HOBBIT,
    iris: 0x4c9060,
    browColour: 0x6c2c0c,
    jaw: 0.9,
    eyeOpen: 1.15,
    frown: -0.35,
    smile: 1.1,
    gape: 0.36,
    mouthWidth: 1.08,
    gaze: -0.4,
    noseLength: 0.86,
  };
  carving.at(
    242,
    254,
    1.08,
    () => {
      hobbit(carving, face, 'ginger', 'sapphire', 4);
      for (const [x, y] of [
        [250, 276],
        [266, 284],
        [278, 274],
        [258, 292],
        [362, 274],
        [368, 284],
      ])
        carving.haze(0xa04c20, x, y, 2.6, 0.7);
      carving
        .mass('moss', '196 372, 130 372, 84 338, 44 340!, 56 362!, 40 380!, 84 384, 130 410, 200 404', {
          rise: 5,
          round: 14,
        })
        .cut('190 388, 130 390, 84 362, 54 360', 12, 4);
      carving
        .mass('moss', '190 356, 246 390, 300 404, 346 392, 350 424, 296 444, 230 430, 178 396', {
          rise: 9,
          round: 18,
        })
        .cut('190 378, 240 410, 298 424, 344 410', 11, 5);
    },
    -11,
  );
  carving.proud(() =>
    carving.at(268, 320, 0.92, () => {
      carving.rod('tan', '410 262, 410 232, 422 208', 9);
      leaf(carving, 'moss', '414 236, 432 196, 470 172', 36);
      carving
        .mass(
          'blond',
          '410 258!, 438 246, 466 272, 462 322, 434 354, 410 350, 386 354, 358 322, 354 272, 382 246',
          { rise: 24, round: 52, stiff: 40 },
        )
        .swell(410, 260, 14, 10, -7);
      carving.blush(0xd82818, 392, 306, 50, 56, 0.95).blush(0xffffff, 436, 276, 9, 12, 0.7);
    }),
  );
};
