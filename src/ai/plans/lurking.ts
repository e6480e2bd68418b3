import { STEP, teamBit, UNKNOWN, type Move } from '../../engine/core/index.ts';
import { RIDER_RANK, ringsBetween, SQUARES, stepsBetween } from '../../engine/index.ts';
import type { Fights, Reach } from '../fights.ts';
import { GONE, type SearchNode } from '../search-node.ts';
import { FIXED, type Assessment } from '../assessment.ts';
import { WEAPONS, WEAPONS_OF_KIND } from '../powers.ts';
import { MELEE, RANK } from '../tables.ts';
import type { Plan } from './plan.ts';

const BY_SLIDE: Reach = (kind) => (RANK[kind] === RIDER_RANK ? MELEE : null);
/** By square: those that some weapon reaches from it, and a step does not. */
const AT_RISK = SQUARES.map((from) =>
  [...new Set(WEAPONS.flatMap(({ rule }) => rule.reach[from]))].filter((to) => stepsBetween(from, to) > 1),
);

/** The search lets a hidden enemy only step. This weighs the slides, arrows and strikes that it may also have. */
export class Lurking implements Plan {
  private readonly assessment: Assessment;
  private readonly fights: Fights;
  /** By the number of files or rows between two tiles. */
  private readonly reaches: readonly Reach[];

  constructor(assessment: Assessment, fights: Fights) {
    this.assessment = assessment;
    this.fights = fights;
    this.reaches = Array.from({ length: 1 + Math.max(...WEAPONS.map(({ range }) => range)) }, (_, rings) => {
      const byKind = WEAPONS_OF_KIND.map((weapons) => {
        const weapon = weapons.find(({ range }) => range >= rings);
        return weapon ? fights.outcomes[weapon.type] : null;
      });
      return (kind) => byKind[kind];
    });
  }

  score(_move: Move, after: SearchNode): number {
    const { assessment, fights } = this;
    if (assessment.weights.lurking === 0) return 0;
    const { cells, mode } = after.core;
    const ours = teamBit(assessment.us);
    let worst = 0;
    for (const foe of assessment.theirs) {
      const from = after.at[foe.id];
      if (foe.kind !== UNKNOWN || foe.mobility < FIXED || from === GONE) continue;
      for (let direction = 0; direction < 4; direction++) {
        let to = STEP[from * 4 + direction];
        if (cells[to] !== 0) continue;
        while (cells[to] === 0) to = STEP[to * 4 + direction];
        if (cells[to] & ours)
          worst = Math.max(worst, fights.theirs(after, BY_SLIDE, cells[from], cells[to], 0));
      }
      if (mode === 'classic') continue;
      for (const to of AT_RISK[from]) {
        if (!(cells[to] & ours)) continue;
        const reach = this.reaches[ringsBetween(from, to)];
        worst = Math.max(worst, fights.theirs(after, reach, cells[from], cells[to], 0));
      }
    }
    return -assessment.weights.lurking * worst;
  }
}
