// Finds the grid among a setup file's lines, takes off its margins, and reads which way up it is.
import type { Alphabet } from './setup-alphabets.ts';
import { CELL_COUNT, cellsOf, knownCount, ROW_COUNT, ROW_LENGTH, type Cell } from './setup-cells.ts';

export interface Line {
  readonly number: number;
  readonly cells: readonly Cell[];
}

export interface Grid {
  /** As they stand in the file. */
  readonly rows: readonly Line[];
  readonly backFirst: boolean;
  /** Its squares are named, and run from the owner's right to left. */
  readonly mirrored: boolean;
  /** The file leaves no doubt which row is the front. */
  readonly saysFront: boolean;
}

/** From `#` or `//` on. A spreadsheet's `#N/A` or `#REF!` is a cell, and no comment. */
const COMMENT = /^\s*"?(#(?!N\/A|[A-Z/0]+[!?])|\/\/).*|\s(#|\/\/)\s.*/;

/** The lines that say anything, without comments and rulers. */
const linesOf = (texts: readonly string[], alphabet: Alphabet): Line[] =>
  texts
    .map((line, index) => ({ number: index + 1, text: line.replace(COMMENT, '') }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text) && !columnLetters(text))
    .map(({ number, text }) => ({ number, cells: cellsOf(text, alphabet) }));

const columnLetters = (text: string): string | undefined =>
  /^(abcdefghij|jihgfedcba)$/.exec(text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''))?.[0];

const isRow = ({ cells }: Line): boolean =>
  knownCount(cells) > Math.min(ROW_LENGTH - 1, Math.max(ROW_LENGTH, cells.length) / 2);

/** Full of ranks, and still no row: column numbers, or a legend such as "Ranks: 10 9 8 …". */
function isLegend({ cells }: Line): boolean {
  const tiles = cells.filter((cell) => cell.meaning);
  const numbered = (first: number): boolean => cells.every((cell, at) => cell.text === `${at + first}`);
  const isEachOnce = new Set(tiles.map((cell) => cell.text)).size === tiles.length;
  return numbered(0) || numbered(1) || (isEachOnce && !cells[0].meaning && cells.length !== ROW_LENGTH);
}

/** 0 for a line that cannot be a damaged row. */
function likeness(line?: Line): number {
  const known = line ? knownCount(line.cells) : 0;
  return line?.cells.length === ROW_LENGTH ? known + 1 : known >= 3 ? known : 0;
}

/** The rows, without the titles and comments around them. */
function rowsAmong(lines: readonly Line[]): readonly Line[] {
  const rows = lines.filter(isRow);
  if (rows.length === 0) return lines.length === ROW_COUNT && lines.every(likeness) ? lines : [];
  while (rows.length > ROW_COUNT && isLegend(rows[0])) rows.shift();
  while (rows.length > ROW_COUNT && isLegend(rows[rows.length - 1])) rows.pop();
  if (rows.length === ROW_COUNT) return rows;
  let [first, last] = [lines.indexOf(rows[0]), lines.indexOf(rows[rows.length - 1])];
  // A row too damaged to pass for one still belongs to the grid, so that its fault is named.
  while (last - first + 1 < ROW_COUNT) {
    const [above, below] = [likeness(lines[first - 1]), likeness(lines[last + 1])];
    if (above + below === 0) break;
    if (above > below) first--;
    else last++;
  }
  return lines.slice(first, last + 1);
}

/** The `length` cells that hold the most tiles, if what lies to either side is a note and not more tiles. */
function withoutNotes(cells: readonly Cell[], length: number): readonly Cell[] {
  const known = (start: number): number => knownCount(cells.slice(start, start + length));
  let best = 0;
  for (let start = 1; start + length <= cells.length; start++) if (known(start) > known(best)) best = start;
  const isNote = (margin: readonly Cell[]): boolean =>
    margin.length === 0 || knownCount(margin) < margin.length;
  const hasNotes = isNote(cells.slice(0, best)) && isNote(cells.slice(best + length));
  return hasNotes ? cells.slice(best, best + length) : cells;
}

