import type { BrowserContextOptions, Page } from 'playwright-core';
import { ready, type useSite } from '../support/page.ts';

/** Opens the page with its draw calls left out. Without a GPU they take most of a test that only reads the DOM. */
export async function openUndrawn(
  site: ReturnType<typeof useSite>,
  query: string,
  device?: BrowserContextOptions,
): Promise<Page> {
  const page = await site.newPage(device);
  await page.addInitScript(() => {
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
      WebGL2RenderingContext.prototype[name] = () => undefined;
  });
  await page.goto(site.address(query));
  await ready(page);
  return page;
}
