import type { ShowEvent } from '../../flow/show/script.ts';

/** Clickers send the page keys or the arrows, a full stop or B to blank, and F5 to start. */
const KEYS: readonly (readonly [readonly string[], ShowEvent])[] = [
  [['PageDown', 'ArrowRight', 'ArrowDown', 'MediaTrackNext'], { type: 'show.jump', jump: 'next' }],
  [['PageUp', 'ArrowLeft', 'ArrowUp', 'MediaTrackPrevious'], { type: 'show.jump', jump: 'previous' }],
  [['End', 'F5'], { type: 'show.jump', jump: 'finale' }],
  [['Home'], { type: 'show.jump', jump: 'first' }],
  [[' ', '.', 'b', 'B', 'Pause', 'MediaPlayPause'], { type: 'show.pause' }],
];

export const presenterEventOf = (key: string): ShowEvent | undefined =>
  KEYS.find(([keys]) => keys.includes(key))?.[1];
