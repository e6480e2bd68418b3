import { NEIGHBOURS, type Square } from '../../square.ts';
import { isStrikeable, strike } from '../battle.ts';
import type { Core } from '../core.ts';
import { packMove, RAMPAGE } from '../move.ts';
import type { PowerRule } from './rule.ts';

export const rampageTargets = (core: Core, from: Square): Square[] =>
  NEIGHBOURS[from].filter((square) => isStrikeable(core, from, square));

export const rampage: PowerRule = {
  power: 'rampage',
  list(core, from, out, count) {
    for (const square of NEIGHBOURS[from]) {
      if (!isStrikeable(core, from, square)) continue;
      out[count++] = packMove(RAMPAGE, from, 0);
      break;
    }
    return count;
  },
  aims: rampageTargets,
  apply: (core, from) => strike(core, 'rampage', from, rampageTargets(core, from)),
};
