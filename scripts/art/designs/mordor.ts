import { pointed, spindle, type Carving, type Design } from '../relief/carving.ts';
import { oval, polar, polygon, spaced, symmetric } from '../relief/curves.ts';
import { scales } from '../relief/textures.ts';
import { lidlessEye } from './crests.ts';
import type { Face } from './features.ts';
import { armour, band, beads, cloak, mail, spike, sword } from './gear.ts';
import { head, ORC, orcEar } from './heads.ts';

/** A hood with nothing in it but two eyes, lit by the fires of Minas Morgul. */
function hood(carving: Carving, outline: string, peak: number, fire: number): void {
  cloak(carving, 'black', null);
  carving.mass('black', outline, { rise: 24, round: 56, lift: 2, stiff: 30 });
  for (const fold of [
    '270 110, 200 190, 176 280, 206 370, 280 436',
    '210 110, 156 200, 136 300, 170 400, 240 446',
    '360 150, 396 250, 390 340, 346 420',
  ])
    carving.cut(fold, 26, 8).at(236, 256, 1, () => carving.cut(fold, 32, -9).line(0x6c8c84, fold, 16, 0.5));
  const [near, far] = [
    `316 ${peak}, 250 196, 218 270, 244 356, 306 424`,
    `316 ${peak}, 362 200, 380 270, 360 356, 306 424`,
  ];
  carving.inlay('void', `316 ${peak}!, 250 196, 218 270, 244 356, 306 424!, 360 356, 380 270, 362 200`, 14);
  // The ghost of a face: cheekbones, a brow and a jaw.
  for (const bone of [
    '240 276, 264 290, 288 286',
    '366 276, 350 288, 332 286',
    '308 256, 304 290, 312 306!, 320 290, 316 256',
    '262 310, 280 360, 310 384, 338 360, 352 310',
  ])
    carving.line(0x4c9478, bone, 15, 0.34);
  for (let x = 290; x < 336; x += 10) carving.line(0x6cb498, `${x} 328, ${x} 350`, 8, 0.3);
  for (const [x, eye] of [
    [270, '246 234!, 274 240, 294 258!, 264 256'],
    [346, '366 234!, 344 241, 328 258!, 352 255'],
  ] as const)
    carving.blush(fire, x, 248, 26, 19, 0.75).inlay('flame', eye, -3);
  carving.join(() =>
    carving.strands(
      'black',
      [near, far].map((curve) => ({ curve, width: 26, taper: spindle, grain: 2 })),
    ),
  );
  for (const edge of [near, far]) carving.line(0x90d8b0, edge, 9, 0.55);
}

export const witchKing: Design = (carving) => {
  carving.at(244, 282, 1.02, () => {
    hood(
      carving,
      '386 160!, 408 250, 402 340, 350 430!, 210 440, 90 420!, 112 290, 136 180, 190 120, 270 104, 346 122',
      150,
      0xff4810,
    );
    for (const corners of [
      '70 440, 40 330, 120 410',
      '116 420, 108 310, 166 410',
      '390 420, 440 340, 430 440',
    ])
      spike(carving, 'steel', corners);
    carving.at(256, 276, 1, () => armour(carving, 'iron', 'steel'));
    carving.proud(() => {
      carving.whole(() => {
        for (const [x, y, tall, degrees] of [
          [156, 196, 120, -26],
          [384, 184, 130, 22],
          [204, 184, 150, -14],
          [352, 178, 156, 12],
          [256, 178, 164, -5],
          [310, 180, 194, 3],
        ])
          carving.mass(
            'steel',
            [
              polar(x, y, 22, -90),
              polar(x, y, tall * 0.3, degrees - 17),
              polar(x, y, tall, degrees),
              polar(x, y, tall * 0.3, degrees + 17),
              polar(x, y, 22, 90),
            ],
            { chisel: true, rise: 15, round: 20 },
          );
        band(carving, 'steel', '136 202, 226 184, 312 182, 398 188', 26, 6, 'ember');
        spike(carving, 'steel', '312 160, 330 190, 312 240, 294 190');
      });
    });
  });
};

export const ringwraith: Design = (carving) => {
  carving.at(
    232,
    250,
    1.02,
    () =>
      hood(
        carving,
        '404 230, 402 330, 350 430!, 210 440, 60 440!, 104 330, 122 220, 166 120, 250 50!, 320 76, 376 140',
        140,
        0x40e0a0,
      ),
    8,
  );
  carving.proud(() => carving.at(428, 250, 0.8, () => sword(carving, 'steel', 'iron'), 6));
};

