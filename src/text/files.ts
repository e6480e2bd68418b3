import type { Refusal } from '../engine/index.ts';
import type { Objection } from '../host/match.ts';
import { catalog, type Language } from './catalog.ts';
import { problemText, quoted } from './problems.ts';
import { refusalText } from './refusals.ts';

/** Why a record, a saved game or a link cannot be opened. */
export type FileFault =
  | { readonly code: 'missing' | 'empty' | 'not-a-record' | 'bad-link' | 'unreadable' | 'unfinished' }
  | { readonly code: 'too-big'; readonly limit: number }
  | { readonly code: 'not-json'; readonly line: number | null }
  | { readonly code: 'newer'; readonly version: number; readonly known: number }
  | { readonly code: 'bad-field'; readonly key: string; readonly found: unknown; readonly allowed?: string }
  /** `at` counts from 0. */
  | { readonly code: 'illegal'; readonly at: number; readonly action: string; readonly refusal: Refusal }
  | { readonly code: 'objection'; readonly objection: Objection };

/** The ways into the lists, which are themselves loaded on demand. */
export const fileWords = catalog(
  { games: 'Games', armies: 'Armies', replay: 'Replay', share: 'Share' },
  { games: 'Spēles', armies: 'Armijas', replay: 'Atkārtojums', share: 'Kopīgot' },
);

const words = catalog(
  {
    'not-started': 'The game has not started: both armies must stand first.',
    'army-stands': 'That army already stands on the board.',
    stale: 'The game has moved on, so that action was not played.',
    'wrong-result': 'The recorded result is not one that the recorded actions lead to.',
    missing: 'That game is not saved in this browser.',
    empty: 'There is nothing to read: it is empty.',
    unfinished: 'This game is not over. A replay shows every tile, so only a finished game has one.',
    unreadable: 'The file could not be read.',
    'not-a-record': 'This is not a game record: its "format" is not "lotr-stratego/game".',
    'bad-link': 'The link is damaged or cut short. Ask for the whole link again.',
    tooBig: (limit: string) => `It is larger than ${limit}, the most that is read.`,
    notJson: (line: number | null) =>
      `It is damaged or is not a game: its text is not valid JSON${line ? ` (line ${line})` : ''}.`,
    newer: (version: number, known: number) =>
      `It comes from a newer version of the game (format ${version}; this one reads ${known}), and is left untouched.`,
    absent: (key: string) => `"${key}" is missing`,
    wrong: (key: string, found: string) => `"${key}" cannot be ${found}`,
    allowed: (allowed: string) => `; it may be ${allowed}`,
    illegal: (number: number, action: string) => `Action ${number} (${action}) is illegal.`,
  },
  {
    'not-started': 'Spēle vēl nav sākusies: vispirms jāizvieto abas armijas.',
    'army-stands': 'Šī armija jau stāv uz galda.',
    stale: 'Spēle jau ir pavirzījusies tālāk, tāpēc šis gājiens netika izdarīts.',
    'wrong-result': 'Pierakstītais rezultāts neatbilst pierakstītajiem gājieniem.',
    missing: 'Šī spēle šajā pārlūkā nav saglabāta.',
    empty: 'Nav ko lasīt: saturs ir tukšs.',
    unfinished:
      'Šī spēle nav beigusies. Atkārtojumā redzami visi kauliņi, tāpēc tas ir tikai pabeigtai spēlei.',
    unreadable: 'Failu neizdevās nolasīt.',
    'not-a-record': 'Tas nav spēles pieraksts: tā "format" nav "lotr-stratego/game".',
    'bad-link': 'Saite ir bojāta vai nepilnīga. Palūdz to atsūtīt vēlreiz.',
    tooBig: (limit) => `Saturs ir lielāks par atļautajiem ${limit}.`,
    notJson: (line) =>
      `Saturs ir bojāts vai nav spēle: teksts nav derīgs JSON${line ? ` (${line}. rinda)` : ''}.`,
    newer: (version, known) =>
      `Tas ir no jaunākas spēles versijas (formāts ${version}, bet šī lasa ${known}) un ir atstāts neskarts.`,
    absent: (key) => `Trūkst lauka "${key}"`,
    wrong: (key, found) => `Lauks "${key}" nevar būt ${found}`,
    allowed: (allowed) => `; atļauts: ${allowed}`,
    illegal: (number, action) => `${number}. gājiens (${action}) nav atļauts.`,
  },
);

export function objectionText(language: Language, objection: Objection): string {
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