/** An army that is not set out in rows: all on one line, or a tile on each. */
function rowsOfList(lines: readonly Line[]): Line[] | null {
  const long = lines.filter(({ cells }) => knownCount(cells) > 3 * ROW_LENGTH);
  const single = lines.filter(({ cells }) => cells.length === 1 && cells[0].meaning);
  const list =
    long.length === 1
      ? withoutNotes(long[0].cells, CELL_COUNT).map((cell) => ({ cell, number: long[0].number }))
      : single.map(({ cells, number }) => ({ cell: cells[0], number }));
  if (list.length !== CELL_COUNT) return long.length === 1 ? long : null;
  return Array.from({ length: ROW_COUNT }, (_, row) => ({
    number: list[row * ROW_LENGTH].number,
    cells: list.slice(row * ROW_LENGTH, (row + 1) * ROW_LENGTH).map(({ cell }) => cell),
  }));
}

const numberIn = (cell?: Cell): number =>
  Number(/^\D{0,6}?(\d\d?)\D{0,7}$/.exec(cell?.text ?? '')?.[1] ?? NaN);

/** Takes off a column that counts the rows, at the left or the right. */
function withoutNumbers(
  rows: readonly Line[],
  edge: 'left' | 'right',
): { rows: readonly Line[]; numbers?: number[] } {
  const parts = rows.map(({ cells }) => {
    const inward = edge === 'left' ? cells : cells.toReversed();
    const at = inward.findIndex((cell) => cell.meaning || !Number.isNaN(numberIn(cell)));
    const rest = inward.slice(at + 1);
    return { number: numberIn(inward[at]), cells: edge === 'left' ? rest : rest.toReversed() };
  });
  const numbers = parts.map(({ number }) => number);
  const counts = (step: number): boolean => numbers.every((number, at) => number === numbers[0] + at * step);
  const spare = parts.filter(({ cells }) => knownCount(cells) >= ROW_LENGTH).length;
  if (rows.length < 3 || !(counts(1) || counts(-1)) || spare <= rows.length / 2) return { rows };
  return { rows: rows.map(({ number }, at) => ({ number, cells: parts[at].cells })), numbers };
}

const FRONT = /\bfront\b|priekš/i;
const BACK = /\b(back|rear)\b|aizmugur/i;

/** What the words beside, above or below the first and last rows say, if they agree. */
function labelledBackFirst(texts: readonly string[], rows: readonly Line[]): boolean | null {
  const [first, last] = [rows[0].number, rows[rows.length - 1].number];
  const votes = texts.flatMap((text, index) => {
    const order =
      /\b(front|back)(?: row| rank)? (?:is )?(?:at the )?(first|top|last|bottom|to back|to front)\b/i.exec(
        text,
      );
    if (order) return /^back/i.test(order[1]) !== /last|bottom/i.test(order[2]);
    if (FRONT.test(text) === BACK.test(text)) return [];
    // Elsewhere the word may be part of a title or a remark, such as "Flag at the back".
    const words = text.match(/\p{L}{3,}/gu) ?? [];
    const isLabel = (word: string): boolean =>
      FRONT.test(word) || BACK.test(word) || /^(row|rank|line|rinda)$/i.test(word);
    const row = rows.find(({ number }) => number === index + 1);
    const tiles = row?.cells.map((cell) => cell.text).join(' ') ?? '';
    if (first === last || !words.every((word) => isLabel(word) || tiles.includes(word))) return [];
    if (index + 1 <= first) return BACK.test(text);
    return index + 1 > rows[rows.length - 2].number ? FRONT.test(text) : [];
  });
  return new Set(votes).size === 1 ? votes[0] : null;
}

export function gridOf(texts: readonly string[], alphabet: Alphabet): Grid {
  const lines = linesOf(texts, alphabet);
  const left = withoutNumbers(rowsOfList(lines) ?? rowsAmong(lines), 'left');
  const right = withoutNumbers(left.rows, 'right');
  const rows = right.rows.map(({ number, cells }) => ({ number, cells: withoutNotes(cells, ROW_LENGTH) }));
  const labelled = rows.length === ROW_COUNT ? labelledBackFirst(texts, rows) : null;
  const numbers = left.numbers ?? right.numbers;
  if (!numbers) return { rows, backFirst: labelled ?? false, mirrored: false, saysFront: labelled !== null };

  // The numbers are the board's, so the front is the row nearer its middle.
  const isFarSide = numbers[0] > 5;
  const letters = texts.map(columnLetters).find(Boolean);
  return {
    rows,
    backFirst: labelled ?? numbers[0] > numbers[1] === isFarSide,
    mirrored: letters !== undefined && letters.startsWith('a') === isFarSide,
    // 1 to 4 might only number a list.
    saysFront: labelled !== null || numbers[0] > 1,
  };
}
