import { NONE, STEP, OUTSIDE, type Team } from '../../engine/core/index.ts';
import {
  ADJACENT,
  FLAG_RANK,
  isForbidden,
  RIDER_RANK,
  SAPPER_RANK,
  SPY_RANK,
  SQUARES,
  STRONGHOLD_RANK,
  TOP_RANK,
  type Square,
  type TileId,
} from '../../engine/index.ts';
import { rankMoves } from '../tables.ts';
import { Chase } from './chase.ts';
import type { Ledger } from './ledger.ts';
import type { Reckoning } from './reckoning.ts';
import type { Routes } from './routes.ts';
import { IDS } from './terms.ts';

function lineFrom(square: Square, direction: number): Square[] {
  const next = STEP[square * 4 + direction];
  return next === OUTSIDE || isForbidden(next) ? [] : [next, ...lineFrom(next, direction)];
}

/** By square: the lines that a Rider could take from it. */
export const LINES = SQUARES.map((square) =>
  [0, 1, 2, 3].map((direction) => lineFrom(square, direction)).filter((line) => line.length > 0),
);

const FAR_OFF = 99;

/** What an enemy is to a tile. A duel is the Spy and a rank 10, where whoever attacks wins. */
export const [PREY, PEER, HUNTER, STRANGER, DUEL] = [0, 1, 2, 3, 4];

export const relationOf = (rank: number, foeRank: number): number =>
  foeRank === NONE ? STRANGER : foeRank < rank ? PREY : foeRank === rank ? PEER : HUNTER;

/** A tile that can act this turn. */
export interface Actor {
  readonly id: TileId;
  readonly rank: number;
  readonly from: Square;
  /** 1 if the enemy knows it, or 0. */
  readonly known: number;
  readonly worth: number;
}

/** One side's look round the board at the start of its turn. */
export class Survey {
  readonly reckoning: Reckoning;
  readonly ledger: Ledger;
  readonly routes: Routes;
  readonly us: Team;
  readonly them: Team;
  /** By tile: its rank where this side knows it, or `NONE`. */
  readonly ranks: Int32Array;
  readonly chase: Chase;
  /** Enemies that are known to move, and those of the others that can be reached or may be the Flag. */
  readonly rovers: TileId[] = [];
  readonly still: TileId[] = [];
  /** Our tiles that are in play, and those of them that an enemy is two steps from taking. */
  readonly friends: TileId[] = [];
  readonly harried: TileId[] = [];
  /** By tile. */
  readonly exits: number[] = [];
  /** By tile of ours: the enemy who threatens it most, or `NONE`. */
  readonly bully: TileId[] = [];
  /** By rover: the most that it threatens, and the steps to our nearest tile that would beat it. */
  readonly menace: number[] = [];
  readonly hunted: number[] = [];
  /** By square on an open line to our Flag: 1 if an enemy who may be a Rider is on that line, or 0. */
  readonly flagLines = new Map<Square, number>();
  readonly isWalled: boolean;
  /** The nearest enemy who may be able to reach our Flag, his steps, and the square beside it that he would come by. */
  intruder: TileId = NONE;
  intrusion = FAR_OFF;
  breach: Square;
  /** The steps from our nearest guard to the breach. */
  guardSteps = FAR_OFF;

  /** `own` are the ranks by tile, and only those of `us` are read. */
  constructor(reckoning: Reckoning, routes: Routes, us: Team, own: Int32Array) {
    const { ledger } = reckoning;
    routes.update();
    [this.reckoning, this.ledger, this.routes, this.us, this.them] = [reckoning, ledger, routes, us, 1 - us];
    this.ranks = ledger.shown.slice();
    for (const id of IDS[us]) this.ranks[id] = own[id];
    this.chase = new Chase(ledger, this.ranks);
    const gaps = LINES[routes.flag].filter(([next]) => !this.holdsOwnWall(next));
    this.isWalled = gaps.length === 0;
    for (const line of gaps) this.markLine(line);
    for (const id of IDS[this.them]) if (ledger.at[id] !== NONE) this.sortEnemy(id);
    this.breach = routes.flag;
    if (this.intruder !== NONE) {
      const steps = routes.steps[ledger.at[this.intruder]];
      this.breach = ADJACENT[routes.flag].reduce((best, next) => (steps[next] < steps[best] ? next : best));
    }
    for (const id of IDS[us]) if (ledger.at[id] !== NONE && rankMoves(own[id])) this.sortFriend(id);
  }

