import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { freePort } from '../../scripts/postgres.ts';
import { WireClient } from '../../scripts/wire-client.ts';
import {
  click,
  PHONE,
  PLAIN_COMPOSITING,
  QUICK,
  ready,
  skipDrawCalls,
  SMALL,
  text,
  view,
} from '../support/page.ts';
import { startServer } from '../support/server.ts';
import { longTest } from '../support/long.ts';

// Chromium is told that this name is loopback. It then treats the page as it would one on a home network.
const HOME = 'table.test';
const data = mkdtempSync(join(tmpdir(), 'stratego-'));
let browser: Browser;
let port: number;
let server: Awaited<ReturnType<typeof startServer>>;
const faults: string[] = [];

const serve = async () =>
  (server = await startServer({
    port,
    data,
    publicUrl: `http://${HOME}:${port}/`,
    limits: { claimAfter: 2 },
  }));

beforeAll(async () => {
  port = await freePort();
  await serve();
  browser = await launchChromium([
    `--host-resolver-rules=MAP ${HOME} 127.0.0.1`,
    '--no-proxy-server',
    PLAIN_COMPOSITING,
  ]);
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(faults.splice(0)).toEqual([]);
});
afterAll(async () => {
  await Promise.all([browser?.close(), server?.stop()]);
  rmSync(data, { recursive: true, force: true });
});

/** Each call is another browser. */
async function open(link: string, options: BrowserContextOptions = SMALL) {
  const context = await browser.newContext({ serviceWorkers: 'block', locale: 'en', ...options });
  await context.addInitScript(skipDrawCalls);
  context.setDefaultTimeout(90_000);
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
  const page = await context.newPage();
  await page.goto(`${new URL(link, server.url)}${link.includes('?') ? '&' : '?'}${QUICK}`);
  await ready(page);
  return page;
}

const reaches = (page: Page, phase: string) =>
  page.waitForFunction((name) => window.stratego?.phase() === name && window.stratego.ready(), phase, {
    polling: 50,
  });
const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).last().click();
const shows = (page: Page, words: string | RegExp) => page.getByText(words).first().waitFor();
const qrLink = async (page: Page, name: string) =>
  (await page.getByRole('img', { name }).getAttribute('data-link'))!;
const stored = (page: Page, prefix: string) =>
  page.evaluate(
    (start) =>
      Object.entries(localStorage).flatMap(([key, value]) =>
        key.startsWith(start) ? [JSON.parse(value)] : [],
      ),
    `lotr-stratego:${prefix}:`,
  );

/** Steps a front-row tile forward, and waits until the others have seen it. */
async function step(page: Page, ...others: Page[]) {
  await page.waitForFunction(() => window.stratego.view()?.legal.length, null, { polling: 50 });
  const { legal, turn } = (await view(page))!;
  const [from, to] = legal.find((action) => /^[a-j](7-.6|4-.5)$/.test(action))!.split('-');
  await click(page, from, to);
  for (const other of others)
    await other.waitForFunction(
      ([side, square]) => window.stratego.view()?.[side][square] === '?~',
      [turn, to],
      { polling: 50 },
    );
}

