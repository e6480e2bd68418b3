import { isObject } from '../engine/index.ts';
import type { GameRecord } from '../host/record.ts';
import { failed, parseJson, type Checked } from './checked.ts';
import { isBinary, readingsOf } from './decode.ts';
import { saveOfRecord } from './games.ts';
import { openRecord, RECORD_LIMIT, type OpenedRecord } from './record.ts';
import { parseOptions, parseSave, parseTime, replaySave } from './save-format.ts';
import type { SavedGame } from './saved-game.ts';

function jsonOfFile(bytes: Uint8Array): Checked<unknown> {
  if (bytes.length > RECORD_LIMIT) return failed({ code: 'too-big', limit: RECORD_LIMIT });
  const text = readingsOf(bytes)[0].trim();
  // Ours is JSON. One that has lost its start is damaged, and still says whose it is.
  const isForeign =
    isBinary(bytes) || (text !== '' && !/^[{[]/.test(text) && !/"(actions|format)"/.test(text));
  return isForeign ? failed({ code: 'foreign' }) : parseJson(text);
}

const isSave = (json: unknown): json is Record<string, unknown> =>
  isObject(json) && !('format' in json) && 'revision' in json;

/** A record as it travels in a file or a link: with whom it was played against and when, where that is known. */
export type SharedRecord = GameRecord & Partial<Pick<SavedGame, 'options' | 'updated'>>;

export const sharedOf = (record: GameRecord, { options, updated }: SavedGame): SharedRecord => ({
  ...record,
  options,
  updated,
});

export function saveOfShared(id: string, { options, updated, ...record }: SharedRecord): SavedGame {
  // Without its options a record goes on between two people on one device, as does an online one.
  const kept = record.result || options?.opponent !== 'online' ? options : undefined;
  const game = saveOfRecord(id, record, kept?.side ?? 'good', kept ?? {});
  return { ...game, updated: Math.min(game.updated, updated ?? Infinity) };
}

export type OpenedShared = OpenedRecord & { readonly record: SharedRecord };

/** `extras` holds the options and the date. A bad one is left out, and costs nothing else. */
function openShared(json: unknown, extras: unknown = json): Checked<OpenedShared> {
  const opened = openRecord(json);
  if (!opened.ok || !isObject(extras)) return opened;
  const [options, updated] = [parseOptions(extras.options), parseTime(extras.updated)];
  const origin = {
    ...(options.ok && { options: options.value }),
    ...(updated.ok && { updated: updated.value }),
  };
  return { ok: true, value: { ...opened.value, record: { ...opened.value.record, ...origin } } };
}

/** Reads and replays a record, or the record inside a save that was downloaded. */
export function readRecord(bytes: Uint8Array): Checked<OpenedShared> {
  const json = jsonOfFile(bytes);
  if (!json.ok) return json;
  if (!isSave(json.value)) return openShared(json.value);
  const save = parseSave(json.value);
  if (!save.ok) return save;
  return save.value.record ? openShared(save.value.record, save.value) : failed({ code: 'not-started' });
}

/** One key a line, so that a person can read and mend it. */
const makeJson = (value: object): string =>
  `{\n${Object.entries(value)
    .map(([key, field]) => `  ${JSON.stringify(key)}: ${JSON.stringify(field)}`)
    .join(',\n')}\n}\n`;

export const makeRecordFile = (record: SharedRecord): string => makeJson(record);

/** A record, with how to go on playing it. A game still in setup has no record, and is written as its save. */
export const makeGameFile = (game: SavedGame): string =>
  makeJson(game.record ? { ...sharedOf(game.record, game), guesses: game.guesses } : game);

/** Reads what `makeGameFile` writes, or any record, as a new save. */
export function readGameFile(bytes: Uint8Array, id: string): Checked<SavedGame> {
  const json = jsonOfFile(bytes);
  if (!json.ok) return json;
  if (isSave(json.value)) {
    const save = parseSave(json.value);
    return save.ok
      ? replaySave({ ...save.value, id, revision: 1, updated: Math.min(save.value.updated, Date.now()) })
      : save;
  }
  const opened = openShared(json.value);
  if (!opened.ok) return opened;
  const game = saveOfShared(id, opened.value.record);
  const withGuesses = parseSave({ ...game, guesses: isObject(json.value) && json.value.guesses });
  return withGuesses.ok ? withGuesses : { ok: true, value: game };
}
