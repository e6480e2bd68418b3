import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const onPath = (names: readonly string[]): string[] =>
  (process.env.PATH ?? '').split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));

/** `CHROME_PATH`, else PATH, else the usual places, else Playwright's own download. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  return (
    chosen || [...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path))
  );
}

/** Chromium without its windows and toolbars opens a page for a third less work. `CHROME_PATH` comes first. */
export const findHeadlessShell = (): string | undefined =>
  process.env.CHROME_PATH ? undefined : onPath(['chromium-headless-shell']).find((path) => existsSync(path));

/** Always draws in software, so that pictures and draw counts are alike on every machine. */
export function launchChromium(
  extraFlags: readonly string[] = [],
  executablePath = findHeadlessShell() ?? findChromium(),
): Promise<Browser> {
  if (!executablePath) throw new Error('No Chrome or Chromium found. Install one, or set CHROME_PATH.');
  return chromium.launch({
    executablePath,
    // On a bare Linux with no locale, a download cannot have a name with Latvian letters.
    env: { LANG: 'C.UTF-8', ...process.env },
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      ...extraFlags,
    ],
  });
}
