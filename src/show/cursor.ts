import type { Beat, Highlight, Script } from './script.ts';

export type Jump = 'next' | 'previous' | 'first' | 'finale';

/** Where the show is in its scripts. */
export interface Cursor {
  readonly script: Script | null;
  readonly upcoming: Script | null;
  readonly index: number;
  /** A highlight that was jumped to plays as far as this beat, even in a pause. */
  readonly runsTo: number;
  /** A jump that has yet to be made. Its goal may still be being played out. */
  readonly wish: Jump | null;
}

export const NO_CURSOR: Cursor = { script: null, upcoming: null, index: 0, runsTo: -1, wish: null };

/** A beat of a script, and how far to play on from it in a pause. */
export interface Place extends Highlight {
  readonly script: Script;
}

export const beatOf = ({ script, index }: Cursor): Beat | undefined => script?.beats[index];

export const isOnHighlight = ({ script, index }: Cursor): boolean =>
  script?.highlights.some(({ from, to }) => from <= index && index <= to) ?? false;

const start = (script: Script | null): Place | null => script && { script, ...script.highlights[0] };

/** `null` while what follows is still being played out, and at the end of the tour. */
export function placeAfter({ script, upcoming, index, runsTo }: Cursor): Place | null {
  if (script && index + 1 < script.beats.length) return { script, from: index + 1, to: runsTo };
  // A pause from before the first picture holds on that picture.
  return script || !upcoming ? start(upcoming) : { script: upcoming, from: 0, to: runsTo };
}

/** The end of the highlight that a pause has stopped in the middle of, if it has. */
export const haltedShortOf = ({ script, index, runsTo }: Cursor): number | undefined =>
  script?.highlights.find(({ from, to }) => from <= index && index < to && runsTo < to)?.to;

export function placeWished({ script, upcoming, index, wish }: Cursor): Place | null {
  if (!script || !wish) return null;
  const { highlights } = script;
  const within = (highlight: Highlight | undefined): Place | undefined =>
    highlight && { script, ...highlight };
  switch (wish) {
    case 'first':
      return start(script);
    case 'previous':
      return within(highlights.findLast(({ to }) => to < index)) ?? start(script);
    case 'next':
      return within(highlights.find(({ from }) => from > index)) ?? start(upcoming);
    case 'finale':
      return (script.isWhole && within(highlights.at(-1))) || null;
  }
}

export const movedTo = (cursor: Cursor, { script, from, to }: Place): Cursor => ({
  script,
  upcoming: script === cursor.upcoming ? null : cursor.upcoming,
  index: from,
  runsTo: to,
  wish: script === cursor.script ? cursor.wish : null,
});

/** Takes in the rest of the game on screen, or the game to follow it. */
export function withScript(cursor: Cursor, script: Script): Partial<Cursor> {
  if (script.round !== cursor.script?.round) return { upcoming: script };
  return cursor.index < script.beats.length ? { script } : {};
}
