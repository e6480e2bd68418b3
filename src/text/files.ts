import type { Refusal } from '../engine/index.ts';
import type { MatchProblem } from '../host/match.ts';
import { catalog, type Language } from './catalog.ts';
import { quoted } from './phrasing.ts';
import { problemText } from './problems.ts';
import { refusalText } from './refusals.ts';

/** Why a record, a saved game or a link cannot be opened. */
export type FileProblem =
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
  | MatchProblem;

export const fileWords = catalog('files');

const words = catalog('fileProblems');

export function matchProblemText(language: Language, problem: MatchProblem): string {
  if (problem.code === 'refused') return refusalText(language, problem.refusal);
  if (problem.code === 'bad-start') return problemText(language, problem.problem);
  return words[language][problem.code];
}

const sizeText = (bytes: number): string =>
  bytes >= 2 ** 20 ? `${bytes / 2 ** 20} MiB` : `${bytes / 2 ** 10} KiB`;

export function fileProblemText(language: Language, problem: FileProblem): string {
  const say = words[language];
  switch (problem.code) {
    case 'too-big':
      return say.tooBig(sizeText(problem.limit));
    case 'not-json':
      return say.notJson(problem.line);
    case 'newer':
      return say.newer(problem.version, problem.known);
    case 'bad-field': {
      const cause =
        problem.found === undefined ? say.absent(problem.key) : say.wrong(problem.key, quoted(problem.found));
      return `${cause}${problem.allowed ? say.allowed(problem.allowed) : ''}.`;
    }
    case 'illegal':
      return `${say.illegal(problem.at + 1, quoted(problem.action))} ${refusalText(language, problem.refusal)}`;
    case 'refused':
    case 'bad-start':
      return matchProblemText(language, problem);
    default:
      return say[problem.code];
  }
}