test('two friends draw, set up through an outage, play, agree a draw and play again', async () => {
  const host = await open('/');
  await press(host, 'Play online');
  await press(host, 'Invite a friend');
  await host.getByLabel('Your name').fill('<i>Ann</i>');
  await host.getByRole('radio', { name: '20+10' }).check();
  await press(host, 'Begin');
  await reaches(host, 'waiting');
  const { search } = new URL(host.url());
  expect(search).toMatch(/^\?game=\w+$/);
  expect(await qrLink(host, 'Scan to join')).toBe(`http://${HOME}:${port}/${search}`);

  const guest = await open(`http://${HOME}:${port}/`, PHONE);
  expect(await guest.evaluate(() => [isSecureContext, 'randomUUID' in crypto])).toEqual([false, false]);
  await press(guest, 'Play online');
  await guest.getByLabel('Have a code?').fill('000 000');
  await press(guest, 'Join');
  await shows(guest, 'That code is wrong');
  await guest
    .getByLabel('Have a code?')
    .fill((await host.locator('.short-code strong').innerText()).toLowerCase());
  await press(guest, 'Join');
  await press(guest, 'Left');
  await Promise.all([host, guest].map((page) => reaches(page, 'setup')));
  expect(await text(guest)).toContain('<i>Ann</i>');

  await server.stop();
  await shows(host, 'The server cannot be reached');
  await press(host, 'Shuffle');
  const [{ draft }] = await stored(host, 'seat');
  await host.locator('.prompt .primary').click();
  await serve();
  await guest.locator('.prompt .primary').click();
  await Promise.all([host, guest].map((page) => reaches(page, 'play')));

  const [evil, good] = (await view(host))!.legal.length > 0 ? [host, guest] : [guest, host];
  expect([await evil.title(), await good.title()].map((title) => title.includes('Your turn'))).toEqual([
    true,
    false,
  ]);
  await step(evil, good);
  await step(good, evil);
  await expect.poll(() => good.locator('.clock.running').innerText()).toMatch(/^(19|20):\d\d$/);
  const before = await view(guest);
  await guest.reload();
  await reaches(guest, 'play');
  expect(await view(guest)).toEqual(before);

  await press(host, 'Game menu');
  await press(host, 'Offer a draw');
  await press(guest, 'Accept');
  for (const page of [host, guest]) {
    await reaches(page, 'victory');
    const [{ record }] = await stored(page, 'game');
    expect(record.result.reason).toBe('agreed');
    expect(record.actions).toHaveLength(2);
    expect(record.start.armies[host === good ? 'good' : 'evil']).toEqual(draft);
  }
  await press(guest, 'Rematch');
  await press(host, 'Accept the rematch');
  await Promise.all([host, guest].map((page) => reaches(page, 'setup')));
  expect(await good.locator('h1').innerText()).toMatch(/evil/i);
});

test('phones sit down at a big table, a seat moves, and a leaver loses', async () => {
  const screen = await open('/?table&mode=classic');
  await reaches(screen, 'waiting');
  expect(screen.url()).toMatch(/\?watch=\w+$/);
  await press(screen, 'Play on this device');
  await shows(screen, 'to everyone in the room');
  await press(screen, 'Cancel');
  const passerBy = new WireClient(server.url);
  await passerBy.join(new URL(await qrLink(screen, 'Scan to play Evil')).searchParams.get('game')!, {
    side: 'evil',
  });
  passerBy.close();
  await shows(screen, 'has left the table');
  await press(screen, 'Free the seat');
  const evil = await open(`${await qrLink(screen, 'Scan to play Evil')}&setup=auto`, PHONE);
  await shows(screen, 'is at the table');
  const good = await open(`${await qrLink(screen, 'Scan to play Good')}&setup=auto`, PHONE);
  await Promise.all([screen, good, evil].map((page) => reaches(page, 'play')));
  await step(evil, good, screen);
  const { good: white, evil: grey, legal } = (await view(screen))!;
  expect(new Set([...Object.values(white), ...Object.values(grey), ...legal])).toEqual(new Set(['?', '?~']));

  await press(good, 'Game menu');
  await press(good, 'Name, seat and links');
  await press(good, 'Copy');
  await shows(good, 'Copied');
  await press(good, 'Move to another device');
  const tablet = await open(await qrLink(good, 'Move to another device'));
  await shows(good, 'Your seat has moved');
  await good.waitForFunction(() => window.stratego.view()?.good.a1 === '?', null, { polling: 50 });
  await good.close();
  await step(tablet, screen);

  await evil.close();
  await press(tablet, 'Claim the win');
  await reaches(screen, 'victory');
  expect((await view(screen))!.result).toEqual({ winner: 'good', reason: 'abandoned' });
});

