import { makeRank, makeSquare, type Character, type Problem, type Square } from '../engine/index.ts';
import { catalog, countEn, countLv, type Language } from './catalog.ts';
import { faultText } from './files.ts';
import { names } from './names.ts';
import { problemText, quoted } from './problems.ts';

/** `row` and `column` count within the grid, and `line` within the file, all from 1. */
export interface CellPlace {
  readonly row: number;
  readonly column: number;
  readonly line: number;
  readonly square: Square;
}

/** Why a setup file cannot be read. `missing` is what the army lacks for having too many of another. */
export type SetupFault =
  | { readonly code: 'empty' | 'no-grid' | 'workbook' }
  | { readonly code: 'too-big'; readonly limit: number }
  | { readonly code: 'row-count'; readonly lines: readonly number[] }
  | {
      readonly code: 'row-length';
      readonly row: number;
      readonly line: number;
      readonly count: number;
      readonly odd?: string;
    }
  | { readonly code: 'unknown'; readonly cell: CellPlace; readonly found: string }
  | {
      readonly code: 'cell';
      readonly cell: CellPlace;
      readonly problem: Problem;
      readonly missing?: readonly Character[];
    }
  | {
      readonly code: 'too-many-of-rank';
      readonly cell: CellPlace;
      readonly rank: number;
      readonly count: number;
      readonly allowed: number;
      readonly missing: readonly Character[];
    };

const faults = catalog(
  {
    'no-grid': 'No army was found: a setup is 4 rows of 10 names or ranks.',
    workbook: 'This is a workbook or a document, not text. Save it as CSV, or paste its cells.',
    rowCount: (count: number, lines: string) =>
      `The grid has ${countEn(count, 'row')} (${count === 1 ? 'line' : 'lines'} ${lines}), an army has 4.`,
    rowLength: (row: number, line: number, count: number) =>
      `Row ${row} (line ${line}) has ${countEn(count, 'cell')}, a row has 10.`,
    at: ({ row, column, line, square }: CellPlace) =>
      `Row ${row}, column ${column} (line ${line}, square ${makeSquare(square)}):`,
    blank: 'the cell is empty.',
    unknown: (found: string) => `${found} is not a character or a rank.`,
    tooMany: (rank: string, count: number, allowed: number) =>
      `${count} tiles of rank ${rank}, the army has ${allowed}.`,
    missing: (list: string) => `Missing: ${list}.`,
  },
  {
    'no-grid': 'Armija nav atrasta: izvietojums ir 4 rindas, katrā 10 vārdi vai rangi.',
    workbook: 'Tā ir darbgrāmata vai dokuments, nevis teksts. Saglabā to kā CSV vai ielīmē šūnas.',
    rowCount: (count, lines) =>
      `Tabulā ir ${countLv(count, 'rinda', 'rindas')} (teksta ${lines}. rinda), bet armijā to ir 4.`,
    rowLength: (row, line, count) =>
      `${row}. rindā (teksta ${line}. rinda) ir ${countLv(count, 'šūna', 'šūnas', 'šūnu')}, bet jābūt 10.`,
    at: ({ row, column, line, square }) =>
      `${row}. rinda, ${column}. kolonna (teksta ${line}. rinda, lauciņš ${makeSquare(square)}):`,
    blank: 'šūna ir tukša.',
    unknown: (found) => `${found} nav ne tēls, ne rangs.`,
    tooMany: (rank, count, allowed) =>
      `${countLv(count, 'kauliņš', 'kauliņi')} ar rangu ${rank}, bet armijā to ir ${allowed}.`,
    missing: (list) => `Trūkst: ${list}.`,
  },
);

export function setupFaultText(language: Language, fault: SetupFault): string {
  const say = faults[language];
  const lacking = (missing: readonly Character[] = []): string =>
    missing.length > 0 ? ` ${say.missing(missing.map(names[language].character).join(', '))}` : '';
  switch (fault.code) {
    case 'empty':
      return faultText(language, { code: 'empty' });
    case 'too-big':
      return faultText(language, fault);
    case 'row-count':
      return say.rowCount(fault.lines.length, [...new Set([fault.lines[0], fault.lines.at(-1)])].join('–'));
    case 'row-length':
      return (
        say.rowLength(fault.row, fault.line, fault.count) +
        (fault.odd ? ` ${say.unknown(quoted(fault.odd))}` : '')
      );
    case 'unknown':
      return `${say.at(fault.cell)} ${fault.found ? say.unknown(quoted(fault.found)) : say.blank}`;
    case 'cell':
      return `${say.at(fault.cell)} ${problemText(language, fault.problem)}${lacking(fault.missing)}`;
    case 'too-many-of-rank':
      return `${say.at(fault.cell)} ${say.tooMany(makeRank(fault.rank), fault.count, fault.allowed)}${lacking(fault.missing)}`;
    default:
      return say[fault.code];
  }
}
