import type { Character, Power, Side } from '../../engine/index.ts';
import outlines from './outlines.json' with { type: 'json' };

/** Every path here fills a square of this size. `npm run models` traces them from `scripts/art`. */
export const EMBLEM_BOX = 512;

const EMBLEMS: Readonly<Record<Side, Partial<Record<Character, string>>>> = outlines;

/** Good's emblems are drawn for dark ink on a light ground, and Evil's for light on dark. */
export function emblemPath(side: Side, character: Character): string {
  const path = EMBLEMS[side][character];
  if (!path) throw new Error(`The ${side} army has no ${character}.`);
  return path;
}

export const powerPath = (power: Power): string => outlines.powers[power];

export const crestPath = (side: Side): string => outlines.crests[side];
