import type { Character } from '../../../src/engine/index.ts';
import { spindle, type Carving, type Design } from '../relief/carving.ts';
import { oval, polar } from '../relief/curves.ts';
import type { MaterialName } from '../relief/materials.ts';
import { jewel, band, beads, cloak, leaf, roundel } from './gear.ts';
import { curls } from './hair.ts';
import { ear, head } from './heads.ts';

function hobbit(
  carving: Carving,
  locks: MaterialName,
  cloth: MaterialName,
  smile: number,
  seed: number,
): void {
  head(carving, 'hobbit', 'ivory', smile);
  cloak(carving, cloth, null);
  carving.join(() => leaf(carving, 'gold', '272 446, 300 432, 334 410', 30));
  curls(
    carving,
    locks,
    '334 148, 300 156, 270 186, 254 214, 214 214, 202 270, 196 316, 160 300, 138 230, 142 160, 190 104, 256 90, 314 108',
    21,
    seed,
  );
  ear(carving, 'leaf');
}

const frodo: Design = (carving) => {
  carving.at(204, 258, 0.98, () => hobbit(carving, 'walnut', 'grey', 0, 1));
  beads(carving, 'silver', '250 416, 330 416, 384 378, 400 316', 20, 9);
  carving.strands('gold', [{ curve: oval(404, 256, 50), width: 27 }], { rise: 0.44, stiff: 30 });
  for (let degrees = 0; degrees < 360; degrees += 18)
    carving.cut(
      [polar(404, 256, 45, degrees - 4), polar(404, 256, 55, degrees), polar(404, 256, 48, degrees + 6)],
      3.4,
      1,
    );
  carving.proud(() =>
    jewel(carving, 'white', 438, 206, 38).join(() => jewel(carving, 'white', 392, 140, 17)),
  );
};

const sam: Design = (carving) => {
  carving.mass('walnut', '30 320, 70 280, 150 300, 170 480!, 30 480!', { rise: 14, round: 30 });
  carving.mass('moss', oval(84, 290, 46), { rise: 6, round: 12 }).cut(
    Array.from({ length: 60 }, (_, step) => polar(84, 290, 38 - step * 0.6, step * 14)),
    6,
    4,
  );
  carving.at(226, 246, 0.96, () => {
    hobbit(carving, 'tan', 'grey', 4, 2);
    band(carving, 'walnut', '140 400, 190 440, 214 520', 24, 3, 'gold');
  });
  carving.proud(() => {
    carving.strands(
      'white',
      ['398 250, 386 216, 404 186, 394 146', '424 250, 436 212, 418 170, 434 116'].map((curve) => ({
        curve,
        width: 14,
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
  });
};

const merry: Design = (carving) => {
  carving.at(218, 262, 1, () => {
    hobbit(carving, 'gold', 'moss', 4, 3);
    carving.proud(() => {
      carving.mass('walnut', '112 204!, 120 124, 176 66, 236 46!, 304 58, 348 98, 358 138!', {
        rise: 18,
        round: 50,
        stiff: 30,
      });
      carving.join(() => {
        band(carving, 'gold', '236 50, 224 110, 232 164', 16, 4);
        band(carving, 'gold', '116 200, 232 166, 356 136', 20, 9);
      });
    });
  });
  carving.rod('tan', '308 298, 346 316, 376 358, 412 366', 10);
  carving.join(() =>
    carving
      .mass('tan', '392 306!, 440 306!, 442 346, 420 374, 396 356', { rise: 12, round: 22 })
      .rod('gold', '392 308, 440 308', 11),
  );
  carving.proud(() => {
    carving.strands(
      'white',
      ['416 292, 398 262, 424 232, 410 196', '424 290, 436 266, 440 236'].map((curve) => ({
        curve,
        width: 12,
        taper: spindle,
      })),
    );
    carving.rod('white', oval(410, 160, 42, 20), 12).rod('white', oval(424, 98, 27, 13), 9);
  });
};

const pippin: Design = (carving) => {
  carving.at(
    222,
    262,
    0.98,
    () => {
      hobbit(carving, 'copper', 'midnight', 7, 4);
      carving.mass('moss', '186 372, 130 372, 84 338, 44 340!, 56 362!, 40 380!, 84 384, 130 410, 184 404', {
        rise: 5,
        round: 14,
      });
      carving.cut('180 388, 130 390, 84 362, 54 360', 12, 4);
      carving.mass('moss', '172 360, 232 378, 292 378, 302 404, 290 424, 226 426, 164 400', {
        rise: 9,
        round: 18,
      });
      carving.cut('174 376, 232 396, 296 394', 11, 5).cut('174 394, 228 412, 280 412', 9, 4);
    },
    -6,
  );
  carving.proud(() => {
    carving.rod('tan', '410 262, 410 232, 422 208', 9);
    leaf(carving, 'moss', '414 236, 432 196, 470 172', 36);
    carving
      .mass(
        'gold',
        '410 258!, 438 246, 466 272, 462 322, 434 354, 410 350, 386 354, 358 322, 354 272, 382 246',
        { rise: 24, round: 52, stiff: 40 },
      )
      .swell(410, 260, 14, 10, -7);
  });
};

export const HOBBITS: Partial<Record<Character, Design>> = {
  frodo: roundel('midnight', frodo),
  sam: roundel('forest', sam),
  merry: roundel('teal', merry),
  pippin: roundel('wine', pippin),
};
