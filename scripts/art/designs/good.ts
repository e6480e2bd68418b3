import type { Character } from '../../../src/engine/index.ts';
import { pointed, spindle, type Carving, type Design } from '../relief/carving.ts';
import { box, oval, polar, polygon, spaced, symmetric } from '../relief/curves.ts';
import type { MaterialName } from '../relief/materials.ts';
import { bark } from '../relief/textures.ts';
import { whiteTree } from './crests.ts';
import {
  armour,
  arrow,
  band,
  beads,
  bow,
  cloak,
  jewel,
  leaf,
  mail,
  roundel,
  spear,
  spike,
  sword,
  wall,
  wing,
} from './gear.ts';
import { braid, hair } from './hair.ts';
import { HOBBITS } from './hobbits.ts';
import { ear, head } from './heads.ts';
import { longBeard, shortBeard, sleekHair, shoulderHair } from './styles.ts';

const gandalf: Design = (carving) => {
  carving.at(226, 292, 0.9, () => {
    head(carving, 'elder');
    cloak(carving, 'grey', null);
    hair(
      carving,
      'white',
      [
        '272 180, 252 260, 232 340, 226 440',
        '200 180, 180 280, 160 360, 140 440',
        '144 190, 122 280, 96 350, 60 410',
      ],
      { count: 12, wave: 5 },
    );
    longBeard(carving, 'white', 500);
    hair(carving, 'white', ['356 196, 330 190, 296 200', '360 204, 334 200, 304 204'], {
      count: 3,
      width: 9,
      wave: 0,
      rise: 1,
    });
  });
  carving.proud(() => {
    carving.mass(
      'grey',
      '122 212!, 150 140, 178 86, 150 66, 104 74!, 140 34, 196 22, 238 62, 272 124, 312 178!',
      { rise: 20, round: 50, stiff: 30 },
    );
    for (const fold of [
      '176 120, 210 108, 250 104',
      '182 86, 204 74, 226 60',
      '164 150, 214 146, 268 130',
      '150 52, 176 52, 190 70',
    ])
      carving.cut(fold, 14, 4);
    carving.join(() => band(carving, 'gold', '138 186, 218 178, 294 158', 17));
    carving.mass('grey', '50 250!, 120 206, 220 190, 310 168, 388 172!, 326 198, 230 218, 130 234', {
      rise: 9,
      round: 16,
      lift: 4,
      stiff: 24,
    });
  });
  carving.strands('gold', [{ curve: '404 480, 416 340, 410 250, 422 170', width: 19, grain: 3 }]);
  carving.proud(() => {
    carving.join(() =>
      carving.strands(
        'gold',
        ['420 190, 388 160, 378 120, 386 92', '420 194, 454 164, 466 124, 458 92'].map((curve) => ({
          curve,
          width: 17,
          taper: pointed,
          grain: 2,
        })),
      ),
    );
    jewel(carving, 'white', 422, 116, 44, 8);
  });
};

