import { fileOf, rowOf, squareAt, SQUARES, type Square } from '../square.ts';

/** One cell past the board. It always holds a wall, so walks need no bounds check. */
export const OUTSIDE = 100;

const DIRECTIONS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
] as const;

/** `STEP[square * 4 + direction]` is the next square that way, or `OUTSIDE`. */
export const STEP = Uint8Array.from(
  SQUARES.flatMap((square) =>
    DIRECTIONS.map(([file, row]) => squareAt(fileOf(square) + file, rowOf(square) + row) ?? OUTSIDE),
  ),
);

/**
 * Numbers every border and corner so that a move crosses one unbroken range: borders along rows from 0,
 * along files from 100, and corners from 200. Gives the range's first number.
 */
export function firstCrossing(from: Square, to: Square): number {
  const file = Math.min(fileOf(from), fileOf(to));
  const row = Math.min(rowOf(from), rowOf(to));
  if (rowOf(from) === rowOf(to)) return row * 10 + file;
  return fileOf(from) === fileOf(to) ? 100 + file * 10 + row : 200 + row * 10 + file;
}
