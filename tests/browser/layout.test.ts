import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { makeSquare, SQUARES } from '../../src/engine/index.ts';
import { click, press, useSite, view } from '../support/page.ts';

const site = useSite();
const LAPTOP = { viewport: { width: 1366, height: 768 } };

const pointsOf = (page: Page, squares: string[]) =>
  page.evaluate((names) => names.map((name) => window.stratego.pointOf(name)), squares);

const covered = (page: Page, squares: string[]) =>
  page.evaluate(
    (names) =>
      names.filter((name) => {
        const { x, y } = window.stratego.pointOf(name);
        return !document.elementFromPoint(x, y)?.matches('canvas');
      }),
    squares,
  );

const panelShare = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('.turn, .tools, .prompt, .accounts, .by-tile, .inspected')]
      .map((panel) => panel.getBoundingClientRect())
      .reduce((sum, { width, height }) => sum + (width * height) / (innerWidth * innerHeight), 0),
  );

test.each(['good', 'evil'])('on a laptop the board fills the screen from the seat of %s', async (side) => {
  const page = await site.open(
    `stakes=hunt&opponent=computer&level=1&side=${side}&setup=auto&seed=3`,
    LAPTOP,
  );
  const corners = await pointsOf(page, ['a1', 'j1', 'j10', 'a10']);
  const twice = corners.reduce(
    (sum, a, at) => sum + a.x * corners[(at + 1) % 4].y - a.y * corners[(at + 1) % 4].x,
    0,
  );
  expect(Math.abs(twice) / 2 / (1366 * 768)).toBeGreaterThanOrEqual(0.3);
  expect(await panelShare(page)).toBeLessThanOrEqual(0.12);
  await press(page, /^Log/);
  await press(page, /^Ledger/);
  expect(await covered(page, SQUARES.map(makeSquare))).toEqual([]);
});

test("a power's buttons stand by its tile, and cover nothing that it can reach", async () => {
  const page = await site.open('scenario=skirmish&opponent=computer&level=1&seed=1', LAPTOP);
  const { legal } = await view(page);
  for (const square of ['f4', 'e5', 'a4']) {
    await click(page, square);
    const [tile] = await pointsOf(page, [square]);
    const box = await page.locator('.by-tile').boundingBox();
    expect(Math.hypot(box.x + box.width / 2 - tile.x, box.y + box.height / 2 - tile.y)).toBeLessThan(190);
    const moves = legal.flatMap((action) => (action.startsWith(`${square}-`) ? action.split('-') : []));
    expect(await covered(page, moves)).toEqual([]);
    expect(await panelShare(page)).toBeLessThanOrEqual(0.12);
    await page.keyboard.press('Escape');
  }
});
