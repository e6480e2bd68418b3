// A sign means one thing early and another late, or when ahead, or with the Ring at stake.
import type { Assessment } from '../assessment.ts';

const [CLASSIC, POWERS, BEARING, BARRING] = [0, 1, 2, 3];
export const SETTINGS = 4 * 3 * 3;
/** A lead is a ratio of strengths above this. */
const CLEAR_LEAD = 1.25;
/** Tiles on the board, from which a game is still early and under which it is late. */
const [EARLY, LATE] = [62, 44];

export function settingOf({ core, us, hasQuest, ours, theirs, ownWorth, foeWorth }: Assessment): number {
  const game = core.mode === 'classic' ? CLASSIC : !hasQuest ? POWERS : us === 0 ? BEARING : BARRING;
  const lead = ownWorth.strength / foeWorth.strength;
  const tiles = ours.length + theirs.length;
  const standing = lead > CLEAR_LEAD ? 2 : lead > 1 / CLEAR_LEAD ? 1 : 0;
  return game * 9 + standing * 3 + (tiles >= EARLY ? 0 : tiles >= LATE ? 1 : 2);
}

/** How far each aspect holds in a setting. Settings that share an aspect share what was learned of it. */
export function aspectsOf(setting: number): number[] {
  const game = Math.floor(setting / 9);
  return [
    1,
    game === CLASSIC ? -1 : 1,
    Number(game === BEARING),
    Number(game === BARRING),
    (Math.floor(setting / 3) % 3) - 1,
    (setting % 3) - 1,
  ];
}

export const ASPECTS = aspectsOf(0).length;
