import type { Locator, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { fullArmy, isMobile } from '../../src/engine/index.ts';
import { button, downloaded, someMove, untilPhase } from '../support/files.ts';
import {
  click,
  openMore,
  phase,
  PHONE,
  press,
  ready,
  SMALL,
  takeOver,
  text,
  useSite,
  view,
} from '../support/page.ts';

const site = useSite();
const AGAINST_COMPUTER = 'mode=classic&side=good&setup=auto&level=1&seed=3';
const dialogs = (page: Page) => page.locator('dialog[open]').count();
const logLength = (page: Page) =>
  page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes(':game:'));
    return JSON.parse(localStorage[key]).record.actions.length;
  });

/** Two presses at one spot, stamped 150 ms apart however slowly this machine delivers them. */
async function doublePress(target: Locator, isTouch: boolean) {
  const { x, y, width, height } = await target.boundingBox();
  const at = { x: x + width / 2, y: y + height / 2 };
  const input = await target.page().context().newCDPSession(target.page());
  const start = Date.now() / 1000;
  for (const [step, offset] of [0, 0.04, 0.15, 0.19].entries()) {
    const [isDown, timestamp] = [step % 2 === 0, start + offset];
    await (isTouch
      ? input.send('Input.dispatchTouchEvent', {
          type: isDown ? 'touchStart' : 'touchEnd',
          touchPoints: isDown ? [at] : [],
          timestamp,
        })
      : input.send('Input.dispatchMouseEvent', {
          type: isDown ? 'mousePressed' : 'mouseReleased',
          ...at,
          button: 'left',
          clickCount: 1,
          timestamp,
        }));
    await target.page().waitForTimeout(40);
  }
  await ready(target.page());
}

async function resign(page: Page) {
  await press(page, 'Game menu');
  await press(page, 'Resign');
  await press(page, 'Resign');
}

async function back(page: Page, wanted: string) {
  await page.evaluate(() => new Promise((done) => (addEventListener('popstate', done), history.back())));
  await untilPhase(page, wanted);
}

describe.each([
  ['a mouse', SMALL, false],
  ['a finger', PHONE, true],
])('a double press by %s', (_, device, isTouch) => {
  it('does not land on what the first half brought up, and takes back one turn', async () => {
    const page = await site.open(AGAINST_COMPUTER, device);
    for (let turn = 0; turn < 2; turn++) await click(page, ...(await someMove(page)));
    await someMove(page);
    const played = await logLength(page);
    await doublePress(button(page, 'Take back'), isTouch);
    expect(await logLength(page)).toBe(played - 2);
    // The dialog's backdrop, which closes it, now lies under the pointer.
    await doublePress(button(page, 'Game menu'), isTouch);
    expect(await dialogs(page)).toBe(1);
  });

  it('counts twice on a button that stays', async () => {
    const page = await site.open('mode=classic&side=good', device);
    await doublePress(button(page, 'Shuffle'), isTouch);
    await press(page, 'Undo');
    expect(await button(page, 'Undo').isEnabled()).toBe(true);
  });
});

it('a finger that closes a dialog presses nothing behind it', async () => {
  const page = await site.open(AGAINST_COMPUTER, PHONE);
  const { x, y } = await button(page, 'Game menu').boundingBox();
  await press(page, 'Game menu');
  await page.touchscreen.tap(x + 15, y + 15);
  await page.waitForTimeout(300);
  expect(await dialogs(page)).toBe(0);
});

it('on a shared screen, Enter neither skips a move nor hurries the handover, and Escape only skips', async () => {
  const page = await site.open('mode=classic&opponent=local&side=good&setup=auto&seed=3');
  await takeOver(page);
  await press(page, 'Game menu');
  await press(page, 'Settings');
  await page.getByRole('radio', { name: 'Slow' }).check();
  await press(page, /^Close$/);
  const [from, to] = await someMove(page);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.type(`${from}\n${to}`);
  // All in one task, so that no time passes between the keys.
  const seen = await page.evaluate(async () => {
    const phases = [];
    for (const key of ['Enter', 'Enter', ' ', 'Escape', 'Enter', 'Escape']) {
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
      );
      await Promise.resolve();
      phases.push(window.stratego.phase());
    }
    document.querySelector<HTMLElement>('.prompt .primary').click();
    return [...phases, window.stratego.phase(), window.stratego.ready()];
  });
  expect(seen).toEqual(['play', 'play', 'play', 'handover', 'handover', 'handover', 'handover', false]);
  await takeOver(page);
  expect([await phase(page), (await view(page)).turn]).toEqual(['play', 'good']);
});

it('face to face, each Peek lies beyond its own player’s back row', async () => {
  const page = await site.open('', PHONE);
  await press(page, /^New game/);
  await page.getByRole('radio', { name: 'Friend here' }).check();
  await page.getByRole('switch', { name: /Face to face/ }).check();
  await page.getByRole('radio', { name: 'Good' }).check();
  await press(page, /^Begin/);
  for (let side = 0; side < 2; side++) {
    await takeOver(page);
    await press(page, 'To battle');
  }
  const rowOf = (square) => page.evaluate((name) => window.stratego.pointOf(name).y, square);
  const peekOf = async (side) => (await button(page, `Peek: ${side}`).boundingBox()).y;
  const downwards = [await peekOf('Good'), await rowOf('e1'), await rowOf('e10'), await peekOf('Evil')];
  expect(downwards).toEqual(downwards.toSorted((a, b) => a - b));
});

