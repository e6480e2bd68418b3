import type { Refusal } from '../engine/index.ts';
import type { MatchProblem } from '../host/match.ts';
import { catalog, type Language } from './catalog.ts';
import { quoted } from './phrasing.ts';
import { problemText } from './problems.ts';
import { refusalText } from './refusals.ts';

/** Why a record, a saved game or a link cannot be opened. */
export type FileFault =
  | {
      readonly code:
        'missing' | 'empty' | 'foreign' | 'not-a-record' | 'bad-link' | 'unreadable' | 'unfinished';
    }
  | { readonly code: 'too-big'; readonly limit: number }
  | { readonly code: 'not-json'; readonly line: number | null }
  | { readonly code: 'newer'; readonly version: number; readonly known: number }
  | { readonly code: 'bad-field'; readonly key: string; readonly found: unknown; readonly allowed?: string }
  /** `at` counts from 0. */
  | { readonly code: 'illegal'; readonly at: number; readonly action: string; readonly refusal: Refusal }
  | { readonly code: 'objection'; readonly objection: MatchProblem };

export const fileWords = catalog('files');

const words = catalog('fileProblems');

export function objectionText(language: Language, objection: MatchProblem): string {
  if (objection.code === 'refused') return refusalText(language, objection.refusal);
  if (objection.code === 'bad-start') return problemText(language, objection.problem);
  return words[language][objection.code];
}

const sizeText = (bytes: number): string =>
  bytes >= 2 ** 20 ? `${bytes / 2 ** 20} MiB` : `${bytes / 2 ** 10} KiB`;

export function faultText(language: Language, fault: FileFault): string {
  const say = words[language];
  switch (fault.code) {
    case 'too-big':
      return say.tooBig(sizeText(fault.limit));
    case 'not-json':
      return say.notJson(fault.line);
    case 'newer':
      return say.newer(fault.version, fault.known);
    case 'bad-field': {
      const cause =
        fault.found === undefined ? say.absent(fault.key) : say.wrong(fault.key, quoted(fault.found));
      return `${cause}${fault.allowed ? say.allowed(fault.allowed) : ''}.`;
    }
    case 'illegal':
      return `${say.illegal(fault.at + 1, quoted(fault.action))} ${refusalText(language, fault.refusal)}`;
    case 'objection':
      return objectionText(language, fault.objection);
    default:
      return say[fault.code];
  }
}
