import { NEIGHBOURS, type Square } from '../../square.ts';
import { isStrikeable, strike } from '../battle.ts';
import type { Core } from '../core.ts';
import { packMove, typeFor } from '../move.ts';
import type { PowerRule } from './rule.ts';

const TYPE = typeFor('rampage');
const TRAITS = { aim: 'none', combat: 'strike', moves: false, quiet: false, wins: false } as const;

const targets = (core: Core, from: Square): Square[] =>
  NEIGHBOURS[from].filter((square) => isStrikeable(core, from, square));

export const rampage: PowerRule<typeof TRAITS> = {
  ...TRAITS,
  reach: NEIGHBOURS,
  list(core, from, out, count) {
    for (const square of NEIGHBOURS[from]) {
      if (!isStrikeable(core, from, square)) continue;
      out[count++] = packMove(TYPE, from, 0);
      break;
    }
    return count;
  },
  targets,
  apply: (core, from) => strike(core, 'rampage', from, targets(core, from)),
  refusal: () => 'no-neighbours',
};
