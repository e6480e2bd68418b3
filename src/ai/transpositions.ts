import { NONE, type Move } from '../engine/core/index.ts';

const SIZE = 1 << 17;
export const [EXACT, LOWER, UPPER] = [0, 1, 2];

// An entry's 32 bytes lie together, so that looking it up is one read from memory. A slot counts in 8-byte places.
const [KEY, VALUE] = [0, 1];
const [MOVE, AGE, DEPTH, BOUND] = [4, 5, 6, 7];
const slotOf = (key: number): number => (key & (SIZE - 1)) * 4;

/** What the search has already found out about positions. Nothing carries over from one action to the next. */
export class Transpositions {
  private readonly reals = new Float64Array(SIZE * 4);
  private readonly wholes = new Int32Array(this.reals.buffer);
  private now = 0;

  clear(): void {
    this.now++;
  }

  find(key: number): number {
    const slot = slotOf(key);
    return this.reals[slot + KEY] === key && this.wholes[2 * slot + AGE] === this.now ? slot : NONE;
  }

  valueAt(slot: number): number {
    return this.reals[slot + VALUE];
  }

  moveAt(slot: number): Move {
    return this.wholes[2 * slot + MOVE];
  }

  /** Whether the stored value answers a search of this depth and window. */
  settles(slot: number, depth: number, alpha: number, beta: number): boolean {
    if (this.wholes[2 * slot + DEPTH] < depth) return false;
    const bound = this.wholes[2 * slot + BOUND];
    return bound === EXACT || (bound === LOWER ? this.valueAt(slot) >= beta : this.valueAt(slot) <= alpha);
  }

  store(key: number, depth: number, value: number, bound: number, move: Move): void {
    const { reals, wholes } = this;
    const slot = slotOf(key);
    reals[slot + KEY] = key;
    reals[slot + VALUE] = value;
    wholes[2 * slot + MOVE] = move;
    wholes[2 * slot + AGE] = this.now;
    wholes[2 * slot + DEPTH] = depth;
    wholes[2 * slot + BOUND] = bound;
  }
}
