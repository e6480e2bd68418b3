import { charactersOf, SIDES, type Character, type Power, type Side } from '../../engine/index.ts';
import outlines from './outlines.json' with { type: 'json' };

/** Every path here fills a square of this size. `npm run models` traces them from `scripts/art`. */
export const EMBLEM_BOX = 512;

const EMBLEMS: Readonly<Record<Side, Partial<Record<Character, string>>>> = outlines;

/** The emblem's figure in one ink, for panels. Tiles wear the carved one from `EMBLEM_SHEETS`. */
export function emblemPath(side: Side, character: Character): string {
  const path = EMBLEMS[side][character];
  if (!path) throw new Error(`The ${side} army has no ${character}.`);
  return path;
}

export const powerPath = (power: Power): string => outlines.powers[power];

export const crestPath = (side: Side): string => outlines.crests[side];

export const huntPath = (): string => outlines.hunt;

/**
 * The carved emblems, as pictures with one grid of square cells. `low` has its light baked in. The alpha of
 * `colour` also masks `normal` (+y up) and `surface` (glow, roughness and metal in red, green and blue).
 */
export const EMBLEM_SHEETS = {
  low: 'textures/emblems-low.webp',
  colour: 'textures/emblems-colour-medium.webp',
  normal: 'textures/emblems-normal-medium.webp',
  surface: 'textures/emblems-surface-medium.webp',
} as const;

export const EMBLEM_GRID = { columns: 8, rows: 5 } as const;

const CELLS = SIDES.flatMap((side) => [...charactersOf(side), 'crest'].map((name) => `${side} ${name}`));

export function emblemCell(side: Side, character: Character | 'crest'): { column: number; row: number } {
  const index = CELLS.indexOf(`${side} ${character}`);
  if (index < 0) throw new Error(`The ${side} army has no ${character}.`);
  return { column: index % EMBLEM_GRID.columns, row: Math.floor(index / EMBLEM_GRID.columns) };
}
