import { cellId, moveAim, MOVED, moveFrom, REVEALED, type Move } from '../../engine/core/index.ts';
import type { Assessment } from '../assessment.ts';
import { isTravel } from '../powers.ts';
import type { Plan } from './plan.ts';

/** Leaves unmoved tiles to pass for Strongholds, and does not wander back and forth. */
export class Habits implements Plan {
  private readonly assessment: Assessment;
  private readonly firstMove: number;

  constructor(assessment: Assessment) {
    this.assessment = assessment;
    const decoys = assessment.ours.filter(
      ({ cell, mobility }) => mobility > 0 && !(cell & (MOVED | REVEALED)),
    );
    // The last few are what still hides the Flag.
    this.firstMove = assessment.weights.stir * (0.6 + 8 / (decoys.length + 2));
  }

  score(move: Move): number {
    const { core, memory, us, weights } = this.assessment;
    if (!isTravel(core, move)) return 0;
    const cell = core.cells[moveFrom(move)];
    const place = cellId(cell) * 100 + moveAim(move);
    const returns = memory.trails[us].filter((left) => left === place).length;
    return -weights.revisit * returns * returns - (cell & (MOVED | REVEALED) ? 0 : this.firstMove);
  }
}
