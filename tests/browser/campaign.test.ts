import { expect, it } from 'vitest';
import { phase, PHONE, press, ready, text, useSite, view } from '../support/page.ts';

const site = useSite();

it('leads from a menu of eight controls to a battle chosen on the map, and back', async () => {
  const page = await site.open('', PHONE);
  expect(await page.locator('main :is(button, a, input)').count()).toBe(8);
  await press(page, /^The War of the Ring/);
  const marker = page.getByRole('radio', { name: /Amon Hen/ });
  await marker.waitFor();
  await ready(page);
  const { x, y } = await page.evaluate(() => window.stratego.pointOf('f6'));
  await page.touchscreen.tap(x, y);
  expect(await marker.isChecked()).toBe(true);
  await marker.press('ArrowLeft');
  expect(await page.locator('.briefing h2').textContent()).toBe('The Mines of Moria');

  await press(page, 'To battle');
  const start = await view(page);
  expect(start.good.e4).toBe('gimli');
  await page.reload();
  await ready(page);
  expect(await view(page)).toEqual(start);
  for (const name of ['Game menu', 'Resign', 'Resign']) await press(page, name);
  expect(await text(page)).toMatch(/You lose[^]*Dwarven Axe/);
  await press(page, 'The map');
  await page.locator('.briefing').waitFor();
  await page.goBack();
  await page.locator('.menu-body').waitFor();
  expect(await phase(page)).toBe('menu');
});
