import { createCanvas, type Canvas } from '@napi-rs/canvas';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { charactersOf, SIDES, type Character, type Side } from '../../src/engine/index.ts';
import { EMBLEM_GRID, EMBLEM_SHEETS, emblemCell } from '../../src/scene/art/emblems.ts';
import { DESIGNS } from './designs/armies.ts';
import { medallionOf, type MapName, type Medallion } from './medallion.ts';
import { outlineOf } from './outline.ts';
import { trace } from './pen.ts';
import { HUNT_SIGN, POWER_SIGNS } from './signs.ts';

/** Pixels to a cell, and the WebP quality. */
const SHEETS: Record<MapName, { readonly cell: number; readonly quality: number }> = {
  low: { cell: 160, quality: 52 },
  colour: { cell: 384, quality: 91 },
  normal: { cell: 384, quality: 88 },
  surface: { cell: 384, quality: 75 },
};

export function carve(side: Side, name: Character | 'crest'): Medallion {
  const design = DESIGNS[side][name];
  if (!design) throw new Error(`The ${side} ${name} has no design in scripts/art/designs.`);
  return medallionOf(side, design);
}

/** Halves a picture until it is near the size wanted, since one long step would skip pixels. */
function shrunk(picture: Canvas, size: number): Canvas {
  if (picture.width === size) return picture;
  const next = Math.max(picture.width / 2, size);
  const smaller = createCanvas(next, next);
  smaller.getContext('2d').drawImage(picture, 0, 0, next, next);
  return shrunk(smaller, size);
}

/** Carves every emblem and crest into the tiles' sheets, and traces them and the signs for the panels. */
export async function writeEmblems(root: string): Promise<void> {
  const sheets = (Object.keys(SHEETS) as MapName[]).map((map) => {
    const { cell, quality } = SHEETS[map];
    return { map, cell, quality, sheet: createCanvas(cell * EMBLEM_GRID.columns, cell * EMBLEM_GRID.rows) };
  });
  const outlines: Record<Side | 'crests', Record<string, string>> = { good: {}, evil: {}, crests: {} };
  for (const side of SIDES)
    for (const name of [...charactersOf(side), 'crest'] as const) {
      const [medallion, { column, row }] = [carve(side, name), emblemCell(side, name)];
      for (const { map, cell, sheet } of sheets)
        sheet.getContext('2d').drawImage(shrunk(medallion.maps[map], cell), column * cell, row * cell);
      if (name === 'crest') outlines.crests[side] = outlineOf(medallion, true);
      else outlines[side][name] = outlineOf(medallion, false);
    }
  for (const { map, quality, sheet } of sheets)
    writeFileSync(join(root, 'public', EMBLEM_SHEETS[map]), await sheet.encode('webp', quality));
  const powers = Object.fromEntries(Object.entries(POWER_SIGNS).map(([power, draw]) => [power, trace(draw)]));
  const json = JSON.stringify({ ...outlines, powers, hunt: trace(HUNT_SIGN) }, null, 2);
  writeFileSync(join(root, 'src/scene/art/outlines.json'), `${json}\n`);
}
