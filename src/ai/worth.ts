import { HOBBIT, kindFor, type Kind, type Team } from '../engine/core/index.ts';
import {
  CHARACTERS,
  isHunt,
  RIDER_RANK,
  isTilePower,
  powersOf,
  SAPPER_RANK,
  SPY_RANK,
  TOP_RANK,
  type View,
} from '../engine/index.ts';
import type { Beliefs } from './beliefs.ts';
import { WEAPONS_OF_KIND } from './powers.ts';
import { FLAG, FULL_ARMY, KINDS, MOBILE, RANK, RANKS, STRONGHOLD, TAKERS } from './tables.ts';
import type { Weights } from './weights.ts';

/** One army's prices, by kind. */
export interface Worth {
  readonly value: Float32Array;
  /** What is lost when such a tile is revealed. */
  readonly secret: Float32Array;
  readonly strength: number;
}

/** By rank: how many stand on the board. */
type Counts = readonly number[];

const TOP_PRICE = 100;
const BIG_RANK = 7;

function countRanks({ standing }: Beliefs): Counts {
  const counts = Array<number>(RANKS).fill(0);
  for (let kind = 0; kind < KINDS; kind++) counts[RANK[kind]] += standing[kind];
  return counts;
}

/** A tile counts for more the fewer enemies are left that beat or match it. */
function strengthOf(own: Counts, foe: Counts, { steepness, peers, body, reserve }: Weights): number {
  let strength = reserve;
  let above = 0;
  for (let rank = TOP_RANK; rank >= SPY_RANK; rank--) {
    const might = body + (2 / (2 + above + peers * foe[rank])) ** steepness;
    // Of several tiles that nothing can beat, the first matters most.
    if (own[rank] > 0) strength += might * (above > 0 ? own[rank] : Math.sqrt(own[rank]));
    above += foe[rank];
  }
  return strength;
}

/** What losing one tile of a rank does to the ratio of the two strengths: its own falls, and the enemy's rises. */
function lossOf(rank: number, own: Counts, foe: Counts, weights: Weights): number {
  const fewer = own.with(rank, own[rank] - 1);
  const ratio = (army: Counts): number => strengthOf(army, foe, weights) / strengthOf(foe, army, weights);
  return Math.log(ratio(own) / ratio(fewer));
}

function premiumOf(kind: Kind, weights: Weights): number {
  const combat = WEAPONS_OF_KIND[kind].at(0)?.rule.combat;
  return combat === 'shot' || combat === 'strike' ? weights[combat] : weights.power;
}

/** Prices for both teams, as `us` sees them. */
export function appraise(view: View, us: Team, beliefs: readonly Beliefs[], weights: Weights): Worth[] {
  const counts = beliefs.map(countRanks);
  const strengths = counts.map((own, team) => strengthOf(own, counts[1 - team], weights));
  const losses = counts.map((own, team) =>
    own.map((count, rank) =>
      count > 0 && rank > 0 && rank <= TOP_RANK ? lossOf(rank, own, counts[1 - team], weights) : 0,
    ),
  );
  const scale = TOP_PRICE / lossOf(TOP_RANK, FULL_ARMY, FULL_ARMY, weights);

  return beliefs.map((own, team) => {
    const foe = beliefs[1 - team];
    const lead = Math.max(0.25, Math.min(4, strengths[team] / strengths[1 - team]));
    const mystery = Math.min(1, (own.hidden - 1) / 12);
    const takers = TAKERS[team];
    const takersLeft = own.standing.reduce((sum, count, kind) => sum + count * takers[kind], 0);
    const value = new Float32Array(KINDS);
    const secret = new Float32Array(KINDS);
    for (let kind = 0; kind < KINDS; kind++) {
      if (!MOBILE[kind] || own.standing[kind] === 0) continue;
      const rank = RANK[kind];
      let points = scale * losses[team][rank] + rank / 10;
      if (powersOf(view, CHARACTERS[kind]).some(isTilePower)) points *= 1 + premiumOf(kind, weights);
      if (rank === RIDER_RANK) points += (weights.rider * foe.hidden) / 30;
      if (rank === SAPPER_RANK && foe.standing[STRONGHOLD] > 0) points += weights.sapper / counts[team][rank];
      if (rank === SPY_RANK) points += weights.spy * scale * losses[1 - team][TOP_RANK];
      // Only these can take up the Ring, so the last of them is the dearest.
      if (isHunt(view) && takers[kind]) points += weights[team === 0 ? 'hobbit' : 'nazgul'] / takersLeft;
      value[kind] = team === us ? points : points * weights.greed;
      const shown = Math.min(points, TOP_PRICE);
      const hush =
        rank === TOP_RANK
          ? weights.topSecret
          : rank === SPY_RANK
            ? weights.spySecret
            : rank < BIG_RANK && team === us
              ? weights.smallSecret
              : 1;
      secret[kind] =
        mystery *
        hush *
        (team === us ? weights.ownSecret * shown : weights.secretBase + weights.secret * shown);
    }
    value[STRONGHOLD] = weights.stronghold;
    secret[STRONGHOLD] = mystery * weights.strongholdSecret;
    // The side that is behind has more to win by a gamble on the Flag.
    value[FLAG] = (team === us ? weights.ownFlag : weights.flag) * Math.max(1, lead);
    const bearer = view.ring?.bearer && kindFor(view.ring.bearer);
    if (bearer && HOBBIT[bearer] && own.standing[bearer] > 0) {
      value[bearer] +=
        view.rules.stakes === 'all' ? value[FLAG] : weights[team === us ? 'ownBearer' : 'bearer'];
      secret[bearer] += weights.ownBearer / 6;
    }
    return { value, secret, strength: strengths[team] };
  });
}
