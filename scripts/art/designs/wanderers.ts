import { pointed, type Design } from '../relief/carving.ts';
import { polar, polygon, spaced } from '../relief/curves.ts';
import { bark } from '../relief/textures.ts';
import type { Face } from './features.ts';
import { armour, band, beads, cloak, jewel, leaf, spike } from './gear.ts';
import { braid, hair } from './hair.ts';
import { head, MAN } from './heads.ts';
import { backHair, bushyBrows, longBeard } from './styles.ts';

export const gandalf: Design = (carving) => {
  const face: Face = {
    ...MAN,
    skin: 'ruddy',
    iris: 0x4c6480,
    browColour: 0x8c8478,
    age: 1,
    bone: 1.2,
    frown: 0.55,
    gaze: -0.5,
    noseLength: 1.1,
    noseWidth: 1.12,
    noseHook: 1,
  };
  carving.at(
    240,
    276,
    1.04,
    () => {
      backHair(carving, 'grey', 420);
      head(carving, face, () => cloak(carving, 'grey', null));
      carving.blush(0x3c2030, 300, 180, 130, 30, 0.75);
      hair(carving, 'white', ['232 170, 208 250, 196 340, 190 440', '150 180, 128 280, 100 350, 70 410'], {
        count: 9,
        wave: 5,
      });
      longBeard(carving, face, 'white', 510);
      bushyBrows(carving, 'white', 4);
      carving.proud(() => {
        carving.mass(
          'felt',
          '160 176!, 190 110, 218 54, 190 36, 140 46!, 180 6, 244 -4, 294 36, 334 96, 376 150!',
          { rise: 22, round: 50, stiff: 30 },
        );
        for (const fold of ['206 96, 256 84, 312 80', '220 56, 250 46, 282 36', '186 22, 214 22, 230 40'])
          carving.cut(fold, 14, 5);
        carving.join(() => band(carving, 'silver', '180 140, 266 118, 354 122', 16));
        carving.mass(
          'felt',
          '52 232!, 130 172, 240 138, 350 132, 446 166!, 380 176, 310 168, 220 182, 130 216',
          { rise: 10, round: 18, lift: 6, stiff: 24 },
        );
      });
    },
    2,
  );
  carving.haze(0xf0f8ff, 446, 262, 46, 0.85);
  carving.proud(() => {
    carving.strands('walnut', [{ curve: '410 424, 432 376, 440 320', width: 21, grain: 3 }]);
    carving.join(() =>
      carving.strands(
        'walnut',
        ['438 334, 416 304, 412 268, 420 240', '440 336, 470 310, 484 274, 478 238'].map((curve) => ({
          curve,
          width: 18,
          taper: pointed,
          grain: 2,
        })),
      ),
    );
    jewel(carving, 'starlight', 447, 264, 42, 8);
  });
};

export const gimli: Design = (carving) => {
  const face: Face = {
    ...MAN,
    skin: 'ruddy',
    iris: 0x6c401c,
    flush: 0xe04830,
    age: 0.8,
    frown: 1,
    gape: 0.6,
    smile: 0.3,
    jaw: 1.16,
    length: 0.92,
    noseWidth: 1.55,
    noseLength: 1.04,
    gaze: 0.4,
    mouthWidth: 0.95,
  };
  carving.at(
    228,
    250,
    1.08,
    () => {
      backHair(carving, 'ginger', 400, 6);
      head(carving, face, () => armour(carving, 'silver', 'gold'));
      longBeard(carving, face, 'ginger', 500, 1.1);
      for (const plait of ['250 366, 240 410, 244 456', '378 360, 382 400, 372 444']) {
        braid(carving, 'ginger', plait, 30);
        beads(carving, 'gold', spaced(plait, 12).slice(10), 2, 24);
      }
      bushyBrows(carving, 'ginger', 9);
      carving.mass('steel', polygon('152 190, 216 180, 214 254, 190 304, 154 276'), {
        chisel: true,
        rise: 6,
        round: 10,
        lift: 4,
        stiff: 30,
      });
      carving.inlay('gold', polygon('184 212, 202 242, 186 274, 168 242'), -2);
      carving.mass(
        'steel',
        '146 190!, 154 126, 200 76, 272 58, 346 82, 382 130, 390 176!, 310 164, 230 170',
        { rise: 30, round: 66, stiff: 30 },
      );
      for (const rib of ['262 62, 212 110, 198 176', '282 62, 308 106, 314 164'])
        carving.join(() => band(carving, 'gold', rib, 18, 4));
      const brim = '150 190, 230 172, 312 166, 386 176';
      band(carving, 'gold', brim, 28);
      carving.cut(
        spaced(brim, 15).map(([x, y], index) => [x, y + (index % 2 ? 7 : -7)]),
        5,
        2.5,
        () => 1,
      );
    },
    4,
  );
  carving.rod('walnut', '446 190, 420 420', 17);
  carving.proud(() => {
    carving.at(
      444,
      228,
      0.46,
      () => {
        carving.whole(() =>
          carving.both(() => {
            carving.mass('silver', '250 216!, 204 204, 166 116!, 122 256, 166 396!, 204 308, 250 296!', {
              chisel: true,
              rise: 12,
              round: 26,
              stiff: 60,
            });
            carving.inlay('gold', '234 232!, 200 224, 176 190!, 166 256, 176 322!, 200 288, 234 280!');
          }),
        );
        carving.join(() => spike(carving, 'gold', '256 130, 278 200, 278 320, 234 320, 234 200'));
      },
      6,
    );
  });
};

export const treebeard: Design = (carving) => {
  const boughs = [
    '196 210, 156 150, 100 124',
    '228 170, 204 110, 164 72',
    '272 160, 266 100, 246 52',
    '340 170, 372 126, 420 112',
    '180 310, 126 248, 62 232',
    '310 160, 326 100, 340 60',
    '376 220, 410 206, 446 216',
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

  const face: Face = {
    ...MAN,
    skin: 'bark',
    iris: 0x98b030,
    shadow: 0x2c1808,
    flush: 0x647c2c,
    lip: 0x4c3018,
    age: 1,
    bone: 1.8,
    frown: -0.4,
    eyeSize: 1.1,
    eyeOpen: 0.8,
    gaze: -0.4,
    length: 1.12,
    noseLength: 1.16,
    noseWidth: 1.25,
    noseHook: 0.8,
    jaw: 1.1,
  };
  carving.at(256, 270, 1, () => {
    head(carving, face, () =>
      carving
        .mass('bark', '160 200!, 370 200!, 380 400, 430 520!, 70 520!, 140 400', { rise: 14, round: 50 })
        .texture(bark),
    );
    carving.join(() =>
      carving.strands(
        'bark',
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
    carving.texture(bark, '140 420!, 140 80!, 390 80!, 390 190!, 226 196, 222 270, 250 400');
    carving.texture((x, y) => bark(x * 1.6, y * 1.6) * 0.22);
    longBeard(carving, face, 'moss', 480);
    bushyBrows(carving, 'moss', -6);
  });
};
