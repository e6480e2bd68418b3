import { Bag, clamp } from '../../../src/ai/policy/bag.ts';
import { bettersBand, IDS, quietBand, raidBand, tilesBand } from '../../../src/ai/policy/terms.ts';
import { rankMoves } from '../../../src/ai/tables.ts';
import type { Team } from '../../../src/engine/core/index.ts';
import {
  FLAG_RANK,
  RIDER_RANK,
  SAPPER_RANK,
  SPY_RANK,
  STRONGHOLD_RANK,
  TOP_RANK,
} from '../../../src/engine/index.ts';
import { SIDE } from './critic-rows.ts';
import type { Truth } from './truth.ts';

const LEADERS = 3;

function countRanks({ reckoning }: Truth, us: Team): Bag {
  const { standing, hidden } = reckoning.ledger;
  const [ours, theirs] = [standing[us], standing[1 - us]];
  const bag = new Bag();
  for (let rank = SPY_RANK; rank <= STRONGHOLD_RANK; rank++) {
    const unit = rank >= 7 || rank === SPY_RANK ? 0.7 : 0.3;
    const each = rank === STRONGHOLD_RANK ? 0.4 * unit : unit;
    bag
      .add(SIDE.own + rank, each * ours[rank])
      .add(SIDE.ownSeen + rank, unit * (ours[rank] - hidden[us][rank]));
    bag
      .add(SIDE.foe + rank, each * theirs[rank])
      .add(SIDE.foeSeen + rank, unit * (theirs[rank] - hidden[1 - us][rank]));
  }
  for (let rank = TOP_RANK, surplus = 0, leaders = 0; rank >= RIDER_RANK; rank--) {
    surplus += ours[rank] - theirs[rank];
    bag.add(
      SIDE.surplus + 7 * (rank - RIDER_RANK) + 3 + clamp(rank < 6 ? Math.trunc(surplus / 2) : surplus, -3, 3),
    );
    for (let i = 0; i < ours[rank] && leaders < LEADERS; i++)
      bag.add(SIDE.leaders + 6 * leaders++ + bettersBand(reckoning.betters[us][rank]));
  }
  return bag;
}

/** The game as a whole, for one side. `waits` is 0 for the side to act, and 1 for the other. */
export function describeSide(truth: Truth, us: Team, waits: number, quiet: number): Bag {
  const { reckoning, ranks } = truth;
  const { ledger } = reckoning;
  const lead = 2 * reckoning.leadOf(us);
  const bag = countRanks(truth, us)
    .add(SIDE.waits + waits)
    .add(SIDE.ownFighters + tilesBand(reckoning.fighters[us]))
    .add(SIDE.foeFighters + tilesBand(reckoning.fighters[1 - us]))
    .add(SIDE.lead, clamp(lead, -3, 3))
    .add(SIDE.quiet + quietBand(quiet))
    .add(SIDE.quietLead + quietBand(quiet), clamp(lead, -2, 2));
  [us, 1 - us].forEach((team, place) => {
    const [standing, other] = [ledger.standing[team], 1 - team];
    const still = IDS[team].filter((id) => rankMoves(ranks[id]) && !ledger.roves(id));
    bag
      .add(SIDE.sappers + 8 * place + 4 * Number(truth.isWalled[other]) + Math.min(3, standing[SAPPER_RANK]))
      .add(SIDE.flagOdds + place, 2 * reckoning.odds[truth.routes[other].flag][FLAG_RANK])
      .add(SIDE.shuttle + place, ledger.shuttle[team] - 2)
      .add(
        SIDE.spy + 2 * place + ledger.hidden[other][TOP_RANK],
        standing[SPY_RANK] * ledger.standing[other][TOP_RANK],
      )
      .add(SIDE.raid + 9 * place + raidBand(truth.raids[team]))
      .add(SIDE.still + place, still.length / 10);
  });
  return bag;
}