export const gothmog: Design = (carving) => {
  const face: Face = {
    ...ORC,
    skin: 'ashen',
    shadow: 0x40242c,
    flush: 0xa05858,
    lip: 0x603040,
    jaw: 1.3,
    gape: 0.45,
    smirk: 0.9,
    smile: -0.7,
    quirk: 0.6,
    gaze: -0.5,
    noseWidth: 1.6,
  };
  carving.at(
    256,
    238,
    1.12,
    () => {
      carving.at(338, 246, -0.65, () => orcEar(carving, 'ashen'), -14);
      head(carving, face, () => armour(carving, 'black', 'brass'));
      for (const [x, y, size] of [
        [236, 124, 20],
        [196, 170, 16],
        [262, 150, 10],
        [232, 300, 9],
        [290, 372, 10],
      ])
        carving.swell(x, y, size, size * 0.8, size * 0.3).blush(0x70604c, x, y, size, size, 0.35);
      const scar = '312 92, 338 140, 350 200, 354 250, 364 300';
      carving
        .paint(0xd8dcd4, oval(349, 237, 20), { on: 'eye', opacity: 0.85 })
        .cut(scar, 10, 5)
        .line(0x7c1c1c, scar, 7, 0.85);
      for (const [x, y] of spaced('320 106, 338 140, 347 184', 4))
        carving.join(() => carving.rod('black', `${x - 11} ${y + 4}, ${x + 11} ${y - 4}`, 5));
      orcEar(carving, 'ashen', 0.8);
      for (const corners of ['80 430, 56 316, 124 408', '128 410, 124 306, 172 402'])
        spike(carving, 'iron', corners);
    },
    -5,
  );
};

export const orc: Design = (carving) => {
  const face: Face = {
    ...ORC,
    jaw: 0.82,
    eyeSize: 1.2,
    eyeOpen: 1,
    frown: 1.2,
    noseLength: 1.08,
    noseWidth: 1.15,
    noseHook: 1.8,
    smile: 1.2,
    gape: 0.55,
    mouthWidth: 1.5,
    gaze: -0.4,
  };
  carving.at(
    246,
    258,
    1.08,
    () => {
      carving.at(334, 240, -0.8, () => orcEar(carving, 'olive'), -16);
      head(carving, face, () =>
        mail(carving, 'iron', '190 370!, 246 410, 300 420, 344 396!, 440 450, 440 540!, 40 540!, 90 410'),
      );
      carving.mass(
        'iron',
        '150 196!, 160 124, 214 80, 262 34!, 304 76, 360 108, 388 178!, 314 178, 230 170',
        { rise: 22, round: 50, stiff: 24 },
      );
      carving.blush(0x8c4420, 230, 130, 44, 26, 0.55).cut('330 110, 318 140, 332 156', 7, 5);
      carving.join(() => band(carving, 'brass', '152 194, 230 170, 314 178, 386 176', 18, 7));
      orcEar(carving, 'olive', 1.35);
      carving.join(() => carving.rod('gold', oval(176, 304, 15), 7));
    },
    9,
  );
  carving.proud(() =>
    carving.at(256, 330, 0.8, () => {
      carving.mass(
        'steel',
        '428 340!, 470 270, 492 190, 490 90!, 526 160, 526 204!, 514 208!, 522 232, 494 300, 452 352!',
        { chisel: true, rise: 7, round: 18, stiff: 30 },
      );
      carving.join(() => carving.rod('black', '436 352, 408 396', 20).rod('brass', '414 330, 464 364', 13));
    }),
  );
};

