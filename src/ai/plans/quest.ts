import { cellId, moveAim, moveFrom, UNKNOWN, type Move } from '../../engine/core/index.ts';
import { isGate, type Square } from '../../engine/index.ts';
import { GONE, type SearchNode } from '../search-node.ts';
import type { Assessment, Piece } from '../assessment.ts';
import { staysPut } from '../powers.ts';
import { KINDS, MOBILE, RANK, TO_GATES, WALK } from '../tables.ts';
import type { Plan } from './plan.ts';
import { DELAY, Roads } from './roads.ts';

const EVIL = 1;
const RAIDER_RANK = 7;
const MARCH_OUT = [8, 5, 3, 1.7, 0.7];

/** As Good: opens the gates, keeps friends by the bearer and runs. As Evil: holds the gates and hunts him. */
export class Quest implements Plan {
  private readonly assessment: Assessment;
  private readonly roads: readonly Float32Array[];
  private readonly bearer: Piece | undefined;
  /** How likely the Ring is to reach the mountain as things stand. */
  private readonly odds: number = 0;

  constructor(assessment: Assessment, root: SearchNode) {
    this.assessment = assessment;
    this.roads = new Roads(assessment, assessment.core.bearer).chart(root);
    const { core, weights, price } = assessment;
    const road = this.roads[core.wears];
    this.bearer = assessment.ours.find((piece) => piece.kind === core.bearer);
    if (this.bearer) {
      this.odds = road[this.bearer.square];
      price[this.bearer.id * KINDS + core.bearer] += (weights.quest * this.odds) / 2;
      for (const { id, square, mobility } of assessment.theirs) {
        const bounty = weights.gate * mobility * ([1, 0.3][TO_GATES[square]] ?? 0);
        for (let kind = 0; kind < KINDS; kind++) if (MOBILE[kind]) price[id * KINDS + kind] += bounty;
      }
    } else if (assessment.us === EVIL && weights.gateWatch > 0) {
      for (const foe of assessment.theirs) {
        this.odds += assessment.chance(foe, core.bearer) * road[foe.square];
        price[foe.id * KINDS + core.bearer] += weights.quest * road[foe.square];
      }
    }
  }

  score(move: Move, after: SearchNode): number {
    if (staysPut(move)) return 0;
    const from = moveFrom(move);
    const to = after.at[cellId(this.assessment.core.cells[from])];
    if (this.assessment.us === EVIL) return this.watchOf(to) - this.watchOf(from);
    if (!this.bearer || to === GONE) return 0;
    const { weights, core } = this.assessment;
    if (from !== this.bearer.square) return this.escortOf(to) - this.escortOf(from);
    const { wears } = after.core;
    // A wearing is kept for when it counts: spending one must bring more than a step would.
    const thrift = wears < core.wears ? DELAY ** 2 : 1;
    const odds = this.roads[wears][to] * (isGate(moveAim(move)) ? 1 : thrift);
    return Math.max(
      -weights.ownBearer / 3,
      weights.quest * (this.hopeOf(odds) - this.hopeOf(this.odds)) * 0.5,
    );
  }

  /** In the Hunt a failed run hands Evil the Ring, so poor odds are no reason to set out. */
  private hopeOf(odds: number): number {
    const { core, weights } = this.assessment;
    return core.isHunt && odds > 0
      ? (odds * odds * (1 + weights.longShot)) / (odds + weights.longShot)
      : odds;
  }

  /** What it is worth to Evil to have a tile on this square. */
  private watchOf(square: Square): number {
    const { gateWatch, quest } = this.assessment.weights;
    if (square === GONE) return gateWatch < 0 ? gateWatch * MARCH_OUT[2] : 0;
    // A careless Evil marches out of the gates, the guards themselves most eagerly.
    if (gateWatch <= 0) return gateWatch * (MARCH_OUT[TO_GATES[square]] ?? 0);
    // Without a threat to answer, guards who file in next to a raider only feed him.
    const isRaided = this.assessment.theirs.some(
      (foe) =>
        foe.kind !== UNKNOWN &&
        MOBILE[foe.kind] &&
        RANK[foe.kind] >= RAIDER_RANK &&
        WALK[foe.square * 100 + square] <= 2,
    );
    const need = (isRaided || this.assessment.keepsGarrison ? 0 : gateWatch) + quest * this.odds * 0.2;
    return isGate(square) ? need : 0.4 * quest * this.odds * 0.2 * 0.7 ** TO_GATES[square];
  }

  /** What it is worth to Good to have a tile on this square: near the bearer, but out of his way. */
  private escortOf(square: Square): number {
    if (!this.bearer) return 0;
    const steps = WALK[square * 100 + this.bearer.square];
    const blocks = steps === 1 && this.roads[this.assessment.core.wears][square] > this.odds * 1.05;
    const stake = this.assessment.weights.quest * this.odds;
    return stake * (blocks ? -0.04 : 0.01 * 0.8 ** steps);
  }
}
