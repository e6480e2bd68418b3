import { REVEALED, UNKNOWN, type Move } from '../../engine/core/index.ts';
import type { Assessment, Piece } from '../assessment.ts';
import { isTravel } from '../powers.ts';
import type { SearchNode } from '../search-node.ts';
import { DEFENDER_FALLS, KINDS, MELEE, WALK } from '../tables.ts';
import type { Plan } from './plan.ts';

/** By steps from the enemy to the bait: the chance that he comes for it. */
const BITES = [0, 1, 0.6, 0.4, 0.27, 0.18, 0.12, 0.08];
/** By steps from the bait to its guard: the chance that the guard is there in time. */
const GUARDED = [0, 1, 0.45, 0.2];
/** What is left of a trap whose guard he meets no later than its bait. */
const UNSCREENED = 0.4;

/**
 * Keeps a hidden tile that beats a known enemy beside one that he would like to take. The search cannot find this,
 * because its enemy sees the answer coming and never bites.
 */
export class Baits implements Plan {
  private readonly assessment: Assessment;
  private readonly traps: { foe: Piece; guards: Piece[]; baits: Piece[] }[] = [];
  private readonly before: number;

  constructor(assessment: Assessment, root: SearchNode) {
    this.assessment = assessment;
    const movers = assessment.ours.filter(({ mobility }) => mobility > 0);
    for (const foe of assessment.theirs) {
      if (foe.kind === UNKNOWN || foe.mobility === 0) continue;
      const guards = movers.filter(
        ({ cell, kind }) => !(cell & REVEALED) && MELEE[kind * KINDS + foe.kind] === DEFENDER_FALLS,
      );
      const baits = movers.filter(
        ({ kind, square }) =>
          MELEE[foe.kind * KINDS + kind] === DEFENDER_FALLS &&
          WALK[foe.square * 100 + square] <= BITES.length,
      );
      if (guards.length > 0) this.traps.push({ foe, guards, baits });
    }
    this.before = this.worthOf(root);
  }

  score(move: Move, after: SearchNode): number {
    const { core, weights } = this.assessment;
    return isTravel(core, move) ? weights.bait * (this.worthOf(after) - this.before) : 0;
  }

  private worthOf({ at, core: { cells } }: SearchNode): number {
    const { assessment } = this;
    const { price } = assessment;
    let sum = 0;
    for (const { foe, guards, baits } of this.traps) {
      let best = 0;
      for (const bait of baits) {
        const square = at[bait.id];
        const steps = WALK[foe.square * 100 + square];
        if (steps >= BITES.length) continue;
        const cell = cells[square];
        const lure = BITES[steps] * (cell & REVEALED ? 1 : assessment.dares(foe.kind, cell));
        const gain = price[foe.id * KINDS + foe.kind] - price[bait.id * KINDS + bait.kind];
        for (const guard of guards) {
          const apart = WALK[square * 100 + at[guard.id]];
          if (apart >= GUARDED.length || cells[at[guard.id]] & REVEALED) continue;
          const screened = WALK[foe.square * 100 + at[guard.id]] > steps ? 1 : UNSCREENED;
          best = Math.max(best, lure * GUARDED[apart] * screened * (gain - assessment.exposure(guard.cell)));
        }
      }
      sum += best;
    }
    return sum;
  }
}
