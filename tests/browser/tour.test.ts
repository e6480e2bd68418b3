import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { phase, PHONE, press, ready, useSite, view } from '../support/page.ts';

const site = useSite({ draws: false });

const headline = (page: Page) => page.locator('.show-caption h2');
async function step(page: Page, key: string) {
  await page.keyboard.press(key);
  await ready(page);
  return headline(page).textContent();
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
  await press(page, /^Tour$/);
  await headline(page).waitFor();
  await page.keyboard.press('.');
  await step(page, 'Home');
  expect([await phase(page), await view(page)]).toEqual(['draw', null]);

  const chapters = [];
  for (let chapter = 0; chapter < 10; chapter++) {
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
    'Destroy the Ring',
  ]);
  expect(await step(page, 'PageUp')).toBe('Repeat Attack');
  expect(await step(page, 'End')).toBe('Frodo climbs Mount Doom');
  await page.getByText('The Ring is destroyed!').waitFor();
  expect([await phase(page), (await view(page)).result.reason]).toEqual(['victory', 'ring-destroyed']);
});

it('speaks Latvian on a phone, and lets a visitor start a game', async () => {
  const page = await site.open('tour&lang=lv', { ...PHONE, deviceScaleFactor: 1 });
  await headline(page).waitFor();
  for (let chapter = 0; chapter < 5; chapter++) {
    await step(page, 'ArrowRight');
    expect(await captionFits(page)).toBe(true);
  }
  await page.touchscreen.tap(195, 300);
  await press(page, 'Sākt īsu spēli');
  expect((await view(page)).legal.length).toBeGreaterThan(0);
  expect(page.url()).not.toContain('tour');
});
