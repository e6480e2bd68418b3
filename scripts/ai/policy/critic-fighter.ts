import { Bag, clamp } from '../../../src/ai/policy/bag.ts';
import { runnerOf } from '../../../src/ai/policy/chase.ts';
import {
  bettersBand,
  IDS,
  raidBand,
  shapeOf,
  stepsBand,
  teamOfId,
  TIER,
} from '../../../src/ai/policy/terms.ts';
import { advanceOf, beats, rankMoves } from '../../../src/ai/tables.ts';
import { NONE, type Team } from '../../../src/engine/core/index.ts';
import {
  ADJACENT,
  FLAG_RANK,
  RIDER_RANK,
  SAPPER_RANK,
  STRONGHOLD_RANK,
  type TileId,
} from '../../../src/engine/index.ts';
import { FIGHTER } from './critic-rows.ts';
import type { Truth } from './truth.ts';

const [WINS, TRADES, LOSES] = [0, 1, 2];

/** The critic's inputs for one tile in play. */
export class Fighter {
  readonly bag = new Bag();
  private readonly truth: Truth;
  private readonly id: TileId;
  private readonly us: Team;
  private readonly rank: number;
  private readonly known: number;
  private readonly waits: number;

  constructor(truth: Truth, id: TileId, waits: number) {
    const { reckoning, ranks } = truth;
    const { ledger } = reckoning;
    const [us, rank, known] = [teamOfId(id), ranks[id], Number(!ledger.isHidden(id))];
    [this.truth, this.id, this.us, this.rank, this.known, this.waits] = [truth, id, us, rank, known, waits];
    this.bag
      .add(FIGHTER.rank + 11 * (known ? 2 : Number(ledger.roves(id))) + rank)
      .add(FIGHTER.row + 10 * TIER[rank] + advanceOf(us, ledger.at[id]))
      .add(FIGHTER.betters + bettersBand(reckoning.betters[us][rank]))
      .add(FIGHTER.worth, this.worthOf(id));
    if (!known)
      this.bag.add(FIGHTER.seems, reckoning.odds[id][rank]).add(FIGHTER.seems + 1, reckoning.threat[id][6]);
    const foes = truth.inPlay[1 - us];
    for (const foe of foes) if (this.stepsTo(foe) <= 3) this.face(foe);
    this.flee(foes.filter((foe) => beats(ranks[foe], rank)));
    this.hunt(foes);
    this.touchFixed();
    this.raid(foes);
  }

  private worthOf(id: TileId): number {
    return this.truth.reckoning.worth[teamOfId(id)][this.truth.ranks[id]];
  }

  private stepsTo(other: TileId): number {
    const { at } = this.truth.reckoning.ledger;
    return this.truth.routes[this.us].steps[at[this.id]][at[other]];
  }

  /** 0 if no neighbour of a tile would take its attacker, 1 if a known one would, and 2 if a hidden one would. */
  private coverOf(id: TileId, attacker: TileId): number {
    const { ledger } = this.truth.reckoning;
    const guards = ADJACENT[ledger.at[id]]
      .map((next) => ledger.tileOf(teamOfId(id), next))
      .filter((guard) => guard !== NONE && beats(this.truth.ranks[guard], this.truth.ranks[attacker]));
    return Math.max(0, ...guards.map((guard) => 1 + Number(ledger.isHidden(guard))));
  }

  private face(foe: TileId): void {
    const { bag, id, rank, known, waits } = this;
    const { reckoning, ranks, chase } = this.truth;
    const { ledger } = reckoning;
    const [steps, seen, worth] = [this.stepsTo(foe), Number(!ledger.isHidden(foe)), this.worthOf(id)];
    const [wins, loses] = [beats(rank, ranks[foe]), beats(ranks[foe], rank)];
    const outcome = wins && !(loses && waits) ? WINS : loses ? LOSES : TRADES;
    const row = 2 * (5 * (4 * outcome + 2 * known + seen) + shapeOf(ledger.at[id], ledger.at[foe])) + waits;
    bag.add(FIGHTER.near + row).add(FIGHTER.stake + row, outcome === WINS ? this.worthOf(foe) : worth);
    const isNext = steps === 1 && !waits;
    const isPressed = outcome === LOSES && (steps === 2 || isNext) && rank !== RIDER_RANK;
    if (isPressed && chase.catches(runnerOf(ledger, foe, ranks[foe]), runnerOf(ledger, id, rank))) {
      const caught = FIGHTER.caught + 8 * (isNext ? 0 : 1 + waits) + 4 * known + 2 * seen;
      bag.add(caught).add(caught + 1, 2 * worth);
    }
    if (!isNext) return;
    // What it hopes for from this attack, beside what it would get.
    const hope = reckoning.prize[foe][rank] - reckoning.repels[foe][rank] * worth;
    const tempted = FIGHTER.tempted + 4 * [-0.05, 0.03, 0.2].filter((edge) => hope > edge).length;
    const cover = wins ? this.coverOf(foe, id) : 0;
    bag.add(tempted + known, 2 * (wins ? this.worthOf(foe) : loses ? -worth : 0));
    if (cover > 0) bag.add(tempted + 1 + cover, 2 * worth);
  }

