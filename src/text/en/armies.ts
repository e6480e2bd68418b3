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
  binary: 'This is not text. It may be a file of another Stratego program: write the army as 4 rows of 10.',
  'own-game': 'This is a whole game, not an army. Import it under Games.',
  'foreign-game': 'This is a game file of another Stratego program. Paste one army from it, as 4 rows of 10.',
  upsideDown:
    'The Flag is in the front row, so this army may be upside down. The first row is read as the front.',
  listLength: (line: number, count: number): string =>
    `Line ${line} has ${counted(count, 'cell')}, an army has 40.`,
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
