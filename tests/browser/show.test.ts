import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { openMore, phase, press, text, useSite, view } from '../support/page.ts';
import { longTest } from '../support/long.ts';

const site = useSite();
const TINY = { viewport: { width: 640, height: 360 } };

const inPhase = (page: Page, name: string) =>
  page.waitForFunction((wanted) => window.stratego?.phase() === wanted && window.stratego.ready(), name, {
    polling: 30,
  });
const secrets = (tiles: object) => Object.values(tiles).filter((tile) => /^[^?].*[^*]$/.test(tile));

async function movesOn(page: Page) {
  await page.waitForFunction(
    (before) => window.stratego.ready() && ![before, 'null'].includes(JSON.stringify(window.stratego.view())),
    JSON.stringify(await view(page)),
    { polling: 30 },
  );
}

async function openShow(query: string, prepare?: (page: Page) => Promise<unknown>) {
  const page = await site.newPage(TINY);
  await prepare?.(page);
  await page.goto(site.address(`${query}&seed=1&level=1`));
  await inPhase(page, 'play');
  return page;
}

/** Lets the test hurry the page's long timers, and only those, so that the scene draws as usual. */
const HURRY = `{
  const wait = setTimeout;
  const hurried = (ms) => (ms >= 40000 ? 50 : ms === 1000 ? 150 : ms);
  window.setTimeout = (call, ms, ...rest) => wait(call, window.hurries ? hurried(ms) : ms, ...rest);
}`;
const leaveAlone = async (page: Page) => {
  await page.evaluate('window.hurries = true');
  await page.keyboard.press('Shift');
};

it('plays by itself, shows no hidden face, and hands the real position to a visitor', async () => {
  const page = await openShow('showcase');
  const start = await view(page);
  expect([secrets(start.good), secrets(start.evil), start.legal, start.ring.at]).toEqual([[], [], [], null]);
  expect(await page.evaluate(() => getComputedStyle(document.elementFromPoint(320, 150)).cursor)).toBe(
    'none',
  );
  await movesOn(page);
  await movesOn(page);

  await page.mouse.click(320, 150);
  await page.getByRole('button', { name: 'Two players, with phones' }).waitFor();
  const shown = await view(page);
  await press(page, shown.turn === 'good' ? 'Take over Good' : 'Take over Evil');
  const mine = await view(page);
  expect([Object.keys(mine.good), Object.keys(mine.evil)]).toEqual([
    Object.keys(shown.good),
    Object.keys(shown.evil),
  ]);
  expect([mine.turn, mine.legal.length > 0]).toEqual([shown.turn, true]);
  expect(secrets(mine[shown.turn === 'good' ? 'evil' : 'good'])).toEqual([]);
  await page.reload();
  await inPhase(page, 'play');
  expect(await view(page)).toEqual(mine);
});

it('as a kiosk, offers no way out, keeps nothing, and returns after a warning', async () => {
  const page = await openShow('kiosk', (fresh) => fresh.addInitScript(HURRY));
  const exits = async () => [
    ...((await text(page)).match(/settings|share|armies|play online/gi) ?? []),
    ...(await page.locator('a[href], input[type=file]').all()),
  ];
  await page.mouse.click(320, 150);
  await page.waitForFunction(() => document.fullscreenElement);
  await press(page, 'Start a full game');
  await press(page, /game menu/i);
  expect(await exits()).toEqual([]);
  await page.getByRole('dialog').getByRole('button').last().click();
  await inPhase(page, 'menu');
  expect(await exits()).toEqual([]);
  await openMore(page);
  expect(await exits()).toEqual([]);
  await press(page, 'Credits');
  await page.locator('.credits').waitFor();
  expect(await page.locator('a[href]').count()).toBe(0);
  await page.keyboard.press('Escape');
  await press(page, 'Latviešu');
  await press(page, 'Jauna spēle');

  await leaveAlone(page);
  await page.getByText('Vai vēl esi šeit?').waitFor();
  await page.getByText('Touch to play').waitFor();
  await page.evaluate('window.hurries = false');
  await inPhase(page, 'play');
  expect([await page.locator('dialog').count(), await page.evaluate(() => localStorage.length)]).toEqual([
    0, 0,
  ]);
  await page.mouse.click(320, 150);
  await press(page, /^Menu$/);
  expect(await text(page)).not.toMatch(/continue/i);
});

longTest('as a kiosk, drops a pause and a language, and lets no answer to its warning through', async () => {
  const page = await site.newPage({ ...TINY, hasTouch: true });
  await page.addInitScript(HURRY);
  await page.goto(site.address('kiosk&seed=1&level=1'));
  await inPhase(page, 'play');
  await page.keyboard.press('Space');
  await page.touchscreen.tap(100, 150);
  await press(page, 'Latviešu');
  const beneath = page.getByRole('button', { name: 'Izvēlne' });
  const { x, y } = await beneath.boundingBox();
  await beneath.focus();

  const warning = page.getByRole('alertdialog', { name: 'Vai vēl esi šeit?' });
  for (const answer of [() => page.touchscreen.tap(x + 9, y + 9), () => page.keyboard.press('Enter')]) {
    await leaveAlone(page);
    await warning.waitFor();
    await page.evaluate('window.hurries = false');
    await answer();
    await warning.waitFor({ state: 'hidden' });
    expect([await phase(page), await beneath.isVisible()]).toEqual(['play', true]);
  }

  await leaveAlone(page);
  await page.getByText('Touch to play').waitFor();
  await page.evaluate('window.hurries = false');
  await movesOn(page);
});

longTest('without a network, outlives a dead worker, a lost context and a crash', async () => {
  const page = await openShow('showcase', (fresh) =>
    fresh.addInitScript(`{
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (order) {
        if (!window.killsWorker) return post.call(this, order);
        window.killsWorker = false;
        this.terminate();
        this.dispatchEvent(new Event('error'));
      };
    }`),
  );
  await page.getByText('Touch to play').waitFor();
  await page.context().setOffline(true);

  // This context is never handed back.
  await page.evaluate(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await movesOn(page);
  expect(
    await page.evaluate(() => document.querySelector('canvas').getContext('webgl2').isContextLost()),
  ).toBe(false);

  await page.evaluate(`{
    const create = document.createElement;
    document.createElement = (...names) => {
      if (document.querySelector('main')) throw new Error('A fault in the page.');
      return (document.createElement = create).apply(document, names);
    };
    window.oldCanvas = document.querySelector('canvas');
  }`);
  await page.waitForFunction(() => ![null, window.oldCanvas].includes(document.querySelector('canvas')));
  await movesOn(page);

  const replacement = page.waitForEvent('worker');
  await page.evaluate('window.killsWorker = true');
  await page.keyboard.press('End');
  await inPhase(page, 'victory');
  await replacement;
  await inPhase(page, 'play');
  expect(await page.evaluate('window.killsWorker')).toBe(false);
});
