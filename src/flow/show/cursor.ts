import type { Highlight, Jump, Script, Showing, ShowRequest } from './script.ts';

/** A beat of a script, and how far to play on from it in a pause. */
export interface Place extends Highlight {
  readonly script: Script;
}

export const newShowing = (request: ShowRequest): Showing => ({
  request,
  script: null,
  upcoming: null,
  index: 0,
  scenery: null,
  isPaused: false,
  isHeld: false,
  runsTo: -1,
  wish: null,
});

const start = (script: Script | null): Place | null => script && { script, ...script.highlights[0] };

/** `null` while what follows is still being played out, and at the end of the tour. */
export function placeAfter({ script, upcoming, index, runsTo }: Showing): Place | null {
  if (script && index + 1 < script.beats.length) return { script, from: index + 1, to: runsTo };
  return start(upcoming);
}

export function placeOfJump({ script, upcoming, index }: Showing, jump: Jump): Place | null {
  if (!script) return null;
  const { highlights } = script;
  const within = (highlight: Highlight | undefined): Place | undefined =>
    highlight && { script, ...highlight };
  switch (jump) {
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

export const movedTo = (show: Showing, { script, from, to }: Place): Showing => ({
  ...show,
  script,
  upcoming: script === show.upcoming ? null : show.upcoming,
  index: from,
  scenery: script.beats[from].scenery(),
  runsTo: to,
  wish: script === show.script ? show.wish : null,
});

/** Takes in the rest of the game on screen, or the game to follow it. */
export function withScript(show: Showing, script: Script): Showing {
  if (script.round !== show.script?.round) return { ...show, upcoming: script };
  return show.index < script.beats.length ? { ...show, script } : show;
}
