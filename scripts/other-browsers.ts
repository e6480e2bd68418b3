import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const OTHER_BROWSERS = ['Firefox', 'WebKit'] as const;
export type OtherBrowser = (typeof OTHER_BROWSERS)[number];

/** Both browsers, and a display with software OpenGL for them. */
export const DEBIAN_PACKAGES = 'firefox-esr webkit2gtk-driver xvfb libgl1-mesa-dri libgl1 libegl1 libgles2';

const onPath = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const miniBrowser = (): string | undefined =>
  ['/usr/lib/x86_64-linux-gnu', '/usr/lib/aarch64-linux-gnu']
    .filter(existsSync)
    .flatMap((root) => readdirSync(root).map((name) => join(root, name, 'MiniBrowser')))
    .find(existsSync);

/** The browser's program, if all that driving it needs is installed. */
export function findOtherBrowser(name: OtherBrowser): string | undefined {
  if (!onPath('Xvfb')) return undefined;
  return name === 'Firefox' ? onPath('firefox-esr') : onPath('WebKitWebDriver') && miniBrowser();
}
