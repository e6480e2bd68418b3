import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeEmblems } from '../art/emblems.ts';
import { writeIcons } from '../art/icons.ts';
import { writeModel } from './glb.ts';
import { ringShape } from './ring.ts';
import { sceneryJobs } from './scenery.ts';
import { writeTileModels } from './tiles.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const [MODELS, TEXTURES] = ['models', 'textures'].map((folder) => join(ROOT, 'public', folder));

const JOBS: Record<string, () => void | Promise<void>> = {
  emblems: () => writeEmblems(ROOT),
  icons: () => writeIcons(join(ROOT, 'public')),
  tiles: () => writeTileModels(MODELS),
  ring: () => writeModel(join(MODELS, 'ring.glb'), { plain: ringShape(28, 8), fine: ringShape(56, 20) }),
  ...sceneryJobs(join(ROOT, 'public')),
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
