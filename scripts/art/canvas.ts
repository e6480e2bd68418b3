import { GlobalFonts, Path2D } from '@napi-rs/canvas';
import { createRequire } from 'node:module';

const FONTS = {
  Cinzel: ['cinzel', 700],
  Alegreya: ['alegreya', 700],
  'Uncial Antiqua': ['uncial-antiqua', 400],
};

/** Lets the page's own painters run in Node, with the game's fonts. */
export function prepareCanvas(): void {
  Object.assign(globalThis, { Path2D });
  const { resolve } = createRequire(import.meta.url);
  for (const [family, [name, weight]] of Object.entries(FONTS))
    GlobalFonts.registerFromPath(
      resolve(`@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`),
      family,
    );
}
