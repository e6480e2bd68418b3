import { cellId, cellKind, MOVED, moveFrom, REVEALED, type Move } from '../../engine/core/index.ts';
import { ADJACENT, SAPPER_RANK, type TileId } from '../../engine/index.ts';
import { GONE, type SearchNode } from '../search-node.ts';
import { FIXED, type Assessment, type Piece } from '../assessment.ts';
import {
  DEFENDER_FALLS,
  FAR,
  FLAG,
  holdsFixed,
  KINDS,
  MELEE,
  MOBILE,
  RANK,
  STRONGHOLD,
  walkFrom,
} from '../tables.ts';
import type { Plan } from './plan.ts';
import { Slides } from './slides.ts';

/** One enemy's way to one square next to the Flag. */
interface Raid {
  readonly raider: TileId;
  readonly steps: Uint8Array;
  readonly distance: number;
  readonly danger: number;
  /** By guard: the chance that it could stop this raider. */
  readonly stoppers: Float32Array;
}

const RAIDS_WATCHED = 14;
/** What is left of a race's stake for each step that the raider has to go. */
const RACE_FADE = 0.95;

/** By a guard's head start plus `FAR`: the chance that it gets there in time. Even a late guard should run. */
const IN_TIME = Float32Array.from({ length: 2 * FAR + 1 }, (_, index) => {
  const lead = index - FAR;
  return lead >= 0 ? 0.92 - 0.2 * 0.55 ** lead : 0.36 * 0.72 ** (-lead - 1);
});

/** Keeps a guard nearer to each way into the Flag than any enemy that could use it. */
export class Defence implements Plan {
  private readonly raids: Raid[] = [];
  private readonly guards: readonly Piece[];
  private slides: { readonly lines: Slides; readonly stake: number } | null = null;
  private readonly before: number;
  private readonly assessment: Assessment;

  constructor(assessment: Assessment, root: SearchNode) {
    this.assessment = assessment;
    this.guards = assessment.ours.filter((piece) => piece.mobility > 0);
    const flag = assessment.ours.find((piece) => piece.kind === FLAG);
    if (flag && assessment.weights.alarm > 0) this.findRaids(flag, root);
    this.before = this.raids.reduce((sum, raid) => sum + this.threatOf(raid, root), this.slideThreat(root));
  }

  score(move: Move, after: SearchNode): number {
    const mover = cellId(this.assessment.core.cells[moveFrom(move)]);
    let threat = this.slideThreat(after);
    // The search expects a raider's price a turn later too, so the price alone would let the blow be put off.
    for (const raid of this.raids)
      threat +=
        after.at[raid.raider] === GONE
          ? (1 - this.assessment.weights.haste) * this.threatOf(raid, after, mover)
          : this.threatOf(raid, after);
    return this.before - threat;
  }

  private slideThreat(node: SearchNode): number {
    return this.slides ? this.slides.stake * this.slides.lines.threatOn(node) : 0;
  }

  private threatOf({ steps, distance, danger, stoppers }: Raid, node: SearchNode, unmoved = -1): number {
    // The two best guards count: a crowd behind them is no help, and would never be let go.
    let [first, second] = [0, 0];
    for (const guard of this.guards) {
      const square = guard.id === unmoved ? guard.square : node.at[guard.id];
      if (square === GONE) continue;
      const cover = stoppers[guard.id] * IN_TIME[distance - Math.max(1, steps[square]) + FAR];
      if (cover > first) [first, second] = [cover, first];
      else if (cover > second) second = cover;
    }
    return danger * (1 - first) * (1 - 0.6 * second);
  }

  private findRaids(flag: Piece, root: SearchNode): void {
    const { assessment } = this;
    const { core, weights, foeBeliefs } = assessment;
    const { cells } = core;
    const isFixed = (square: number): boolean => holdsFixed(cells[square]);
    const guessed = flag.cell & REVEALED ? 1 : Math.min(1, 2 * foeBeliefs.odds[flag.id * KINDS + FLAG]);
    const suspected = 0.6 + 0.4 * guessed;
    // The further ahead we are, the more the Flag is the only way left to lose.
    const lead = Math.max(1, Math.min(4, assessment.ownWorth.strength / assessment.foeWorth.strength));
    const alarm = weights.alarm * lead ** weights.leadAlarm;
    if (weights.slide > 0)
      this.slides = { lines: new Slides(assessment, flag.square), stake: weights.slide * alarm * suspected };
    const found: (Omit<Raid, 'stoppers'> & { near: number; foe: Piece; able: (kind: number) => boolean })[] =
      [];
    for (const door of ADJACENT[flag.square]) {
      const walled = isFixed(door) && cellKind(cells[door]) === STRONGHOLD;
      const able = (kind: number): boolean => (walled ? RANK[kind] === SAPPER_RANK : MOBILE[kind] === 1);
      const onFoot = walkFrom(door, isFixed);
      // A sapper digs through an outer wall too, and a guard then meets him near it.
      const digging = walled ? walkFrom(door, (square) => square === flag.square) : onFoot;
      const steps = onFoot.map((count, square) => Math.min(count, digging[square] + 2));
      for (const foe of assessment.theirs) {
        const distance = digging[foe.square];
        if (foe.mobility < FIXED || distance >= FAR) continue;
        // Of many hidden tiles, the one that comes for the wall is likelier than its odds to be a sapper.
        const chance = assessment.chanceOf(foe, able) ** (walled && distance < 7 ? weights.innocence : 1);
        const near = alarm * suspected * chance * (1 - weights.alarmFade) ** distance * (walled ? 1 : 0.5);
        // Once the Flag can be guessed, a raider who gets a head start wins from however far away.
        const far =
          foe.cell & (MOVED | REVEALED) ? weights.race * alarm * guessed * chance * RACE_FADE ** distance : 0;
        const danger = Math.max(near, far);
        if (danger > 0.5) found.push({ raider: foe.id, steps, distance, danger, near, foe, able });
      }
    }
    found.sort((a, b) => b.danger - a.danger);
    const priced = new Set<TileId>();
    for (const { foe, able, near, ...raid } of found.slice(0, RAIDS_WATCHED)) {
      const stoppers = new Float32Array(100);
      const chance = assessment.chanceOf(foe, able);
      for (const guard of this.guards)
        stoppers[guard.id] =
          assessment.chanceOf(
            foe,
            (kind) => able(kind) && (MELEE[guard.kind * KINDS + kind] & DEFENDER_FALLS) !== 0,
          ) / chance;
      this.raids.push({ ...raid, stoppers });
      if (priced.has(foe.id)) continue;
      priced.add(foe.id);
      const bounty =
        (weights.bounty * (0.15 * near + this.threatOf({ ...raid, stoppers, danger: near }, root))) / chance;
      for (let kind = 0; kind < KINDS; kind++)
        if (able(kind)) assessment.price[foe.id * KINDS + kind] += bounty;
    }
  }
}
