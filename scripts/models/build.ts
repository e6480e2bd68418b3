import { createCanvas } from '@napi-rs/canvas';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TABLE_Y } from '../../src/scene/scenery/landmarks.ts';
import { writeEmblems } from '../art/emblems.ts';
import { writeIcons } from '../art/icons.ts';
import { BOARD_AREA, boardShape, boardSurface } from './board.ts';
import { portals } from './gates.ts';
import { writeModel } from './glb.ts';
import { handShape, sleeveShape } from './hand.ts';
import { GONDOR, gondorSurface, landHeight, MORDOR, mordorSurface } from './lands.ts';
import { tableMiniatures, whiteCity } from './miniatures.ts';
import { bake, type Area, type Surface } from './relief.ts';
import { ringShape } from './ring.ts';
import { terrain } from './shapes.ts';
import { TABLE_AREA, tableShape, tableSurface } from './table.ts';
import { writeTileModels } from './tiles.ts';
import { TRAYS_AREA, traysShape, traysSurface } from './trays.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const [MODELS, TEXTURES] = ['models', 'textures'].map((folder) => join(ROOT, 'public', folder));

/** Bakes the high picture, and shrinks it by `shrink` for the low one. */
async function writeTextures(
  name: string,
  area: Area,
  surface: Surface,
  [width, height]: number[],
  shrink: number,
  lowQuality = 66,
): Promise<void> {
  const high = bake(area, width, height, surface);
  const low = createCanvas(Math.round(width * shrink), Math.round(height * shrink));
  const context = low.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(high, 0, 0, low.width, low.height);
  writeFileSync(join(TEXTURES, `${name}-high.webp`), await high.encode('webp', 80));
  writeFileSync(join(TEXTURES, `${name}-low.webp`), await low.encode('webp', lowQuality));
}

async function writeScenery(detail: 'low' | 'high'): Promise<void> {
  const fine = detail === 'high';
  await writeModel(join(MODELS, `scenery-${detail}.glb`), {
    board: boardShape(fine ? 3000 : 400),
    trays: traysShape(),
    table: tableShape(),
    mordor: terrain(MORDOR, MORDOR, landHeight, TABLE_Y - 0.02, 0.025, fine ? 14000 : 1900),
    gondor: terrain(GONDOR, GONDOR, landHeight, TABLE_Y - 0.02, 0.04, fine ? 6000 : 700),
    miniatures: tableMiniatures(fine),
    portals: portals(),
    city: whiteCity(fine),
  });
}

const JOBS: Record<string, () => void | Promise<void>> = {
  emblems: () => writeEmblems(ROOT),
  icons: () => writeIcons(join(ROOT, 'public')),
  hand: () => writeModel(join(MODELS, 'hand.glb'), { hand: handShape(), sleeve: sleeveShape() }),
  tiles: () => writeTileModels(MODELS),
  ring: () => writeModel(join(MODELS, 'ring.glb'), { ring: ringShape() }),
  scenery: () => writeScenery('low').then(() => writeScenery('high')),
  board: () => writeTextures('board', BOARD_AREA, boardSurface(), [2816, 2816], 0.44),
  trays: () => writeTextures('trays', TRAYS_AREA, traysSurface(), [1024, 1646], 0.45),
  table: () => writeTextures('table', TABLE_AREA, tableSurface(), [2048, 2560], 0.55, 82),
  mordor: () => writeTextures('mordor', MORDOR, mordorSurface, [2304, 1152], 0.42),
  gondor: () => writeTextures('gondor', GONDOR, gondorSurface, [1536, 640], 0.42),
};

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(JOBS, name));
if (unknown.length > 0) {
  console.error(`Nothing is called ${unknown.join(', ')}. Choose from: ${Object.keys(JOBS).join(', ')}.`);
  process.exit(2);
}
for (const folder of [MODELS, TEXTURES]) mkdirSync(folder, { recursive: true });
for (const name of asked.length > 0 ? asked : Object.keys(JOBS)) {
  await JOBS[name]();
  console.log(`Built ${name}.`);
}
