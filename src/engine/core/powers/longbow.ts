import { FLAG_RANK, STRONGHOLD_RANK } from '../../roster.ts';
import type { Rules } from '../../rules.ts';
import { WITHIN_REACH } from '../../square.ts';
import { byRank, duel, IMMUNE, type Verdict } from '../battle.ts';
import { cellKind, cellRank, kindFor, REVEALED, teamBit, type Cell } from '../cell.ts';
import { packMove, typeFor } from '../move.ts';
import { noEnemyAt } from './refusals.ts';
import type { PowerRule } from './rule.ts';

const TYPE = typeFor('bow');
const TRAITS = { aim: 'square', combat: 'shot', moves: false, quiet: false, wins: false } as const;

const BERSERKER = kindFor('berserker');
const SPARED: Verdict = { fallen: 'neither', rule: 'spared' };

function verdict({ bow }: Rules, archer: Cell, target: Cell): Verdict {
  const rank = cellRank(target);
  if (rank === FLAG_RANK || rank === STRONGHOLD_RANK || cellKind(target) === BERSERKER) return IMMUNE;
  return bow === 'safe' && rank >= cellRank(archer) ? SPARED : byRank(cellRank(archer), rank);
}

export const longbow: PowerRule<typeof TRAITS> = {
  ...TRAITS,
  reach: WITHIN_REACH,
  verdict,
  list({ cells, turn, rules }, from, out, count) {
    const enemy = teamBit(1 - turn);
    for (const to of WITHIN_REACH[from]) {
      const target = cells[to];
      if (!(target & enemy)) continue;
      if (target & REVEALED && verdict(rules, cells[from], target).fallen === 'neither') continue;
      out[count++] = packMove(TYPE, from, to);
    }
    return count;
  },
  apply(core, from, to) {
    duel(core, 'bow', from, to, verdict(core.rules, core.cells[from], core.cells[to]));
  },
  refusal: (view, aim) => noEnemyAt(view, aim) ?? 'harmless',
};