export const haradrim: Design = (carving) => {
  carving.mass('hide', '30 260, 110 190, 220 200, 280 330, 286 520!, 30 520!', { rise: 16, round: 60 });
  for (let y = 372; y < 480; y += 20) carving.cut(`190 ${y}, 240 ${y + 10}, 288 ${y}`, 7, 3);
  carving
    .mass('blood', '20 250!, 100 196, 180 196!, 176 410!, 100 410, 20 370!', { rise: 3, round: 12 })
    .texture(scales(26, 4));
  carving.join(() => band(carving, 'brass', '30 376, 100 408, 178 410', 18, 7));
  carving.whole(() => {
    carving.mass('blood', polygon('84 214, 92 140, 190 126, 204 190'), { rise: 4, round: 8 });
    for (const post of ['92 204, 94 110', '140 196, 140 100', '196 186, 188 96', '88 146, 192 132'])
      carving.rod('brass', post, 9);
    carving.proud(() =>
      carving
        .mass('blood', '66 120!, 112 88, 136 40!, 166 80, 216 98!', { rise: 10, round: 22 })
        .rod('brass', '66 120, 216 98', 8),
    );
  });
  carving.proud(() => carving.rod('bone', '320 320, 390 330, 446 290, 470 220', 26, pointed));
  carving.mass(
    'hide',
    '196 190, 250 136, 312 134, 354 180, 372 250, 384 330, 386 390, 410 404, 424 380!, 446 392!, 420 436, 368 430, 338 380, 320 330, 270 344, 210 310',
    { rise: 20, round: 40, lift: 4, stiff: 30 },
  );
  for (const [x, y] of spaced('350 250, 356 330, 364 396', 9))
    carving.cut(`${x - 22} ${y + 6}, ${x} ${y + 5}, ${x + 24} ${y - 4}`, 6, 2.6);
  carving
    .swell(306, 226, 18, 14, -7)
    .cut('282 208, 308 206, 330 222', 14, -5)
    .inlay('flame', '294 222!, 310 222, 320 232!, 304 233');
  carving.join(() =>
    carving.mass('blood', '262 134!, 312 134, 352 178, 364 226!, 326 190, 280 176', {
      rise: 3,
      round: 8,
      stiff: 5,
    }),
  );
  beads(carving, 'brass', '266 142, 284 176, 326 190, 360 222', 9, 11);
  carving
    .mass(
      'hide',
      '250 180, 200 160, 140 190, 116 260, 140 300!, 146 340, 180 350!, 204 390, 240 330, 258 250',
      { rise: 7, round: 14, lift: 5, stiff: 30 },
    )
    .swell(200, 256, 44, 60, -8);
  for (const vein of ['240 220, 190 206, 146 226', '238 246, 190 256, 150 290', '236 270, 210 310, 196 350'])
    carving.cut(vein, 16, -4);
  carving.proud(() => {
    carving.rod('bone', '296 312, 350 372, 430 362, 490 290', 36, pointed);
    carving.join(() => band(carving, 'brass', '294 340, 322 318', 16));
  });
};

export const stronghold: Design = (carving) => {
  const pinnacle = (name: 'black' | 'iron', x: number, top: number, half: number): void => {
    const outline = `${x} ${top}, ${x + half * 0.7} ${top + half * 3.4}, ${x + half * 1.5} 520, ${x - half * 1.5} 520, ${x - half * 0.7} ${top + half * 3.4}`;
    carving.mass(name, polygon(outline), {
      chisel: true,
      rise: half * 0.7,
      round: half * 1.2,
      lift: 3,
      stiff: 12,
    });
    for (let y = top + half * 4.4; y < 470; y += 62)
      carving.inlay(
        'ember',
        polygon(
          `${x} ${y}, ${x + 3.5} ${y + 8}, ${x + 3.5} ${y + 24}, ${x - 3.5} ${y + 24}, ${x - 3.5} ${y + 8}`,
        ),
        3,
      );
  };
  carving.mass('black', symmetric(polygon('256 170, 214 170, 222 214, 206 520')), {
    chisel: true,
    rise: 14,
    round: 40,
  });
  for (const y of [222, 262]) carving.join(() => carving.rod('iron', `220 ${y}, 292 ${y}`, 9));
  carving.both(() => {
    for (const [x, top, half] of [
      [104, 350, 20],
      [144, 296, 21],
      [182, 240, 20],
      [216, 196, 16],
    ])
      pinnacle('black', x, top, half);
  });
  pinnacle('iron', 256, 250, 22);
  carving
    .mass('iron', symmetric(polygon('256 384, 222 420, 200 392, 196 500')), {
      chisel: true,
      rise: 7,
      round: 12,
    })
    .inlay('flame', symmetric('256 414!, 236 442, 232 490!'), 8);
  carving.proud(() => {
    carving.mass(
      'black',
      symmetric('256 164, 214 146, 192 96, 206 12!, 164 90, 178 160, 222 206!, 256 210'),
      {
        chisel: true,
        rise: 12,
        round: 18,
      },
    );
    carving
      .mass('black', symmetric('256 62, 222 76, 190 104!, 222 132, 256 146'), { rise: 3 })
      .mass('flame', symmetric('256 72, 226 84, 202 104!, 226 124, 256 136'), { rise: 8, round: 24 })
      .inlay('void', symmetric('256 70!, 245 104, 256 138!'), 3);
  });
};

export const flag: Design = (carving) => {
  const cloth =
    '136 108!, 220 92, 320 112, 452 118!, 408 168!, 468 214!, 414 250!, 452 312!, 398 318!, 404 396!, 340 362!, 300 408!, 256 364!, 200 396!, 136 372!';
  carving
    .mass('black', cloth, { rise: 5, round: 12, lift: 4 })
    .texture((x, y) => Math.sin(x / 15 + y / 70) * 7);
  carving.device(() => carving.at(272, 234, 0.52, lidlessEye));
  carving.rod('iron', '128 90, 128 480', 18);
  beads(carving, 'steel', '128 124, 128 360', 5, 25);
  carving.proud(() =>
    carving.join(() => spike(carving, 'steel', '128 8, 140 66, 166 42, 146 104, 110 104, 90 42, 116 66')),
  );
};
