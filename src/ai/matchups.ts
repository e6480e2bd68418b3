import { MOVED, UNKNOWN } from '../engine/core/index.ts';
import type { Fights } from './fights.ts';
import type { SearchNode } from './search-node.ts';
import { FIXED, type Assessment } from './assessment.ts';
import { DEFENDER_FALLS, KINDS, MELEE, MOBILE } from './tables.ts';

/** What each tile could do to each enemy if they met, at `attacker * 100 + defender`. */
export class Matchups {
  /** The attacker's expected gain. */
  readonly gain = new Float32Array(100 * 100);
  /** The chance that the attacker would win and survive. */
  readonly wins = new Float32Array(100 * 100);

  constructor(assessment: Assessment, fights: Fights, node: SearchNode) {
    const { beliefs } = assessment;
    for (const ours of assessment.ours)
      for (const theirs of assessment.theirs) {
        if (ours.mobility > 0) {
          const gain = fights.ours(node, MELEE, ours.cell, theirs.cell);
          this.gain[ours.id * 100 + theirs.id] = gain - assessment.exposure(ours.cell) + assessment.urge;
          this.wins[ours.id * 100 + theirs.id] = 1 - fights.dies;
        }
        if (theirs.mobility < FIXED) continue;
        const target = ours.mobility > 0 ? ours.cell | MOVED : ours.cell;
        this.gain[theirs.id * 100 + ours.id] = fights.theirs(node, MELEE, theirs.cell, target, 0);
        let wins = 0;
        for (const kind of theirs.kind === UNKNOWN ? beliefs.kinds : [theirs.kind])
          if (MELEE[kind * KINDS + ours.kind] === DEFENDER_FALLS && MOBILE[kind])
            wins += assessment.chance(theirs, kind);
        this.wins[theirs.id * 100 + ours.id] = wins;
      }
  }
}
