// The inputs that are the same for all moves, and for all moves of one tile.
import { NONE } from '../../engine/core/index.ts';
import {
  ADJACENT,
  FLAG_RANK,
  RIDER_RANK,
  SAPPER_RANK,
  SPY_RANK,
  STRONGHOLD_RANK,
  TOP_RANK,
} from '../../engine/index.ts';
import { Bag, bands, clamp } from './bag.ts';
import { GAME, TILE } from './rows.ts';
import type { Actor, Survey } from './survey.ts';
import { bettersBand, IDS, quietBand, raidBand, TIER, tilesBand, turnsBand } from './terms.ts';

const KEY_RANKS = [SPY_RANK, TOP_RANK - 1, TOP_RANK];
const restBand = bands(2, 4, 10, 30, 100);

/** Who has the highest rank on the board, and who leads at the first rank after that where the armies differ. */
function topRanks(ours: readonly number[], theirs: readonly number[]): number {
  let holder: number | null = null;
  for (let rank = TOP_RANK; rank >= RIDER_RANK; rank--) {
    if (ours[rank] + theirs[rank] === 0) continue;
    const counts = holder !== null || ours[rank] * theirs[rank] > 0;
    holder ??= Number(ours[rank] > 0) + Number(theirs[rank] === 0);
    if (counts && ours[rank] !== theirs[rank]) return 3 * holder + (ours[rank] > theirs[rank] ? 2 : 1);
  }
  return 3 * (holder ?? 0);
}

/** `quiet` is the count towards a draw, out of the usual 200. */
export function describeGame(survey: Survey, quiet: number): Bag {
  const { reckoning, ledger, us, them, isWalled, intruder } = survey;
  const { standing, hidden } = ledger;
  const lead = clamp(4 * reckoning.leadOf(us), -3, 3);
  const unseen = IDS[them].filter((id) => ledger.isHidden(id));
  const still = unseen.filter((id) => ledger.walked[id] === 0).length;
  const walls = hidden[them][STRONGHOLD_RANK];
  const raid = raidBand(survey.intrusion);
  const bag = new Bag()
    .add(GAME.always)
    .spread(GAME.lead, lead, 3)
    .add(GAME.ownFighters + tilesBand(reckoning.fighters[us]))
    .add(GAME.foeFighters + tilesBand(reckoning.fighters[them]))
    .add(GAME.topRanks + topRanks(standing[us], standing[them]))
    .add(GAME.quiet + quietBand(quiet))
    .add(GAME.quietLead + quietBand(quiet), lead / 2)
    .add(GAME.stillFighters + tilesBand(Math.max(0, still - walls - 1)))
    .add(GAME.stillWalls, walls / Math.max(1, still))
    .add(GAME.strangers + tilesBand(unseen.length - still))
    .add(GAME.intrusion + (isWalled ? 0 : 9) + raid)
    .add(GAME.flagOdds, Math.max(0, ...unseen.map((id) => reckoning.odds[id][FLAG_RANK])))
    .add(GAME.flagOdds + 1, reckoning.odds[survey.routes.flag][FLAG_RANK]);
  if (intruder !== NONE) bag.add(GAME.intrusion + 18 + raid, survey.canRaid(intruder));
  if (isWalled && standing[them][SAPPER_RANK] === 0) bag.add(GAME.flagIsSafe);
  [us, them].forEach((team, place) => {
    KEY_RANKS.forEach((rank, i) =>
      bag.add(GAME.keyTiles + 9 * place + 3 * i + standing[team][rank] + hidden[team][rank]),
    );
    bag.add(GAME.sappers + 4 * place + Math.min(3, standing[team][SAPPER_RANK]));
    bag.add(GAME.riders + 4 * place + Math.min(3, standing[team][RIDER_RANK]));
    if (ledger.shuttle[team] > 2) bag.add(GAME.longShuttle + place);
  });
  return bag;
}

export function describeTile(survey: Survey, { id, rank, from, known, worth }: Actor): Bag {
  const { reckoning, ledger, us, them, ranks } = survey;
  const [odds, hidden] = [reckoning.odds[id], ledger.hidden[them]];
  let hiddenBetters = rank === TOP_RANK ? hidden[SPY_RANK] : 0;
  for (let better = rank + 1; better <= TOP_RANK; better++) hiddenBetters += hidden[better];
  const bag = new Bag()
    .add(TILE.rank + 11 * known + rank)
    .add(TILE.worth + known, worth)
    .add(TILE.betters + 6 * known + bettersBand(reckoning.betters[us][rank]))
    .add(TILE.hiddenBetters + bettersBand(hiddenBetters));
  if (ledger.walked[id] > 0) bag.add(TILE.rest + restBand(ledger.ply - ledger.lastMoved[id]));
  else bag.add(TILE.unmoved + TIER[rank]).add(TILE.unmoved + 6, 2 * odds[STRONGHOLD_RANK]);
  if (ledger.standing[them][rank] > 0) bag.add(TILE.peer + Number(hidden[rank] > 0));
  if (ledger.mover[us] === id)
    bag
      .add(TILE.streak + turnsBand(ledger.streak[us]))
      .add(TILE.chase + turnsBand(ledger.chase[us]))
      .add(TILE.pursued, Math.min(2, ledger.chase[them] / 5));
  if (ledger.slips[id] > 0) bag.add(TILE.slips + turnsBand(ledger.slips[id]));
  if (!known)
    bag
      .add(TILE.seems, reckoning.chanceOfPair(id, TOP_RANK))
      .add(TILE.seems + 1, reckoning.threat[id][6])
      .add(TILE.seems + 2, odds[rank])
      .add(TILE.seems + 3, odds[SPY_RANK]);
  for (const next of ADJACENT[from]) {
    const friend = ledger.tileOf(us, next);
    if (friend === NONE) continue;
    if (ranks[friend] === FLAG_RANK) bag.add(TILE.byFlag);
    else if (survey.exits[friend] === 0) bag.add(TILE.pensIn + TIER[ranks[friend]]);
  }
  return bag;
}
