import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';

/** Clicks a button that hands over a file, and reads the file. */
export async function downloaded(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** Clicks a button that asks for files, and gives it these, by name. */
export async function upload(button: Locator, files: Record<string, string | Buffer>) {
  const [chooser] = await Promise.all([button.page().waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    })),
  );
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

export const untilPhase = (page: Page, wanted: string) =>
  page.waitForFunction((name) => window.stratego?.phase() === name && window.stratego.ready(), wanted, {
    polling: 50,
  });

/** Waits for the player's turn, and gives the squares of an ordinary move. */
export async function someMove(page: Page): Promise<string[]> {
  await page.waitForFunction(() => window.stratego?.ready() && window.stratego.view()?.legal.length, null, {
    polling: 50,
  });
  const { legal } = await page.evaluate(() => window.stratego.view());
  return legal.find((action) => action.includes('-')).split('-');
}
