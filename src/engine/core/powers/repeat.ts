import { ADJACENT, type Square } from '../../square.ts';
import { cellKind, kindFor, teamBit } from '../cell.ts';
import type { Core } from '../core.ts';
import { packMove, PLAIN, STOP } from '../move.ts';

const URUK_HAI = kindFor('uruk-hai');

// Repeat Attack has no action of its own: it lets the turn go on with ordinary attacks.

/** Whether the tile that has just won its way to `square` may attack again. */
export const mayAttackAgain = (core: Core, square: Square): boolean =>
  core.mode !== 'classic' &&
  cellKind(core.cells[square]) === URUK_HAI &&
  core.touches(square, teamBit(1 - core.turn));

export function listRepeats(core: Core, out: Int32Array): number {
  let count = 0;
  for (const to of ADJACENT[core.repeat])
    if (core.cells[to] & teamBit(1 - core.turn)) out[count++] = packMove(PLAIN, core.repeat, to);
  out[count++] = packMove(STOP, 0, 0);
  return count;
}
