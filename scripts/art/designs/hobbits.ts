import type { Character } from '../../../src/engine/index.ts';
import { pointed, spindle, type Carving, type Design } from '../relief/carving.ts';
import { oval, polar } from '../relief/curves.ts';
import type { MaterialName } from '../relief/materials.ts';
import { band, beads, cloak, leaf, roundel } from './gear.ts';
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
  carving.strands(
    'gold',
    Array.from({ length: 16 }, (_, ray) => ({
      curve: [polar(408, 262, 60, ray * 22.5), polar(408, 262, ray % 2 ? 84 : 112, ray * 22.5)],
      width: 10,
      taper: pointed,
    })),
  );
  carving.at(208, 262, 0.98, () => hobbit(carving, 'walnut', 'grey', 0, 1));
  beads(carving, 'silver', '250 420, 330 412, 384 366, 402 312', 22, 8);
  carving.proud(() =>
    carving.strands('gold', [{ curve: oval(408, 262, 45), width: 22 }], { rise: 0.5, stiff: 30 }),
  );
};

const sam: Design = (carving) => {
  carving.mass('walnut', '30 320, 70 280, 150 300, 170 480!, 30 480!', { rise: 14, round: 30 });
  carving.mass('moss', oval(84, 290, 46), { rise: 6, round: 12 }).cut(
    Array.from({ length: 60 }, (_, step) => polar(84, 290, 38 - step * 0.6, step * 14)),
    6,
    4,
  );
  carving.at(222, 258, 1, () => {
    hobbit(carving, 'copper', 'tan', 4, 2);
    band(carving, 'walnut', '140 400, 190 440, 214 520', 24, 3, 'gold');
  });
  carving.proud(() => {
    carving.rod('silver', '424 230, 396 410', 20, (along) => 0.7 + along * 0.4).swell(397, 404, 5, 5, -8);
    carving.join(() =>
      carving
        .mass('silver', oval(430, 176, 68), { rise: 8, round: 9, lift: 5, stiff: 40 })
        .inlay('sable', oval(430, 176, 54), 9),
    );
    carving.join(() =>
      carving
        .mass('white', '400 160, 428 142, 460 160, 462 196, 430 212, 402 196', { rise: 3, round: 8 })
        .mass('gold', oval(430, 176, 15), { rise: 8, round: 14 }),
    );
  });
};

const merry: Design = (carving) => {
  carving.at(218, 258, 1, () => hobbit(carving, 'gold', 'moss', 4, 3));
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
      hobbit(carving, 'tan', 'sapphire', 7, 4);
      carving.strands(
        'white',
        ['180 372, 232 394, 286 390', '172 394, 232 418, 294 412', '180 390, 120 386, 84 352, 44 360'].map(
          (curve) => ({ curve, width: 30, grain: 4 }),
        ),
        { rise: 0.25 },
      );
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
