// The things that a tile may go towards or away from. The network gives each a pull on each tile.
import { NONE } from '../../engine/core/index.ts';
import {
  FLAG_RANK,
  RIDER_RANK,
  SAPPER_RANK,
  SPY_RANK,
  STRONGHOLD_RANK,
  TOP_RANK,
  type Square,
  type TileId,
} from '../../engine/index.ts';
import { advanceOf } from '../tables.ts';
import { Bag, clamp } from './bag.ts';
import { PULL, TARGET } from './rows.ts';
import { DUEL, relationOf, type Actor, type Survey } from './survey.ts';
import { raidBand, shapeOf, stepsBand, turnsBand } from './terms.ts';

/** These go on from the relations of `survey.ts`. */
const [PROBE, KEEP, WALL, BREACH, STRONGER, WEAKER] = [5, 6, 7, 8, 9, 10];

export interface Pull {
  /** A tile. Our own Flag stands for the breach in its wall. */
  readonly target: TileId;
  readonly square: Square;
  readonly bag: Bag;
}

function describeRover(survey: Survey, id: TileId): Bag {
  const { reckoning, ledger } = survey;
  const raid = raidBand(survey.routes.raid[ledger.at[id]]);
  const bag = new Bag()
    .add(TARGET.sort + survey.knownOf(id))
    .add(TARGET.exits + survey.exits[id])
    .add(TARGET.raid + raid)
    .add(TARGET.sapper + raid, survey.canRaid(id))
    .add(TARGET.justMoved, Number(survey.justMoved(id)))
    .add(TARGET.stake, survey.menace[id]);
  if (ledger.slips[id] > 0) bag.add(TARGET.slips + turnsBand(ledger.slips[id]));
  if (survey.hunted[id] <= 3) bag.add(TARGET.hunted + Number(survey.hunted[id] > 1));
  if (!ledger.isHidden(id)) return bag.add(TARGET.rank + ledger.shown[id]);
  return bag
    .add(TARGET.odds, reckoning.chanceOfPair(id, TOP_RANK))
    .add(TARGET.odds + 1, reckoning.chanceOfPair(id, TOP_RANK - 2))
    .add(TARGET.odds + 2, reckoning.odds[id][SPY_RANK]);
}

function describeStill(survey: Survey, id: TileId): Bag {
  const odds = survey.reckoning.odds[id];
  return new Bag()
    .add(TARGET.sort + 2 + survey.knownOf(id))
    .add(TARGET.row + advanceOf(survey.them, id))
    .add(TARGET.odds, survey.reckoning.chanceOfPair(id, TOP_RANK))
    .add(TARGET.odds + 3, 2 * Math.sqrt(odds[FLAG_RANK]))
    .add(TARGET.odds + 4, odds[STRONGHOLD_RANK])
    .add(TARGET.stake + 1, 2 * Math.sqrt(survey.flagBeside(id)));
}

function describeFriend(survey: Survey, id: TileId): Bag {
  const { at } = survey.ledger;
  const [rank, bully] = [survey.ranks[id], survey.bully[id]];
  const bag = new Bag()
    .add(TARGET.sort + 4)
    .add(TARGET.friendRank + 11 * survey.knownOf(id) + rank)
    .add(TARGET.row + advanceOf(survey.us, at[id]));
  if (bully === NONE) return bag;
  const row = TARGET.menaced + survey.routes.steps[at[id]][at[bully]] - 1;
  return bag.add(row).add(row + 3, survey.worthOf(id) * survey.reckoning.threat[bully][rank]);
}

function describeBreach(survey: Survey): Bag {
  const raid = raidBand(survey.intrusion);
  return new Bag()
    .add(TARGET.sort + (survey.isWalled ? 5 : 6))
    .add(TARGET.raid + raid)
    .add(TARGET.stake + 2, 2 * survey.reckoning.odds[survey.routes.flag][FLAG_RANK])
    .add(TARGET.sapper + raid, survey.intruder === NONE ? 0 : survey.canRaid(survey.intruder));
}

/** By target: the inputs that are the same for every tile. */
export function describeTargets(survey: Survey): Map<TileId, Bag> {
  const targets = new Map([[survey.routes.flag, describeBreach(survey)]]);
  for (const id of survey.rovers) targets.set(id, describeRover(survey, id));
  for (const id of survey.still) targets.set(id, describeStill(survey, id));
  for (const id of survey.friends) targets.set(id, describeFriend(survey, id));
  return targets;
}

function pullOf(survey: Survey, { from, known }: Actor, target: TileId, sort: number): Pull {
  const square = sort === BREACH ? survey.breach : survey.ledger.at[target];
  const bag = new Bag().add(PULL.steps + 9 * sort + stepsBand(survey.routes.steps[from][square]));
  return { target, square, bag: bag.add(PULL.known + sort, sort === BREACH ? 0 : known) };
}

