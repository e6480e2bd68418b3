/** `row * 10 + file`, both from 0: a1 is 0, j1 is 9 and j10 is 99. */
export type Square = number;

export const SQUARES: readonly Square[] = Array.from({ length: 100 }, (_, square) => square);
export const FILE_LETTERS = 'abcdefghij';

export const fileOf = (square: Square): number => square % 10;
export const rowOf = (square: Square): number => (square / 10) | 0;
export const squareAt = (file: number, row: number): Square | null =>
  file >= 0 && file < 10 && row >= 0 && row < 10 ? row * 10 + file : null;

export const makeSquare = (square: Square): string => `${FILE_LETTERS[fileOf(square)]}${rowOf(square) + 1}`;

export function parseSquare(text: string): Square | null {
  const match = /^([a-j])(10|[1-9])$/.exec(text.trim().toLowerCase());
  return match ? squareAt(FILE_LETTERS.indexOf(match[1]), Number(match[2]) - 1) : null;
}

/** c5 d5 g5 h5 c6 d6 g6 h6 */
export const FORBIDDEN: readonly Square[] = [42, 43, 46, 47, 52, 53, 56, 57];
/** d10 e10 f10 g10 */
export const GATES: readonly Square[] = [93, 94, 95, 96];

export const isForbidden = (square: Square): boolean => FORBIDDEN.includes(square);
export const isGate = (square: Square): boolean => square >= 93 && square <= 96;

/** Steps between two squares on an empty board; adjacent squares are 1 apart. */
export const stepsBetween = (a: Square, b: Square): number =>
  Math.abs(fileOf(a) - fileOf(b)) + Math.abs(rowOf(a) - rowOf(b));

/** Neighbours are 1 apart, and squares within reach at most 2. */
export const ringsBetween = (a: Square, b: Square): number =>
  Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(rowOf(a) - rowOf(b)));

export const byFileThenRow = (a: Square, b: Square): number => fileOf(a) - fileOf(b) || a - b;

const around = (near: (a: Square, b: Square) => boolean): readonly (readonly Square[])[] =>
  SQUARES.map((a) => SQUARES.filter((b) => a !== b && !isForbidden(b) && near(a, b)).sort(byFileThenRow));

/** These three leave out the Forbidden Zone. */
export const ADJACENT = around((a, b) => stepsBetween(a, b) === 1);
export const NEIGHBOURS = around((a, b) => ringsBetween(a, b) === 1);
export const WITHIN_REACH = around((a, b) => ringsBetween(a, b) <= 2);
