import { kindFor, type Kind, type Team } from '../engine/core/index.ts';
import type { Square } from '../engine/index.ts';
import type { Assessment } from './assessment.ts';
import { Roads } from './plans/roads.ts';
import type { SearchNode } from './search-node.ts';
import { TAKERS } from './tables.ts';

/** What the Ring is worth in the Hunt to each team, on each square. The plans and the search share it. */
export class RingWorth {
  /** By team: the kinds that still stand and can take it up. */
  readonly takers: readonly (readonly Kind[])[];
  /** By team, then by square: the worth of bearing it there. It is 0 for a team that no longer can. */
  readonly held: readonly Float32Array[];

  constructor(assessment: Assessment, root: SearchNode) {
    const { core, weights, us, beliefs, foeBeliefs } = assessment;
    this.takers = TAKERS.map((able, team) => {
      const { standing } = team === us ? foeBeliefs : beliefs;
      return [...standing.keys()].filter((kind) => able[kind] && standing[kind] > 0);
    });
    const usual = [kindFor('merry'), kindFor('ringwraith')];
    this.held = this.takers.map((kinds, team) => {
      if (kinds.length === 0) return new Float32Array(100);
      const odds = new Roads(assessment, kinds.includes(core.bearer) ? core.bearer : usual[team]).odds(root);
      return odds.map((chance) => weights.ring + chance * (team === 0 ? weights.quest / 2 : weights.carry));
    });
  }

  /** What a team gains by taking it up: its own chances, and the end of its enemy's. */
  claim(team: Team, square: Square): number {
    return this.held[team][square] + this.held[1 - team][square] / 2;
  }
}
