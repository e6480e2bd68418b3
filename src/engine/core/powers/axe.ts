import { AXE_TARGETS } from '../../rules.ts';
import { NEIGHBOURS } from '../../square.ts';
import { isStrikeable, strike } from '../battle.ts';
import { AXE, maskedNeighbours, packMove } from '../move.ts';
import type { PowerRule } from './rule.ts';

const BIT_COUNT = Uint8Array.from({ length: 256 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);

export const axe: PowerRule = {
  power: 'axe',
  list(core, from, out, count) {
    const neighbours = NEIGHBOURS[from];
    let enemies = 0;
    for (let i = 0; i < neighbours.length; i++)
      if (isStrikeable(core, from, neighbours[i])) enemies |= 1 << i;
    // Walks every subset of the mask.
    for (let mask = enemies; mask > 0; mask = (mask - 1) & enemies)
      if (BIT_COUNT[mask] <= AXE_TARGETS) out[count++] = packMove(AXE, from, mask);
    return count;
  },
  aims: (_core, from, mask) => maskedNeighbours(from, mask),
  apply: (core, from, mask) => strike(core, 'axe', from, maskedNeighbours(from, mask)),
};
