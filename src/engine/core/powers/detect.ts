import { WITHIN_REACH } from '../../square.ts';
import { REVEALED, teamBit } from '../cell.ts';
import { DETECT, packMove } from '../move.ts';
import type { PowerRule } from './rule.ts';

export const detect: PowerRule = {
  power: 'detect',
  list(core, from, out, count) {
    const enemy = teamBit(1 - core.turn);
    for (const to of WITHIN_REACH[from])
      if ((core.cells[to] & (enemy | REVEALED)) === enemy) out[count++] = packMove(DETECT, from, to);
    return count;
  },
  apply: (core, _from, to) => core.reveal(to),
};
