import { makeSquare, type Square } from '../../engine/index.ts';
import { counted } from './grammar.ts';

/** `row` and `column` count within the grid, and `line` within the file, all from 1. */
export interface CellPlace {
  readonly row: number;
  readonly column: number;
  readonly line: number;
  readonly square: Square;
}

export const setupFile = {
  'no-grid': 'No army was found: a setup is 4 rows of 10 names or ranks.',
  workbook: 'This is a workbook or a document, not text. Save it as CSV, or paste its cells.',
  rowCount: (count: number, lines: string): string =>
    `The grid has ${counted(count, 'row')} (${count === 1 ? 'line' : 'lines'} ${lines}), an army has 4.`,
  rowLength: (row: number, line: number, count: number): string =>
    `Row ${row} (line ${line}) has ${counted(count, 'cell')}, a row has 10.`,
  at: ({ row, column, line, square }: CellPlace): string =>
    `Row ${row}, column ${column} (line ${line}, square ${makeSquare(square)}):`,
  blank: 'the cell is empty.',
  unknown: (found: string): string => `${found} is not a character or a rank.`,
  tooMany: (rank: string, count: number, allowed: number): string =>
    `${count} tiles of rank ${rank}, the army has ${allowed}.`,
  missing: (list: string): string => `Missing: ${list}.`,
};
