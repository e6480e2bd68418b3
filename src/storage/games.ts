import { opposite, type Side } from '../engine/index.ts';
import type { GameRecord } from '../host/record.ts';
import { faulty, type FileFault, type Faulty } from './checked.ts';
import { parseSaveText, replaySave } from './save-format.ts';
import { SAVE_VERSION, type GameOptions, type SavedGame } from './saved-game.ts';
import type { Shelf } from './shelf.ts';

export type { FileFault };
export type Loaded = { readonly ok: true; readonly game: SavedGame } | Faulty;
export type SaveOutcome = 'saved' | 'not-saved' | 'conflict';

const PREFIX = 'game:';

/** `crypto.randomUUID` is missing on a plain http address, which is how a home network serves the game. */
export const newGameId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

export const gameIds = (shelf: Shelf): string[] => shelf.keys(PREFIX).map((key) => key.slice(PREFIX.length));

/** A save exactly as it is stored, readable or not. */
export const storedText = (shelf: Shelf, id: string): string | null => shelf.get(PREFIX + id);

/** Reads a save without replaying it. */
export function readGame(shelf: Shelf, id: string): Loaded {
  const text = storedText(shelf, id);
  const parsed = text === null ? faulty({ code: 'missing' }) : parseSaveText(text);
  return parsed.ok ? { ok: true, game: { ...parsed.value, id } } : parsed;
}

/** Reads and replays a save. One that fails stays as it is, and the games list offers it for download. */
export function loadGame(shelf: Shelf, id: string): Loaded {
  const read = readGame(shelf, id);
  if (!read.ok) return read;
  const replayed = replaySave(read.game);
  return replayed.ok ? { ok: true, game: replayed.value } : replayed;
}

/** `conflict`: what is stored is not the revision before this one, and nothing was written. */
export function saveGame(shelf: Shelf, game: SavedGame): SaveOutcome {
  const stored = readGame(shelf, game.id);
  if (stored.ok ? stored.game.revision !== game.revision - 1 : stored.fault.code === 'newer')
    return 'conflict';
  const damaged = stored.ok ? null : storedText(shelf, game.id);
  if (damaged !== null) {
    // The save was damaged while its game was open. It moves to a key of its own before play goes on.
    const aside = PREFIX + newGameId();
    if (!shelf.set(aside, damaged)) {
      shelf.remove(aside);
      return 'not-saved';
    }
  }
  return shelf.set(PREFIX + game.id, JSON.stringify(game)) ? 'saved' : 'not-saved';
}

export const deleteGame = (shelf: Shelf, id: string): void => shelf.remove(PREFIX + id);

/** Calls `listener` when another tab changes or deletes this game. */
export const watchGame = (shelf: Shelf, id: string, listener: () => void): (() => void) =>
  shelf.watch((key) => key === PREFIX + id && listener());

export const watchGames = (shelf: Shelf, listener: () => void): (() => void) =>
  shelf.watch((key) => key.startsWith(PREFIX) && listener());

export const isFinished = (game: SavedGame): boolean => Boolean(game.record?.result);

export function latestUnfinished(shelf: Shelf): SavedGame | null {
  const candidates = gameIds(shelf)
    .map((id) => readGame(shelf, id))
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
  version: SAVE_VERSION,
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
  shelf: Shelf,
  id: string,
  record: GameRecord,
  side: Side | null,
): SaveOutcome {
  if (storedText(shelf, id) !== null) return 'saved';
  return saveGame(shelf, saveOfRecord(id, record, side ?? 'good', { opponent: 'online' }));
}
