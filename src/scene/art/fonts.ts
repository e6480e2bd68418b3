import { textFont, titleFont } from './ink.ts';

let loading: Promise<void> | undefined;

/**
 * Resolves when canvases can draw every English and Latvian letter. The promise is stable, so React's `use`
 * can wait on it. A font that fails to arrive leaves its fallback, since the game is playable without it.
 */
export function loadFonts(): Promise<void> {
  return (loading ??= import('./fonts.css')
    .then(() =>
      Promise.allSettled([titleFont(16), textFont(16)].map((font) => document.fonts.load(font, 'Aā'))),
    )
    .then(
      () => undefined,
      () => undefined,
    ));
}
