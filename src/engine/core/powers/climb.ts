import { isGate, SQUARES } from '../../square.ts';
import { packMove, typeFor } from '../move.ts';
import type { PowerRule } from './rule.ts';

const TYPE = typeFor('climb');
const TRAITS = { aim: 'none', combat: 'none', moves: false, quiet: false, wins: true } as const;

export const climb: PowerRule<typeof TRAITS> = {
  ...TRAITS,
  reach: SQUARES.map(() => []),
  list(_core, from, out, count) {
    if (isGate(from)) out[count++] = packMove(TYPE, from, 0);
    return count;
  },
  targets: () => [],
  apply(core) {
    core.result =
      core.turn === 0
        ? { winner: 'good', reason: 'ring-destroyed' }
        : { winner: 'evil', reason: 'ring-taken' };
  },
  refusal: () => 'not-on-gate',
};
