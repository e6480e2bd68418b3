// The scene's cost. Run `npm run build` first: the bytes are those of the built game.
import { cpus } from 'node:os';
import type { Page, Request } from 'playwright-core';
import { QUALITIES, type Quality } from '../../src/scene/props.ts';
import type {} from '../../tests/scene/harness/boxes.ts';
import { Driver, startHarness, type Harness } from '../../tests/scene/harness/driver.ts';
import { PROBE } from '../../tests/scene/harness/probe.ts';
import { startServer } from '../../tests/support/server.ts';

const VIEWPORT = { width: 1280, height: 720 };

/** Files and allocations are the same with nothing drawn, and come far sooner without a GPU. */
const NO_DRAWING = `for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
  WebGL2RenderingContext.prototype[name] = () => undefined;`;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Processor time that the whole browser has used, which other load on the machine hardly changes. */
async function processorTime({ browser }: Harness): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Milliseconds a frame. Reading a pixel back waits for each frame to be finished. */
async function timeFrames(
  harness: Harness,
  page: Page,
  count: number,
): Promise<{ wall: number; cpu: number }> {
  const before = await processorTime(harness);
  const wall = await page.evaluate(async (frames) => {
    const gl = document.querySelector('canvas')?.getContext('webgl2');
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      if (window.drawBoxes) window.drawBoxes();
      else window.harness.scene().resetCamera();
      await new Promise(requestAnimationFrame);
      gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
    return (performance.now() - start) / frames;
  }, count);
  return { wall, cpu: ((await processorTime(harness)) - before) / count };
}

/**
 * What the built game's own server sends, headers included, for a first game. Unless `all` is asked for, models and
 * pictures are refused once a frame has been drawn, which also shows that the game can be played without them.
 */
async function bytesSent({ browser }: Harness, quality: Quality, all: boolean): Promise<number> {
  const server = await startServer();
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });
  try {
    const requests: Request[] = [];
    page.on('requestfinished', (request) => request.url().startsWith(server.url) && requests.push(request));
    await page.addInitScript(NO_DRAWING + PROBE);
    if (!all)
      await page.route(/\.(?:webp|glb)$/, async (route) => {
        const drawn = await page.evaluate(() => window.probe.frames.length > 0);
        await (drawn ? route.abort() : route.continue());
      });
    await page.goto(
      `${server.url}?mode=ring&opponent=computer&side=good&setup=auto&motion=off&quality=${quality}`,
    );
    await page.waitForFunction(() => window.stratego?.ready() && window.stratego.phase() === 'play', null, {
      timeout: 0,
    });
    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
  } finally {
    await page.close();
    await server.stop();
  }
}

type Figures = Record<string, string | number>;

const megabytes = (bytes: number, digits: number): string => (bytes / 1e6).toFixed(digits);

async function bytes(harness: Harness, quality: Quality): Promise<Figures> {
  return {
    'MB before the first playable frame': megabytes(await bytesSent(harness, quality, false), 2),
    'MB in all': megabytes(await bytesSent(harness, quality, true), 2),
  };
}

async function memory(harness: Harness, quality: Quality): Promise<Figures> {
  const page = await harness.browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.addInitScript(NO_DRAWING + PROBE);
  await page.goto(harness.url);
  await new Driver(page).show({ quality });
  const held = await page.evaluate(() => window.probe.memory());
  await page.close();
  return { 'MB of textures and targets at 1080p': megabytes(held, 0) };
}

async function frames(harness: Harness, quality: Quality): Promise<Figures> {
  const boxes = await harness.browser.newPage({ viewport: VIEWPORT });
  await boxes.goto(`${harness.url}boxes.html`);
  const scene = await harness.open({ viewport: VIEWPORT }, { quality });
  await scene.frames();
  await scene.page.waitForTimeout(2000);
  const idle = (await scene.frames()).length;
  const rounds = [];
  const [roundCount, count] = quality === 'low' ? [9, 12] : [3, 2];
  // The first pixel read back also waits for the frames before it.
  await timeFrames(harness, scene.page, 1);
  await scene.frames();
  for (let round = 0; round < roundCount; round++)
    rounds.push({
      plain: await timeFrames(harness, boxes, 12),
      table: await timeFrames(harness, scene.page, count),
    });
  const draws = await scene.frames();
  if (draws.length !== roundCount * count)
    throw new Error(`${draws.length} frames were drawn for ${roundCount * count}.`);
  await Promise.all([scene.page.close(), boxes.close()]);
  return {
    'draw calls a frame': Math.max(...draws),
    'idle frames in 2 s': idle,
    'frame, ms': Math.round(median(rounds.map(({ table }) => table.wall))),
    'plain boxes, ms': Math.round(median(rounds.map(({ plain }) => plain.wall))),
    'ratio of wall time': median(rounds.map(({ table, plain }) => table.wall / plain.wall)).toFixed(2),
    'ratio of processor time': median(rounds.map(({ table, plain }) => table.cpu / plain.cpu)).toFixed(2),
  };
}

const PARTS = { bytes, memory, frames };
const asked = process.argv.slice(2);
const known = [...QUALITIES, ...Object.keys(PARTS)];
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`Nothing is called ${unknown.join(', ')}. Choose from: ${known.join(', ')}.`);
  process.exit(2);
}
/** Those named, or all if none is. */
function chosen<Name extends string>(names: readonly Name[]): readonly Name[] {
  const named = names.filter((name) => asked.includes(name));
  return named.length > 0 ? named : names;
}

const harness = await startHarness();
try {
  const table: Record<string, Figures> = {};
  for (const quality of chosen(QUALITIES))
    for (const part of chosen(['bytes', 'memory', 'frames'] as const))
      for (const [row, value] of Object.entries(await PARTS[part](harness, quality))) {
        (table[row] ??= {})[quality] = value;
        console.error(`${quality}: ${row}: ${value}`);
      }
  console.log(
    `80 tiles at ${VIEWPORT.width}×${VIEWPORT.height}, drawn in software on ${cpus().length} cores of ${cpus()[0].model}`,
  );
  console.table(table);
} finally {
  await harness.stop();
}
