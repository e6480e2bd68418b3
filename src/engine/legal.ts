import type { Action } from './action.ts';
import { coreOfView } from './core/convert.ts';
import { listMoves } from './core/list.ts';
import { MAX_MOVES } from './core/move.ts';
import { actionOf } from './core/packing.ts';
import type { View } from './view.ts';

const moves = new Int32Array(MAX_MOVES);

/** Every legal action once. Empty when the game is over, and in the view of anyone who is not to act. */
export function legalActions(view: View): Action[] {
  if (view.eyes !== 'all' && view.eyes !== view.turn) return [];
  return Array.from(moves.subarray(0, listMoves(coreOfView(view), moves)), actionOf);
}
