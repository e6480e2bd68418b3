// Screenshots of every moment of the built game, on every screen and at both ends of quality, to judge the look by.
// Name moments, screens or qualities (`npm run gallery -- bow axe phone high`) to take only those.
import { mkdir, writeFile } from 'node:fs/promises';
import { startServer } from '../tests/support/server.ts';
import { launchChromium } from './chromium.ts';
import { MOMENTS, type Moment } from './pictures/moments.ts';
import { Sitting, type Screen } from './pictures/sitting.ts';

const FOLDER = '.cache/gallery';
const SCREENS: Readonly<Record<string, Screen>> = {
  phone: { width: 390, height: 844, density: 2 },
  laptop: { width: 1366, height: 768, density: 1 },
  '4k': { width: 3840, height: 2160, density: 1 },
  sideways: { width: 844, height: 390, density: 2 },
  tablet: { width: 820, height: 1180, density: 1 },
  square: { width: 1180, height: 820, density: 1 },
  ultrawide: { width: 3440, height: 1440, density: 1 },
};
const USUAL_SCREENS = ['phone', 'laptop', '4k'];
const QUALITIES = ['low', 'high'];

const asked = process.argv.slice(2);
const known = [...Object.keys(MOMENTS), ...Object.keys(SCREENS), ...QUALITIES];
const unknown = asked.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no "${unknown}". Choose from ${known.join(', ')}.`);

function chosen(names: string[], usual = names): string[] {
  const named = names.filter((name) => asked.includes(name));
  return named.length > 0 ? named : usual;
}

const [server, browser] = await Promise.all([startServer(), launchChromium()]);

async function take(
  { query = '', saved, steps = [], after }: Moment,
  screen: Screen,
  quality: string,
): Promise<Buffer> {
  const sitting = await Sitting.open(browser, `${server.url}?quality=${quality}&${query}`, screen, saved);
  await (after ? sitting.begin(...steps) : sitting.play(...steps));
  return sitting.shoot(after).finally(() => sitting.page.close());
}

try {
  await mkdir(FOLDER, { recursive: true });
  for (const screen of chosen(Object.keys(SCREENS), USUAL_SCREENS))
    for (const quality of chosen(QUALITIES))
      for (const moment of chosen(Object.keys(MOMENTS))) {
        const file = `${FOLDER}/${screen}-${quality}-${moment}.png`;
        await writeFile(file, await take(MOMENTS[moment], SCREENS[screen], quality));
        console.log(file);
      }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
