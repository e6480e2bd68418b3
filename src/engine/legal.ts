import type { Action } from './action.ts';
import { coreOfView } from './core/convert.ts';
import { listMoves } from './core/list.ts';
import { actionOf, MAX_MOVES } from './core/move.ts';
import { rampageTargets } from './core/powers/rampage.ts';
import { ROSTER, type Character, type Power } from './roster.ts';
import {
  fileOf,
  NEIGHBOURS,
  rowOf,
  SQUARES,
  isForbidden,
  stepsBetween,
  WITHIN_REACH,
  type Square,
} from './square.ts';
import type { View } from './view.ts';

const moves = new Int32Array(MAX_MOVES);

/** Every legal action once. Empty when the game is over, and in the view of anyone who is not to act. */
export function legalActions(view: View): Action[] {
  if (view.eyes !== 'all' && view.eyes !== view.turn) return [];
  return Array.from(moves.subarray(0, listMoves(coreOfView(view), moves)), actionOf);
}

/** The squares that a Rampage of the tile on `from` would strike. */
export const struckByRampage = (view: View, from: Square): Square[] => rampageTargets(coreOfView(view), from);

/** The powers that a character has in this game, the Ringbearer's included. */
export function powersOf(view: Pick<View, 'mode' | 'ring'>, character: Character): readonly Power[] {
  if (view.mode === 'classic') return [];
  return character === view.ring?.bearer ? ['ring', 'climb'] : ROSTER[character].powers;
}

/** The squares that a power covers from `from` on an empty board. */
export function reachOf(power: Power, from: Square): readonly Square[] {
  const steps = (to: Square): number => stepsBetween(from, to);
  switch (power) {
    case 'fly':
      return SQUARES.filter(
        (to) =>
          (fileOf(to) === fileOf(from) || rowOf(to) === rowOf(from)) && steps(to) > 1 && !isForbidden(to),
      );
    case 'detect':
    case 'bow':
      return WITHIN_REACH[from];
    case 'axe':
    case 'rampage':
      return NEIGHBOURS[from];
    case 'steed':
      return WITHIN_REACH[from].filter((to) => steps(to) === 2);
    case 'repeat':
      return WITHIN_REACH[from].filter((to) => steps(to) === 1);
    case 'ring':
      return WITHIN_REACH[from].filter((to) => steps(to) > 1);
    case 'climb':
      return [];
  }
}
