import type { Team } from '../../engine/core/index.ts';
import { ADJACENT, FLAG_RANK, isForbidden, SQUARES, type Square } from '../../engine/index.ts';
import { rankMoves } from '../tables.ts';
import type { Ledger } from './ledger.ts';
import { IDS, teamOfId } from './terms.ts';

const NO_WAY = 120;
/** The extra steps for passing a tile that has never moved: for the side itself, and for a sapper who raids it. */
const TOLLS = { fixed: [10, 0], friend: [2, 2], enemy: [4, 1] };

function stepsFrom(source: Square, tolls: Uint8Array): Uint8Array {
  const steps = new Uint8Array(100).fill(NO_WAY);
  const queue = [source];
  steps[source] = 0;
  for (const square of queue) {
    const further = steps[square] + 1 + (square === source ? 0 : tolls[square]);
    for (const next of ADJACENT[square]) {
      if (further >= steps[next]) continue;
      steps[next] = further;
      queue.push(next);
    }
  }
  return steps;
}

/** How far things are for one side, round the tiles that have never moved. */
export class Routes {
  /** By square, and then by square. */
  readonly steps: readonly Uint8Array[];
  readonly flag: Square;
  /** By square: a raider's steps to this side's Flag. */
  raid: Uint8Array;
  private readonly ledger: Ledger;
  private readonly tolls = new Uint8Array(100);
  private readonly raidTolls = new Uint8Array(100);

  /** `ranks` are by tile, and only those of `us` are read. */
  constructor(ledger: Ledger, us: Team, ranks: Int32Array) {
    this.ledger = ledger;
    this.flag = IDS[us].find((id) => ranks[id] === FLAG_RANK) ?? IDS[us][0];
    for (const id of IDS.flat().filter((square) => this.isBlocked(square)))
      [this.tolls[id], this.raidTolls[id]] =
        TOLLS[teamOfId(id) !== us ? 'enemy' : rankMoves(ranks[id]) ? 'friend' : 'fixed'];
    this.steps = SQUARES.map((from) =>
      isForbidden(from) ? new Uint8Array(100) : stepsFrom(from, this.tolls),
    );
    this.raid = stepsFrom(this.flag, this.raidTolls);
  }

  /** Catches up with the ledger. */
  update(): void {
    for (let via = 0; via < 100; via++) {
      if (this.tolls[via] === 0 || this.isBlocked(via)) continue;
      this.tolls[via] = this.raidTolls[via] = 0;
      const onward = this.steps[via];
      for (const steps of this.steps)
        for (let to = 0; to < 100; to++) steps[to] = Math.min(steps[to], steps[via] + onward[to]);
      this.raid = stepsFrom(this.flag, this.raidTolls);
    }
  }

  private isBlocked(square: Square): boolean {
    return this.ledger.board[square] === square && this.ledger.walked[square] === 0;
  }
}