it('Back closes a dialog, then a game, a replay or the tour, and then leaves', async () => {
  const page = await site.open();
  await press(page, /^Settings/);
  await back(page, 'menu');
  expect(await dialogs(page)).toBe(0);

  await press(page, /^Play now/);
  await press(page, 'Game menu');
  await press(page, 'Resign');
  await back(page, 'play');
  expect([await dialogs(page), (await view(page)).result]).toEqual([0, null]);
  await resign(page);
  await press(page, 'Replay');
  await page.waitForURL(/#replay=/);
  await press(page, 'Settings');
  await back(page, 'replay');
  expect([await dialogs(page), page.url()]).toEqual([0, expect.stringContaining('#replay=')]);
  await back(page, 'menu');
  expect(page.url()).toBe(site.address());

  await openMore(page);
  await page.getByRole('button', { name: 'Tour' }).click();
  await page.waitForFunction(() => window.stratego.phase() !== 'menu');
  await back(page, 'menu');
  await press(page, /^Settings/);
  await press(page, /^Close$/);
  await page.evaluate(() => history.back());
  await page.waitForURL('about:blank');
});

it('a draw against the computer is asked for first, and its opponent and date travel with the game', async () => {
  const page = await site.open(AGAINST_COMPUTER);
  await someMove(page);
  await press(page, 'Game menu');
  await press(page, 'Offer a draw');
  expect([await phase(page), await dialogs(page)]).toEqual(['play', 1]);
  await press(page, 'Offer a draw');
  await press(page, 'Share');
  const file = JSON.parse((await downloaded(page.getByRole('button', { name: /file/i }))).text);
  expect(file.options).toMatchObject({ opponent: 'computer', level: 1 });

  const friend = await site.newPage();
  await page.waitForFunction(() => document.querySelector<HTMLInputElement>('dialog input').value);
  await friend.goto(site.address() + new URL(await page.locator('dialog input').inputValue()).hash);
  await press(friend, /^Keep/);
  const [kept] = await friend.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.includes(':game:')),
  );
  expect(JSON.parse(kept[1])).toMatchObject({ options: file.options, updated: file.updated });
});

it('a chosen language outlasts the address, and the game outlasts the reload', async () => {
  const page = await site.open(`${AGAINST_COMPUTER}&lang=en`);
  await click(page, ...(await someMove(page)));
  await someMove(page);
  const left = await view(page);
  await press(page, 'Game menu');
  await press(page, 'Settings');
  await page.getByRole('radio', { name: 'Latviešu' }).check();
  await page.reload();
  await ready(page);
  expect([await page.getAttribute('html', 'lang'), await view(page)]).toEqual(['lv', left]);
});

it('an emptied number keeps its old value, and an army for Classic starts a game that it fits', async () => {
  const page = await site.open();
  await press(page, /^New game/);
  await page.locator('summary').click();
  await page.getByLabel(/Draw after/).click();
  for (const key of ['End', 'Backspace', 'Backspace', 'Backspace', 'Tab']) await page.keyboard.press(key);
  expect(await page.getByLabel(/Draw after/).inputValue()).toBe('200');
  await press(page, /^Close$/);

  const army = fullArmy('evil').toSorted((a, b) => Number(isMobile(b)) - Number(isMobile(a)));
  const stored = JSON.stringify({ version: 1, name: 'Wall', side: 'evil', army });
  await page.evaluate((json) => localStorage.setItem('lotr-stratego:army:a', json), stored);
  await openMore(page);
  await press(page, /^Armies/);
  await page.getByRole('radio', { name: 'Evil' }).check();
  await page.getByText(/Destroy the Ring: .*gate/).waitFor();
  await press(page, 'Play with this army');
  await press(page, 'To battle');
  const { evil, ring } = await view(page);
  expect([ring, Object.values(evil).length, /stronghold|flag/.test(evil.e10)]).toEqual([null, 40, true]);
});

it('a dialog that cannot be fetched leaves the game standing', async () => {
  const page = await site.open(AGAINST_COMPUTER);
  await page.route(/RulesSheet/, (route) => route.abort());
  await press(page, 'Game menu');
  await press(page, 'Rules');
  await page.getByText('could not be fetched').waitFor();
  const before = await logLength(page);
  await click(page, ...(await someMove(page)));
  expect(await logLength(page)).toBeGreaterThan(before);
});

it('with storage full, the warning lasts, the menu tells the truth, and making room saves the game', async () => {
  const page = await site.newPage();
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.body.dataset.asked = 'yes'));
  });
  await page.goto(site.address(AGAINST_COMPUTER));
  await someMove(page);
  expect(await page.getAttribute('body', 'data-asked')).toBe('yes');
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2)
      try {
        localStorage.setItem('lotr-stratego:game:filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Try half as much.
      }
  });
  for (let turn = 0; turn < 2; turn++) await click(page, ...(await someMove(page)));
  await someMove(page);
  const left = await view(page);
  expect(await text(page)).toContain('Storage is full');
  await press(page, 'Game menu');
  await press(page, /Main menu.*not saved/);
  await openMore(page);
  await press(page, 'Games');
  for (let step = 0; step < 2; step++) {
    await button(page.locator('.entry.aside'), 'Delete').click();
    await ready(page);
  }
  expect(await text(page)).not.toContain('Storage is full');
  await page.reload();
  await press(page, /^Continue/);
  expect(await view(page)).toEqual(left);
});

it('follows the device as soon as it asks for less motion, or for more', async () => {
  const page = await site.newPage();
  await page.goto(site.address().replace('&motion=off', ''));
  await ready(page);
  for (const reducedMotion of ['reduce', 'no-preference'] as const) {
    await page.emulateMedia({ reducedMotion });
    await expect
      .poll(() => page.locator('html.still').count(), { timeout: 60_000 })
      .toBe(Number(reducedMotion === 'reduce'));
  }
});
