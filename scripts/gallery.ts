// Screenshots of every moment of the built game, on every screen and at every quality, to judge the look by.
// Name moments, screens or qualities (`npm run gallery -- bow axe phone high`) to take only those.
//   --strip 12           so many frames of each moving moment, on one contact sheet
//   --from 0 --to 2400   the milliseconds that a strip covers
//   --scale 0.5          fewer pixels, and so quicker
//   --close never        the setting for close shots
//   --bare               without the panels, so that no caption names what is shown
import { mkdir, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { CLOSE_SHOTS, QUALITIES } from '../src/scene/props.ts';
import { startServer } from '../tests/support/server.ts';
import { launchChromium } from './chromium.ts';
import { contactSheet, type Exposure } from './pictures/contact-sheet.ts';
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
const STRIP_MS = 2500;

const { values: flags, positionals: asked } = parseArgs({
  allowPositionals: true,
  options: {
    strip: { type: 'string' },
    from: { type: 'string' },
    to: { type: 'string' },
    scale: { type: 'string' },
    close: { type: 'string', default: 'great' },
    bare: { type: 'boolean' },
  },
});
const known = [...Object.keys(MOMENTS), ...Object.keys(SCREENS), ...QUALITIES];
const unknown = asked.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no "${unknown}". Choose from ${known.join(', ')}.`);
const closeShots = CLOSE_SHOTS.find((name) => name === flags.close);
if (!closeShots) throw new Error(`--close is one of ${CLOSE_SHOTS.join(', ')}, not "${flags.close}".`);

function numberOf(flag: 'strip' | 'from' | 'to' | 'scale', least: number): number | undefined {
  const text = flags[flag];
  if (text === undefined || Number(text) >= least) return text === undefined ? text : Number(text);
  throw new Error(`--${flag} is a number from ${least}, not "${text}".`);
}
const [frames, scale = 1] = [numberOf('strip', 2), numberOf('scale', 0.1)];
const [from = 0, to] = [numberOf('from', 0), numberOf('to', numberOf('from', 0) ?? 0)];

function chosen(names: readonly string[], usual = names): readonly string[] {
  const named = names.filter((name) => asked.includes(name));
  return named.length > 0 ? named : usual;
}

const [server, browser] = await Promise.all([startServer(), launchChromium()]);

async function strip(sitting: Sitting, count: number, end: number): Promise<Buffer> {
  const exposures: Exposure[] = [];
  for (let frame = 0; frame < count; frame++) {
    const screenshot = await sitting.shoot(from + ((end - from) * frame) / (count - 1) - sitting.elapsed);
    exposures.push({ screenshot, label: `${(sitting.elapsed / 1000).toFixed(2)} s` });
  }
  return contactSheet(exposures);
}

async function take(moment: Moment, screen: Screen, quality: string): Promise<Buffer> {
  const { query = '', saved, steps = [], after, lasts = STRIP_MS } = moment;
  const url = `${server.url}?quality=${quality}&${query}`;
  const sitting = await Sitting.open(browser, url, { ...screen, density: screen.density * scale }, saved, {
    closeShots,
  });
  try {
    await (after ? sitting.begin(...steps) : sitting.play(...steps));
    if (flags.bare) await sitting.hidePanels();
    return await (frames && after ? strip(sitting, frames, to ?? lasts) : sitting.shoot(after));
  } finally {
    await sitting.page.close();
  }
}

try {
  await mkdir(FOLDER, { recursive: true });
  for (const screen of chosen(Object.keys(SCREENS), USUAL_SCREENS))
    for (const quality of chosen(QUALITIES))
      for (const name of chosen(Object.keys(MOMENTS))) {
        const kind = frames && MOMENTS[name].after ? '-strip' : '';
        const file = `${FOLDER}/${screen}-${quality}-${name}${kind}.png`;
        await writeFile(file, await take(MOMENTS[name], SCREENS[screen], quality));
        console.log(file);
      }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
