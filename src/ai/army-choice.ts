import { ADJACENT, FLAG_RANK, HOME_SQUARES, rankOf, STRONGHOLD_RANK } from '../engine/index.ts';
import type { Draft, Mode, Random, Rules, Side } from '../engine/index.ts';
import { generateDraft } from './armies.ts';
import { ARMY_WEIGHTS } from './learned/armies.ts';
import type { Level } from './levels.ts';
import { unpack } from './network.ts';

/** More would make its armies too much alike. */
const DRAWN = 12;
/** The two wings mirror each other. */
const PLACES = HOME_SQUARES / 2;
const WALL_ROWS = (STRONGHOLD_RANK + 1) * PLACES;
const WEIGHTS = unpack(ARMY_WEIGHTS);

/** The weights that count for a full army: one for each rank on its place, and one for the gaps in the Flag's wall. */
export function marksOf(army: Draft): number[] {
  const ranks = army.map((character) => (character ? rankOf(character) : FLAG_RANK));
  const wall = ADJACENT[ranks.indexOf(FLAG_RANK)].filter((place) => place < HOME_SQUARES);
  const gaps = wall.filter((place) => ranks[place] !== STRONGHOLD_RANK).length;
  return [
    ...ranks.map((rank, at) => rank * PLACES + 5 * Math.floor(at / 10) + Math.min(at % 10, 9 - (at % 10))),
    WALL_ROWS + Math.min(2, gaps),
  ];
}

export const meritOf = (army: Draft, weights: Float32Array = WEIGHTS): number =>
  marksOf(army).reduce((sum, mark) => sum + weights[mark], 0);

/** The computer's army. In Classic, level 5 draws several and keeps the one most like those that won in training. */
export function chooseDraft(level: Level, side: Side, mode: Mode, random: Random, rules?: Rules): Draft {
  const count = level === 5 && mode === 'classic' && !rules?.roster ? DRAWN : 1;
  const drafts = Array.from({ length: count }, () => generateDraft(side, mode, random, rules));
  return drafts.reduce((best, draft) => (meritOf(draft) > meritOf(best) ? draft : best));
}
