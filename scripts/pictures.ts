// Plays the built game and writes the README's pictures. Name some (`npm run pictures -- menu`) to make only those.
import { mkdir, writeFile } from 'node:fs/promises';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { pick, seededRandom } from '../src/engine/index.ts';
import { startServer } from '../tests/support/server.ts';
import { launchChromium } from './chromium.ts';
import { Film } from './pictures/film.ts';
import { Sitting, type Screen } from './pictures/sitting.ts';

const FOLDER = new URL('../docs/pictures/', import.meta.url);
const LAPTOP = { width: 1600, height: 900, density: 1 };
const PHONE = { width: 390, height: 844, density: 2 };
const FILMED = { width: 1280, height: 720, density: 1 };
const FRAME_MS = 80;

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
const open = (query: string, screen: Screen): Promise<Sitting> =>
  Sitting.open(browser, `${server.url}?${query}`, screen);

async function still(sitting: Sitting, width: number): Promise<Buffer> {
  const image = await loadImage(await sitting.shoot());
  await sitting.page.close();
  const canvas = createCanvas(width, Math.round((image.height * width) / image.width));
  const pen = canvas.getContext('2d');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.encode('webp', 86);
}

/** Some way into a game against the computer, with a tile picked up. */
async function midGame(screen: Screen): Promise<Sitting> {
  const query = 'mode=ring&opponent=computer&level=1&side=good&setup=auto&seed=3&quality=high';
  const sitting = await open(query, screen);
  const random = seededRandom(5);
  const good = await sitting.page.evaluate(() => window.stratego.view()?.good ?? {});
  const frodo = Object.keys(good).find((square) => good[square].startsWith('frodo'));
  // Frodo stays at home, so that the Ring is still in the picture.
  const advances = async (): Promise<string[][]> =>
    (await sitting.legal())
      .map((action) => action.split('-'))
      .filter(
        ([from, to]) =>
          from !== frodo && to && Number(to.slice(1)) > Number(from.slice(1)) && Number(from.slice(1)) > 2,
      );
  for (let turn = 0; turn < 7; turn++) await sitting.play(...pick(await advances(), random));
  const starts = (await advances()).map(([from]) => from);
  const choices = (square: string): number => starts.filter((from) => from === square).length;
  await sitting.play(starts.toSorted((a, b) => choices(b) - choices(a))[0]);
  return sitting;
}

/** Frodo takes two steps, wears the Ring three times to reach a gate, and begins to climb. */
async function climbing(quality: string, screen: Screen): Promise<Sitting> {
  const sitting = await open(`scenario=last-march&opponent=local&quality=${quality}`, screen);
  const takeOver = async (): Promise<void> => {
    await sitting.page.keyboard.press('Enter');
    await sitting.ready();
  };
  const [frodo, wraith] = [
    ['e2', 'e3', 'e4', 'f6', 'g8', 'e10'],
    ['j8', 'j7', 'j6', 'j5', 'j4', 'j3'],
  ];
  for (let turn = 0; turn < 5; turn++) {
    await takeOver();
    await sitting.play(frodo[turn], ...(turn < 2 ? [] : [/^Wear the Ring/]), frodo[turn + 1]);
    await takeOver();
    await sitting.play(wraith[turn], wraith[turn + 1]);
  }
  await takeOver();
  await sitting.begin('e10', /^Climb/);
  return sitting;
}

async function roll(film: Film, sitting: Sitting, seconds: number, pace = 1): Promise<void> {
  for (let time = 0; time < seconds * 1000; time += FRAME_MS * pace)
    await film.add(await sitting.shoot(FRAME_MS * pace), FRAME_MS);
}

const PICTURES: Record<string, () => Promise<Buffer>> = {
  table: async () => still(await midGame(LAPTOP), 1600),
  phone: async () => still(await midGame(PHONE), 585),
  menu: async () => still(await open('quality=high&seed=1', LAPTOP), 1600),
  async eruption() {
    const sitting = await climbing('high', LAPTOP);
    await sitting.wind(9300);
    return still(sitting, 1600);
  },
  async play() {
    const film = new Film(800, 450);
    const skirmish = 'scenario=skirmish&opponent=computer&seed=1&quality=low';
    for (const [steps, last, seconds] of [
      [['e5'], 'e6', 2.6],
      [['f4', /^Longbow/], 'f6', 3],
    ] as const) {
      const sitting = await open(skirmish, FILMED);
      await sitting.play(...steps);
      await film.add(await sitting.shoot(), 900);
      await sitting.begin(last);
      await roll(film, sitting, seconds);
      film.hold(400);
      await sitting.page.close();
    }
    const sitting = await climbing('low', FILMED);
    await roll(film, sitting, 5, 2.4);
    await roll(film, sitting, 8.8, 1.6);
    await sitting.page.close();
    return film.encode();
  },
};

try {
  await mkdir(FOLDER, { recursive: true });
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES)) {
    if (!Object.hasOwn(PICTURES, name))
      throw new Error(`There is no picture "${name}". Choose from ${Object.keys(PICTURES).join(', ')}.`);
    const picture = await PICTURES[name]();
    await writeFile(new URL(`${name}.webp`, FOLDER), picture);
    console.log(`docs/pictures/${name}.webp: ${Math.round(picture.length / 1000)} kB`);
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
