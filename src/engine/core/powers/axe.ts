import { AXE_TARGETS } from '../../rules.ts';
import { NEIGHBOURS } from '../../square.ts';
import { knownTileAt } from '../../view.ts';
import { isStrikeable, strike } from '../battle.ts';
import { maskedNeighbours, packMove, typeFor } from '../move.ts';
import { noEnemyAt } from './refusals.ts';
import type { PowerRule } from './rule.ts';

const TYPE = typeFor('axe');
const TRAITS = {
  aim: 'squares',
  most: AXE_TARGETS,
  combat: 'strike',
  moves: false,
  quiet: false,
  wins: false,
} as const;

const BIT_COUNT = Uint8Array.from({ length: 256 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);

export const axe: PowerRule<typeof TRAITS> = {
  ...TRAITS,
  reach: NEIGHBOURS,
  list(core, from, out, count) {
    const neighbours = NEIGHBOURS[from];
    let enemies = 0;
    for (let i = 0; i < neighbours.length; i++)
      if (isStrikeable(core, from, neighbours[i])) enemies |= 1 << i;
    // Walks every subset of the mask.
    for (let mask = enemies; mask > 0; mask = (mask - 1) & enemies)
      if (BIT_COUNT[mask] <= AXE_TARGETS) out[count++] = packMove(TYPE, from, mask);
    return count;
  },
  targets: (_core, from, mask) => maskedNeighbours(from, mask),
  apply: (core, from, mask) => strike(core, 'axe', from, maskedNeighbours(from, mask)),
  refusal(view, aim) {
    const target = knownTileAt(view, aim);
    return noEnemyAt(view, aim) ?? (target?.revealed && target.character === 'flag' ? 'harmless' : null);
  },
};
