import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { click, openMore, phase, PHONE, press, ready, takeOver, useSite, view } from '../support/page.ts';

const site = useSite();
const pointOf = (page: Page, square: string) =>
  page.evaluate((name) => window.stratego.pointOf(name), square);
const label = (page: Page, square: string) =>
  page.getByRole('gridcell', { name: new RegExp(`^${square},`) }).getAttribute('aria-label');

async function hiddenCounts(page: Page) {
  return (await page.locator('.ledger tr.hidden td').allTextContents()).map(Number);
}

test('a first visit offers the tutorial, which forgives, resumes and ends with the Ring', async () => {
  const page = await site.open();
  await press(page, 'Learn to play');
  const pointer = page.locator('.coach .pointer');
  expect(await pointer.innerText()).toBe('Tap Aragorn on e4.');
  await click(page, 'e4', 'f4');
  expect(await page.getByRole('alert').innerText()).toMatch(/Nothing is lost/);
  expect((await view(page)).good.e4).toBe('aragorn');
  await click(page, 'e4', 'e5', 'e5', 'e6', 'j2', 'j6');
  await press(page, 'Next chapter');
  await page.reload();
  expect(await pointer.innerText()).toBe('Tap Éowyn on e6.');

  await press(page, 'Chapters');
  await page.getByRole('button', { name: /Moving and fighting.*finished/ }).waitFor();
  await press(page, 'The Ring');
  await click(page, 'f8');
  await press(page, 'Longbow');
  await click(page, 'f10', 'e7');
  await press(page, 'Wear the Ring');
  await click(page, 'f9', 'f9', 'f10', 'f10');
  await press(page, 'Climb Mount Doom');
  expect((await view(page)).result).toEqual({ winner: 'good', reason: 'ring-destroyed' });
  await press(page, 'Next chapter');
  expect(await page.locator('.board-grid').innerHTML()).not.toMatch(/Frodo|Ringbearer/);
  await click(page, 'd10', 'd9', 'd9', 'e9', 'e9', 'e10', 'e10');
  await press(page, 'Deliver the Ring');
  expect((await view(page)).result).toEqual({ winner: 'evil', reason: 'ring-taken' });
  await page.getByRole('button', { name: 'Play a real game' }).waitFor();

  await press(page, 'Main menu');
  expect(page.url()).not.toContain('learn');
  expect(await page.getByRole('button', { name: /Learn to play|Continue/ }).count()).toBe(0);
  await openMore(page);
  expect(await page.getByRole('button', { name: 'Tutorial' }).count()).toBe(1);
});

test('the table remembers: cards, guesses that follow a tile, hidden counts, tips and takebacks', async () => {
  const page = await site.open('scenario=skirmish&opponent=local&seed=1');
  const tip = page.locator('.tip');
  const card = page.getByRole('tooltip');
  await takeOver(page);
  expect(await tip.innerText()).toMatch(/New: Swift Steed.*Théoden on b5/);
  await press(page, 'Got it');
  expect(await tip.innerText()).toMatch(/New: Dwarven Axe/);

  const { x, y } = await pointOf(page, 'f4');
  await page.mouse.move(x, y);
  expect(await card.innerText()).toMatch(/Legolas.*Rank 8.*Detect Enemy.*Longbow.*Beaten by ranks 9–10/is);
  expect((await card.boundingBox()).x).toBeGreaterThan((await pointOf(page, 'j7')).x);

  await click(page, 'b7');
  await press(page, /^Rank 4, 2 hidden/);
  expect(await label(page, 'b7')).toBe('b7, Hidden Evil tile, Your guess: Rank 4');
  await press(page, /^Ledger/);
  const before = await hiddenCounts(page);
  expect(before).toEqual([1, 1, 1, 0, 2, 1, 2, 1, 1, 1, 2, 1]);
  await click(page, 'e5', 'e6');

  // Neither the handover nor Evil's turn shows Good's tip, guess or cards.
  expect(await phase(page)).toBe('handover');
  expect([await tip.count(), await label(page, 'b7')]).toEqual([0, 'b7, Hidden Evil tile']);
  await takeOver(page);
  expect(await tip.innerText()).not.toMatch(/Gimli|Théoden/);
  await click(page, 'b7', 'b8');
  await takeOver(page);
  expect(await label(page, 'b8')).toMatch(/^b8, Hidden Evil tile, has moved, Your guess: Rank 4/);
  expect(await hiddenCounts(page)).toEqual(before.with(8, 0));
  expect(await tip.innerText()).not.toMatch(/Swift Steed|Dwarven Axe/);
  await click(page, 'b8');
  expect(await page.getByRole('button', { name: /^Stronghold/ }).isDisabled()).toBe(true);

  await press(page, 'Take back');
  await press(page, 'We agree');
  await takeOver(page);
  expect((await view(page)).evil.b7).toBe('haradrim');
  const takebacks = await page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, value]) =>
      key.includes(':game:') ? JSON.parse(value).record.takebacks : [],
    ),
  );
  expect(takebacks).toEqual([1]);
});

test('on a phone: a handicap, changed rules, a long press, and a takeback against the computer', async () => {
  const page = await site.open('seed=4&level=1', PHONE);
  await press(page, 'New game');
  await page.getByRole('radio', { name: 'Evil', exact: true }).check();
  await page
    .getByRole('group', { name: /Handicap/ })
    .getByRole('radio', { name: '2', exact: true })
    .check();
  await page.locator('summary').click();
  await page.getByRole('radio', { name: 'The archer is safe' }).check();
  await press(page, 'Begin');
  await press(page, 'Game menu');
  await press(page, 'Rules');
  expect(await page.locator('section.house p').innerText()).toBe('Longbow: The archer is safe');
  await press(page, 'Close');
  await press(page, 'To battle');
  const start = await view(page);
  const shown = Object.entries(start.good).filter(([, tile]) => tile !== '?');
  expect(shown).toHaveLength(2);
  const [square] = shown.find(([, tile]) => tile === 'gandalf*');

  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [await pointOf(page, square)],
  });
  const card = page.getByRole('tooltip');
  expect(await card.innerText()).toMatch(/Gandalf.*Flight.*a Spy that attacks first/is);
  expect((await card.boundingBox()).y).toBeGreaterThan((await pointOf(page, 'e10')).y);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await card.waitFor({ state: 'detached' });
  await ready(page);

  await click(page, ...start.legal.find((action) => /^\w7-\w6$/.test(action)).split('-'));
  expect(await view(page)).not.toEqual(start);
  await press(page, 'Take back');
  expect(await view(page)).toEqual(start);
});
