import { WITHIN_REACH } from '../../square.ts';
import { REVEALED, teamBit } from '../cell.ts';
import { packMove, typeFor } from '../move.ts';
import { noEnemyAt } from './refusals.ts';
import type { PowerRule } from './rule.ts';

const TYPE = typeFor('detect');
const TRAITS = { aim: 'square', combat: 'reveal', moves: false, quiet: false, wins: false } as const;

export const detect: PowerRule<typeof TRAITS> = {
  ...TRAITS,
  reach: WITHIN_REACH,
  list(core, from, out, count) {
    const enemy = teamBit(1 - core.turn);
    for (const to of WITHIN_REACH[from])
      if ((core.cells[to] & (enemy | REVEALED)) === enemy) out[count++] = packMove(TYPE, from, to);
    return count;
  },
  apply: (core, _from, to) => core.reveal(to),
  refusal: (view, aim) => noEnemyAt(view, aim) ?? 'already-revealed',
};
