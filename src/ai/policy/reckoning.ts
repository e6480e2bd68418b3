import { NONE, type Team } from '../../engine/core/index.ts';
import {
  FLAG_RANK,
  SAPPER_RANK,
  SPY_RANK,
  STRONGHOLD_RANK,
  TOP_RANK,
  type Step,
  type TileId,
} from '../../engine/index.ts';
import { RANKS } from '../tables.ts';
import { cluesOf, keepsOf, type Keeps } from './clues.ts';
import { Ledger } from './ledger.ts';
import { IDS, teamOfId } from './terms.ts';

/** By rank: what a tile adds to its army's strength. */
const MIGHT = [0, 0.2, 0.1, 0.17, 0.14, 0.2, 0.28, 0.42, 0.64, 0.95, 1.3];
const BALANCING_ROUNDS = 3;

const byTileAndRank = (): Float32Array[] => {
  const all = new Float32Array(100 * RANKS);
  return Array.from({ length: 100 }, (_, id) => all.subarray(id * RANKS, (id + 1) * RANKS));
};
const byTeamAndRank = (): Float32Array[] => IDS.map(() => new Float32Array(RANKS));

function normalise(odds: Float32Array): void {
  let sum = 1e-30;
  for (let rank = 0; rank < RANKS; rank++) sum += odds[rank];
  for (let rank = 0; rank < RANKS; rank++) odds[rank] /= sum;
}

/** What a spectator can work out from the ledger. Each step changes only what it must, so that training is quick. */
export class Reckoning {
  readonly ledger = new Ledger();
  /** By tile, and then by rank: the chance that it is of that rank. */
  readonly odds = byTileAndRank();
  /** The chance that an attacker of that rank beats it, and that the attacker alone falls. */
  readonly yields = byTileAndRank();
  readonly repels = byTileAndRank();
  /** The worth that such an attacker can expect to take. */
  readonly prize = byTileAndRank();
  /** The chance that it beats a tile of that rank by attacking. */
  readonly threat = byTileAndRank();
  /** By team, and then by rank: what a tile is worth, and how many enemies outrank it. */
  readonly worth = byTeamAndRank();
  readonly betters = byTeamAndRank();
  /** By team. */
  readonly fighters = [0, 0];
  readonly keeps: Keeps[] = [];
  private readonly might = [0, 0];
  /** By team, and then by rank: what made the odds fit the counts when they last changed. */
  private readonly scale = byTeamAndRank();
  private readonly factors: Float32Array;

  /** `factors` are at `clue * RANKS + rank`. */
  constructor(factors: Float32Array) {
    this.factors = factors;
    for (const team of [0, 1]) this.recount(team);
  }

  /** The log of the ratio of the armies' strengths. */
  leadOf(team: Team): number {
    return Math.log(this.might[team] / this.might[1 - team]);
  }

  /** The chance that a tile is of this rank or the next below. */
  chanceOfPair(id: TileId, rank: number): number {
    return this.odds[id][rank] + this.odds[id][rank - 1];
  }

  follow(step: Step): void {
    const { ledger } = this;
    ledger.follow(step);
    for (const team of ledger.shaken) this.recount(team);
    for (const id of ledger.stirred) {
      if (ledger.shaken.has(teamOfId(id)) || !ledger.isHidden(id)) continue;
      this.weigh(id);
      this.foresee(id);
    }
  }

  private recount(team: Team): void {
    const { ledger, odds } = this;
    const [left, scale] = [ledger.hidden[team], this.scale[team]];
    this.appraise(team);
    this.keeps[team] = keepsOf(ledger, team);
    scale.set(left);
    const hidden = IDS[team].filter((id) => ledger.isHidden(id));
    const still = hidden.filter((id) => ledger.walked[id] === 0);
    for (const id of hidden) this.weigh(id);
    if (still.length <= left[FLAG_RANK] + left[STRONGHOLD_RANK])
      for (const id of still) normalise(odds[id].fill(0, SPY_RANK, STRONGHOLD_RANK));
    for (let round = 0; round < BALANCING_ROUNDS; round++) {
      for (let rank = 0; rank < RANKS; rank++) {
        let sum = 1e-12;
        for (const id of hidden) sum += odds[id][rank];
        scale[rank] *= left[rank] / sum;
        for (const id of hidden) odds[id][rank] *= left[rank] / sum;
      }
      for (const id of hidden) normalise(odds[id]);
    }
    for (const id of IDS[team]) {
      if (ledger.at[id] === NONE) continue;
      if (!ledger.isHidden(id)) odds[id].fill(0)[ledger.shown[id]] = 1;
      this.foresee(id);
    }
  }

  /** A tile is worth more the fewer enemies can stand up to it. */
  private appraise(team: Team): void {
    const [ours, theirs, worth] = [
      this.ledger.standing[team],
      this.ledger.standing[1 - team],
      this.worth[team],
    ];
    this.might[team] = 0.15;
    this.fighters[team] = 0;
    for (let rank = TOP_RANK, betters = 0; rank >= SPY_RANK; betters += theirs[rank--]) {
      this.betters[team][rank] = betters;
      worth[rank] = 0.1 + 2.6 / (1 + 0.45 * (betters + theirs[rank] / 2)) ** 1.2;
      this.might[team] += MIGHT[rank] * ours[rank];
      this.fighters[team] += ours[rank];
    }
    if (theirs[STRONGHOLD_RANK] > 0) worth[SAPPER_RANK] += 0.7 / Math.max(1, ours[SAPPER_RANK]);
    if (theirs[TOP_RANK] > 0) worth[SPY_RANK] += 0.6;
    worth[FLAG_RANK] = 4;
    worth[STRONGHOLD_RANK] = 0.3;
  }

  private weigh(id: TileId): void {
    const odds = this.odds[id];
    odds.set(this.scale[teamOfId(id)]);
    for (const clue of cluesOf(this.ledger, id, this.keeps[teamOfId(id)]))
      for (let rank = 0; rank < RANKS; rank++) odds[rank] *= this.factors[clue * RANKS + rank];
    if (this.ledger.walked[id] > 0) odds[FLAG_RANK] = odds[STRONGHOLD_RANK] = 0;
    normalise(odds);
  }

  private foresee(id: TileId): void {
    const [odds, worth] = [this.odds[id], this.worth[teamOfId(id)]];
    const [yields, repels, prize, threat] = [
      this.yields[id],
      this.repels[id],
      this.prize[id],
      this.threat[id],
    ];
    const wall = odds[STRONGHOLD_RANK];
    for (let rank = SPY_RANK, below = 0, taken = 0; rank <= TOP_RANK; rank++) {
      yields[rank] = below += odds[rank - 1];
      prize[rank] = taken += odds[rank - 1] * worth[rank - 1];
      const above = 1 - below - odds[rank] - wall;
      threat[rank] = above < 1e-5 ? 0 : above;
      repels[rank] = threat[rank] + wall;
    }
    for (const [attacker, victim] of [
      [SAPPER_RANK, STRONGHOLD_RANK],
      [SPY_RANK, TOP_RANK],
    ]) {
      yields[attacker] += odds[victim];
      repels[attacker] -= odds[victim];
      prize[attacker] += odds[victim] * worth[victim];
    }
    threat[TOP_RANK] = odds[SPY_RANK];
  }
}
