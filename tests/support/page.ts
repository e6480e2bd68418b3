import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { startServer } from './server.ts';

export const QUICK = 'quality=low&motion=off';
export const SMALL = { viewport: { width: 900, height: 560 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const ready = (page: Page) =>
  page.waitForFunction(() => window.stratego?.ready(), null, { polling: 30 });
export const phase = (page: Page) => page.evaluate(() => window.stratego.phase());
export const view = (page: Page) => page.evaluate(() => window.stratego.view());
export const text = (page: Page) => page.locator('#root').innerText();

/** Clicks squares one after another, as a player would. */
export async function click(page: Page, ...squares: string[]) {
  for (const square of squares) {
    await ready(page);
    const { x, y } = await page.evaluate((name) => window.stratego.pointOf(name), square);
    await page.mouse.click(x, y);
  }
  await ready(page);
}

export async function press(page: Page, name: string | RegExp) {
  await page.getByRole('button', { name }).first().click();
  await ready(page);
}

/** Opens the dialog that holds what the main menu does not. */
export const openMore = (page: Page) => press(page, /^(Settings and more|More)$/);

export async function takeOver(page: Page) {
  await ready(page);
  expect(await phase(page)).toBe('handover');
  await page.keyboard.press('Enter');
  await ready(page);
}

/** Without a GPU, the page's layers are put together far sooner by the processor than by an imitated GPU. */
export const PLAIN_COMPOSITING = '--disable-gpu-compositing';

export function skipDrawCalls() {
  const draws = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];
  for (const name of [...draws, 'clear', 'generateMipmap', 'texSubImage2D'])
    WebGL2RenderingContext.prototype[name] = () => undefined;
}

type PageOptions = BrowserContextOptions & { draws?: boolean };

/**
 * One server and one browser for a test file. A test fails on a page error or a request to another origin.
 * Without a GPU, draw calls take most of the time, so a page leaves them out unless it asks for `draws`.
 */
export function useSite() {
  let server, browser;
  let faults: string[] = [];
  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), launchChromium([PLAIN_COMPOSITING])]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  async function newPage({ draws = false, ...options }: PageOptions = SMALL): Promise<Page> {
    const context = await browser.newContext({ serviceWorkers: 'block', locale: 'en', ...options });
    if (!draws) await context.addInitScript(skipDrawCalls);
    context.setDefaultTimeout(90_000);
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(server.url)) faults.push(request.url());
    });
    return context.newPage();
  }
  const address = (query = '') => `${server.url}?${[QUICK, query].filter(Boolean).join('&')}`;
  async function open(query = '', options: PageOptions = SMALL): Promise<Page> {
    const page = await newPage(options);
    await page.goto(address(query));
    await ready(page);
    return page;
  }
  return { open, newPage, address };
}
