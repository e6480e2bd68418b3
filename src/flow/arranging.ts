import {
  armyIndex,
  armySquare,
  armyWithout,
  draftProblem,
  isMobile,
  mayStandOn,
  shuffled,
  type Character,
  type Draft,
  type Mode,
  type Random,
  type Square,
} from '../engine/index.ts';
import type { Arranging, Held, Notice } from './context.ts';

const UNDO_LIMIT = 200;

/** The setup after an edit, and what to tell the player if the edit was refused. */
export interface Edited {
  readonly arranging: Arranging;
  readonly notice: Notice | null;
}

export const holding = (arranging: Arranging, held: Held | null): Edited => ({
  arranging: { ...arranging, held },
  notice: null,
});

export const trayOf = ({ side, draft, roster }: Pick<Arranging, 'side' | 'draft' | 'roster'>): Character[] =>
  armyWithout(side, draft, roster);

export function replaceDraft(
  arranging: Arranging,
  mode: Mode,
  draft: Draft,
  held: Held | null = null,
): Edited {
  const problem = draftProblem(draft, arranging.side, mode, arranging.roster);
  if (problem) return { arranging: { ...arranging, held: null }, notice: { code: 'problem', problem } };
  const earlier = [...arranging.earlier, arranging.draft].slice(-UNDO_LIMIT);
  return holding({ ...arranging, draft, earlier }, held);
}

export function undo(arranging: Arranging): Edited {
  const draft = arranging.earlier.at(-1) ?? arranging.draft;
  return holding({ ...arranging, draft, earlier: arranging.earlier.slice(0, -1) }, null);
}

export function returnToTray(arranging: Arranging, mode: Mode): Edited {
  const { held, side, draft } = arranging;
  const index = held && 'square' in held ? armyIndex(side, held.square) : null;
  return index === null ? holding(arranging, null) : replaceDraft(arranging, mode, draft.with(index, null));
}

/** Picks up the tile on a square, or puts the held tile there. */
export function touch(arranging: Arranging, mode: Mode, square: Square | null): Edited {
  const { held, side, draft } = arranging;
  if (square === null) return holding(arranging, null);
  const index = armyIndex(side, square);
  if (index === null) return { ...holding(arranging, null), notice: held && { code: 'own-rows' } };
  if (!held) return holding(arranging, draft[index] ? { square } : null);
  if ('character' in held) {
    const next = draft.with(index, held.character);
    // The hand stays full while the tray has more of the same, so eight Riders take nine taps.
    return replaceDraft(
      arranging,
      mode,
      next,
      trayOf({ ...arranging, draft: next }).includes(held.character) ? held : null,
    );
  }
  const other = armyIndex(side, held.square);
  if (other === null || other === index) return holding(arranging, null);
  return replaceDraft(arranging, mode, draft.with(index, draft[other]).with(other, draft[index]));
}

/** Empties the tray onto the free places, with Strongholds and the Flag as far back as they may stand. */
export function fill(arranging: Arranging, mode: Mode, random: Random): Edited {
  const { side } = arranging;
  const draft = [...arranging.draft];
  const tray = shuffled(trayOf(arranging), random).sort((a, b) => Number(isMobile(a)) - Number(isMobile(b)));
  const backFirst = shuffled([...draft.keys()], random).sort((a, b) => Number(a < 20) - Number(b < 20));
  for (const character of tray) {
    const free = backFirst.filter((index) => draft[index] === null);
    draft[free.find((index) => mayStandOn(mode, character, armySquare(side, index))) ?? free[0]] = character;
  }
  return replaceDraft(arranging, mode, draft);
}
