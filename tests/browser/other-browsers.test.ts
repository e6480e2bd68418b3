import { expect, onTestFinished, test } from 'vitest';
import { findOtherBrowser, OTHER_BROWSERS } from '../../scripts/other-browsers.ts';
import { launchOther } from '../support/other-browsers.ts';
import { skipDrawCalls } from '../support/page.ts';
import { startServer } from '../support/server.ts';
import { WANTS_LONG } from '../support/long.ts';

for (const name of OTHER_BROWSERS)
  test.runIf(process.env.CI || findOtherBrowser(name))(`${name} plays against the computer`, async () => {
    const server = await startServer();
    onTestFinished(server.stop);
    const browser = await launchOther(name);
    onTestFinished(async () => void (await browser.close()));
    const ask = async (call: string) =>
      JSON.parse(String(await browser.evaluate(`JSON.stringify(window.stratego?.${call} ?? null)`)));
    const ready = () => expect.poll(() => ask('ready()'), { timeout: 120_000, interval: 200 }).toBe(true);

    // Each quality compiles other shaders. Those of `high` take minutes to draw with here, and are only linked.
    for (const [quality, turns] of [
      ['low', 2],
      ['high', 1],
    ] as const) {
      if (quality === 'high' && !WANTS_LONG) continue;
      await browser.open(
        `${server.url}?mode=ring&opponent=computer&level=1&side=good&setup=auto&seed=3&motion=off&quality=${quality}`,
      );
      await browser.evaluate(`void (window.errors = [], console.error = (...parts) => errors.push(parts.join()),
        addEventListener('error', (event) => errors.push(event.message)))`);
      if (quality === 'high') await browser.evaluate(`void (${skipDrawCalls})()`);
      await ready();
      for (let turn = 0; turn < turns; turn++) {
        const before = await ask('view()');
        const squares = before.legal.find((action: string) => /^\w+-\w+$/.test(action)).split('-');
        for (const square of squares) {
          const { x, y } = await ask(`pointOf('${square}')`);
          await browser.click(Math.round(x), Math.round(y));
          await ready();
        }
        await expect
          .poll(async () => (await ask('view()')).good, { timeout: 60_000 })
          .not.toHaveProperty(squares[0]);
        await ready();
        expect((await ask('view()')).turn).toBe('good');
      }
      expect(await browser.evaluate('errors')).toEqual([]);
      await browser.evaluate('localStorage.clear()');
    }
  });
