import type { Square } from '../engine/index.ts';

/** A bit for each square, in four words, as a core keeps each team's mobile tiles. */
export type SquareSet = Int32Array;

export const emptySet = (): SquareSet => new Int32Array(4);

export function add(set: SquareSet, square: Square): void {
  set[square >> 5] |= 1 << square;
}

/** Adds the squares next to those of four words. It also adds a few across the board's edge, which is harmless. */
export function addAround(set: SquareSet, a: number, b: number, c: number, d: number): void {
  set[0] |= within(a) | fromAbove(b);
  set[1] |= within(b) | fromAbove(c) | fromBelow(a);
  set[2] |= within(c) | fromAbove(d) | fromBelow(b);
  set[3] |= within(d) | fromBelow(c);
}

const within = (word: number): number => (word << 1) | (word >>> 1) | (word << 10) | (word >>> 10);
const fromAbove = (word: number): number => (word << 31) | (word << 22);
const fromBelow = (word: number): number => (word >>> 31) | (word >>> 22);

export function addAll(set: SquareSet, other: SquareSet): void {
  for (let word = 0; word < 4; word++) set[word] |= other[word];
}

export function setOf(squares: readonly Square[]): SquareSet {
  const set = emptySet();
  for (const square of squares) add(set, square);
  return set;
}
