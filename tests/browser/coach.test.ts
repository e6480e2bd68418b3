import { expect, it } from 'vitest';
import { click, phase, PHONE, press, ready, text, useSite, view } from '../support/page.ts';

const site = useSite({ draws: false });

it('reviews a game from its ending, by keyboard and after a reload, and tries a moment again', async () => {
  const page = await site.open('scenario=skirmish&level=1&seed=1', PHONE);
  const start = await view(page);
  // A Rider strolls about while Gimli's axe has a crowd in front of it.
  await click(page, 'd3', 'c3');
  for (const name of ['Game menu', 'Resign', 'Resign', 'Review']) await press(page, name);
  const finding = page.getByRole('button', { name: /^Mistake/ });
  await finding.waitFor();
  expect(await text(page)).toMatch(/Chance of winning\s+\d+%[^]*You played: Rider, d3 → c3[^]*Better: /);
  expect(await view(page)).toEqual(start);

  await page.keyboard.press('End');
  await page.keyboard.press('PageUp');
  await page.waitForFunction(() => history.state?.moment?.reviewed === 'good' && location.hash);
  await page.reload();
  await finding.waitFor();
  await ready(page);
  await press(page, 'Try again from here');
  expect([await phase(page), await view(page)]).toEqual(['play', start]);
});