function towardsRovers(survey: Survey, actor: Actor, pulls: Pull[]): void {
  const { reckoning, ledger, routes } = survey;
  const { id, rank, from, known, worth } = actor;
  for (const foe of survey.rovers) {
    const [there, foeRank, wins] = [ledger.at[foe], ledger.shown[foe], reckoning.yields[foe][rank]];
    const [steps, hidden] = [routes.steps[from][there], Number(foeRank === NONE)];
    const isQuarry = hidden ? wins >= 0.75 || rank === RIDER_RANK : wins > 0 || foeRank === rank;
    if (foe !== survey.intruder && steps > (isQuarry ? 16 : hidden ? 8 : 6)) continue;
    const pull = pullOf(
      survey,
      actor,
      foe,
      rank === SPY_RANK && foeRank === TOP_RANK ? DUEL : relationOf(rank, foeRank),
    );
    const { bag } = pull;
    bag
      .add(PULL.prize + hidden, reckoning.prize[foe][rank])
      .add(PULL.risk + hidden, reckoning.threat[foe][rank] * worth);
    if (hidden) bag.add(PULL.wins + 1, wins);
    else if (!known) bag.add(PULL.bluff, 2 * reckoning.threat[id][foeRank]);
    if (wins > 0.7)
      bag
        .add(PULL.nearest + hidden, Number(steps <= survey.hunted[foe]))
        .add(PULL.guarded, survey.guardRisk(foe, rank));
    if (foe === survey.intruder)
      bag.add(PULL.headStart + clamp((survey.intrusion - routes.raid[from] + 5) >> 1, 0, 4));
    if (steps > 1 && steps <= 4) bag.add(PULL.shape + 2 * (steps % 2) + (shapeOf(from, there) % 2));
    pulls.push(pull);
  }
}

/** The tile for which a figure is highest, or `NONE`. */
function bestOf(ids: readonly TileId[], figure: (id: TileId) => number): TileId {
  let [best, most] = [NONE, -Infinity];
  for (const id of ids) {
    const value = figure(id);
    if (value > most) [best, most] = [id, value];
  }
  return best;
}

/** Too many enemies stand still to weigh each, so it takes two to try, the likeliest Flag and the nearest wall. */
function towardsStill(survey: Survey, actor: Actor, pulls: Pull[]): void {
  const { odds, prize, repels, yields } = survey.reckoning;
  const { rank, from, worth } = actor;
  const steps = survey.routes.steps[from];
  const hidden = survey.still.filter((id) => survey.ledger.isHidden(id));
  const walls = rank === SAPPER_RANK ? survey.still.filter((id) => !hidden.includes(id)) : [];
  const appeal = (id: TileId): number =>
    prize[id][rank] - repels[id][rank] * worth * (rank <= 5 ? 0.5 : 1) - 0.05 * steps[id];
  const best = bestOf(hidden, appeal);
  const keep = bestOf(hidden, (id) => odds[id][FLAG_RANK] / (steps[id] + 6));
  const chosen = [
    [best, PROBE],
    [
      bestOf(
        hidden.filter((id) => id !== best),
        appeal,
      ),
      PROBE,
    ],
    [keep !== NONE && odds[keep][FLAG_RANK] >= 0.08 ? keep : NONE, KEEP],
    [bestOf(walls, (id) => -steps[id]), WALL],
  ];
  chosen.forEach(([foe, sort], place) => {
    if (foe === NONE) return;
    const pull = pullOf(survey, actor, foe, sort);
    pull.bag
      .add(PULL.prize + 2, prize[foe][rank])
      .add(PULL.risk + 2, repels[foe][rank] * worth)
      .add(PULL.wins + 2, yields[foe][rank])
      .add(PULL.best, Number(place === 0));
    pulls.push(pull);
  });
}

function towardsFriends(survey: Survey, actor: Actor, pulls: Pull[]): void {
  const { yields } = survey.reckoning;
  const { id, rank, from, known, worth } = actor;
  const ownBully = survey.bully[id];
  for (const friend of survey.friends) {
    const [bully, friendRank] = [survey.bully[friend], survey.ranks[friend]];
    const cares = bully !== NONE || ownBully !== NONE || rank === SPY_RANK || rank >= TOP_RANK - 1;
    if (friend === id || survey.routes.steps[from][survey.ledger.at[friend]] > (cares ? 6 : 3)) continue;
    const pull = pullOf(survey, actor, friend, friendRank > rank ? STRONGER : WEAKER);
    if (bully !== NONE) pull.bag.add(PULL.avenges + known, yields[bully][rank]);
    if (ownBully !== NONE)
      pull.bag.add(PULL.saves + survey.knownOf(friend), yields[ownBully][friendRank] * (0.3 + worth));
    if (rank === SPY_RANK && friendRank >= 8) pull.bag.add(PULL.avenges + friendRank - 6);
    pulls.push(pull);
  }
}

export function describePulls(survey: Survey, actor: Actor): Pull[] {
  const home = pullOf(survey, actor, survey.routes.flag, BREACH);
  const steps = survey.routes.steps[actor.from][survey.breach];
  home.bag.add(
    PULL.race + (steps <= survey.guardSteps ? 7 : 0) + clamp((survey.intrusion - steps + 5) >> 1, 0, 6),
  );
  if (survey.intruder !== NONE) home.bag.add(PULL.wins, survey.reckoning.yields[survey.intruder][actor.rank]);
  const pulls = [home];
  for (const gather of [towardsRovers, towardsStill, towardsFriends]) gather(survey, actor, pulls);
  return pulls;
}
