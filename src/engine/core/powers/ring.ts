import { stepsBetween, WITHIN_REACH } from '../../square.ts';
import { packMove, typeFor } from '../move.ts';
import type { PowerRule } from './rule.ts';

const TYPE = typeFor('ring');
const TRAITS = { aim: 'square', combat: 'none', moves: true, quiet: false, wins: false } as const;

const LEAPS = WITHIN_REACH.map((near, from) => near.filter((to) => stepsBetween(from, to) > 1));

export const wearRing: PowerRule<typeof TRAITS> = {
  ...TRAITS,
  reach: LEAPS,
  list(core, from, out, count) {
    if (core.wears === 0) return count;
    for (const to of LEAPS[from]) if (core.cells[to] === 0) out[count++] = packMove(TYPE, from, to);
    return count;
  },
  apply(core, from, to) {
    core.wears--;
    core.relocate(from, to, 'ring');
  },
  spent: (view) => (view.ring?.wears === 0 ? 'no-wears' : null),
  refusal: () => 'occupied',
};
