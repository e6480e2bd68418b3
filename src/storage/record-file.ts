import { isObject } from '../engine/index.ts';
import type { GameRecord } from '../host/record.ts';
import { failed, parseJson, type Checked } from './checked.ts';
import { isBinary, readingsOf } from './decode.ts';
import { saveOfRecord } from './games.ts';
import { openRecord, RECORD_LIMIT, type OpenedRecord } from './record.ts';
import { parseOptions, parseSave, replaySave } from './save-format.ts';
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

/** Reads and replays a record, or the record inside a save that was downloaded. */
export function readRecord(bytes: Uint8Array): Checked<OpenedRecord> {
  const json = jsonOfFile(bytes);
  if (!json.ok) return json;
  if (!isSave(json.value)) return openRecord(json.value);
  const save = parseSave(json.value);
  if (!save.ok) return save;
  return save.value.record
    ? openRecord(save.value.record)
    : failed({ code: 'objection', objection: { code: 'not-started' } });
}

/** One key a line, so that a person can read and mend it. */
const makeJson = (value: object): string =>
  `{\n${Object.entries(value)
    .map(([key, field]) => `  ${JSON.stringify(key)}: ${JSON.stringify(field)}`)
    .join(',\n')}\n}\n`;

export const makeRecordFile = (record: GameRecord): string => makeJson(record);

/** A record, with how to go on playing it. A game still in setup has no record, and is written as its save. */
export const makeGameFile = (game: SavedGame): string =>
  makeJson(game.record ? { ...game.record, options: game.options, guesses: game.guesses } : game);

/** Reads what `makeGameFile` writes, or any record, as a new save. */
export function readGameFile(bytes: Uint8Array, id: string): Checked<SavedGame> {
  const json = jsonOfFile(bytes);
  if (!json.ok) return json;
  if (isSave(json.value)) {
    const save = parseSave(json.value);
    return save.ok ? replaySave({ ...save.value, id, revision: 1, updated: Date.now() }) : save;
  }
  const opened = openRecord(json.value);
  if (!opened.ok) return opened;
  const { record } = opened.value;
  const extras = isObject(json.value) ? json.value : {};
  const parsed = parseOptions(extras.options);
  // Without its options a record goes on between two people on one device, as does an online one.
  const options = parsed.ok && (record.result || parsed.value.opponent !== 'online') ? parsed.value : null;
  const game = saveOfRecord(id, record, options?.side ?? 'good', options ?? {});
  const withGuesses = parseSave({ ...game, guesses: extras.guesses });
  return withGuesses.ok ? withGuesses : { ok: true, value: game };
}
