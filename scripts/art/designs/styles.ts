import type { Carving } from '../relief/carving.ts';
import type { MaterialName } from '../relief/materials.ts';
import { hair } from './hair.ts';

// Ways to wear hair, on a head of the common size.

export const shoulderHair = (carving: Carving, name: MaterialName): void =>
  hair(
    carving,
    name,
    [
      '332 130, 290 158, 262 220, 248 290, 226 372',
      '312 104, 236 128, 200 220, 190 310, 168 390',
      '290 92, 200 88, 136 160, 124 270, 104 370',
    ],
    { count: 12, wave: 6, rise: 9 },
  );

/** Drawn back behind the ear, and down the back. */
export const sleekHair = (carving: Carving, name: MaterialName, wave = 1.5): void =>
  hair(
    carving,
    name,
    [
      '330 134, 288 170, 236 214, 206 300, 196 460',
      '318 110, 240 124, 184 200, 166 320, 150 460',
      '296 94, 206 88, 136 160, 120 290, 96 440',
    ],
    { count: 13, width: 20, wave, rise: 9, ragged: 0.08 },
  );

function moustache(carving: Carving, name: MaterialName, droop: number, width: number): void {
  hair(
    carving,
    name,
    [`358 281, 338 283, 322 298, 316 ${310 + droop}`, `362 290, 346 292, 332 302, 326 ${312 + droop}`],
    { count: 3, width, wave: 0, rise: 1 },
  );
}

export function shortBeard(carving: Carving, name: MaterialName): void {
  hair(
    carving,
    name,
    [
      '350 324, 358 346, 350 378',
      '322 318, 326 346, 326 380',
      '290 296, 290 334, 300 372',
      '264 236, 252 290, 268 350',
    ],
    { count: 15, width: 11, wave: 2, rise: 0 },
  );
  carving.join(() => moustache(carving, name, 14, 9));
}

export function longBeard(carving: Carving, name: MaterialName, end: number): void {
  const half = (330 + end) / 2;
  hair(
    carving,
    name,
    [
      `352 316, 368 ${half - 20}, 352 ${end}`,
      `312 292, 318 ${half - 20}, 330 ${end}`,
      `264 236, 252 310, 280 ${half}, 304 ${end - 14}`,
    ],
    { count: 11, width: 16, wave: 4, ragged: 0.22 },
  );
  carving.join(() => moustache(carving, name, 44, 13));
}