test('an online game ignores the seed, and a dead or cancelled link says so', async () => {
  const host = await open('/?game=gone');
  await shows(host, 'There is no such game');
  await host.goto(`${server.url}?opponent=online&mode=classic&side=good&setup=auto&seed=1&${QUICK}`);
  await reaches(host, 'waiting');
  const guest = await open(`${host.url()}&setup=auto&seed=1`);
  await reaches(host, 'play');
  const first = (await view(host))!.good;
  await host.goto(`${server.url}?opponent=online&mode=classic&side=good&setup=auto&seed=1&${QUICK}`);
  await reaches(host, 'waiting');
  await guest.goto(`${host.url()}&setup=auto&seed=1&${QUICK}`);
  await reaches(host, 'play');
  expect((await view(host))!.good).not.toEqual(first);

  await host.goto(`${server.url}?opponent=online&${QUICK}`);
  await reaches(host, 'waiting');
  const link = host.url();
  await press(host, 'Cancel the invitation');
  await reaches(host, 'menu');
  await press(host, 'Play online');
  await host.getByLabel('Have a code?').fill(link);
  await press(host, 'Join');
  await shows(host, 'This game was cancelled');
});

longTest(
  "a leaver's seat goes to the next guest, and the replay and the menu lead back to the rematch",
  async () => {
    const host = await open('/?opponent=online&mode=classic&side=good&setup=auto');
    await reaches(host, 'waiting');
    const link = host.url();
    const leaver = await open(link);
    await leaver.close();
    await shows(host, 'Your opponent is not connected');
    await press(host, 'Offer their seat to someone else');
    await reaches(host, 'waiting');
    const guest = await open(`${link}&setup=auto`);
    await reaches(guest, 'play');

    await press(guest, 'Game menu');
    await press(guest, 'Resign');
    await press(guest, 'Resign');
    await press(host, 'Replay');
    await reaches(host, 'replay');
    await host.locator('.top-bar .tools button').last().click();
    await reaches(host, 'victory');
    expect(host.url()).toBe(link);
    await press(host, 'Rematch');
    await press(host, 'Replay');
    await reaches(host, 'replay');
    await press(guest, 'Main menu');
    await reaches(guest, 'menu');
    await press(guest, 'Accept the rematch');
    await host.waitForFunction(() => ['setup', 'play'].includes(window.stratego.phase()), null, {
      polling: 50,
    });
    expect(host.url()).toBe(link);
  },
);

longTest('a phone that slept wakes in its seat, and chimes for the turn that came meanwhile', async () => {
  const host = await open('/?opponent=online&mode=classic&side=evil&setup=auto');
  await reaches(host, 'waiting');
  const phone = await open(`${host.url()}&setup=auto`, PHONE);
  await reaches(phone, 'play');
  await phone.locator('.turn h1').tap();
  await phone.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.played = [];
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.played.push(this.buffer);
      return start.apply(this, times);
    };
  });
  const before = (await view(phone))!.good;

  // A halted page is a sleeping phone: its connection stays open, and answers nothing.
  const devtools = await phone.context().newCDPSession(phone);
  await devtools.send('Debugger.enable');
  await devtools.send('Debugger.pause');
  await shows(host, 'Your opponent is not connected');
  await step(host);
  await devtools.send('Debugger.resume');

  await phone.waitForFunction(() => window.stratego.view()?.legal.length, null, { polling: 50 });
  expect((await view(phone))!.good).toEqual(before);
  // The bell: over a tenth of its energy lies at 660 Hz.
  const hasRung = () =>
    window.played.some((buffer) => {
      const samples = buffer.getChannelData(0).subarray(0, buffer.sampleRate / 10);
      const turn = (2 * Math.PI * 660) / buffer.sampleRate;
      const [real, imaginary] = [Math.cos, Math.sin].map((wave) =>
        samples.reduce((sum, sample, at) => sum + sample * wave(turn * at), 0),
      );
      const energy = samples.reduce((sum, sample) => sum + sample ** 2, 0);
      return (2 * (real ** 2 + imaginary ** 2)) / samples.length > 0.1 * energy;
    });
  await expect.poll(() => phone.evaluate(hasRung)).toBe(true);
  await step(phone, host);
  expect(await text(host)).not.toContain('Your opponent is not connected');
});
