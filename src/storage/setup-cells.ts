import Papa from 'papaparse';
import { CHARACTERS, makeRank, rankOf, SPY_RANK, type Character } from '../engine/index.ts';
import { everyNameOf } from '../text/every-name.ts';

export const ROW_LENGTH = 10;

/** What a cell asks for: one character, or any of a rank. */
export type Meaning = { readonly character: Character } | { readonly rank: number };

export interface Cell {
  readonly text: string;
  readonly meaning: Meaning | null;
}

/** Drops case, accents and whatever joins the words of a name. */
const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/(?<=\p{L})[\s_\p{Pd}\x96\x97]+(?=\p{L})/gu, '')
    .replace(/^(\d+)[.,]0+$/, '$1');

const FULL_NAMES: readonly (readonly [string, Character])[] = [
  ['Soldier of Gondor', 'soldier'],
  ['Gondoras kareivis', 'soldier'],
  ['Rider of Rohan', 'rider'],
  ['Rohanas jātnieks', 'rider'],
  ['Warg Rider', 'warg'],
  ['Vargu jātnieks', 'warg'],
  ['Nazgûl', 'ringwraith'],
  ['Cietoksnis', 'stronghold'],
];
const LONGEST_NAME = 3;

const MEANINGS = new Map<string, Meaning>([
  ...CHARACTERS.flatMap((character): [string, Meaning][] => [
    [plain(character), { character }],
    ...everyNameOf(character).map((name): [string, Meaning] => [plain(name), { character }]),
    [plain(makeRank(rankOf(character))), { rank: rankOf(character) }],
  ]),
  ...FULL_NAMES.map(([name, character]): [string, Meaning] => [plain(name), { character }]),
  ['1', { rank: SPY_RANK }],
]);

const WRAPPING = /[\s"'`‘’“”„«»\x84\x91-\x94]/;

function cellOf(raw: string): Cell {
  let [start, end] = [0, raw.length];
  while (start < end && WRAPPING.test(raw[start])) start++;
  while (start < end && WRAPPING.test(raw[end - 1])) end--;
  const text = raw.slice(start, end);
  return { text, meaning: text.length > 60 ? null : (MEANINGS.get(plain(text)) ?? null) };
}

export const knownCount = (cells: readonly Cell[]): number => cells.filter((cell) => cell.meaning).length;

/** Splits at any separator, and joins again the words of a name such as "Raganu karalis". */
function splitWords(line: string): Cell[] {
  const words = line
    .split(/[\s,;|]+/)
    .map(cellOf)
    .filter((word) => word.text !== '');
  if (words.length === ROW_LENGTH && knownCount(words) === ROW_LENGTH) return words;
  const cells: Cell[] = [];
  for (let at = 0; at < words.length;) {
    let length = Math.min(LONGEST_NAME, words.length - at);
    const joined = (): Cell =>
      cellOf(
        words
          .slice(at, at + length)
          .map((word) => word.text)
          .join(' '),
      );
    while (length > 1 && !joined().meaning) length--;
    cells.push(joined());
    at += length;
  }
  return cells;
}

/** Keeps an empty cell only where it stands for a missing tile: a spreadsheet pads its rows with them. */
function splitAt(delimiter: string, line: string): Cell[] {
  const cells = (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map(cellOf);
  const filled = cells.filter((cell) => cell.text !== '');
  if (filled.length >= ROW_LENGTH) return filled;
  if (cells.length === ROW_LENGTH) return cells;
  return cells.slice(cells.indexOf(filled[0]), cells.lastIndexOf(filled[filled.length - 1]) + 1);
}

/** A line's cells, by whichever separator makes the most sense of it. */
export function cellsOf(line: string): Cell[] {
  const sense = (cells: Cell[]): number => knownCount(cells) + (cells.length === ROW_LENGTH ? 1.5 : 0);
  return [
    ...['\t', ';', ','].filter((mark) => line.includes(mark)).map((mark) => splitAt(mark, line)),
    splitWords(line),
  ].reduce((best, cells) => (sense(cells) > sense(best) ? cells : best));
}