  actorOn(from: Square): Actor {
    const id = this.ledger.board[from];
    return { id, rank: this.ranks[id], from, known: this.knownOf(id), worth: this.worthOf(id) };
  }

  knownOf(id: TileId): number {
    return Number(!this.ledger.isHidden(id));
  }

  worthOf(friend: TileId): number {
    return this.reckoning.worth[this.us][this.ranks[friend]];
  }

  justMoved(foe: TileId): boolean {
    return this.ledger.mover[this.them] === foe;
  }

  /** The chance that an enemy could take our Flag if he got there, and `doubt` more while it is walled in. */
  canRaid(foe: TileId, doubt: number = 0): number {
    return this.isWalled ? doubt + this.reckoning.odds[foe][SAPPER_RANK] : 1;
  }

  /** The chance that a tile of this rank, having taken an enemy, is taken back. */
  guardRisk(foe: TileId, rank: number): number {
    let safe = 1;
    for (const next of ADJACENT[this.ledger.at[foe]]) {
      const guard = this.ledger.tileOf(this.them, next);
      if (guard !== NONE) safe *= 1 - this.reckoning.threat[guard][rank];
    }
    return 1 - safe;
  }

  /** The chance that the enemy's Flag is next to one of its tiles that has never moved. */
  flagBeside(foe: TileId): number {
    let chance = 0;
    for (const next of ADJACENT[foe])
      if (this.ledger.tileOf(this.them, next) === next) chance += this.reckoning.odds[next][FLAG_RANK];
    return chance;
  }

  private holdsOwnWall(square: Square): boolean {
    const id = this.ledger.tileOf(this.us, square);
    return id !== NONE && this.ranks[id] === STRONGHOLD_RANK;
  }

  /** A line that one tile of ours bars counts as open, since that tile may leave. */
  private markLine(line: readonly Square[]): void {
    const { ledger } = this;
    let bars = 0;
    const end = line.findIndex(
      (square) =>
        ledger.tileOf(this.them, square) !== NONE ||
        this.holdsOwnWall(square) ||
        (!ledger.isFree(square) && ++bars > 1),
    );
    const foe = end < 0 ? NONE : ledger.tileOf(this.them, line[end]);
    const isAimedAt = foe !== NONE && this.reckoning.odds[foe][RIDER_RANK] > 0;
    for (const square of end < 0 ? line : line.slice(0, end)) this.flagLines.set(square, Number(isAimedAt));
  }

  private sortEnemy(id: TileId): void {
    const { ledger } = this;
    this.exits[id] = ledger.exitsAt(ledger.at[id]);
    if (!ledger.roves(id)) {
      if (ledger.freedAt[id] !== NONE || this.reckoning.odds[id][FLAG_RANK] > 0.12) this.still.push(id);
      return;
    }
    this.rovers.push(id);
    this.menace[id] = 0;
    this.hunted[id] = FAR_OFF;
    const steps = this.routes.raid[ledger.at[id]];
    if (this.canRaid(id) > 0.01 && steps < this.intrusion) [this.intruder, this.intrusion] = [id, steps];
  }

  private sortFriend(id: TileId): void {
    const { ledger, reckoning } = this;
    const [rank, steps] = [this.ranks[id], this.routes.steps[ledger.at[id]]];
    const exits = (this.exits[id] = ledger.exitsAt(ledger.at[id]));
    const allure = !ledger.isHidden(id) ? 1 : ledger.walked[id] > 0 ? 0.6 : 0.3;
    let [bully, worst] = [NONE, 0];
    for (const foe of this.rovers) {
      const apart = steps[ledger.at[foe]];
      if (reckoning.yields[foe][rank] > 0.7 && (exits > 0 || apart === 1))
        this.hunted[foe] = Math.min(this.hunted[foe], apart);
      if (apart > 3) continue;
      const peril = (reckoning.threat[foe][rank] * allure) / apart;
      if (peril > worst) [bully, worst] = [foe, peril];
      this.menace[foe] = Math.max(this.menace[foe], peril * this.worthOf(id));
    }
    this.bully[id] = bully;
    if (worst > 0.14 && rank !== RIDER_RANK && steps[ledger.at[bully]] === 2) this.harried.push(id);
    if (rank >= SAPPER_RANK && exits > 0) this.guardSteps = Math.min(this.guardSteps, steps[this.breach]);
    if (ledger.roves(id) || bully !== NONE || rank >= TOP_RANK - 1 || rank === SPY_RANK)
      this.friends.push(id);
  }
}
