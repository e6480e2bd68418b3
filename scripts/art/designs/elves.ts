import type { Design } from '../relief/carving.ts';
import { oval, polar, spaced } from '../relief/curves.ts';
import { armour, arrow, band, bow, cloak, jewel, leaf } from './gear.ts';
import { braid, hair } from './hair.ts';
import { ear, head } from './heads.ts';
import { sleekHair } from './styles.ts';

export const legolas: Design = (carving) => {
  for (const [x, y, degrees] of [
    [128, 340, -22],
    [112, 372, -33],
  ])
    carving.at(x, y, 0.8, () => arrow(carving, 'white', 'gold'), degrees);
  carving.at(240, 258, 1.02, () => {
    head(carving, 'elf');
    cloak(carving, 'moss');
    sleekHair(carving, 'gold');
    braid(carving, 'gold', '292 168, 240 172, 190 200, 156 260', 19);
    ear(carving, 'elf');
  });
  carving.proud(() => carving.at(412, 256, 0.94, () => bow(carving, 'gold', 'ivory')));
};

export const arwen: Design = (carving) => {
  carving.at(240, 258, 1.04, () => {
    head(carving, 'woman', 'ivory', 2);
    carving
      .mass('white', '170 420!, 240 450, 296 440!, 360 520!, 80 520!', { rise: 8, round: 30 })
      .join(() => band(carving, 'silver', '170 424, 240 452, 298 442', 12, 9));
    sleekHair(carving, 'sable', 6);
    hair(
      carving,
      'sable',
      ['322 124, 280 180, 262 270, 246 360, 262 470', '296 116, 256 190, 236 280, 216 380, 222 480'],
      { count: 4, wave: 6, rise: 3 },
    );
    ear(carving, 'elf');
    carving.strands(
      'silver',
      ['338 154, 290 140, 220 150, 134 176', '338 154, 290 156, 220 136, 132 186'].map((curve) => ({
        curve,
        width: 8,
      })),
    );
    for (const [x, y] of spaced('290 146, 220 142, 160 166', 4))
      carving.join(() => leaf(carving, 'silver', [[x, y], polar(x, y, 38, -52)], 15));
  });
  jewel(carving, 'white', 414, 196, 56, 8);
  jewel(carving, 'gold', 408, 316, 24);
};

export const haldir: Design = (carving) => {
  carving.at(218, 258, 1, () => {
    head(carving, 'elf');
    armour(carving, 'gold', 'gold');
    sleekHair(carving, 'white');
    ear(carving, 'elf');
    carving.rod('gold', '342 160, 280 146, 200 150, 134 180', 9);
  });
  carving.proud(() => {
    carving.rod('gold', '376 420, 396 380, 406 330', 10);
    leaf(carving, 'gold', '402 366, 414 240, 408 96', 112);
    for (let y = 330; y > 160; y -= 32)
      for (const side of [-1, 1])
        carving.cut(`412 ${y}, ${412 + side * 24} ${y - 18}, ${412 + side * 42} ${y - 52}`, 6, 2.4);
  });
};

export const elf: Design = (carving) => {
  carving.proud(() => carving.at(414, 262, 0.82, () => bow(carving, 'white', 'gold')));
  carving.at(234, 282, 0.96, () => {
    head(carving, 'elf');
    hair(carving, 'sable', ['230 220, 214 330, 190 440', '140 220, 124 330, 90 430'], { count: 8, wave: 1 });
    armour(carving, 'gold', 'ivory');
    carving.proud(() => {
      carving.mass('gold', '330 130!, 318 60, 250 4, 130 -14!, 190 30, 206 70, 190 110!', {
        chisel: true,
        rise: 10,
        round: 26,
      });
      for (const rib of ['300 100, 270 44, 190 6', '260 90, 240 50, 200 20']) carving.cut(rib, 6, 2.5);
    });
    carving.mass(
      'gold',
      '362 214!, 330 190, 292 196, 280 236, 296 322!, 246 286, 200 290, 112 332!, 132 250, 134 160, 180 96, 250 76, 316 104, 348 160',
      { rise: 19, round: 54, lift: 4, stiff: 30 },
    );
    carving.whole(() => {
      for (const stem of [
        '286 296, 230 250, 140 256',
        '280 236, 220 204, 134 196',
        '296 186, 230 156, 152 136',
        '346 186, 290 128, 204 96',
      ])
        leaf(carving, 'gold', stem, 40);
      carving.mass('teal', oval(268, 214, 13), { rise: 7, round: 12, lift: 3 });
    });
  });
};
