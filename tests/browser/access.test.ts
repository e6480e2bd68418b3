import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CHAPTER_NAMES } from '../../src/flow/lesson.ts';
import { phase, ready, useSite, view } from '../support/page.ts';

const site = useSite();
/** Nothing here is seen or clicked, so the table is drawn as small as will do. */
const TINY = { viewport: { width: 480, height: 300 } };

const focused = (page: Page) =>
  page.evaluate(
    () => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent,
  );
const announced = (page: Page) => page.locator('.announcer').textContent();
const labels = (page: Page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.getAttribute('aria-label')));

async function keys(page: Page, ...pressed: string[]) {
  for (const key of pressed) await page.keyboard.press(key);
  await ready(page);
}

async function enterOn(page: Page, ...squares: string[]) {
  for (const square of squares) await keys(page, ...square, 'Enter');
}

async function tabTo(page: Page, name: string | RegExp) {
  for (let tabs = 0; !(await focused(page)).match(name); tabs++) {
    expect(tabs, `Tab never reaches ${name}`).toBeLessThan(20);
    await page.keyboard.press('Tab');
  }
}

test('two players draw, set up, play and resign by keyboard, and no secret outlasts a turn', async () => {
  const page = await site.open('mode=ring&opponent=local&seed=2', TINY);
  await tabTo(page, /^Left hand$/);
  await keys(page, 'Enter');

  for (let army = 0; army < 2; army++) {
    expect(await phase(page)).toBe('handover');
    expect((await labels(page)).join()).not.toMatch(/Rank|Flag/);
    await keys(page, 'Enter');
    // Up is away from the player and right is their right, at either seat.
    const isGood = (await focused(page)).startsWith('e4');
    const [first, second] = isGood ? ['e4', 'f3'] : ['f7', 'e8'];
    const tile = (await focused(page)).slice(2);
    await keys(page, 'Enter', 'ArrowRight', 'ArrowDown', 'Enter');
    expect(await focused(page)).toBe(second + tile);
    await keys(page, 'Delete');
    expect(await focused(page)).toBe(`${second}, empty`);
    await tabTo(page, /×1$/);
    await keys(page, 'Enter', 'ArrowUp', 'Enter');
    expect(await focused(page)).toBe(second + tile);
    await enterOn(page, first, second);
    await tabTo(page, /^To battle$/);
    await keys(page, 'Enter');
  }

  await keys(page, 'Enter', 'n', 'Enter');
  const from = (await focused(page)).split(',')[0];
  expect(await announced(page)).toMatch(new RegExp(`^Selected: ${from}, .*Evil`));
  await keys(page, 'Escape');
  const move = (await view(page)).legal.find((action) => /^\w7-\w6$/.test(action));
  await enterOn(page, ...move.split('-'));
  expect(await phase(page)).toBe('handover');
  expect(await announced(page)).toBe(`Evil moves from ${move.replace('-', ' to ')}.`);
  expect((await labels(page)).filter((label) => label.includes('Hidden'))).toHaveLength(80);

  // Enter ends a handover from the board too.
  await keys(page, 'ArrowUp', 'Enter');
  expect(await phase(page)).toBe('play');
  expect(await announced(page)).toMatch(/Good to act$/);
  await enterOn(page, 'e10');
  expect(await focused(page)).toBe('No guess');
  await keys(page, 'Shift+Tab', 'Enter');
  expect(await focused(page)).toMatch(/^e10, Hidden Evil tile, Your guess: Flag/);

  await keys(page, 'Shift+Tab');
  expect(await focused(page)).toBe('Game menu');
  await keys(page, 'Enter');
  for (const step of [/^Resign$/, /^Resign$/]) {
    await tabTo(page, step);
    await keys(page, 'Enter');
  }
  expect(await phase(page)).toBe('victory');
  await tabTo(page, /^Rematch$/);
});

test('every power is played by keyboard, with the focus always where the next key needs it', async () => {
  const page = await site.open('learn=moving', TINY);
  const pointer = page.locator('.coach .pointer');
  await pointer.waitFor();
  await keys(page, 'ArrowUp');
  const heard: string[] = [];
  for (const chapter of CHAPTER_NAMES) {
    expect(new URL(page.url()).searchParams.get('learn')).toBe(chapter);
    for (let presses = 0; await pointer.count(); presses++) {
      expect(presses, chapter).toBeLessThan(20);
      const told = await pointer.innerText();
      const [, button] = /“(.*)”/.exec(told) ?? [];
      if (!button) {
        expect(await page.locator('[role=gridcell]:focus').count(), told).toBe(1);
        await enterOn(page, /[a-j]\d+/.exec(told)[0]);
      } else if (['Flight', 'Longbow', 'Rampage'].includes(button)) await keys(page, 'p');
      else {
        if (button.endsWith('!')) expect(await focused(page)).toBe(button);
        await tabTo(page, new RegExp(`^${button}$`));
        await keys(page, 'Enter');
      }
    }
    heard.push(await announced(page));
    expect(await focused(page)).toBe(chapter === 'hunt' ? 'Play a real game' : 'Next chapter');
    if (chapter !== 'hunt') await keys(page, 'Enter');
  }
  expect((await view(page)).result.reason).toBe('ring-taken');
  expect(heard[CHAPTER_NAMES.indexOf('repeat')]).toMatch(/beats Soldier.*Repeat Attack.*beats Elf.*stops/);
  expect(heard[CHAPTER_NAMES.indexOf('detect')]).toMatch(/The tile on f7 is revealed: Stronghold/);
});
