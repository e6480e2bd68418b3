import type { GameRecord } from '../host/record.ts';
import type { KeptAside } from './checked.ts';
import { gameIds, readGame, storedText } from './games.ts';
import { sharedOf, type SharedRecord } from './record-file.ts';
import { replaySave } from './save-format.ts';
import type { SavedGame } from './saved-game.ts';
import type { KeyValueStorage } from './key-value.ts';

export interface GameList {
  readonly games: readonly SavedGame[];
  readonly aside: readonly KeptAside[];
  /** How many older games lie beyond the limit. */
  readonly more: number;
}

/** Newest first. Only the first `limit` are replayed, so a long list opens as fast as a short one. */
export function listGames(storage: KeyValueStorage, limit: number): GameList {
  const read: SavedGame[] = [];
  const aside: KeptAside[] = [];
  const keep = (id: string, problem: KeptAside['problem']): void =>
    void aside.push({ id, problem, text: storedText(storage, id) ?? '' });
  for (const id of gameIds(storage)) {
    const stored = readGame(storage, id);
    if (stored.ok) read.push(stored.game);
    else keep(id, stored.problem);
  }
  const games: SavedGame[] = [];
  for (const game of read.sort((a, b) => b.updated - a.updated).slice(0, limit)) {
    const replayed = replaySave(game);
    if (replayed.ok) games.push(replayed.value);
    else keep(game.id, replayed.problem);
  }
  return { games, aside, more: Math.max(0, read.length - limit) };
}

/** Equal for two copies of one game. */
export const essence = ({ mode, players, start, actions, result }: GameRecord): string =>
  JSON.stringify([mode, players.good, players.evil, start, actions, result?.winner, result?.reason]);

function keptAs(storage: KeyValueStorage, record: GameRecord): SavedGame | null {
  const wanted = essence(record);
  for (const id of gameIds(storage)) {
    const stored = readGame(storage, id);
    if (stored.ok && stored.game.record && essence(stored.game.record) === wanted) return stored.game;
  }
  return null;
}

export const isKept = (storage: KeyValueStorage, record: GameRecord): boolean =>
  keptAs(storage, record) !== null;

/** Adds the opponent and the date that this browser has for a record, unless it came with its own. */
export function withOrigin(storage: KeyValueStorage, record: SharedRecord): SharedRecord {
  const kept = record.options ? null : keptAs(storage, record);
  return kept ? sharedOf(record, kept) : record;
}
