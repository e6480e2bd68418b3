import { NONE, type Move } from '../engine/core/index.ts';

const SIZE = 1 << 17;
export const [EXACT, LOWER, UPPER] = [0, 1, 2];

/** What the search has already found out about positions. Nothing carries over from one action to the next. */
export class Transpositions {
  readonly value = new Float64Array(SIZE);
  readonly move = new Int32Array(SIZE);
  private readonly key = new Float64Array(SIZE);
  private readonly age = new Uint32Array(SIZE);
  private readonly depth = new Uint8Array(SIZE);
  private readonly bound = new Uint8Array(SIZE);
  private now = 0;

  clear(): void {
    this.now++;
  }

  find(key: number): number {
    const slot = key & (SIZE - 1);
    return this.key[slot] === key && this.age[slot] === this.now ? slot : NONE;
  }

  /** Whether the stored value answers a search of this depth and window. */
  settles(slot: number, depth: number, alpha: number, beta: number): boolean {
    if (this.depth[slot] < depth) return false;
    const bound = this.bound[slot];
    return bound === EXACT || (bound === LOWER ? this.value[slot] >= beta : this.value[slot] <= alpha);
  }

  store(key: number, depth: number, value: number, bound: number, move: Move): void {
    const slot = key & (SIZE - 1);
    this.key[slot] = key;
    this.age[slot] = this.now;
    this.depth[slot] = depth;
    this.value[slot] = value;
    this.bound[slot] = bound;
    this.move[slot] = move;
  }
}
