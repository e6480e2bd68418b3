import { NONE } from '../../engine/core/index.ts';
import {
  ADJACENT,
  fileOf,
  FLAG_RANK,
  RIDER_RANK,
  SAPPER_RANK,
  SPY_RANK,
  STRONGHOLD_RANK,
  TOP_RANK,
  type Square,
  type TileId,
} from '../../engine/index.ts';
import { advanceOf, beats, rankMoves, WALK } from '../tables.ts';
import { Bag, clamp } from './bag.ts';
import { runnerOf, runTo, type Runner } from './chase.ts';
import { STANCE } from './rows.ts';
import { DUEL, HUNTER, LINES, PEER, PREY, relationOf, STRANGER, type Actor, type Survey } from './survey.ts';
import { axisOf, BESIDE, DIAGONAL, placeOf, SCREENED, shapeOf, TIER, TWO_IN_LINE } from './terms.ts';

/** Above this chance of beating an enemy, he counts as prey. */
const LIKELY = 0.6;
const BOTH_AXES = 3;

/** The inputs for how a tile would stand on a square. It must be off the ledger's board meanwhile. */
export class Stance {
  readonly bag = new Bag();
  private readonly survey: Survey;
  private readonly actor: Actor;
  private readonly square: Square;
  /** The enemy that it has taken there, or `NONE`. */
  private readonly taken: TileId;
  private readonly runner: Runner;
  /** The enemy who threatens it most, his steps from it and his chance of winning. */
  private bully = NONE;
  private bullySteps = 1;
  private peril = 0;
  /** The best chance that an adjacent enemy has. */
  private danger = 0;
  private victims = 0;

  constructor(survey: Survey, actor: Actor, square: Square) {
    const { ledger, us, them } = survey;
    [this.survey, this.actor, this.square] = [survey, actor, square];
    this.taken = ledger.tileOf(them, square);
    const start = runnerOf(ledger, actor.id, actor.rank);
    this.runner = square === actor.from ? start : runTo(start, square);
    if (this.taken !== NONE) this.runner = { ...this.runner, run: 0 };
    this.bag
      .add(STANCE.place + placeOf(us, square))
      .add(STANCE.row + 10 * TIER[actor.rank] + advanceOf(us, square));
    for (const foe of survey.rovers) {
      const steps = survey.routes.steps[square][ledger.at[foe]];
      if (steps <= 3 && foe !== this.taken) this.face(foe, steps);
    }
    if (this.victims > 1) this.bag.add(STANCE.fork);
    for (const friend of survey.harried) this.checkEscape(friend);
    this.lookAlongLines();
    this.touchStillEnemies();
    this.touchFriends();
    this.weighPeril();
    this.guardFlag();
  }

  private shapeTo(there: Square): number {
    const { square, survey } = this;
    const shape = shapeOf(square, there);
    if (shape === TWO_IN_LINE) return survey.ledger.isFree((square + there) / 2) ? shape : SCREENED;
    if (shape !== DIAGONAL) return shape;
    const across = fileOf(there) - fileOf(square);
    return survey.ledger.isFree(square + across) || survey.ledger.isFree(there - across) ? shape : SCREENED;
  }

  /** An enemy who is taken to beat this rank. */
  private hunter(foe: TileId, rank: number): Runner {
    const { ledger } = this.survey;
    const guess = rank === TOP_RANK ? SPY_RANK : Math.min(TOP_RANK, rank + 2);
    return runnerOf(ledger, foe, ledger.isHidden(foe) ? guess : ledger.shown[foe]);
  }