const aragorn: Design = (carving) => {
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

const legolas: Design = (carving) => {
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

const gimli: Design = (carving) => {
  carving.rod('tan', '412 90, 404 480', 17);
  carving.proud(() => {
    carving.at(414, 132, 0.56, () => {
      carving.whole(() =>
        carving.both(() => {
          carving.mass('silver', '250 216!, 196 204, 150 136!, 112 256, 150 376!, 196 308, 250 296!', {
            chisel: true,
            rise: 9,
            round: 22,
          });
          carving.inlay('gold', '234 232!, 190 224, 162 200!, 152 256, 162 312!, 190 288, 234 280!');
        }),
      );
      carving.join(() => spike(carving, 'gold', '256 130, 278 200, 278 320, 234 320, 234 200'));
    });
  });
  carving.at(214, 250, 1, () => {
    head(carving, 'elder');
    carving.join(() => carving.swell(366, 262, 14, 13, 4));
    armour(carving, 'silver', 'gold');
    hair(carving, 'copper', ['240 200, 226 300, 200 420', '140 200, 116 300, 76 400'], {
      count: 10,
      wave: 6,
      width: 19,
    });
    longBeard(carving, 'copper', 480);
    for (const plait of ['322 312, 310 370, 312 440', '262 300, 254 370, 262 436']) {
      braid(carving, 'copper', plait, 30);
      beads(carving, 'gold', spaced(plait, 12).slice(10), 2, 24);
    }
    carving.mass('silver', '128 206!, 138 130, 190 80, 250 68, 312 92, 346 140, 356 186!', {
      rise: 20,
      round: 56,
      stiff: 30,
    });
    for (const rib of ['244 74, 196 120, 180 190', '252 72, 280 120, 286 182'])
      carving.join(() => band(carving, 'gold', rib, 16, 4));
    carving.mass('silver', polygon('204 196, 278 190, 276 250, 250 292, 212 274'), {
      chisel: true,
      rise: 5,
      round: 10,
      lift: 4,
    });
    carving.inlay('gold', polygon('242 214, 262 242, 244 272, 224 242'), -2);
    band(carving, 'gold', '132 202, 244 188, 350 178', 28);
    carving.cut(
      polygon(
        '140 208, 158 191, 178 204, 196 186, 216 199, 234 181, 254 194, 272 178, 292 190, 310 174, 330 187, 346 172',
      ),
      5,
      2.5,
      () => 1,
    );
  });
};

const faramir: Design = (carving) => {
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
      '362 136!, 310 150, 268 210, 250 290, 262 370, 298 414!, 210 414, 130 380, 104 300, 100 230, 70 250!, 92 170, 150 98, 230 66, 310 82',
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

const theoden: Design = (carving) => {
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

/** A round helm with a cheek plate, on a head of the common size. */
function helm(
  carving: Carving,
  name: MaterialName,
  trim: MaterialName,
  top = '184 88, 246 72, 310 92',
): void {
  carving.mass(name, `128 216!, 138 140, ${top}, 344 140, 356 190!`, { rise: 20, round: 58, stiff: 30 });
  const cheek = '214 200!, 290 194!, 284 232, 300 280, 304 338!, 254 322, 222 270';
  carving.mass(name, cheek, { rise: 7, round: 26, lift: 4 });
  carving.join(() => carving.rod(trim, '288 196, 283 232, 299 280, 303 336!, 254 321, 223 270, 215 204', 8));
  carving.whole(() => {
    carving.mass(trim, '344 184!, 360 182!, 362 212, 376 248!, 362 244, 348 214', { rise: 3, round: 6 });
    band(carving, trim, '132 212, 240 194, 352 182', 21, 9);
  });
}

const eomer: Design = (carving) => {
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

const boromir: Design = (carving) => {
  carving.at(226, 240, 0.98, () => {
    head(carving, 'man');
    cloak(carving, 'wine', null);
    shortBeard(carving, 'tan');
    shoulderHair(carving, 'tan');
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

const arwen: Design = (carving) => {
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

const haldir: Design = (carving) => {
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

const treebeard: Design = (carving) => {
  const boughs = [
    '190 250, 160 160, 100 124',
    '224 220, 204 120, 164 72',
    '256 210, 262 120, 246 52',
    '288 206, 322 128, 384 92',
    '172 330, 126 248, 62 232',
    '320 132, 326 68',
  ];
  carving.proud(() => {
    carving.whole(() => {
      for (const bough of boughs)
        for (const [index, [x, y]] of spaced(bough, 6).slice(2).entries())
          for (const side of [-1, 0, 1])
            leaf(
              carving,
              (index + side) % 3 ? 'moss' : 'gold',
              [[x, y], polar(x, y, 42, (x - 250) * 0.35 + side * (76 - index * 10))],
              22,
            );
    });
  });

  carving.mass(
    'tan',
    '150 260, 176 190, 250 164, 322 166, 346 196, 368 222, 354 240!, 372 262, 400 308, 394 322, 362 322!, 364 350, 350 410, 380 520!, 60 520!, 128 420, 148 340',
    { rise: 22, round: 60, stiff: 30 },
  );
  carving.join(() =>
    carving.strands(
      'tan',
      boughs.map((curve) => ({
        curve,
        width: 36,
        taper: (along) => Math.min(0.2 + along * 4, 1) * pointed(along),
        lift: 0,
        grain: 3,
      })),
      { stiff: 3 },
    ),
  );
  carving.texture(bark, '60 520, 130 240, 200 130, 340 150, 340 200, 282 206, 270 260, 290 320, 300 520');
  carving.texture((x, y) => bark(x * 1.6, y * 1.6) * 0.3);
  carving
    .swell(326, 246, 26, 15, -12)
    .swell(306, 282, 30, 14, 7, -14)
    .plane(oval(366, 310, 15, 11), 4, 2);
  carving
    .swell(206, 300, 20, 30, 7)
    .cut(oval(206, 300, 15, 24), 7, 4, () => 1)
    .swell(206, 300, 7, 13, -10);
  carving.cut('352 266, 340 296, 316 320', 9, 4).cut('298 260, 320 266, 342 260', 6, 3);
  carving
    .inlay('sable', '300 248!, 320 238, 342 244!, 324 256')
    .join(() => carving.mass('gold', oval(328, 246, 6.5), { rise: 3, round: 6 }));
  hair(carving, 'moss', ['372 224, 330 214, 276 228', '364 236, 330 230, 290 240'], {
    count: 4,
    width: 11,
    wave: 2,
    rise: 1,
  });
  hair(
    carving,
    'moss',
    ['362 326, 384 380, 370 476', '326 322, 316 400, 316 496', '276 290, 256 380, 244 490'],
    { count: 11, width: 16, wave: 7, ragged: 0.25, rise: 4 },
  );
  carving.join(() =>
    hair(carving, 'moss', ['368 324, 330 330, 300 400', '370 334, 348 346, 330 410'], {
      count: 4,
      width: 14,
      rise: 1,
    }),
  );
};

const elf: Design = (carving) => {
  carving.at(256, 282, 0.96, () => {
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

const soldier: Design = (carving) => {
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

const rider: Design = (carving) => {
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

const eowyn: Design = (carving) => {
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

const stronghold: Design = (carving) => {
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

const flag: Design = (carving) => {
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
  carving.at(274, 226, 0.62, () => whiteTree(carving, 'white', 'white'));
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

/** Characters of one rank never share an enamel, so that colour alone tells them apart on a small tile. */
export const GOOD: Partial<Record<Character, Design>> = {
  gandalf: roundel('sapphire', gandalf),
  aragorn: roundel('sapphire', aragorn),
  legolas: roundel('forest', legolas),
  gimli: roundel('midnight', gimli),
  faramir: roundel('midnight', faramir),
  theoden: roundel('forest', theoden),
  eomer: roundel('teal', eomer),
  boromir: roundel('sapphire', boromir),
  arwen: roundel('violet', arwen),
  haldir: roundel('teal', haldir),
  treebeard: roundel('midnight', treebeard),
  elf: roundel('teal', elf),
  ...HOBBITS,
  soldier: roundel('sapphire', soldier),
  rider: roundel('forest', rider),
  eowyn: roundel('violet', eowyn),
  stronghold: roundel('sapphire', stronghold),
  flag: roundel('amber', flag),
};
