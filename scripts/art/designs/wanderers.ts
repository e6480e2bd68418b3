import { pointed, type Design } from '../relief/carving.ts';
import { oval, polar, polygon, spaced } from '../relief/curves.ts';
import { bark } from '../relief/textures.ts';
import { armour, band, beads, cloak, jewel, leaf, spike } from './gear.ts';
import { braid, hair } from './hair.ts';
import { head } from './heads.ts';
import { longBeard } from './styles.ts';

export const gandalf: Design = (carving) => {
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

export const gimli: Design = (carving) => {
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

export const treebeard: Design = (carving) => {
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
