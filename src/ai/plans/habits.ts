import {
  cellId,
  moveAim,
  MOVED,
  moveFrom,
  moveType,
  REVEALED,
  CLIMB,
  type Move,
} from '../../engine/core/index.ts';
import type { Picture } from '../picture.ts';
import { isFight } from '../search.ts';
import type { Plan } from './plan.ts';

/** Leaves unmoved tiles to pass for Strongholds, and does not wander back and forth. */
export class Habits implements Plan {
  private readonly picture: Picture;
  private readonly firstMove: number;

  constructor(picture: Picture) {
    this.picture = picture;
    const decoys = picture.ours.filter(({ cell, mobility }) => mobility > 0 && !(cell & (MOVED | REVEALED)));
    // The last few are what still hides the Flag.
    this.firstMove = picture.weights.stir * (0.6 + 8 / (decoys.length + 2));
  }

  score(move: Move): number {
    const { core, memory, us, weights } = this.picture;
    if (moveType(move) >= CLIMB || isFight(core, move)) return 0;
    const cell = core.cells[moveFrom(move)];
    const place = cellId(cell) * 100 + moveAim(move);
    const returns = memory.trails[us].filter((left) => left === place).length;
    return -weights.revisit * returns * returns - (cell & (MOVED | REVEALED) ? 0 : this.firstMove);
  }
}
