import { NONE, type Team } from '../../engine/core/index.ts';
import { ADJACENT, type Square, type TileId } from '../../engine/index.ts';
import { beats, WALK } from '../tables.ts';
import type { Ledger } from './ledger.ts';
import { teamOfId } from './terms.ts';

/** One of the two tiles in a chase. */
export interface Runner {
  readonly team: Team;
  readonly rank: number;
  readonly square: Square;
  readonly cameFrom: Square;
  /** How often it has just crossed between those two. */
  readonly run: number;
}

export const runnerOf = (ledger: Ledger, id: TileId, rank: number): Runner => ({
  team: teamOfId(id),
  rank,
  square: ledger.at[id],
  cameFrom: ledger.cameFrom(id),
  run: ledger.runOf(id),
});

export const runTo = ({ team, rank, square, cameFrom, run }: Runner, to: Square): Runner => ({
  team,
  rank,
  square: to,
  cameFrom: square,
  run: to === cameFrom ? run + 1 : 1,
});

/** How long a chase is followed. A turn with one way out costs 1 of it, and a turn with two costs 3. */
const PATIENCE = 7;

/** Plays out a chase between two tiles while all others stand still. */
export class Chase {
  private readonly ledger: Ledger;
  private readonly ranks: Int32Array;

  /** `ranks` are by tile, with `NONE` for those that count for nothing. */
  constructor(ledger: Ledger, ranks: Int32Array) {
    this.ledger = ledger;
    this.ranks = ranks;
  }

  /** Whether threat after threat runs the prey down. If the two are adjacent, the prey is to move. */
  catches(hunter: Runner, prey: Runner): boolean {
    const { board } = this.ledger;
    const [first, second] = [board[hunter.square], board[prey.square]];
    board[hunter.square] = board[prey.square] = NONE;
    const isCaught =
      WALK[hunter.square * 100 + prey.square] === 1
        ? !this.escapes(hunter, prey, PATIENCE)
        : this.corners(hunter, prey, PATIENCE);
    board[hunter.square] = first;
    board[prey.square] = second;
    return isCaught;
  }

  private corners(hunter: Runner, prey: Runner, patience: number): boolean {
    for (const to of ADJACENT[hunter.square])
      if (
        WALK[to * 100 + prey.square] === 1 &&
        this.mayGo(hunter, to) &&
        !this.escapes(runTo(hunter, to), prey, patience)
      )
        return true;
    return false;
  }

  private escapes(hunter: Runner, prey: Runner, patience: number): boolean {
    const ways = ADJACENT[prey.square].filter((to) => to !== hunter.square && this.mayGo(prey, to));
    const left = patience - (ways.length > 1 ? 3 : 1);
    if (ways.length === 3 || (ways.length > 0 && left < 0) || this.endangers(hunter, prey.square))
      return true;
    return ways.some((to) => !this.corners(hunter, runTo(prey, to), left));
  }

  private mayGo(runner: Runner, to: Square): boolean {
    const isWornOut = to === runner.cameFrom && runner.run >= this.ledger.shuttle[runner.team];
    return this.ledger.isFree(to) && !isWornOut && !this.endangers(runner, to);
  }

  private endangers({ team, rank }: Runner, square: Square): boolean {
    for (const next of ADJACENT[square]) {
      const id = this.ledger.tileOf(1 - team, next);
      if (id !== NONE && beats(this.ranks[id], rank)) return true;
    }
    return false;
  }
}
