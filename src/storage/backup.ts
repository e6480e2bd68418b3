import * as z from 'zod/mini';
import { check, failed, newerThan, parseJson, type Checked, type FileProblem } from './checked.ts';
import { readingsOf } from './decode.ts';
import { essence } from './game-list.ts';
import { gameIds, newGameId, readGame, saveGame, storedText } from './games.ts';
import type { KeyValueStorage } from './key-value.ts';
import { addResult, parseResult, readResults } from './results.ts';
import { parseSave, replaySave } from './save-format.ts';
import type { SavedGame } from './saved-game.ts';

// Every game and result of one browser, in one file.

const FORMAT = 'lotr-stratego/backup';
const VERSION = 1;
/** More than any browser lets a page store. */
export const BACKUP_LIMIT = 16 * 2 ** 20;

const BACKUP = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  games: z.array(z.unknown()),
  results: z.record(z.string(), z.unknown()),
});

const storedGames = (storage: KeyValueStorage): SavedGame[] =>
  gameIds(storage)
    .map((id) => readGame(storage, id))
    .flatMap((read) => (read.ok ? [read.game] : []));

export const makeBackup = (storage: KeyValueStorage): string =>
  `${JSON.stringify({
    format: FORMAT,
    version: VERSION,
    games: storedGames(storage),
    results: Object.fromEntries(readResults(storage)),
  })}\n`;

/** True of a damaged one too, so that its fault can be named. */
export const isBackup = (bytes: Uint8Array): boolean =>
  new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(readingsOf(bytes)[0]);

export interface Restored {
  readonly games: number;
  readonly results: number;
  /** What could not be read, by its place in the file. It costs nothing else. */
  readonly skipped: readonly { readonly key: string; readonly problem: FileProblem }[];
}

/** Adds what this browser lacks, and changes nothing that it has. */
export function restoreBackup(storage: KeyValueStorage, bytes: Uint8Array): Checked<Restored> {
  if (bytes.length > BACKUP_LIMIT) return failed({ code: 'too-big', limit: BACKUP_LIMIT });
  const json = parseJson(readingsOf(bytes)[0]);
  if (!json.ok) return json;
  const backup = newerThan(VERSION, json.value) ?? check(BACKUP, json.value);
  if (!backup.ok) return backup;

  const markOf = (game: SavedGame): string => (game.record ? essence(game.record) : game.id);
  const kept = new Set(storedGames(storage).map(markOf));
  const skipped: Restored['skipped'][number][] = [];
  let [games, results] = [0, 0];
  for (const [index, entry] of backup.value.games.entries()) {
    const parsed = parseSave(entry);
    const save = parsed.ok ? replaySave(parsed.value) : parsed;
    if (!save.ok) skipped.push({ key: `games.${index}`, problem: save.problem });
    if (!save.ok || kept.has(markOf(save.value))) continue;
    kept.add(markOf(save.value));
    const id = storedText(storage, save.value.id) === null ? save.value.id : newGameId();
    saveGame(storage, { ...save.value, id, revision: 1, updated: Math.min(save.value.updated, Date.now()) });
    games++;
  }
  for (const [id, entry] of Object.entries(backup.value.results)) {
    const result = parseResult(entry);
    if (!result.ok) skipped.push({ key: `results.${id}`, problem: result.problem });
    else if (addResult(storage, id, result.value)) results++;
  }
  return { ok: true, value: { games, results, skipped } };
}
