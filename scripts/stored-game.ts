import type { Kysely } from 'kysely';
import { DEFAULT_RULES, opposite, type Side } from '../src/engine/index.ts';
import type { Entry, LoggedOrder } from '../src/host/entry.ts';
import type { RoomIds } from '../src/host/outbound.ts';
import type { Tables } from '../src/server/migrations.ts';
import { digest } from '../src/server/secrets.ts';
import { Store } from '../src/server/store.ts';
import { longGame } from './bench/long-game.ts';

const ROWS_AT_ONCE = 1000;

export interface StoredLongGame extends RoomIds {
  readonly tokens: Readonly<Record<Side, string>>;
  readonly actions: readonly string[];
}

/** Writes an unfinished game of `length` actions straight into a database. For tests and benchmarks. */
export async function storeLongGame(db: Kysely<Tables>, length: number): Promise<StoredLongGame> {
  const { start, actions, mode } = longGame(length);
  if (!('armies' in start)) throw new Error('The long game has no armies.');
  const rules = { ...DEFAULT_RULES, quiet: 0 };
  const ids = await new Store(db).create({ mode, rules, side: 'good', clock: null, bigTable: false });
  const tokens = { good: 'a'.repeat(32), evil: 'b'.repeat(32) };
  const entries: Entry[] = [
    { type: 'sit', seat: 0, key: digest(tokens.good), name: '', at: 0 },
    { type: 'sit', seat: 1, key: digest(tokens.evil), name: '', at: 0 },
  ];
  const order = (side: Side, deed: LoggedOrder): number =>
    entries.push({
      type: 'order',
      seat: side === 'good' ? 0 : 1,
      id: `${entries.length}`,
      round: 0,
      deed,
      at: 0,
    });
  let side: Side = 'evil';
  order('good', { type: 'army', army: start.armies.good });
  order('evil', { type: 'army', army: start.armies.evil });
  for (const [ply, action] of actions.entries()) {
    order(side, { type: 'act', ply, action });
    side = opposite(side);
  }
  const rows = entries.map((entry, index) => ({
    game: ids.game,
    number: index + 1,
    entry: JSON.stringify(entry),
    stored: Date.now(),
  }));
  while (rows.length > 0) await db.insertInto('entries').values(rows.splice(0, ROWS_AT_ONCE)).execute();
  return { ...ids, tokens, actions };
}
