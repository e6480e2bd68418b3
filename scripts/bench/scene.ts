// The scene's cost. Run `npm run build` first: the bytes are those of the built game.
import { cpus } from 'node:os';
import type { Page, Request } from 'playwright-core';
import { QUALITIES, type Quality } from '../../src/scene/props.ts';
import type {} from '../../tests/scene/harness/boxes.ts';
import { startHarness, type Harness } from '../../tests/scene/harness/driver.ts';
import { startServer } from '../../tests/support/server.ts';

const VIEWPORT = { width: 1280, height: 720 };
const ROUNDS = 9;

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

/** What the built game's own server sends, headers included, until a first game can be played. */
async function bytesToPlay({ browser }: Harness, quality: Quality): Promise<number> {
  const server = await startServer();
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  try {
    const requests: Request[] = [];
    page.on('request', (request) => request.url().startsWith(server.url) && requests.push(request));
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

async function measure(
  harness: Harness,
  boxes: Page,
  quality: Quality,
): Promise<Record<string, string | number>> {
  const scene = await harness.open({ viewport: VIEWPORT }, { quality });
  await scene.frames();
  await scene.page.waitForTimeout(2000);
  const idle = (await scene.frames()).length;
  const rounds = [];
  const count = quality === 'low' ? 12 : 3;
  for (let round = 0; round < ROUNDS; round++)
    rounds.push({
      plain: await timeFrames(harness, boxes, 12),
      table: await timeFrames(harness, scene.page, count),
    });
  const draws = await scene.frames();
  if (draws.length !== ROUNDS * count)
    throw new Error(`${draws.length} frames were drawn for ${ROUNDS * count}.`);
  await scene.page.close();
  return {
    'draw calls a frame': Math.max(...draws),
    'idle frames in 2 s': idle,
    'frame, ms': Math.round(median(rounds.map(({ table }) => table.wall))),
    'plain boxes, ms': Math.round(median(rounds.map(({ plain }) => plain.wall))),
    'ratio of wall time': median(rounds.map(({ table, plain }) => table.wall / plain.wall)).toFixed(2),
    'ratio of processor time': median(rounds.map(({ table, plain }) => table.cpu / plain.cpu)).toFixed(2),
    'MB before the first playable frame': ((await bytesToPlay(harness, quality)) / 1e6).toFixed(2),
  };
}

const asked = process.argv.length > 2 ? process.argv.slice(2) : ['low', 'high'];
const harness = await startHarness();
try {
  const boxes = await harness.browser.newPage({ viewport: VIEWPORT });
  await boxes.goto(`${harness.url}boxes.html`);
  const table: Record<string, Record<string, string | number>> = {};
  for (const quality of QUALITIES.filter((name) => asked.includes(name)))
    for (const [row, value] of Object.entries(await measure(harness, boxes, quality)))
      (table[row] ??= {})[quality] = value;
  console.log(
    `80 tiles at ${VIEWPORT.width}×${VIEWPORT.height}, drawn in software on ${cpus().length} cores of ${cpus()[0].model}`,
  );
  console.table(table);
} finally {
  await harness.stop();
}
