// Splits one line of a setup file into cells.
import Papa from 'papaparse';
import type { Alphabet, Meaning } from './setup-alphabets.ts';

export const ROW_LENGTH = 10;
export const ROW_COUNT = 4;
export const CELL_COUNT = ROW_LENGTH * ROW_COUNT;
const LONGEST_NAME = 3;

export interface Cell {
  readonly text: string;
  readonly meaning: Meaning | null;
}

const WRAPPING = /[\s"'`‘’“”„«»\x84\x91-\x94[\](){}]/;
const SEPARATORS = /[\s,;|/[\](){}\u2500-\u259f]+/;

function cellOf(raw: string, alphabet: Alphabet): Cell {
  let [start, end] = [0, raw.length];
  while (start < end && WRAPPING.test(raw[start])) start++;
  while (start < end && WRAPPING.test(raw[end - 1])) end--;
  const text = raw.slice(start, end);
  return { text, meaning: alphabet(text) };
}

export const knownCount = (cells: readonly Cell[]): number => cells.filter((cell) => cell.meaning).length;

/** A row written without separators, such as "7B849B5789", as its cells. Any other word stays whole. */
function spelledOut(word: Cell, alphabet: Alphabet): Cell[] {
  if (word.meaning || word.text.length < 8 || word.text.length > 2 * CELL_COUNT) return [word];
  const cells = (word.text.match(/10|./gu) ?? []).map((symbol) => cellOf(symbol, alphabet));
  return knownCount(cells) >= 0.8 * cells.length ? cells : [word];
}

/** Splits at any separator, and joins again the words of a name such as "Raganu karalis". */
function splitWords(line: string, alphabet: Alphabet): Cell[] {
  const words = line
    .split(SEPARATORS)
    .map((word) => cellOf(word, alphabet))
    .filter((word) => word.text !== '')
    .flatMap((word) => spelledOut(word, alphabet));
  if ([ROW_LENGTH, CELL_COUNT].includes(words.length) && knownCount(words) === words.length) return words;
  const cells: Cell[] = [];
  for (let at = 0; at < words.length;) {
    let length = Math.min(LONGEST_NAME, words.length - at);
    const joined = (): Cell =>
      cellOf(
        words
          .slice(at, at + length)
          .map((word) => word.text)
          .join(' '),
        alphabet,
      );
    while (length > 1 && !joined().meaning) length--;
    cells.push(joined());
    at += length;
  }
  return cells;
}

/** Keeps an empty cell only where it stands for a missing tile: a spreadsheet pads its rows with them. */
function splitAt(delimiter: string, line: string, alphabet: Alphabet): Cell[] {
  const cells = (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map((raw) => cellOf(raw, alphabet));
  const filled = cells.filter((cell) => cell.text !== '');
  if (knownCount(filled) >= ROW_LENGTH) return filled;
  if (cells.length === ROW_LENGTH) return cells;
  return cells.slice(cells.indexOf(filled[0]), cells.lastIndexOf(filled[filled.length - 1]) + 1);
}

/** A line's cells, by whichever separator makes the most sense of it. */
export function cellsOf(line: string, alphabet: Alphabet): Cell[] {
  // Tiles named in a note must not count, or "Spy stays home" would be split into words.
  const sense = (cells: Cell[]): number =>
    Math.min(knownCount(cells), cells.length > 3 * ROW_LENGTH ? CELL_COUNT : ROW_LENGTH) +
    (cells.length === ROW_LENGTH ? 1.5 : 0);
  return [
    ...['\t', ';', ',', '|']
      .filter((mark) => line.includes(mark))
      .map((mark) => splitAt(mark, line, alphabet)),
    splitWords(line, alphabet),
  ].reduce((best, cells) => (sense(cells) > sense(best) ? cells : best));
}
