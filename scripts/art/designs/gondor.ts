import { spindle, type Design } from '../relief/carving.ts';
import { box, oval, polygon, symmetric } from '../relief/curves.ts';
import { whiteTree } from './crests.ts';
import type { Face } from './features.ts';
import {
  armour,
  helm,
  arrow,
  band,
  beads,
  cloak,
  jewel,
  mail,
  spear,
  spike,
  sword,
  wall,
  wing,
} from './gear.ts';
import { hair } from './hair.ts';
import { head, MAN } from './heads.ts';
import { backHair, looseHair, shortBeard } from './styles.ts';

export const aragorn: Design = (carving) => {
  const face: Face = {
    ...MAN,
    frown: 0.65,
    eyeOpen: 0.78,
    gaze: -0.6,
    length: 1.03,
    age: 0.45,
    bone: 1.2,
    smile: 0.1,
    smirk: 0.2,
  };
  carving.at(
    234,
    258,
    1.08,
    () => {
      backHair(carving, 'sable', 400);
      head(carving, face, () => cloak(carving, 'wine', 'silver'));
      shortBeard(carving, face, 0x2c1c14, 0x84705c);
      looseHair(carving, 'sable', 390, 6, 14);
      carving.proud(() => {
        for (const [x, y, tall] of [
          [172, 164, 50],
          [218, 150, 60],
          [374, 152, 54],
          [346, 144, 64],
          [264, 144, 68],
          [310, 142, 100],
        ])
          carving.join(() =>
            spike(
              carving,
              'gold',
              `${x - 22} ${y}, ${x - 9} ${y - tall * 0.5}, ${x} ${y - tall}, ${x + 9} ${y - tall * 0.5}, ${x + 22} ${y}`,
            ),
          );
        band(carving, 'gold', '150 174, 226 152, 310 146, 388 158', 22, 7, 'white');
        carving.join(() => jewel(carving, 'white', 311, 146, 24, 8));
      });
    },
    3,
  );
  carving.haze(0xe0f0ff, 436, 170, 44, 0.5);
  carving.proud(() => carving.at(436, 256, 0.8, () => sword(carving, 'silver', 'gold'), 6));
};

export const faramir: Design = (carving) => {
  const face: Face = {
    ...MAN,
    frown: -0.35,
    eyeOpen: 0.8,
    gaze: 1,
    jaw: 0.92,
    age: 0.1,
    bone: 0.8,
    noseHook: 0,
    smile: 0.1,
  };
  carving.proud(() => {
    for (const [x, y, degrees] of [
      [404, 262, 8],
      [414, 300, 18],
    ])
      carving.at(x, y, 0.74, () => arrow(carving, 'white', 'gold'), degrees);
  });
  carving.at(
    238,
    260,
    1.05,
    () => {
      carving
        .mass('moss', '290 60, 390 130, 416 280, 380 410, 160 410, 130 200', { rise: 2 })
        .blush(0x081004, 300, 300, 160, 200, 0.95);
      head(carving, face, () => cloak(carving, 'moss'));
      shortBeard(carving, face, 0x40240f, 0x94643c);
      hair(carving, 'chestnut', ['336 120, 280 166, 232 220, 218 320', '290 100, 214 170, 184 320'], {
        count: 7,
        width: 16,
        wave: 5,
      });
      carving.mass(
        'moss',
        '326 126!, 366 170, 390 260, 378 350, 326 424!, 396 396, 422 290, 406 160, 360 78, 300 44!',
        { rise: 10, round: 22, stiff: 30 },
      );
      carving.mass(
        'moss',
        '334 128!, 262 152, 212 220, 202 300, 232 380, 298 432!, 190 420, 112 370, 100 260, 124 150, 200 66, 304 40!',
        { rise: 20, round: 46, lift: 4, stiff: 30 },
      );
      for (const fold of ['290 84, 200 150, 164 280, 210 396', '220 84, 150 170, 128 290, 160 390'])
        carving.cut(fold, 30, -7).at(240, 256, 1, () => carving.cut(fold, 14, 5));
      carving.join(() => band(carving, 'tan', '330 128, 260 150, 210 220, 200 300, 230 380, 296 430', 11));
    },
    5,
  );
};

