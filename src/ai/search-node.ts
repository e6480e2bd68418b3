import {
  cellId,
  cellRank,
  forgetRepetition,
  holdsTile,
  moveAim,
  moveFrom,
  NONE,
  REVEALED,
  RUN_LIMIT,
  travel,
  type Cell,
  type Core,
  type Move,
} from '../engine/core/index.ts';
import { SQUARES, TOP_RANK, type Square, type TileId } from '../engine/index.ts';

export const GONE = 255;
export const WHOLE = 255;

/**
 * A position inside the search. A battle with a hidden tile does not branch: it scores its expected gain, the
 * board takes its likeliest outcome, and the survivor counts for only as much as it is likely to be there.
 */
export class SearchNode {
  readonly core: Core;
  private readonly notes = new Uint8Array(500);
  /** By tile: its square, or `GONE`. */
  readonly at = this.notes.subarray(0, 100);
  /** By tile: the chance that it is still there, out of `WHOLE`. */
  readonly presence = this.notes.subarray(100, 200);
  /** By hidden enemy: the rank that it has shown itself to be above, in this line of play. */
  readonly floor = this.notes.subarray(200, 300);
  /** By enemy: whether its chance of an attack has been counted already. */
  readonly spent = this.notes.subarray(300, 400);
  /** By hidden enemy: the lowest rank of ours that it has had its chance to take, or 0. */
  readonly tried = this.notes.subarray(400, 500);
  /** Tells apart positions that differ only in the notes above. */
  salt = 0;
  /** The tile that has the Ring, when the searching side can tell. */
  bearer: TileId = NONE;
  /** Where the move just played removed the bearer, until the search has passed the Ring on. */
  dropped: Square = NONE;

  constructor(core: Core) {
    this.core = core.clone();
    this.at.fill(GONE);
    this.presence.fill(WHOLE);
    for (const square of SQUARES) {
      const cell = core.cells[square];
      if (!holdsTile(cell)) continue;
      this.at[cellId(cell)] = square;
      if (core.bears(cell)) this.bearer = cellId(cell);
    }
  }

  copyFrom(other: SearchNode): this {
    this.core.copyFrom(other.core);
    this.notes.set(other.notes);
    this.salt = other.salt;
    this.bearer = other.bearer;
    this.dropped = NONE;
    return this;
  }

  /** One number for the position, the side to act and what the repetition rules remember. */
  key(): number {
    const { fingerprint, turn, runs, runLength, wears } = this.core;
    const good = runLength[0] && runs[0] * 4 + Math.min(runLength[0], 3);
    const evil = runLength[1] && runs[RUN_LIMIT] * 4 + Math.min(runLength[1], 3);
    return fingerprint + this.salt + good * 7919 + evil * 104_729 + (turn + wears * 2) * 15_485_863;
  }

  /** Whether an enemy's chance of taking this tile, if it is a known one, has been counted already. */
  hasTried(attacker: Cell, target: Cell): boolean {
    const rank = this.tried[cellId(attacker)];
    return rank > 0 && (target & REVEALED) !== 0 && cellRank(target) >= rank && cellRank(target) <= TOP_RANK;
  }

  remove(square: Square): void {
    const id = cellId(this.core.take(square));
    this.at[id] = GONE;
    if (id === this.bearer) this.dropped = square;
  }

  shift(from: Square, to: Square): void {
    this.at[cellId(this.core.cells[from])] = to;
    this.core.relocate(from, to, 'step');
  }

  /** Plays a move onto an empty square. Nothing hidden bears on it, so the referee's own code does. */
  travel(move: Move): void {
    this.at[cellId(this.core.cells[moveFrom(move)])] = moveAim(move);
    travel(this.core, move);
  }

  /** Ends a turn that was no quiet move. In the search it also stands for any move far from the fighting. */
  endTurn(): void {
    forgetRepetition(this.core);
    this.core.repeat = NONE;
    this.core.turn = 1 - this.core.turn;
  }
}
