import { NONE, OUTSIDE, STEP } from '../engine/core/index.ts';
import {
  ADJACENT,
  isForbidden,
  ringsBetween,
  rowOf,
  SAPPER_RANK,
  SQUARES,
  TOP_RANK,
  type Square,
  type TileId,
} from '../engine/index.ts';
import { Layout } from './network.ts';
import { advanceOf, RANKS, WALK } from './tables.ts';

/** An enemy is told by its rank if that is known, or else by whether it has moved. */
const [STILL, ROVING] = [RANKS, RANKS + 1];
const SORTS = RANKS + 2;

const layout = new Layout();
// What a tile did with its move, by sort of enemy.
const CONFRONTED = layout.take(SORTS);
const STALKED = layout.take(SORTS);
const NEARED = layout.take(SORTS);
const HEADED = layout.take(SORTS);
const FLED = layout.take(SORTS);
const WITHDREW = layout.take(SORTS);
// What it could have done to one, when its side did something else.
const DECLINED = layout.take(SORTS);
const STOOD_NEAR = layout.take(SORTS);
/** It stood behind a friend that was left next to one. */
const BACKED = layout.take(SORTS);
const HELD_FIRE = layout.take(SORTS);
const HELD_SLIDE = layout.take(SORTS);
/** It came next to a known friend of this rank. */
const JOINED = layout.take(RANKS);
const HELD_STRIKE = layout.take(1);
const [FORWARD, SIDEWAYS, BACK, IN_A_ROW, AT_HOME] = Array.from({ length: 5 }, () => layout.take(1));
export const TALLIES = layout.size;

const RINGS = Uint8Array.from(SQUARES.flatMap((from) => SQUARES.map((to) => ringsBetween(from, to))));

/** The board as a spectator has it: the id on each square, and each tile's team and rank. */
export interface Scene {
  readonly board: Int8Array;
  readonly team: Uint8Array;
  readonly rank: Int8Array;
}

/** Counts what each hidden tile did and left undone. What the counts mean is learned (`reading.ts`). */
export class Conduct {
  /** At `id * TALLIES`. */
  readonly tallies = new Float32Array(100 * TALLIES);
  /** By tile: the steps of the game at which it first and last moved. */
  readonly firstMoved = new Int32Array(100).fill(NONE);
  readonly lastMoved = new Int32Array(100).fill(NONE);
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** Call before a quiet move is made. */
  observe(mover: TileId, from: Square, to: Square, step: number): void {
    const { board, team, rank } = this.scene;
    const [own, foes]: Square[][] = [[], []];
    for (let square = 0; square < 100; square++) {
      const id = board[square];
      if (id !== NONE) (team[id] === team[mover] ? own : foes).push(square);
    }
    for (const square of own)
      if (rank[board[square]] === NONE) this.countChances(square, foes, square === from);
    this.countBacking(
      own.map((square) => (square === from ? to : square)),
      foes,
      mover,
      to,
    );
    if (rank[mover] === NONE) this.countMove(mover, from, to, own, foes, step);
    if (this.firstMoved[mover] === NONE) this.firstMoved[mover] = step;
    this.lastMoved[mover] = step;
  }

  /** The gist of a tile's tallies: the ranks that it walked up to and left alone, and its steps forward. */
  sumUp(id: TileId): { strongestFaced: number; weakestSpared: number; hasHunted: boolean; advance: number } {
    const tally = (place: number): number => this.tallies[id * TALLIES + place];
    let [strongestFaced, weakestSpared] = [NONE, NONE];
    for (let rank = SAPPER_RANK; rank <= TOP_RANK; rank++) {
      if (tally(CONFRONTED + rank) + tally(STALKED + rank) > 0) strongestFaced = rank;
      if (weakestSpared === NONE && tally(FLED + rank) + tally(DECLINED + rank) > 0) weakestSpared = rank;
    }
    const hasHunted = tally(CONFRONTED + ROVING) + tally(CONFRONTED + STILL) > 0;
    return { strongestFaced, weakestSpared, hasHunted, advance: 2 * (tally(FORWARD) - tally(BACK)) };
  }

