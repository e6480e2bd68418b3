import { CHARACTERS, ROSTER } from '../../roster.ts';
import { ADJACENT, type Square } from '../../square.ts';
import { cellKind, teamBit, UNKNOWN } from '../cell.ts';
import type { Core } from '../core.ts';
import { packMove, PLAIN, STOP } from '../move.ts';
import type { PowerRule } from './rule.ts';

const TRAITS = { aim: 'follow-up', combat: 'attack', moves: false, quiet: false, wins: false } as const;

export const repeat: PowerRule<typeof TRAITS> = { ...TRAITS, reach: ADJACENT };

const REPEATS = new Uint8Array(UNKNOWN + 1);
REPEATS.set(CHARACTERS.map((character) => Number(ROSTER[character].powers.includes('repeat'))));

/** Whether the tile that has just won its way to `square` may attack again. */
export const mayAttackAgain = (core: Core, square: Square): boolean =>
  core.mode !== 'classic' &&
  REPEATS[cellKind(core.cells[square])] === 1 &&
  core.touches(square, teamBit(1 - core.turn));

export function listRepeats(core: Core, out: Int32Array): number {
  let count = 0;
  for (const to of ADJACENT[core.repeat])
    if (core.cells[to] & teamBit(1 - core.turn)) out[count++] = packMove(PLAIN, core.repeat, to);
  out[count++] = packMove(STOP, 0, 0);
  return count;
}
