import {
  cellKind,
  cellTeam,
  holdsTile,
  MOVED,
  REVEALED,
  UNKNOWN,
  type Move,
} from '../../engine/core/index.ts';
import { GATES, reachOf, SQUARES, RING_WEARS, type Square } from '../../engine/index.ts';
import type { Assessment, Piece } from '../assessment.ts';
import { GONE, type SearchNode } from '../search-node.ts';
import { DEFENDER_FALLS, FAR, KINDS, MELEE, MOBILE, TO_GATES, WALK, walkFrom } from '../tables.ts';
import type { Plan } from './plan.ts';

/** By wearings left, and then by square: the turns that a bearer needs to stand on a gate of an empty board. */
const RUNS: Uint8Array[] = [TO_GATES];
for (let wears = 1; wears <= RING_WEARS; wears++) {
  const leaps = SQUARES.map(
    (from) => 1 + Math.min(FAR, ...reachOf('ring', from).map((to) => RUNS[wears - 1][to])),
  );
  RUNS.push(
    TO_GATES.map((steps, from) => Math.min(steps, ...SQUARES.map((to) => WALK[from * 100 + to] + leaps[to]))),
  );
}

/** The turns of work that a gate counts for when nobody is near. */
const UNMANNED = 7;
/** Those that remain when the bearer can beat its guard, and so is only slowed. */
const WEAK = 2.5;
/** A guard that a raider is near enough to take had better wait this far off. */
const STAND_OFF = 3;
const RAIDERS_REACH = 3;
/** With the bearer so few turns away, there is no time to wait. */
const IMMINENT = 3;
/** A tile that has not moved must first get out of the ranks. */
const SLOW_START = 1.5;
/** The turns over which being in time shades into being too late. */
const DOUBT = 1.6;
/** What is left of the stake for each turn that he needs. */
const DELAY = 0.9;

const ALL_GATES = (1 << GATES.length) - 1;
const cheapest = new Float32Array(ALL_GATES + 1);

interface Guard {
  readonly id: number;
  /** By gate: the fewest turns that it counts as being from there. */
  readonly least: readonly number[];
  /** `WEAK`, or 0. */
  readonly extra: number;
}

/**
 * Evil's race with the Ringbearer. A coated bearer who finds one gate empty wins, and three wearings bring him there in
 * about five turns. So this counts the turns needed to man all four gates, and keeps them under his.
 */
export class Garrison implements Plan {
  private readonly guards: readonly Guard[];
  /** By gate, and then by square. */
  private readonly steps: readonly Uint8Array[];
  /** By the turns that he may need: the points at stake. */
  private readonly stakes = new Map<number, number>();
  private readonly isCoated: boolean;
  private readonly before: number;

  constructor(assessment: Assessment, root: SearchNode) {
    const { core, ours, theirs, us, weights } = assessment;
    const { cells, bearer } = core;
    const isWall = (square: Square): boolean =>
      holdsTile(cells[square]) && cellTeam(cells[square]) === us && !MOBILE[cellKind(cells[square])];
    this.steps = GATES.map((gate) => walkFrom(gate, isWall));
    let soonest = FAR;
    for (const foe of theirs) {
      const chance = assessment.chance(foe, bearer);
      const turns = RUNS[core.wears][foe.square] + (foe.cell & (MOVED | REVEALED) ? 0 : SLOW_START);
      if (chance > 0.3) soonest = Math.min(soonest, turns);
      if (chance > 0.005)
        this.stakes.set(turns, (this.stakes.get(turns) ?? 0) + weights.garrison * chance * DELAY ** turns);
    }
    const isRaided = ({ kind }: Piece, gate: Square): boolean =>
      soonest > IMMINENT &&
      theirs.some(
        (foe) =>
          foe.kind !== UNKNOWN &&
          foe.mobility > 0 &&
          WALK[foe.square * 100 + gate] <= RAIDERS_REACH &&
          MELEE[foe.kind * KINDS + kind] === DEFENDER_FALLS,
      );
    this.guards = ours
      .filter(({ mobility }) => mobility > 0)
      .map((piece) => ({
        id: piece.id,
        least: GATES.map((gate) => (isRaided(piece, gate) ? STAND_OFF : 0)),
        extra: MELEE[bearer * KINDS + piece.kind] === DEFENDER_FALLS ? WEAK : 0,
      }));
    this.isCoated = core.mithril;
    this.before = this.dangerIn(root);
  }

  score(_move: Move, after: SearchNode): number {
    return this.before - this.dangerIn(after);
  }

  private dangerIn(node: SearchNode): number {
    const work = this.isCoated ? this.turnsToMan(node) : this.turnsToCover(node);
    let danger = 0;
    for (const [turns, stake] of this.stakes) danger += stake / (1 + Math.exp((turns - 0.5 - work) / DOUBT));
    return danger;
  }

  /** With a guard of its own for each gate. */
  private turnsToMan({ at }: SearchNode): number {
    cheapest[0] = 0;
    for (let gates = 1; gates <= ALL_GATES; gates++)
      cheapest[gates] = cheapest[gates & (gates - 1)] + UNMANNED;
    for (const { id, least, extra } of this.guards) {
      if (at[id] === GONE || TO_GATES[at[id]] + extra >= UNMANNED) continue;
      for (let gates = ALL_GATES; gates > 0; gates--)
        for (let gate = 0; gate < GATES.length; gate++) {
          if (!(gates & (1 << gate))) continue;
          const turns = Math.max(least[gate], this.steps[gate][at[id]]) + extra;
          cheapest[gates] = Math.min(cheapest[gates], cheapest[gates ^ (1 << gate)] + turns);
        }
    }
    return cheapest[ALL_GATES];
  }

  /** Without the coat he falls to a guard next to his gate, and one guard can watch several. */
  private turnsToCover({ at }: SearchNode): number {
    let work = 0;
    for (let gate = 0; gate < GATES.length; gate++) {
      let turns = UNMANNED;
      for (const { id, least, extra } of this.guards)
        if (at[id] !== GONE && extra === 0)
          turns = Math.min(turns, Math.max(1, least[gate], this.steps[gate][at[id]]) - 1);
      work += turns;
    }
    // A step towards one gate is mostly a step towards its neighbour too.
    return work / 2;
  }
}