  private sortOf(id: TileId): number {
    const rank = this.scene.rank[id];
    return rank !== NONE ? rank : this.firstMoved[id] === NONE ? STILL : ROVING;
  }

  private countChances(square: Square, foes: readonly Square[], isMoving: boolean): void {
    const { tallies } = this;
    const { board, team } = this.scene;
    const id = board[square];
    const at = id * TALLIES;
    let neighbours = 0;
    for (const foe of foes) {
      const rings = RINGS[square * 100 + foe];
      if (rings > 2) continue;
      const sort = this.sortOf(board[foe]);
      const steps = WALK[square * 100 + foe];
      if (rings === 1) neighbours++;
      if (steps === 1) tallies[at + (isMoving ? FLED : DECLINED) + sort]++;
      else tallies[at + HELD_FIRE + sort] += 0.5;
      if (steps === 2 && !isMoving) tallies[at + STOOD_NEAR + sort] += 0.5;
    }
    if (neighbours > 1) tallies[at + HELD_STRIKE]++;
    for (let direction = 0; direction < 4; direction++) {
      const first = STEP[square * 4 + direction];
      let end = first;
      while (end !== OUTSIDE && board[end] === NONE && !isForbidden(end)) end = STEP[end * 4 + direction];
      if (end !== first && end !== OUTSIDE && board[end] !== NONE && team[board[end]] !== team[id])
        tallies[at + HELD_SLIDE + this.sortOf(board[end])] += 0.25;
    }
  }

  /** `own` has the squares of the mover's side once it has moved to `to`. */
  private countBacking(own: readonly Square[], foes: readonly Square[], mover: TileId, to: Square): void {
    const { board, rank } = this.scene;
    for (const foe of foes)
      for (const bait of ADJACENT[foe]) {
        if (!own.includes(bait)) continue;
        for (const square of ADJACENT[bait]) {
          const id = square === to ? mover : board[square];
          if (own.includes(square) && rank[id] === NONE)
            this.tallies[id * TALLIES + BACKED + this.sortOf(board[foe])] +=
              this.firstMoved[bait === to ? mover : board[bait]] === NONE ? 0.3 : 1;
        }
      }
  }

  private countMove(
    id: TileId,
    from: Square,
    to: Square,
    own: readonly Square[],
    foes: readonly Square[],
    step: number,
  ): void {
    const { tallies } = this;
    const { board, team, rank } = this.scene;
    const at = id * TALLIES;
    for (const foe of foes) {
      const sort = this.sortOf(board[foe]);
      const [before, after] = [WALK[from * 100 + foe], WALK[to * 100 + foe]];
      if (after === 1) tallies[at + CONFRONTED + sort]++;
      else if (after < before && after === 2) tallies[at + STALKED + sort]++;
      else if (after < before && after === 3) tallies[at + NEARED + sort] += 0.5;
      else if (after > before && before > 1 && before <= 3) tallies[at + WITHDREW + sort] += 0.5;
      else if (before > 3) tallies[at + HEADED + sort] += (before - after) / before / (sort < RANKS ? 1 : 10);
    }
    for (const friend of own)
      if (rank[board[friend]] !== NONE && WALK[to * 100 + friend] === 1)
        tallies[at + JOINED + rank[board[friend]]]++;
    const ahead = (rowOf(to) - rowOf(from)) * (team[id] === 0 ? 1 : -1);
    tallies[at + (ahead > 0 ? FORWARD : ahead < 0 ? BACK : SIDEWAYS)] += 0.5;
    if (this.lastMoved[id] === step - 2) tallies[at + IN_A_ROW] += 0.5;
    if (advanceOf(team[id], to) < 3) tallies[at + AT_HOME] += 0.5;
  }
}