  private flee(hunters: readonly TileId[]): void {
    if (hunters.length === 0) return;
    const { bag, id, us } = this;
    const { ledger } = this.truth.reckoning;
    const hunter = hunters.reduce((best, foe) => (this.stepsTo(foe) < this.stepsTo(best) ? foe : best));
    const [steps, stake] = [this.stepsTo(hunter), 0.3 + this.worthOf(id)];
    bag.add(FIGHTER.hunter + 9 * this.known + stepsBand(steps), stake);
    if (steps > 3) return;
    const cover = this.coverOf(id, hunter);
    if (cover > 0) bag.add(FIGHTER.cover + 3 * (cover - 1) + steps - 1, this.worthOf(hunter));
    bag.add(FIGHTER.trapped + 4 * (steps - 1) + ledger.exitsAt(ledger.at[id]), stake);
    if (ledger.mover[us] === id) bag.add(FIGHTER.returns + ledger.returnsLeft(us));
  }

  private hunt(foes: readonly TileId[]): void {
    const { bag, rank } = this;
    const { ledger, threat } = this.truth.reckoning;
    const nearest = (ids: readonly TileId[]): number =>
      stepsBand(Math.min(...ids.map((id) => this.stepsTo(id))));
    const strangers = foes.filter((foe) => ledger.isHidden(foe) && ledger.roves(foe));
    if (strangers.length > 0) bag.add(FIGHTER.stranger + nearest(strangers));
    if (ledger.walked[this.id] > 0) {
      const still = IDS[1 - this.us].filter((foe) => ledger.isHidden(foe) && !ledger.roves(foe));
      bag.add(FIGHTER.seeks + (rank <= SAPPER_RANK ? 0 : rank <= 6 ? 9 : 18) + nearest(still));
    }
    const victims = foes.filter(
      (foe) =>
        beats(rank, this.truth.ranks[foe]) &&
        ledger.roves(foe) &&
        (!ledger.isHidden(foe) || threat[foe][rank] < 0.15),
    );
    if (victims.length === 0) return;
    const appeal = (foe: TileId): number => this.worthOf(foe) / (this.stepsTo(foe) + 2);
    const prey = victims.reduce((best, foe) => (appeal(foe) > appeal(best) ? foe : best));
    bag
      .add(FIGHTER.prey + 9 * this.known + nearest([prey]))
      .add(FIGHTER.preyStake + nearest([prey]), this.worthOf(prey));
  }

  private touchFixed(): void {
    const { ledger, odds } = this.truth.reckoning;
    const worth = this.worthOf(this.id);
    for (const next of ADJACENT[ledger.at[this.id]]) {
      const foe = ledger.tileOf(1 - this.us, next);
      if (foe === NONE || rankMoves(this.truth.ranks[foe]) || !ledger.isHidden(foe)) continue;
      const isFlag = this.truth.ranks[foe] === FLAG_RANK;
      const sort = isFlag ? 0 : this.rank === SAPPER_RANK ? 1 : 2;
      const lure = isFlag ? Math.sqrt(odds[foe][FLAG_RANK]) : worth * (1 - odds[foe][STRONGHOLD_RANK]);
      this.bag
        .add(FIGHTER.fixed + 2 * sort + this.waits)
        .add(FIGHTER.fixedStake + sort, worth)
        .add(FIGHTER.lured + 2 * sort + this.waits, 2 * lure);
    }
  }

  private raid(foes: readonly TileId[]): void {
    const { bag, truth, id, us, rank } = this;
    const { ledger, odds } = truth.reckoning;
    const { raid, flag } = truth.routes[1 - us];
    const [steps, canRaid, sure] = [raid[ledger.at[id]], truth.canRaid(us, id), odds[flag][FLAG_RANK]];
    bag.add(FIGHTER.raid + 9 * (truth.isWalled[1 - us] ? Number(canRaid) : 2) + raidBand(steps));
    if (canRaid) {
      const guard = Math.min(
        30,
        ...foes.filter((foe) => truth.ranks[foe] >= rank).map((foe) => raid[ledger.at[foe]]),
      );
      bag.add(FIGHTER.raidOdds + raidBand(steps), 2 * sure);
      bag.add(
        FIGHTER.race + 9 * this.waits + 4 + clamp(guard - steps, -4, 4),
        (0.3 + sure) * (steps < 8 ? 1.5 : 0.7),
      );
    }
    if (rank >= SAPPER_RANK && truth.raids[1 - us] < 12)
      bag.add(FIGHTER.home + 4 + clamp(truth.raids[1 - us] - truth.routes[us].raid[ledger.at[id]], -4, 4));
  }
}
