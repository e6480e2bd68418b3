import { seededRandom } from '../../../src/engine/index.ts';
import type { Carving } from '../relief/carving.ts';
import { encloses, pointsOf, polar, type Point } from '../relief/curves.ts';
import type { MaterialName } from '../relief/materials.ts';
import type { Face } from './features.ts';
import { hair } from './hair.ts';
import { shaped } from './heads.ts';

// Ways to wear hair, on a head of the common size.

/** What hangs behind the neck. It is carved before the head. */
export const backHair = (carving: Carving, name: MaterialName, end: number, wave = 4): void =>
  hair(
    carving,
    name,
    [
      `340 110, 396 200, 404 300, 412 ${end}`,
      `270 110, 280 260, 280 ${end}`,
      `200 110, 146 200, 132 300, 112 ${end}`,
    ],
    { count: 15, width: 24, wave, rise: 2 },
  );

/** Parted, and falling on both sides of the face. `blown` is how far the wind carries its ends. */
export function looseHair(carving: Carving, name: MaterialName, end: number, wave = 5, blown = 0): void {
  hair(
    carving,
    name,
    [
      `300 130, 346 146, 374 200, 386 280, 382 ${end - 30}`,
      `290 76, 358 96, 396 180, 406 280, 408 ${end - 30}`,
    ],
    { count: 6, width: 18, wave: wave * 0.7, rise: 4, ragged: 0.25 },
  );
  hair(
    carving,
    name,
    [
      `312 130, 258 150, 220 210, 206 300, ${204 - blown} ${end}`,
      `308 100, 226 112, 180 200, ${164 - blown * 0.4} 300, ${152 - blown} ${end}`,
      `300 74, 204 80, 146 170, ${126 - blown * 0.6} 280, ${104 - blown} ${end - blown}`,
    ],
    { count: 13, width: 20, wave, rise: 9, ragged: 0.2 },
  );
}

/** Drawn back from the brow and behind the ear. */
export function sleekHair(carving: Carving, name: MaterialName, brow = 138): void {
  hair(
    carving,
    name,
    [`304 ${brow}, 346 ${brow + 6}, 374 186, 386 250`, '290 76, 356 94, 390 160, 398 260'],
    { count: 6, width: 17, wave: 1, rise: 4 },
  );
  hair(
    carving,
    name,
    [
      `314 ${brow}, 256 ${brow + 8}, 208 206, 188 300, 196 460`,
      '310 102, 222 112, 172 200, 156 320, 150 460',
      '300 74, 204 80, 146 170, 128 300, 100 440',
    ],
    { count: 13, width: 19, wave: 1.5, rise: 9, ragged: 0.08 },
  );
}

/** A close beard, in strokes of the brush. It is painted straight after the head. */
export function shortBeard(carving: Carving, face: Face, dark: number, light: number): void {
  const drop = Math.round(face.gape * 34);
  const random = seededRandom(7);
  const areas = [
    `196 262!, 222 290, 250 318, 272 ${340 + drop}, 296 ${358 + drop}, 318 ${354 + drop}, 342 ${354 + drop}, 360 330, 382 296!, 380 400, 320 440, 210 380`,
    '276 346!, 282 322, 304 312, 320 314, 338 312, 352 322, 354 342!, 342 327, 320 324, 294 328',
  ];
  shaped(carving, face, () => {
    for (const area of areas) {
      const edge = pointsOf(area, true);
      carving.paint(dark, area, { opacity: 0.72, soft: area === areas[0] ? 5 : 1.5 });
      for (let tries = 0; tries < 900; tries++) {
        const root: Point = [190 + random() * 200, 260 + random() * 170];
        if (!encloses(edge, root)) continue;
        const flick = [
          root,
          polar(
            ...root,
            area === areas[0] ? 16 : 8,
            180 + (area === areas[0] ? root[0] - 320 : (320 - root[0]) * 4) * 0.3,
          ),
        ];
        carving.cut(flick, 5, -1).line(tries % 3 ? dark : light, flick, 3, 0.7);
      }
    }
  });
}

export function longBeard(carving: Carving, face: Face, name: MaterialName, end: number, spread = 1): void {
  const [half, drop] = [Math.round((350 + end) / 2), Math.round(face.gape * 36)];
  const x = (offset: number): number => Math.round(312 + offset * spread);
  shaped(carving, face, () => {
    hair(
      carving,
      name,
      [
        `382 282, ${x(74)} 360, ${x(56)} ${half + 10}, ${x(30)} ${end - 14}`,
        `356 ${334 + drop}, ${x(44)} ${half}, ${x(16)} ${end}`,
        `318 ${350 + drop}, ${x(6)} ${half}, ${x(0)} ${end}`,
        `268 ${324 + drop}, ${x(-44)} ${half}, ${x(-18)} ${end}`,
        `200 256, ${x(-104)} 340, ${x(-82)} ${half + 10}, ${x(-44)} ${end - 14}`,
      ],
      { count: 17, width: 17, wave: 4, ragged: 0.2, rise: 5 },
    );
    for (const guides of [
      [`322 308, 288 310, 264 334, 252 ${376 + drop}`, `320 318, 296 323, 278 340, 268 ${380 + drop}`],
      [`322 308, 348 310, 366 332, 372 ${370 + drop}`, `324 318, 342 322, 355 338, 360 ${374 + drop}`],
    ])
      carving.join(() => hair(carving, name, guides, { count: 4, width: 12, wave: 1, rise: 1 }));
  });
}

/** Brows that stand out from the face. `frown` lowers their inner ends. */
export function bushyBrows(carving: Carving, name: MaterialName, frown: number): void {
  const inner = 210 + frown;
  for (const guides of [
    [`302 ${inner}, 268 203, 224 200`, `300 ${inner + 7}, 266 213, 222 216`],
    [`322 ${inner}, 352 202, 394 196`, `324 ${inner + 7}, 354 212, 392 210`],
  ])
    carving.join(() => hair(carving, name, guides, { count: 4, width: 10, wave: 1, rise: 1 }));
}
