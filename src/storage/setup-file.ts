import {
  armySquare,
  armyWithout,
  fullArmy,
  mayStandOn,
  rankOf,
  ROSTER,
  serves,
  type Army,
  type Character,
  type Mode,
  type Side,
} from '../engine/index.ts';
import type { CellPlace, SetupFault } from '../text/armies.ts';
import { readingsOf } from './decode.ts';
import { cellsOf, knownCount, ROW_LENGTH, type Cell, type Meaning } from './setup-cells.ts';

export const SETUP_LIMIT = 64 * 2 ** 10;
const ROW_COUNT = 4;

export type ReadSetup =
  { readonly ok: true; readonly army: Army } | { readonly ok: false; readonly fault: SetupFault };

interface Line {
  readonly number: number;
  readonly cells: readonly Cell[];
}

const refused = (fault: SetupFault): ReadSetup => ({ ok: false, fault });

/** Clean form: four lines of ten ids, front row first. */
export const makeSetup = (army: Army): string =>
  army.map((character, index) => character + ((index + 1) % ROW_LENGTH === 0 ? '\n' : ' ')).join('');

/** From `#` or `//` on. A spreadsheet's `#N/A` or `#REF!` is a cell, and no comment. */
const COMMENT = /^\s*"?(#(?!N\/A|[A-Z/0]+[!?])|\/\/).*|\s(#|\/\/)\s.*/;

/** The lines that say anything, without comments and rulers. */
const linesOf = (text: string): Line[] =>
  text
    .replace(/[\p{Cf}\0]/gu, '')
    .split(/\r\n|[\r\n\v\f\u2028\u2029]/)
    .map((line, index) => ({ number: index + 1, text: line.replace(COMMENT, '') }))
    .filter((line) => /[\p{L}\p{N}]/u.test(line.text))
    .map(({ number, text }) => ({ number, cells: cellsOf(text) }));

const isRow = ({ cells }: Line): boolean => knownCount(cells) > Math.max(ROW_LENGTH, cells.length) / 2;
/** Full of ranks, and still no row: column numbers, or a legend such as "Ranks: 10 9 8 …". */
const isLegend = ({ cells }: Line): boolean =>
  cells.every((cell, index) => cell.text === `${index + 1}`) ||
  (!cells[0].meaning && cells.length !== ROW_LENGTH);

/** 0 for a line that cannot be a damaged row. */
function likeness(line?: Line): number {
  const known = line ? knownCount(line.cells) : 0;
  return line?.cells.length === ROW_LENGTH ? known + 1 : known >= 3 ? known : 0;
}

/** The grid, without the titles and comments around it. */
function gridOf(lines: readonly Line[]): readonly Line[] {
  const rows = lines.filter(isRow);
  if (rows.length === 0) return lines.length === ROW_COUNT && lines.every(likeness) ? lines : [];
  while (rows.length > ROW_COUNT && isLegend(rows[0])) rows.shift();
  while (rows.length > ROW_COUNT && isLegend(rows[rows.length - 1])) rows.pop();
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

function linesOfFile(bytes: Uint8Array): Line[] {
  const sense = (lines: Line[]): number => lines.reduce((sum, line) => sum + knownCount(line.cells), 0);
  return readingsOf(bytes)
    .map(linesOf)
    .reduce((best, lines) => (sense(lines) > sense(best) ? lines : best));
}

const rankIn = (meaning: Meaning): number => ('rank' in meaning ? meaning.rank : rankOf(meaning.character));

function armyOf(
  meanings: readonly Meaning[],
  places: readonly CellPlace[],
  side: Side,
  mode: Mode,
): ReadSetup {
  const named = meanings.map((meaning) => ('character' in meaning ? meaning.character : null));
  const unnamed = armyWithout(side, named);
  const army = meanings.map((meaning): Character | null => {
    if ('character' in meaning) return meaning.character;
    const next = unnamed.findIndex((character) => rankOf(character) === meaning.rank);
    return next < 0 ? null : unnamed.splice(next, 1)[0];
  });

  const missing = [...new Set(unnamed)];
  for (const [index, meaning] of meanings.entries()) {
    const rank = rankIn(meaning);
    const peers = fullArmy(side).filter((character) => rankOf(character) === rank);
    const uniform = new Set(peers).size === 1;
    const character = named[index] ?? (uniform ? peers[0] : null);
    const alike = meanings.flatMap((other, at) =>
      (uniform || !character ? rankIn(other) === rank : named[at] === character) ? [at] : [],
    );
    const allowed = character ? ROSTER[character].count : peers.length;
    if (alike.length <= allowed) continue;
    const [cell, count] = [places[alike[allowed]], alike.length];
    return refused(
      character
        ? { code: 'cell', cell, problem: { code: 'too-many', side, character, count }, missing }
        : { code: 'too-many-of-rank', cell, rank, count, allowed, missing },
    );
  }

  const whole = army.filter((character) => character !== null);
  const barred = whole.findIndex((character, index) => !mayStandOn(mode, character, places[index].square));
  if (barred < 0) return { ok: true, army: whole };
  const cell = places[barred];
  return refused({
    code: 'cell',
    cell,
    problem: { code: 'on-gate', square: cell.square, character: whole[barred] },
  });
}

/** Reads a setup as people type it or spreadsheets save it. Only Ring mode adds a rule: its gates. */
export function readSetup(bytes: Uint8Array, side: Side, mode: Mode): ReadSetup {
  if (bytes.length > SETUP_LIMIT) return refused({ code: 'too-big', limit: SETUP_LIMIT });
  const signature = bytes.subarray(0, 4).join();
  if (signature === '80,75,3,4' || signature === '208,207,17,224') return refused({ code: 'workbook' });
  const lines = linesOfFile(bytes);
  const grid = gridOf(lines);
  if (grid.length === 0) return refused({ code: lines.length === 0 ? 'empty' : 'no-grid' });
  const uneven = grid.findIndex((line) => line.cells.length !== ROW_LENGTH);
  if (uneven >= 0) {
    const { number, cells } = grid[uneven];
    const odd = cells.find((cell) => !cell.meaning && cell.text !== '')?.text;
    return refused({ code: 'row-length', row: uneven + 1, line: number, count: cells.length, odd });
  }
  if (grid.length !== ROW_COUNT)
    return refused({ code: 'row-count', lines: grid.map((line) => line.number) });

  const meanings: Meaning[] = [];
  const places: CellPlace[] = [];
  for (const [row, line] of grid.entries())
    for (const [column, { text, meaning }] of line.cells.entries()) {
      const square = armySquare(side, places.length);
      const cell = { row: row + 1, column: column + 1, line: line.number, square };
      if (!meaning) return refused({ code: 'unknown', cell, found: text });
      if ('character' in meaning && !serves(meaning.character, side))
        return refused({ code: 'cell', cell, problem: { code: 'wrong-side', square, side, ...meaning } });
      meanings.push(meaning);
      places.push(cell);
    }
  return armyOf(meanings, places, side, mode);
}

export const readSetupText = (text: string, side: Side, mode: Mode): ReadSetup =>
  readSetup(new TextEncoder().encode(text), side, mode);
