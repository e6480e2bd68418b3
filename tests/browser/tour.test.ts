import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { makeShareLink } from '../../src/storage/share-link.ts';
import { openMore, phase, PHONE, press, ready, useSite, view } from '../support/page.ts';
import { HUNT } from '../support/replay.ts';
import { longTest } from '../support/long.ts';

const HUNT_LINK = new URL(await makeShareLink('http://localhost/', HUNT));
const site = useSite();

const headline = (page: Page) => page.locator('.show-caption h2');
async function step(page: Page, key: string) {
  await page.keyboard.press(key);
  const opening = await headline(page).textContent();
  await ready(page);
  return opening;
}

/** Whether the caption's words lie wholly inside its band. */
const captionFits = (page: Page) =>
  page.evaluate(() => {
    const [band, lines] = ['.show-caption', '.show-caption .lines'].map((selector) =>
      document.querySelector(selector).getBoundingClientRect(),
    );
    return (
      lines.top >= band.top && lines.bottom <= band.bottom && lines.left >= 0 && lines.right <= innerWidth
    );
  });

it('opens from the menu, and follows a clicker from the draw to the eruption', async () => {
  const page = await site.open('', { viewport: { width: 640, height: 360 } });
  await openMore(page);
  await press(page, /^Tour$/);
  await headline(page).waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.press('.');
  await step(page, 'Home');
  expect([await phase(page), await view(page)]).toEqual(['draw', null]);

  const chapters = [];
  for (let chapter = 0; chapter < 11; chapter++) {
    chapters.push(await step(page, 'PageDown'));
    expect(await captionFits(page)).toBe(true);
  }
  expect(chapters.slice(2)).toEqual([
    'Flight',
    'Detect Enemy',
    'Longbow',
    'Dwarven Axe',
    'Rampage',
    'Swift Steed',
    'Repeat Attack',
    'The Nazgûl hunt the Ring',
    'Destroy the Ring',
  ]);
  expect(await step(page, 'PageUp')).toBe('The Nazgûl hunt the Ring');
  expect(await step(page, 'End')).toBe('Frodo climbs Mount Doom');
  await page.getByText('The Ring is destroyed!').waitFor();
  expect([await phase(page), (await view(page)).result.reason]).toEqual(['victory', 'ring-destroyed']);
  // This server listens on loopback, where no phone could follow a code.
  await page.getByText('Your turn').waitFor();
  expect(await page.locator('.qr-code, .show-hint').count()).toBe(0);
});

longTest('ends on the address at which phones reach the server', async () => {
  const address = 'http://table.example:8080/';
  const page = await site.newPage();
  await page.route('**/health', (route) => route.fulfill({ json: { status: 'ok', protocol: 1, address } }));
  await page.goto(site.address('tour'));
  await headline(page).waitFor();
  await page.keyboard.press('End');
  expect(await page.locator('.qr-code').getAttribute('data-link')).toBe(address);
  expect(await page.locator('.show-address p').textContent()).toBe('table.example:8080');
});

/** Stops the scene, and only the scene, until the answer is called. */
async function freezeScene(page: Page) {
  await page.evaluate(`{
    const [request, waiting] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (draw) => waiting.push(draw);
    window.thaw = () => ((window.requestAnimationFrame = request), waiting.forEach((draw) => request(draw)));
  }`);
  return () => page.evaluate('thaw()');
}

it.each([
  [
    'tour',
    '&tour',
    ['.', 'Home', 'PageDown', 'PageDown', '.', '.'],
    ['PageDown'],
    '.show-caption, .show-score',
  ],
  [
    'replay',
    HUNT_LINK.hash,
    ['ArrowRight', 'ArrowRight'],
    ['ArrowRight'],
    '.caption, .graph figcaption, .ledger',
  ],
])('the %s tells nothing of a battle until the scene has shown it', async (_, place, keys, last, panels) => {
  const page = await site.newPage();
  await page.goto(site.address() + place);
  await page.locator(panels).first().waitFor();
  await ready(page);
  const thaw = await freezeScene(page);
  for (const key of keys) await page.keyboard.press(key);
  await thaw();
  await ready(page);
  await freezeScene(page);
  const told = async () => (await page.locator(panels).allTextContents()).join('|');
  const [before, position] = [await told(), JSON.stringify(await view(page))];
  for (const key of last) await page.keyboard.press(key);
  await page.waitForFunction((old) => JSON.stringify(window.stratego.view()) !== old, position, {
    polling: 30,
  });
  expect(await told()).toBe(before);
  await thaw();
  await ready(page);
  expect(await told()).toMatch(/defeats|falls/);
});

it('speaks Latvian on a phone, and lets a visitor start a game', async () => {
  const page = await site.open('tour&lang=lv', { ...PHONE, deviceScaleFactor: 1 });
  await headline(page).waitFor();
  for (let chapter = 0; chapter < 5; chapter++) {
    await step(page, 'ArrowRight');
    expect(await captionFits(page)).toBe(true);
  }
  await page.touchscreen.tap(195, 300);
  await press(page, 'Pēdējais karagājiens');
  expect((await view(page)).legal.length).toBeGreaterThan(0);
  expect(page.url()).not.toContain('tour');
});
