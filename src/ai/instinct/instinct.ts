import { cellId, moveAim, moveFrom, UNKNOWN, type Move } from '../../engine/core/index.ts';
import type { Assessment } from '../assessment.ts';
import type { Fights } from '../fights.ts';
import type { Matchups } from '../matchups.ts';
import { isFight, staysPut } from '../powers.ts';
import { GONE, WHOLE, type SearchNode } from '../search-node.ts';
import { WALK } from '../tables.ts';
import { tellFight, tellTravel } from './deeds.ts';
import { Land, type Friend } from './land.ts';
import { ASPECTS, aspectsOf, settingOf } from './settings.ts';
import { AT, PLANS, SIGNS } from './signs.ts';
import { Standing } from './standing.ts';

/** Points to one unit of a plan's sign, and the most units. */
const PLAN_UNIT = 3;
const MOST_PLAN_UNITS = 5;
/** It has only seen close calls, so it never speaks louder than this of a quiet move or of a fight. */
const [MOST_IF_QUIET, MOST_IF_FIGHT] = [6, 12];

/** Learned points for an action: the sum of its signs, each by a weight that was measured in trials. */
export class Instinct {
  readonly setting: number;
  private readonly land: Land;
  private readonly standing: Standing;
  private readonly fights: Fights;
  private readonly weights = new Float32Array(SIGNS);
  private readonly signs = new Float32Array(SIGNS);
  /** The signs of leaving the square of the tile that was last told. */
  private readonly leaving = new Float32Array(SIGNS);
  private leaver: Friend | null = null;

  /** `lore` has a weight for each sign in each aspect of a setting. */
  constructor(assessment: Assessment, matchups: Matchups, fights: Fights, lore: Float32Array) {
    this.land = new Land(assessment, matchups);
    this.standing = new Standing(this.land);
    this.fights = fights;
    this.setting = settingOf(assessment);
    const aspects = aspectsOf(this.setting);
    for (let aspect = 0; aspect < ASPECTS; aspect++)
      for (let i = 0; aspects[aspect] !== 0 && i < SIGNS; i++)
        this.weights[i] += aspects[aspect] * lore[aspect * SIGNS + i];
  }

  /** `gain` is what the move brings at once, and `points` are the plans'. The result lasts until the next call. */
  tell(move: Move, gain: number, after: SearchNode, points: readonly number[]): Float32Array {
    const { land, signs, leaving } = this;
    const mover = land.friendAt[moveFrom(move)];
    if (!mover || staysPut(move)) return signs.fill(0);
    const fights = isFight(land.assessment.core, move);
    if (fights) tellFight(signs.fill(0), land, this.fights, mover, move, gain, after);
    else {
      if (mover !== this.leaver) {
        this.leaver = mover;
        this.standing.tell(leaving.fill(0), mover, mover.piece.square);
        for (let i = AT.prey; i < AT.mover; i++) leaving[i] = -leaving[i];
      }
      signs.set(leaving);
      this.standing.tell(signs, mover, moveAim(move));
      tellTravel(signs, land, mover, move);
    }
    for (let plan = 0; plan < PLANS; plan++)
      signs[AT.plans + (fights ? PLANS : 0) + plan] =
        MOST_PLAN_UNITS * Math.tanh(points[plan] / PLAN_UNIT / MOST_PLAN_UNITS);
    return signs;
  }

  score(move: Move, gain: number, after: SearchNode, points: readonly number[]): number {
    const { weights } = this;
    const signs = this.tell(move, gain, after, points);
    let sum = 0;
    for (let i = 0; i < SIGNS; i++) sum += weights[i] * signs[i];
    const most = isFight(this.land.assessment.core, move) ? MOST_IF_FIGHT : MOST_IF_QUIET;
    const said = most * Math.tanh(sum / most);
    return gain > 0 && this.isSure(move, after) ? Math.max(0, said) : said;
  }

  /**
   * Whether a fight risks nothing that is hidden. In trials such a gain can mostly wait, but an instinct that always
   * put it off would never take it.
   */
  private isSure(move: Move, { at, presence }: SearchNode): boolean {
    const id = cellId(this.land.assessment.core.cells[moveFrom(move)]);
    if (at[id] === GONE || presence[id] < WHOLE) return false;
    return !this.land.assessment.theirs.some(
      (foe) => foe.kind === UNKNOWN && at[foe.id] !== GONE && WALK[at[id] * 100 + foe.square] === 1,
    );
  }
}