  private face(foe: TileId, steps: number): void {
    const { bag, survey } = this;
    const { reckoning, ledger } = survey;
    const { id, rank, known, worth } = this.actor;
    const [shape, foeRank] = [this.shapeTo(ledger.at[foe]), ledger.shown[foe]];
    const [peril, prize] = [reckoning.threat[foe][rank], reckoning.prize[foe][rank]];
    const isDuel = beats(foeRank, rank) && beats(rank, foeRank);
    const relation = isDuel ? DUEL : relationOf(rank, foeRank);
    const row = 6 * (5 * known + relation) + shape;
    bag.add(STANCE.near + row);
    if (relation === STRANGER) {
      bag.add(STANCE.stake + row, peril * worth);
      bag.add(STANCE.risk + 6 * known + shape, peril).add(STANCE.prize + 6 * known + shape, prize);
      if (steps <= 2 && known) {
        if (Math.max(ledger.chased[foe], ledger.neared[foe]) >= rank) bag.add(STANCE.tells + steps - 1);
        if (Math.min(ledger.fled[foe], ledger.spared[foe]) <= rank) bag.add(STANCE.tells + steps + 1);
      }
    } else {
      bag.add(STANCE.stake + row, relation === PREY || isDuel ? prize : worth);
      const bluff = relation === HUNTER ? 0 : relation === PEER ? 1 : 2;
      if (!known) bag.add(STANCE.bluff + 6 * bluff + shape, 2 * reckoning.threat[id][foeRank]);
    }
    const isPressed = steps === 2 && shape !== SCREENED && peril > 0.08 && rank !== RIDER_RANK;
    if (isPressed && survey.chase.catches(this.hunter(foe, rank), this.runner)) {
      const caught = STANCE.caught + 4 * known + 2 * survey.knownOf(foe);
      bag.add(caught, peril).add(caught + 1, 2 * peril * worth);
    }
    if (shape <= DIAGONAL && reckoning.yields[foe][rank] > LIKELY) this.stalk(foe, steps, shape);
    if (steps === 1) {
      this.danger = Math.max(this.danger, peril);
      if (survey.justMoved(foe))
        bag.add(STANCE.foeReturns + ledger.returnsLeft(survey.them) + (peril > 0.5 ? 3 : 0));
    }
    if (shape !== SCREENED && peril / steps > this.peril / this.bullySteps)
      [this.bully, this.bullySteps, this.peril] = [foe, steps, peril];
  }

  private stalk(foe: TileId, steps: number, shape: number): void {
    const { bag, survey } = this;
    const { ledger } = survey;
    const { rank, worth } = this.actor;
    const [prize, guarded] = [survey.reckoning.prize[foe][rank], survey.guardRisk(foe, rank)];
    const prey = runnerOf(
      ledger,
      foe,
      ledger.isHidden(foe) ? Math.max(SPY_RANK, rank - 2) : ledger.shown[foe],
    );
    if (ledger.shown[foe] !== RIDER_RANK && survey.chase.catches(this.runner, prey)) {
      const catches = STANCE.catches + 4 * (steps - 1) + 2 * survey.knownOf(foe);
      bag.add(catches).add(catches + 1, 2 * prize);
    }
    bag.add(STANCE.preyExits + 4 * shape + survey.exits[foe], 0.3 + prize);
    bag
      .add(STANCE.preyGuard + shape, prize * (1 - guarded))
      .add(STANCE.preyGuard + 3 + shape, guarded * worth);
    if (shape !== BESIDE) return;
    this.victims++;
    const ways = ADJACENT[prey.square].filter(
      (to) => to !== this.square && ledger.isFree(to) && !this.isCovered(to, foe),
    );
    const axes = ways.reduce((bits, to) => bits | (1 << axisOf(prey.square, to)), 0);
    bag.add(STANCE.pins + (ways.length === 0 ? 0 : axes === BOTH_AXES ? 2 : 1), 0.3 + prize);
    if (prey.run >= ledger.shuttle[survey.them] && ledger.isFree(prey.cameFrom))
      bag.add(STANCE.pins + (ways.length <= 1 ? 3 : 4), 0.3 + prize);
  }

  /** Whether another tile of ours could take this enemy on a square. */
  private isCovered(square: Square, foe: TileId): boolean {
    const { ledger, reckoning, ranks, us } = this.survey;
    return ADJACENT[square].some((next) => {
      const friend = ledger.tileOf(us, next);
      return friend !== NONE && reckoning.yields[foe][ranks[friend]] > LIKELY;
    });
  }

