import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findChromium, launchChromium } from '../../scripts/chromium.ts';
import { STREAMED_FILE } from '../../src/scene/render/streamed-files.ts';
import { button, someMove, untilPhase } from '../support/files.ts';
import {
  click,
  phase,
  press,
  QUICK,
  ready,
  SMALL,
  view,
  PLAIN_COMPOSITING,
  skipDrawCalls,
} from '../support/page.ts';
import { longTest } from '../support/long.ts';

const DIST = process.env.STRATEGO_DIST ?? 'dist';
const SUB_PATH = '/some/where/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A static host with no knowledge of the game. It can be switched off, and can publish a new release. */
const host = { url: '', isUp: true, release: 1, asked: [] as string[] };
const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url, host.url);
  host.asked.push(pathname);
  if (!host.isUp) return void request.socket.destroy();
  const name = pathname.slice(SUB_PATH.length) || 'index.html';
  const file = pathname.startsWith(SUB_PATH) && (await readFile(join(DIST, name)).catch(() => null));
  if (!file) return void response.writeHead(404).end();
  // Nothing may come from the browser's ordinary cache.
  response.writeHead(200, {
    'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
    'cache-control': 'no-store',
  });
  if (name === 'index.html') response.end(`${file}`.replace('<body', `<body data-release="${host.release}"`));
  else if (name === 'sw.js')
    response.end(`${file}`.replace(/(url:"index\.html",revision:")/, `$1${host.release}`));
  else response.end(file);
});

let browser;
beforeAll(async () => {
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
  // The headless shell cannot say whether a page is installable.
  browser = await launchChromium([PLAIN_COMPOSITING], findChromium());
});
afterAll(async () => {
  await browser?.close();
  server.close();
});

async function firstVisit(query = QUICK) {
  Object.assign(host, { isUp: true, release: 1, asked: [] });
  const context = await browser.newContext({ ...SMALL, locale: 'en' });
  context.setDefaultTimeout(90_000);
  const page = await context.newPage();
  await context.addInitScript(skipDrawCalls);
  await page.addInitScript(() => {
    WebGL2RenderingContext.prototype.drawElements = () => (window.hasDrawn = true);
    const { register } = navigator.serviceWorker;
    navigator.serviceWorker.register = (...args) => {
      window.phaseAtRegistration = window.hasDrawn && window.stratego.phase();
      return register.apply(navigator.serviceWorker, args);
    };
  });
  await page.goto(`${host.url}?${query}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
  return page;
}

test('after one visit to a static host, under a sub-path, it installs and plays with the host gone', async () => {
  const page = await firstVisit();
  expect(await page.evaluate(() => window.phaseAtRegistration)).toBe('menu');
  expect(host.asked.filter((path) => !path.startsWith(SUB_PATH))).toEqual([]);
  expect(host.asked.filter((path) => STREAMED_FILE.test(path))).toEqual([]);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { manifest } = await devtools.send('Page.getAppManifest');
  expect([manifest.startUrl, manifest.scope]).toEqual([host.url, host.url]);

  Object.assign(host, { isUp: false, asked: [] });
  await page.goto(`${host.url}?${QUICK}&lang=lv&mode=ring&side=good&seed=2`);
  await button(page, 'Armijas').click();
  await button(page, 'Izmantot šo armiju').click();
  await page.locator('.prompt .button.primary').click();
  await click(page, ...(await someMove(page)));
  await someMove(page);
  expect(await page.locator('.log .number').first().innerText()).toMatch(/^[3-9]$/);
  // Only the checks for an update and for an online server may have tried the network.
  expect(host.asked.filter((path) => /\.\w+$/.test(path) && !path.endsWith('sw.js'))).toEqual([]);
  await page.context().close();
});

longTest(
  'the heavier pictures are stored only once they are used, even before the worker has started',
  async () => {
    const stored = (page) =>
      page.evaluate(async () => {
        const requests = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return requests.flat().map(({ url }) => new URL(url).pathname);
      });
    const streamed = (paths) => [...new Set(paths.filter((path) => STREAMED_FILE.test(path)))].sort();
    const page = await firstVisit(QUICK.replace('quality=low', 'quality=medium'));
    await ready(page);
    const used = streamed(host.asked);
    expect(used.length).toBeGreaterThan(2);
    expect(used.filter((path) => path.includes('-high.'))).toEqual([]);
    await expect.poll(async () => streamed(await stored(page)), { timeout: 90_000 }).toEqual(used);
    await page.context().close();
  },
);

longTest('an update waits until no tab is in a game', async () => {
  const playing = await firstVisit();
  const release = (page) => page.evaluate(() => document.body.dataset.release).catch(() => 'reloading');
  await press(playing, /^Play now/);
  await someMove(playing);
  const position = await view(playing);

  host.release = 2;
  const idle = await playing.context().newPage();
  await idle.goto(`${host.url}?${QUICK}`);
  await ready(idle);
  await idle.evaluate(async () => (await navigator.serviceWorker.getRegistration()).update());
  const isWaiting = () =>
    playing.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting));
  await expect.poll(isWaiting, { timeout: 90_000 }).toBe(true);
  // The idle tab lets go of the lock when it tries to let the update in.
  await expect
    .poll(() => idle.evaluate(async () => (await navigator.locks.query()).held.length), { timeout: 90_000 })
    .toBe(1);
  await playing.reload();
  await someMove(playing);
  expect([await isWaiting(), await release(playing), await view(playing)]).toEqual([true, '1', position]);

  await press(playing, 'Game menu');
  await press(playing, 'Resign');
  await press(playing, 'Resign');
  expect([await phase(playing), await release(playing)]).toEqual(['victory', '1']);
  await button(playing, 'Main menu').click();
  for (const page of [playing, idle]) await expect.poll(() => release(page), { timeout: 90_000 }).toBe('2');
  await untilPhase(playing, 'menu');
  await playing.context().close();
});
