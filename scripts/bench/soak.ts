// Plays showcase games in one page at full speed, and checks that nothing piles up.
// Usage: npm run build && npx tsx scripts/bench/soak.ts [games]
import { cpus } from 'node:os';
import type { CDPSession, Page } from 'playwright-core';
import { PROBE } from '../../tests/scene/harness/probe.ts';
import { startServer } from '../../tests/support/server.ts';
import { launchChromium } from '../chromium.ts';

const BASELINE = 10;
const HEAP_GROWTH = 0.1;
const ADDRESS = '?showcase=rush&seed=1&quality=low&motion=off&lang=en';
const VIEWPORT = { width: 256, height: 192 };

declare global {
  interface Window {
    gamesEnded: number;
  }
}

const PAUSE_KEY = `dispatchEvent(new KeyboardEvent('keydown', { key: ' ' }))`;

/** Counts the games in the page, and presses the presenter's pause key at the end of every tenth. */
const COUNTER = `{
  window.gamesEnded = 0;
  let wasOver = false;
  new MutationObserver(() => {
    const isOver = window.stratego?.phase() === 'victory';
    const hasEnded = isOver && !wasOver;
    wasOver = isOver;
    if (hasEnded && ++window.gamesEnded % ${BASELINE} === 0) ${PAUSE_KEY};
  }).observe(document, { childList: true, subtree: true });
}`;

interface Sample {
  readonly games: number;
  readonly frames: number;
  readonly heap: number;
  readonly counts: Readonly<Record<string, number>>;
}

async function sample(page: Page, session: CDPSession, games: number): Promise<Sample> {
  await page.waitForFunction((count) => window.gamesEnded >= count && window.stratego.ready(), games, {
    polling: 500,
    timeout: 3_600_000,
  });
  const { ended, frames, live } = await page.evaluate(() => ({
    ended: window.gamesEnded,
    frames: window.probe.frames.splice(0).length,
    live: window.probe.live,
  }));
  if (ended !== games) throw new Error(`The show did not pause after game ${games}, but after ${ended}.`);
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners } = await session.send('Memory.getDOMCounters');
  const counts = {
    // Counted at the WebGL calls: a geometry that is drawn has a vertex array, and its buffers.
    geometries: live.VertexArray,
    buffers: live.Buffer,
    textures: live.Texture,
    programs: live.Program,
    listeners: jsEventListeners,
    workers: page.workers().length,
  };
  return { games, frames, heap: usedSize, counts };
}

const total = Number(process.argv[2] ?? 100);
if (!(total > BASELINE && total % BASELINE === 0))
  throw new Error(`The number of games must be 20, 30, 40…, not ${process.argv[2]}.`);

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
try {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  await page.addInitScript(PROBE + COUNTER);
  await page.goto(server.url + ADDRESS);
  const session = await page.context().newCDPSession(page);
  console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);

  const samples: Sample[] = [];
  for (let games = BASELINE; games <= total; games += BASELINE) {
    const { frames, heap, counts } = (samples[samples.length] = await sample(page, session, games));
    console.log(
      `game ${games}: heap ${(heap / 2 ** 20).toFixed(2)} MiB, ${frames} frames,`,
      JSON.stringify(counts),
    );
    await page.evaluate(PAUSE_KEY);
  }

  const [first, last] = [samples[0], samples[samples.length - 1]];
  const growth = last.heap / first.heap - 1;
  console.log(`Heap from game ${BASELINE} to ${total}: ${(100 * growth).toFixed(1)}%`);
  if (growth >= HEAP_GROWTH) faults.push('The heap grew by 10% or more.');
  for (const [name, count] of Object.entries(last.counts))
    if (count > first.counts[name]) faults.push(`The ${name} grew from ${first.counts[name]} to ${count}.`);
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
