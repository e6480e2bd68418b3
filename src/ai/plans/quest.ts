import {
  cellId,
  cellTeam,
  holdsTile,
  moveAim,
  moveFrom,
  type Kind,
  type Move,
} from '../../engine/core/index.ts';
import {
  ADJACENT,
  GATES,
  isForbidden,
  isGate,
  SQUARES,
  stepsBetween,
  WITHIN_REACH,
  type Square,
} from '../../engine/index.ts';
import { GONE, type SearchNode } from '../search-node.ts';
import type { Assessment, Piece } from '../assessment.ts';
import { staysPut } from '../powers.ts';
import { DEFENDER_FALLS, KINDS, MELEE, MOBILE, RANK, TO_GATES, WALK } from '../tables.ts';
import { spread } from './field.ts';
import type { Plan } from './plan.ts';

const EVIL = 1;
/** What is left of the quest's odds after each turn that Evil gets. */
const DELAY = 0.88;
/** The odds of passing a guard that others must clear first, and a friend that must step aside. */
const BARRED = 0.12;
const IN_THE_WAY = 0.75;
const MARCH_OUT = [8, 5, 3, 1.7, 0.7];
const LEAPS = SQUARES.map((from) => WITHIN_REACH[from].filter((to) => stepsBetween(from, to) > 1));

/** By wearings left: the odds that a bearer who is to act on each square reaches Mount Doom. */
function chartRoads(assessment: Assessment): Float32Array[] {
  const { core, us } = assessment;
  const pieces = [...assessment.ours, ...assessment.theirs];
  const chanceOf = (piece: Piece, test: (kind: Kind) => boolean): number =>
    cellTeam(piece.cell) === us ? Number(test(piece.kind)) : assessment.chanceOf(piece, test);
  const passage = Float32Array.from(SQUARES, (square) => (isForbidden(square) ? 0 : DELAY));
  for (const piece of pieces) {
    if (cellTeam(piece.cell) !== EVIL) {
      if (piece.kind !== core.bearer) passage[piece.square] *= piece.mobility * IN_THE_WAY;
      continue;
    }
    const beaten = chanceOf(piece, (kind) => MELEE[core.bearer * KINDS + kind] === DEFENDER_FALLS);
    passage[piece.square] *= Math.max(beaten * beaten, BARRED * piece.mobility);
    const deadly = chanceOf(piece, (kind) => MOBILE[kind] === 1 && RANK[kind] >= RANK[core.bearer]);
    // On a gate the coat buys the one turn that the climb needs.
    for (const next of ADJACENT[piece.square])
      passage[next] *= 1 - deadly * (!core.mithril ? 0.8 : isGate(next) ? 0.05 : 0.3);
  }
  const roads: Float32Array[] = [];
  for (let wears = 0; wears <= core.wears; wears++) {
    const road = new Float32Array(100);
    for (const gate of GATES) road[gate] = 1;
    for (const to of wears > 0 ? SQUARES : []) {
      const odds = roads[wears - 1][to] * passage[to] * (holdsTile(core.cells[to]) ? IN_THE_WAY : 1);
      for (const from of LEAPS[to]) if (odds > road[from]) road[from] = odds;
    }
    spread(road, passage);
    roads.push(road);
  }
  return roads;
}

/** As Good: opens the gates, keeps friends by the bearer and runs. As Evil: holds the gates and hunts him. */
export class Quest implements Plan {
  private readonly assessment: Assessment;
  private readonly roads: readonly Float32Array[];
  private readonly bearer: Piece | undefined;
  /** How likely the Ring is to reach the mountain as things stand. */
  private readonly odds: number = 0;

  constructor(assessment: Assessment) {
    this.assessment = assessment;
    this.roads = chartRoads(assessment);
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
    return Math.max(-weights.ownBearer / 3, weights.quest * (odds - this.odds) * 0.5);
  }

  /** What it is worth to Evil to have a tile on this square. */
  private watchOf(square: Square): number {
    const { gateWatch, quest } = this.assessment.weights;
    if (square === GONE) return gateWatch < 0 ? gateWatch * MARCH_OUT[2] : 0;
    // A careless Evil marches out of the gates, the guards themselves most eagerly.
    if (gateWatch <= 0) return gateWatch * (MARCH_OUT[TO_GATES[square]] ?? 0);
    const need = gateWatch + quest * this.odds * 0.2;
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