  /** By standing here it may cover a hunted friend, or bar his way out. */
  private checkEscape(friend: TileId): void {
    const { survey, square, actor } = this;
    const { ledger } = survey;
    const [bully, rank] = [survey.bully[friend], survey.ranks[friend]];
    if (friend === actor.id || bully === this.taken || WALK[square * 100 + ledger.at[friend]] > 3) return;
    ledger.board[square] = actor.id;
    const isCaught = survey.chase.catches(this.hunter(bully, rank), {
      ...runnerOf(ledger, friend, rank),
      run: 0,
    });
    ledger.board[square] = this.taken;
    if (!isCaught) return;
    const peril = survey.reckoning.threat[bully][rank] * (ledger.isHidden(friend) ? 0.6 : 1);
    this.bag.add(STANCE.friendCaught, peril).add(STANCE.friendCaught + 1, 2 * peril * survey.worthOf(friend));
  }

  /** What a Rider could slide at from here, and whether an enemy's could slide at this tile. */
  private lookAlongLines(): void {
    const { bag } = this;
    const { ledger, reckoning, them } = this.survey;
    const { rank, known } = this.actor;
    for (const line of LINES[this.square]) {
      let end = 0;
      while (end < line.length - 1 && ledger.isFree(line[end])) end++;
      const foe = end > 0 ? ledger.tileOf(them, line[end]) : NONE;
      if (foe === NONE) continue;
      const slides = reckoning.odds[foe][RIDER_RANK];
      if (rank === SPY_RANK) bag.add(STANCE.lines + (known ? 9 : 6), slides);
      else if (rank !== RIDER_RANK) bag.add(STANCE.lines + (rank >= 8 ? 7 : 8), known ? 0 : slides);
      else if (ledger.isHidden(foe))
        bag
          .add(STANCE.lines + Number(ledger.walked[foe] === 0))
          .add(STANCE.lines + 2, reckoning.prize[foe][rank])
          .add(STANCE.lines + 3, 2 * reckoning.threat[foe][7]);
      else if (ledger.shown[foe] <= RIDER_RANK) bag.add(STANCE.lines + 3 + ledger.shown[foe]);
    }
  }

  private touchStillEnemies(): void {
    const { bag } = this;
    const { ledger, reckoning, them } = this.survey;
    const { rank, known, worth } = this.actor;
    let [count, safe] = [0, 1];
    for (const next of ADJACENT[this.square]) {
      const foe = ledger.tileOf(them, next);
      if (foe === NONE || ledger.roves(foe)) continue;
      if (!ledger.isHidden(foe)) {
        bag.add(STANCE.still + (rank === SAPPER_RANK ? 6 : 7));
        continue;
      }
      count++;
      safe *= 1 - reckoning.threat[foe][rank];
      bag
        .add(STANCE.hope, reckoning.prize[foe][rank])
        .add(STANCE.hope + 1, 2 * reckoning.odds[foe][FLAG_RANK])
        .add(STANCE.hope + 2, reckoning.repels[foe][rank] * worth);
    }
    const row = STANCE.still + 3 * known;
    bag
      .add(row, count)
      .add(row + 1, 1 - safe)
      .add(row + 2, (1 - safe) * worth);
  }

  /** If an enemy takes a tile of rank `victim`, the chance that one of rank `avenger` takes him. */
  private revenge(foe: TileId, victim: number, avenger: number, forTrade: number): number {
    const [odds, threat] = [this.survey.reckoning.odds[foe], this.survey.reckoning.threat[foe]];
    if (avenger === SPY_RANK) return odds[TOP_RANK] / threat[victim];
    if (avenger <= victim) return 0;
    return (
      1 - ((avenger === TOP_RANK ? 0 : threat[avenger]) + (1 - forTrade) * odds[avenger]) / threat[victim]
    );
  }

