import { cellTeam, HOBBIT, holdsTile, type Kind } from '../../engine/core/index.ts';
import { ADJACENT, GATES, isForbidden, isGate, reachOf, SQUARES } from '../../engine/index.ts';
import type { Assessment } from '../assessment.ts';
import { GONE, type SearchNode } from '../search-node.ts';
import { DEFENDER_FALLS, FRODO, KINDS, MELEE, MOBILE } from '../tables.ts';
import { spread } from './field.ts';

/** What is left of a bearer's odds after each turn that his enemy gets. */
export const DELAY = 0.88;
/** The odds of passing a guard that others must clear first, and a friend that must step aside. */
const BARRED = 0.12;
const IN_THE_WAY = 0.75;
const OPEN = Float32Array.from(SQUARES, (square) => (isForbidden(square) ? 0 : DELAY));

interface Obstacle {
  readonly id: number;
  /** The odds of getting through its square. */
  readonly through: number;
  /** The chance that it would remove a bearer who stood next to it. */
  readonly deadly: number;
}

/** The odds that a bearer of one kind, who is to act on some square, gets through the gates. */
export class Roads {
  private readonly obstacles: Obstacle[] = [];
  private readonly isCoated: boolean;
  private readonly wears: number;

  constructor(assessment: Assessment, bearer: Kind) {
    const { core } = assessment;
    const team = 1 - HOBBIT[bearer];
    this.isCoated = core.mithril && (bearer === FRODO || !core.isHunt);
    this.wears = core.wears * HOBBIT[bearer];
    for (const piece of [...assessment.ours, ...assessment.theirs]) {
      const { id, cell, mobility } = piece;
      if (cellTeam(cell) === team) {
        if (!core.bears(cell)) this.obstacles.push({ id, through: mobility * IN_THE_WAY, deadly: 0 });
        continue;
      }
      const beaten = assessment.chanceOf(piece, (kind) => MELEE[bearer * KINDS + kind] === DEFENDER_FALLS);
      const deadly = assessment.chanceOf(
        piece,
        (kind) => MOBILE[kind] === 1 && (MELEE[kind * KINDS + bearer] & DEFENDER_FALLS) !== 0,
      );
      this.obstacles.push({ id, through: Math.max(beaten * beaten, BARRED * mobility), deadly });
    }
  }

  /** By wearings left, and then by square, with the tiles where they stand in this position. */
  chart({ at, core }: SearchNode): Float32Array[] {
    const passage = OPEN.slice();
    for (const { id, through, deadly } of this.obstacles) {
      if (at[id] === GONE) continue;
      passage[at[id]] *= through;
      // On a gate the coat buys the one turn that the climb needs.
      for (const next of deadly > 0 ? ADJACENT[at[id]] : [])
        passage[next] *= 1 - deadly * (!this.isCoated ? 0.8 : isGate(next) ? 0.05 : 0.3);
    }
    const roads: Float32Array[] = [];
    for (let wears = 0; wears <= this.wears; wears++) {
      const road = new Float32Array(100);
      for (const gate of GATES) road[gate] = 1;
      for (const to of wears > 0 ? SQUARES : []) {
        const odds = roads[wears - 1][to] * passage[to] * (holdsTile(core.cells[to]) ? IN_THE_WAY : 1);
        for (const from of reachOf('ring', to)) if (odds > road[from]) road[from] = odds;
      }
      spread(road, passage);
      roads.push(road);
    }
    return roads;
  }

  /** By square, with all the wearings that he has. */
  odds(node: SearchNode): Float32Array {
    return this.chart(node)[this.wears];
  }
}
