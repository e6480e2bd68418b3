import { createCanvas, type Canvas } from '@napi-rs/canvas';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { charactersOf, SIDES, type Character, type Side } from '../../src/engine/index.ts';
import { EMBLEM_GRID, EMBLEM_SHEETS, emblemCell } from '../../src/scene/art/emblems.ts';
import { lidlessEye, starredTree } from './designs/crests.ts';
import { EVIL } from './designs/evil.ts';
import { GOOD } from './designs/good.ts';
import { trace } from './pen.ts';
import { Carving } from './relief/carving.ts';
import { mapsOf, type MapName } from './relief/maps.ts';
import { outlineOf } from './relief/outline.ts';
import { HUNT_SIGN, POWER_SIGNS } from './signs.ts';

const DESIGNS = { good: { ...GOOD, crest: starredTree }, evil: { ...EVIL, crest: lidlessEye } };

/** Pixels to a cell, and the WebP quality. */
const SHEETS: Record<MapName, { readonly cell: number; readonly quality: number }> = {
  low: { cell: 160, quality: 50 },
  colour: { cell: 384, quality: 88 },
  normal: { cell: 384, quality: 88 },
  surface: { cell: 384, quality: 75 },
};

export function carve(side: Side, name: Character | 'crest'): Carving {
  const design = DESIGNS[side][name];
  if (!design) throw new Error(`The ${side} ${name} has no design in scripts/art/designs.`);
  const carving = new Carving();
  design(carving);
  return carving;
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
      const carving = carve(side, name);
      const [maps, { column, row }] = [mapsOf(carving), emblemCell(side, name)];
      for (const { map, cell, sheet } of sheets)
        sheet.getContext('2d').drawImage(shrunk(maps[map], cell), column * cell, row * cell);
      if (name === 'crest') outlines.crests[side] = outlineOf(carving);
      else outlines[side][name] = outlineOf(carving);
    }
  for (const { map, quality, sheet } of sheets)
    writeFileSync(join(root, 'public', EMBLEM_SHEETS[map]), await sheet.encode('webp', quality));
  const powers = Object.fromEntries(Object.entries(POWER_SIGNS).map(([power, draw]) => [power, trace(draw)]));
  const json = JSON.stringify({ ...outlines, powers, hunt: trace(HUNT_SIGN) }, null, 2);
  writeFileSync(join(root, 'src/scene/art/outlines.json'), `${json}\n`);
}