  private touchFriends(): void {
    const { bag, survey } = this;
    const { ledger, ranks, us } = survey;
    const { rank, known } = this.actor;
    for (const next of ADJACENT[this.square]) {
      const friend = ledger.tileOf(us, next);
      if (friend === NONE) continue;
      const [theirs, seen] = [ranks[friend], survey.knownOf(friend)];
      if (!rankMoves(theirs)) {
        bag.add(STANCE.friend + (theirs === STRONGHOLD_RANK ? 8 : 9));
        continue;
      }
      bag.add(
        STANCE.friend +
          4 * seen +
          (theirs === SPY_RANK ? 3 : theirs > rank + 1 ? 0 : theirs >= rank - 1 ? 1 : 2),
      );
      const bully = survey.bully[friend];
      if (bully === NONE || bully === this.taken) continue;
      const stake = survey.worthOf(friend) * survey.reckoning.threat[bully][theirs] * (seen ? 1 : 0.6);
      const avenged = this.revenge(bully, theirs, rank, 1);
      const row = STANCE.shield + 3 * (2 * known + seen) + survey.routes.steps[next][ledger.at[bully]] - 1;
      bag.add(row, avenged * (0.4 + stake)).add(row + 12, (1 - avenged) * stake);
      const ways = ADJACENT[next].filter(
        (to) => to !== this.square && ledger.isFree(to) && WALK[to * 100 + ledger.at[bully]] > 1,
      );
      if (ways.length <= 1) bag.add(STANCE.blocks + ways.length, stake);
    }
  }

  private isSafe(square: Square): boolean {
    const { ledger, reckoning, them } = this.survey;
    return !ADJACENT[square].some((next) => {
      const foe = ledger.tileOf(them, next);
      return foe !== NONE && foe !== this.taken && reckoning.threat[foe][this.actor.rank] > 0.5;
    });
  }

  private weighPeril(): void {
    const { bag, survey, square, bully, bullySteps, peril, danger } = this;
    const { ledger } = survey;
    const { rank, known, worth } = this.actor;
    const exits = ADJACENT[square].filter((to) => ledger.isFree(to) && (bully === NONE || this.isSafe(to)));
    if (bully === NONE) return void bag.add(STANCE.exits + 4 * exits.length, 0.5);
    const stake = peril * (0.2 + worth);
    const axes = exits.reduce((bits, to) => bits | (1 << axisOf(square, to)), 0);
    bag
      .add(STANCE.exits + 4 * exits.length + bullySteps, stake)
      .add(STANCE.axes + (axes === BOTH_AXES ? 0 : bullySteps), stake);
    if (danger > 0)
      bag.add(
        STANCE.danger + 4 * known + [0.15, 0.5, 0.95].filter((edge) => danger > edge).length,
        0.3 + worth,
      );
    if (bullySteps > 2) return;
    let [cover, isCoverSeen, mayBluff] = [0, 0, false];
    for (const next of ADJACENT[square]) {
      const friend = ledger.tileOf(survey.us, next);
      if (friend === NONE) continue;
      mayBluff ||= ledger.isHidden(friend);
      const avenged = rankMoves(survey.ranks[friend])
        ? this.revenge(bully, rank, survey.ranks[friend], 0.6)
        : 0;
      if (avenged > cover) [cover, isCoverSeen] = [avenged, survey.knownOf(friend)];
    }
    const row = STANCE.cover + 4 * (2 * known + bullySteps - 1);
    bag
      .add(row + isCoverSeen, cover * peril)
      .add(row + 2, (1 - cover) * stake)
      .add(row + 3, mayBluff ? stake : 0);
  }

  private guardFlag(): void {
    const { bag, survey, square } = this;
    const { intruder, intrusion } = survey;
    const home = survey.routes.steps[square][survey.breach];
    if (home <= 6) bag.add(STANCE.home + home);
    if (intrusion <= 9 && intruder !== this.taken && this.actor.rank >= SAPPER_RANK)
      bag.add(STANCE.homeRace + 4 + clamp(intrusion - home, -4, 4), survey.canRaid(intruder, 0.2));
    const line = survey.flagLines.get(square);
    if (line !== undefined && survey.ledger.standing[survey.them][RIDER_RANK] > 0)
      bag.add(STANCE.bars + line);
  }
}
