import { isGate, stepsBetween, WITHIN_REACH } from '../../square.ts';
import { CLIMB, packMove, RING } from '../move.ts';
import type { PowerRule } from './rule.ts';

export const wearRing: PowerRule = {
  power: 'ring',
  list(core, from, out, count) {
    if (core.wears === 0) return count;
    for (const to of WITHIN_REACH[from])
      if (core.cells[to] === 0 && stepsBetween(from, to) > 1) out[count++] = packMove(RING, from, to);
    return count;
  },
  apply(core, from, to) {
    core.wears--;
    core.relocate(from, to, 'ring');
  },
};

export const climb: PowerRule = {
  power: 'climb',
  list(_core, from, out, count) {
    if (isGate(from)) out[count++] = packMove(CLIMB, from, 0);
    return count;
  },
  aims: () => [],
  apply(core) {
    core.result = { winner: 'good', reason: 'ring-destroyed' };
  },
};
