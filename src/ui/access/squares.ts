import {
  FILE_LETTERS,
  fileOf,
  isForbidden,
  isGate,
  isKnown,
  isMobile,
  makeSquare,
  rankOf,
  rowOf,
  squareAt,
  SQUARES,
  tileAt,
  type Mode,
  type Side,
  type Square,
  type ViewTile,
  fallenRing,
  isBearer,
} from '../../engine/index.ts';
import type { Board, Marks, SceneProps } from '../../scene/props.ts';
import { accessWords } from '../../text/access.ts';
import { cardWords } from '../../text/cards.ts';
import type { Language } from '../../text/catalog.ts';
import { names } from '../../text/names.ts';
import { guessName } from '../learn/guesses.ts';

/** The same things that the scene is given, so that the words can tell no more than the picture. */
export interface Sight extends Pick<SceneProps, 'guesses'> {
  readonly board: Board;
  readonly mode: Mode;
  readonly marks: Marks;
}

const MARKS = ['moves', 'attacks', 'targets', 'picked', 'suggested', 'last'] as const;

function tileWords(language: Language, tile: ViewTile, { board, guesses }: Sight): (string | false)[] {
  const [words, card] = [accessWords[language], cardWords[language]];
  if (!isKnown(tile)) {
    const guess = guessName(language, guesses[tile.id]);
    return [card.hidden(tile.side), tile.moved && words.moved, guess !== null && card.guessed(guess)];
  }
  const { character } = tile;
  return [
    names[language].character(character),
    isMobile(character) && card.rank(rankOf(character)),
    names[language].side[tile.side],
    isBearer(board, tile) && words.bearer,
    tile.revealed ? card.known : tile.moved && words.moved,
  ];
}

/** A square's name, what stands on it, and its marks. */
export function squareLabel(language: Language, square: Square, sight: Sight): string {
  const words = accessWords[language];
  const tile = tileAt(sight.board, square);
  const bare = isForbidden(square) ? names[language].forbiddenZone : words.empty;
  return [
    makeSquare(square),
    ...(tile ? tileWords(language, tile, sight) : [bare]),
    fallenRing(sight.board) === square && words.fallenRing,
    sight.mode === 'ring' && isGate(square) && words.gate,
    ...MARKS.map((mark) => sight.marks[mark]?.includes(square) && words.mark[mark]),
  ]
    .filter(Boolean)
    .join(', ');
}

/** The squares as they lie before that seat: the far row first, each from left to right. */
export function rowsFrom(seat: Side): Square[][] {
  const rows = Array.from({ length: 10 }, (_, row) => SQUARES.slice(row * 10, row * 10 + 10));
  return seat === 'good' ? rows.reverse() : rows.map((row) => row.reverse());
}

/** Steps to the right and away from the player. */
const STEPS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-9, 0],
  End: [9, 0],
  PageUp: [0, 9],
  PageDown: [0, -9],
};

const onBoard = (line: number): number => Math.min(9, Math.max(0, line));

/** Where a key takes the cursor, or `null` if it is no such key. A letter picks the file, and a digit the row. */
export function cursorAfter(key: string, square: Square, seat: Side): Square | null {
  const [file, row] = [fileOf(square), rowOf(square)];
  const step = STEPS[key];
  const sign = seat === 'good' ? 1 : -1;
  if (step) return squareAt(onBoard(file + sign * step[0]), onBoard(row + sign * step[1]));
  // 0 is row 10, so typing "e10" passes through e1 and ends on e10.
  if (/^\d$/.test(key)) return squareAt(file, (Number(key) + 9) % 10);
  return key.length === 1 ? squareAt(FILE_LETTERS.indexOf(key.toLowerCase()), row) : null;
}

/** The first of `choices` after the cursor in reading order, going round at the end. */
export function nextChoice(choices: readonly Square[], cursor: Square, order: readonly Square[]): Square {
  const after = order.indexOf(cursor) + 1;
  return [...order.slice(after), ...order.slice(0, after)].find((each) => choices.includes(each)) ?? cursor;
}
