import { makeRank, type Character, type Problem } from '../engine/index.ts';
import { catalog, type Language } from './catalog.ts';
import type { CellPlace } from './en/armies.ts';
import { fileProblemText } from './files.ts';
import { names } from './names.ts';
import { quoted } from './phrasing.ts';
import { problemText } from './problems.ts';

/** Why a setup file cannot be read. `missing` is what the army lacks for having too many of another. */
export type SetupProblem =
  | { readonly code: 'empty' | 'no-grid' | 'workbook' | 'binary' | 'own-game' | 'foreign-game' }
  | { readonly code: 'too-big'; readonly limit: number }
  | { readonly code: 'row-count'; readonly lines: readonly number[] }
  | {
      readonly code: 'row-length';
      /** `null` for a whole army on one line. */
      readonly row: number | null;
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
      readonly written: string;
      readonly count: number;
      readonly allowed: number;
      readonly missing: readonly Character[];
    };

export const setupFileWords = catalog('setupFile');

export function setupProblemText(language: Language, problem: SetupProblem): string {
  const say = setupFileWords[language];
  const lacking = (missing: readonly Character[] = []): string =>
    missing.length > 0 ? ` ${say.missing(missing.map(names[language].character).join(', '))}` : '';
  switch (problem.code) {
    case 'empty':
      return fileProblemText(language, { code: 'empty' });
    case 'too-big':
      return fileProblemText(language, problem);
    case 'row-count':
      return say.rowCount(
        problem.lines.length,
        [...new Set([problem.lines[0], problem.lines.at(-1)])].join('–'),
      );
    case 'row-length':
      return (
        (problem.row === null
          ? say.listLength(problem.line, problem.count)
          : say.rowLength(problem.row, problem.line, problem.count)) +
        (problem.odd ? ` ${say.unknown(quoted(problem.odd))}` : '')
      );
    case 'unknown':
      return `${say.at(problem.cell)} ${problem.found ? say.unknown(quoted(problem.found)) : say.blank}`;
    case 'cell':
      return `${say.at(problem.cell)} ${problemText(language, problem.problem)}${lacking(problem.missing)}`;
    case 'too-many-of-rank': {
      const rank = makeRank(problem.rank);
      const named = problem.written.toUpperCase() === rank ? rank : `${rank} (${quoted(problem.written)})`;
      return `${say.at(problem.cell)} ${say.tooMany(named, problem.count, problem.allowed)}${lacking(problem.missing)}`;
    }
    default:
      return say[problem.code];
  }
}
export type { CellPlace } from './en/armies.ts';
