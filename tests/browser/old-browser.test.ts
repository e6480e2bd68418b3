import { expect, test } from 'vitest';
import { useSite } from '../support/page.ts';

const site = useSite();

test('a browser that is too old for the bundle is told so', async () => {
  const page = await site.newPage();
  await page.addInitScript(() => delete Array.prototype.toSorted);
  // It would fail there, or not be parsed at all.
  await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto(site.address());
  expect(await page.getByRole('alert').innerText()).toContain('This browser is too old');
});
