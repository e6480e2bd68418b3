import { spindle, type Design } from '../relief/carving.ts';
import { box, oval, polygon, symmetric } from '../relief/curves.ts';
import { whiteTree } from './crests.ts';
import { armour, helm, arrow, band, beads, cloak, mail, spear, spike, sword, wall, wing } from './gear.ts';
import { hair } from './hair.ts';
import { head } from './heads.ts';
import { shortBeard, shoulderHair } from './styles.ts';

export const aragorn: Design = (carving) => {
  carving.at(212, 270, 1, () => {
    head(carving, 'man');
    cloak(carving, 'wine');
    shortBeard(carving, 'walnut');
    shoulderHair(carving, 'walnut');
    carving.proud(() => {
      for (const [x, y, tall] of [
        [156, 168, 62],
        [200, 160, 70],
        [290, 144, 80],
        [326, 138, 70],
        [246, 152, 104],
      ])
        carving.join(() =>
          spike(
            carving,
            'gold',
            `${x - 24} ${y + 4}, ${x - 12} ${y - tall * 0.45}, ${x - 12} ${y - tall}, ${x + 8} ${y - tall * 0.5}, ${x + 24} ${y - 4}`,
          ),
        );
      band(carving, 'gold', '136 180, 236 162, 342 146', 24, 7, 'white');
    });
  });
  carving.proud(() => carving.at(414, 216, 0.8, () => sword(carving, 'silver', 'gold'), 3));
};

export const faramir: Design = (carving) => {
  carving.proud(() => {
    for (const [x, y, degrees] of [
      [392, 262, 3],
      [406, 284, 13],
    ])
      carving.at(x, y, 0.74, () => arrow(carving, 'white', 'gold'), degrees);
  });
  carving.at(236, 266, 1, () => {
    head(carving, 'man');
    shortBeard(carving, 'walnut');
    hair(carving, 'walnut', ['340 130, 300 170, 278 230, 268 300', '300 110, 250 180, 230 300'], {
      count: 6,
      width: 15,
    });
    cloak(carving, 'moss');
    carving.mass(
      'moss',
      '362 136!, 310 150, 268 210, 250 290, 262 370, 298 414!, 210 414, 130 380, 104 300, 98 220, 112 140, 156 84, 230 64, 310 82',
      { rise: 18, round: 50, lift: 4, stiff: 30 },
    );
    for (const fold of [
      '290 104, 226 180, 206 290, 246 392',
      '220 96, 168 180, 156 290, 200 390',
      '110 140, 128 220, 126 320, 160 380',
    ])
      carving.cut(fold, 30, -7).at(240, 256, 1, () => carving.cut(fold, 14, 5));
    carving.join(() => band(carving, 'gold', '358 134, 308 148, 264 210, 246 290, 258 370, 294 412', 13));
  });
};

export const boromir: Design = (carving) => {
  carving.at(226, 240, 0.98, () => {
    head(carving, 'man');
    cloak(carving, 'wine', null);
    shortBeard(carving, 'sable');
    shoulderHair(carving, 'sable');
  });
  carving.proud(() => {
    const horn = '130 410, 220 446, 320 432, 394 366, 424 276';
    carving.strands('white', [{ curve: horn, width: 84, taper: (along) => 0.17 + 0.83 * along ** 1.4 }], {
      stiff: 40,
      rise: 0.28,
    });
    carving.join(() => {
      for (const hoop of ['222 432, 220 461', '312 412, 320 432, 330 453', '368 350, 394 370, 420 384'])
        band(carving, 'gold', hoop, 16);
      beads(carving, 'gold', '124 406, 140 416', 2, 24);
    });
    carving.at(
      426,
      262,
      1,
      () => {
        carving
          .mass('gold', oval(256, 256, 54, 32), { rise: 5, round: 8, stiff: 40 })
          .inlay('walnut', oval(256, 252, 41, 19), 9);
      },
      14,
    );
  });
};

export const soldier: Design = (carving) => {
  carving.proud(() => carving.at(424, 260, 0.84, () => spear(carving, 'tan', 'silver')));
  carving.at(232, 284, 0.96, () => {
    head(carving, 'man');
    mail(carving, 'silver', '134 210!, 240 200!, 260 330, 296 372, 296 420!, 130 410!, 136 290');
    armour(carving, 'silver', 'gold');
    carving.proud(() => {
      helm(carving, 'silver', 'gold', '186 76, 244 14!, 304 76');
      wing(carving, 'white', 252, 196, 210, -26, -84);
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