export const boromir: Design = (carving) => {
  const face: Face = {
    ...MAN,
    skin: 'ruddy',
    frown: 1.1,
    gape: 0.75,
    smile: -0.3,
    jaw: 1.1,
    length: 0.95,
    gaze: 0.8,
    noseHook: 0.6,
    noseWidth: 1.1,
    browWidth: 15,
  };
  carving.at(
    238,
    240,
    1.08,
    () => {
      backHair(carving, 'chestnut', 370);
      head(carving, face, () => cloak(carving, 'wine', null));
      shortBeard(carving, face, 0x381c0c, 0x8c5428);
      looseHair(carving, 'chestnut', 360, 6, 40);
    },
    -7,
  );
  carving.proud(() =>
    carving.at(268, 282, 1, () => {
      const horn = '170 416, 240 438, 330 420, 396 360, 424 280';
      carving.strands('ivory', [{ curve: horn, width: 74, taper: (along) => 0.17 + 0.83 * along ** 1.4 }], {
        stiff: 40,
        rise: 0.28,
      });
      carving.join(() => {
        for (const hoop of ['246 426, 246 451', '322 403, 330 420, 339 437', '374 346, 396 360, 418 374'])
          band(carving, 'silver', hoop, 16);
        beads(carving, 'silver', '164 412, 178 420', 2, 22);
      });
      carving.at(
        426,
        268,
        0.88,
        () =>
          carving
            .mass('silver', oval(256, 256, 54, 32), { rise: 5, round: 8, stiff: 40 })
            .inlay('walnut', oval(256, 252, 41, 19), 9),
        14,
      );
    }),
  );
};

export const soldier: Design = (carving) => {
  const face: Face = {
    ...MAN,
    skin: 'ruddy',
    frown: 0.5,
    age: 0,
    jaw: 1.06,
    gaze: 0.9,
    smile: -0.35,
    iris: 0x6c4c28,
    eyeOpen: 0.95,
  };
  carving.proud(() => carving.at(436, 270, 0.84, () => spear(carving, 'tan', 'silver'), 3));
  carving.at(238, 280, 0.98, () => {
    mail(carving, 'silver', '150 200!, 388 200!, 384 420!, 130 420!');
    head(carving, face, () => armour(carving, 'midnight', 'silver'));
    carving.proud(() => {
      wing(carving, 'white', 374, 176, 140, 14, 44);
      helm(carving, 'silver', 'gold', '204 72, 282 0!, 346 76');
      carving.join(() => jewel(carving, 'gold', 312, 124, 30, 8));
      wing(carving, 'white', 190, 214, 180, -22, -84);
    });
  });
};

export const stronghold: Design = (carving) => {
  const turret = (x: number, top: number, half: number, bottom: number): void => {
    carving.mass('white', box(x - half, top, x + half, bottom), { rise: half * 0.5, round: half, stiff: 20 });
    carving.inlay(
      'midnight',
      `${x - 4} ${top + 32}!, ${x - 4} ${top + 18}, ${x} ${top + 12}!, ${x + 4} ${top + 18}, ${x + 4} ${top + 32}!`,
      3,
    );
    carving.join(() =>
      carving.mass(
        'gold',
        polygon(`${x - half - 5} ${top + 2}, ${x} ${top - half * 2.6}, ${x + half + 5} ${top + 2}`),
        { rise: 8, round: half },
      ),
    );
  };
  turret(256, 84, 19, 220);
  for (const [half, top] of [
    [58, 178],
    [102, 238],
    [148, 300],
    [200, 366],
  ]) {
    carving.both(() => turret(256 - half + 8, top - 26, 13, top + 60));
    wall(carving, 'ivory', 256 - half + 18, top, 256 + half - 18, top + 130);
  }
  carving.mass('white', symmetric('256 196!, 240 204!, 232 366!'), { chisel: true, rise: 18, round: 24 });
  carving
    .mass('gold', symmetric('256 392!, 228 410, 220 440, 220 490!'), { rise: 3, round: 6, lift: 4 })
    .inlay('midnight', symmetric('256 406!, 238 418, 232 442, 232 490!'), 6);
};

export const flag: Design = (carving) => {
  carving.mass(
    'midnight',
    '136 104!, 220 90, 320 112, 446 122!, 410 180, 462 250!, 408 300, 430 380!, 320 382, 220 362, 136 378!',
    { rise: 5, round: 12, lift: 4 },
  );
  carving.join(() =>
    carving.rod(
      'gold',
      '136 104, 220 90, 320 112, 446 122!, 410 180, 462 250!, 408 300, 430 380!, 320 382, 220 362, 136 378',
      11,
    ),
  );
  carving.texture((x, y) => Math.sin(x / 15 + y / 70) * 6);
  carving.device(() => carving.at(274, 216, 0.62, () => whiteTree(carving, 'white', 'white')));
  carving.rod('walnut', '128 90, 128 480', 18);
  carving.proud(() =>
    carving.join(() =>
      carving.mass(
        'gold',
        symmetric('256 0!, 236 50, 256 84!').map(([x, y]) => [x - 128, y + 14]),
        { chisel: true, rise: 10, round: 20 },
      ),
    ),
  );
  carving.strands(
    'sapphire',
    ['134 100, 96 170, 104 240, 80 310', '132 100, 78 140, 66 200, 50 250'].map((curve) => ({
      curve,
      width: 11,
      taper: spindle,
    })),
  );
};
