import { opposite, type Side } from '../engine/index.ts';
import type { GameRecord } from '../host/record.ts';
import { failed, type FileProblem, type Failed } from './checked.ts';
import { parseSaveText, replaySave } from './save-format.ts';
import type { GameOptions, SavedGame } from './saved-game.ts';
import type { KeyValueStorage } from './key-value.ts';

export type { FileProblem };
export type Loaded = { readonly ok: true; readonly game: SavedGame } | Failed;
export type SaveOutcome = 'saved' | 'not-saved' | 'conflict';

const PREFIX = 'game:';

/** `crypto.randomUUID` is missing on a plain http address, which is how a home network serves the game. */
export const newGameId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

export const gameIds = (storage: KeyValueStorage): string[] =>
  storage.keys(PREFIX).map((key) => key.slice(PREFIX.length));

/** A save exactly as it is stored, readable or not. */
export const storedText = (storage: KeyValueStorage, id: string): string | null => storage.get(PREFIX + id);

/** Reads a save without replaying it. */
export function readGame(storage: KeyValueStorage, id: string): Loaded {
  const text = storedText(storage, id);
  const parsed = text === null ? failed({ code: 'missing' }) : parseSaveText(text);
  return parsed.ok ? { ok: true, game: { ...parsed.value, id } } : parsed;
}

/** Reads and replays a save. One that fails stays as it is, and the games list offers it for download. */
export function loadGame(storage: KeyValueStorage, id: string): Loaded {
  const read = readGame(storage, id);
  if (!read.ok) return read;
  const replayed = replaySave(read.game);
  return replayed.ok ? { ok: true, game: replayed.value } : replayed;
}

/** `conflict`: what is stored is not the revision before this one and must stay, so nothing was written. */
export function saveGame(storage: KeyValueStorage, game: SavedGame): SaveOutcome {
  const stored = readGame(storage, game.id);
  if (stored.ok ? stored.game.revision !== game.revision - 1 : stored.problem.code === 'newer')
    return 'conflict';
  const damaged = stored.ok ? null : storedText(storage, game.id);
  if (damaged !== null) {
    // The save was damaged while its game was open. It moves to a key of its own before play goes on.
    const aside = PREFIX + newGameId();
    if (!storage.set(aside, damaged)) {
      storage.remove(aside);
      return 'conflict';
    }
  }
  return storage.set(PREFIX + game.id, JSON.stringify(game)) ? 'saved' : 'not-saved';
}

export const deleteGame = (storage: KeyValueStorage, id: string): void => storage.remove(PREFIX + id);

/** Calls `listener` when another tab changes or deletes this game. */
export const watchGame = (storage: KeyValueStorage, id: string, listener: () => void): (() => void) =>
  storage.watch((key) => key === PREFIX + id && listener());

export const watchGames = (storage: KeyValueStorage, listener: () => void): (() => void) =>
  storage.watch((key) => key.startsWith(PREFIX) && listener());

export const isFinished = (game: SavedGame): boolean => Boolean(game.record?.result);

export function latestUnfinished(storage: KeyValueStorage): SavedGame | null {
  const candidates = gameIds(storage)
    .map((id) => readGame(storage, id))
    .flatMap((read) => (read.ok && !isFinished(read.game) ? [read.game] : []))
    .sort((a, b) => b.updated - a.updated);
  for (const candidate of candidates) {
    const replayed = replaySave(candidate);
    if (replayed.ok && !isFinished(replayed.value)) return replayed.value;
  }
  return null;
}

/** A first save for a game that was played elsewhere. `side` is the one that this browser's player had. */
export const saveOfRecord = (
  id: string,
  record: GameRecord,
  side: Side,
  options: Partial<GameOptions>,
): SavedGame => ({
  version: record.version,
  id,
  revision: 1,
  updated: Date.now(),
  options: {
    opponent: 'local',
    level: 3,
    seed: 0,
    scenario: null,
    autoSetup: false,
    faceToFace: false,
    handicap: 0,
    names: [record.players[side], record.players[opposite(side)]],
    ...options,
    mode: record.mode,
    rules: record.rules,
    side,
  },
  drafts: {},
  entrants: {},
  record,
  guesses: {},
});

/** Lists a finished online game, once however often it is called. `side` is `null` for a spectator. */
export function saveFinishedOnline(
  storage: KeyValueStorage,
  id: string,
  record: GameRecord,
  side: Side | null,
): SaveOutcome {
  if (storedText(storage, id) !== null) return 'saved';
  return saveGame(storage, saveOfRecord(id, record, side ?? 'good', { opponent: 'online' }));
}
