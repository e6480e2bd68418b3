import { OUTSIDE, STEP } from '../geometry.ts';
import { FLY, packMove } from '../move.ts';
import type { PowerRule } from './rule.ts';

export const flight: PowerRule = {
  power: 'fly',
  list(core, from, out, count) {
    for (let direction = 0; direction < 4; direction++) {
      const adjacent = STEP[from * 4 + direction];
      if (adjacent === OUTSIDE) continue;
      for (let to = STEP[adjacent * 4 + direction]; to !== OUTSIDE; to = STEP[to * 4 + direction])
        if (core.cells[to] === 0) out[count++] = packMove(FLY, from, to);
    }
    return count;
  },
  apply: (core, from, to) => core.relocate(from, to, 'fly'),
};
