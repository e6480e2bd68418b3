import { fileOf, isForbidden, rowOf, SQUARES, stepsBetween } from '../../square.ts';
import { OUTSIDE, STEP } from '../geometry.ts';
import { packMove, typeFor } from '../move.ts';
import type { PowerRule } from './rule.ts';

const TYPE = typeFor('fly');
const TRAITS = { aim: 'square', combat: 'none', moves: true, quiet: true, wins: false } as const;

export const flight: PowerRule<typeof TRAITS> = {
  ...TRAITS,
  reach: SQUARES.map((from) =>
    SQUARES.filter(
      (to) =>
        (fileOf(to) === fileOf(from) || rowOf(to) === rowOf(from)) &&
        stepsBetween(from, to) > 1 &&
        !isForbidden(to),
    ),
  ),
  list(core, from, out, count) {
    for (let direction = 0; direction < 4; direction++) {
      const adjacent = STEP[from * 4 + direction];
      if (adjacent === OUTSIDE) continue;
      for (let to = STEP[adjacent * 4 + direction]; to !== OUTSIDE; to = STEP[to * 4 + direction])
        if (core.cells[to] === 0) out[count++] = packMove(TYPE, from, to);
    }
    return count;
  },
  apply: (core, from, to) => core.relocate(from, to, 'fly'),
  refusal: () => 'occupied',
};
