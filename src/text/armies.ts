import { makeRank, type Character, type Problem } from '../engine/index.ts';
import { catalog, type Language } from './catalog.ts';
import type { CellPlace } from './en/armies.ts';
import { faultText } from './files.ts';
import { names } from './names.ts';
import { quoted } from './phrasing.ts';
import { problemText } from './problems.ts';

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

const faults = catalog('setupFile');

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
export type { CellPlace } from './en/armies.ts';
