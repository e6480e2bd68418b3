import { sql, type Kysely } from 'kysely';
import type { Entry } from '../host/entry.ts';
import type { RoomIds } from '../host/outbound.ts';
import type { Terms } from '../host/terms.ts';
import type { Tables } from './migrations.ts';
import { logName, randomCode, randomId } from './secrets.ts';

/** Of a game's terms and entries. Version 2 only adds kinds of both. */
const LOG_VERSION = 2;
const BATCH = 100;
/** Entries are read and replayed this many at a time, so that a long game holds no other up. */
export const ENTRIES_AT_ONCE = 250;
/** No game has this id. */
const PROBE = '(probe)';

/** A stored game that trying again will not open. */
export class UnreadableGame extends Error {
  readonly code: 'damaged' | 'outdated';
  /** As the server's log names it. */
  readonly game: string;

  constructor(code: UnreadableGame['code'], game: string, cause: string) {
    super(cause);
    this.code = code;
    this.game = logName(game);
  }
}

function parseStored<Value>(text: string, game: string, what: string): Value {
  try {
    return JSON.parse(text) as Value;
  } catch {
    throw new UnreadableGame('damaged', game, `${what} cannot be read`);
  }
}

export interface StoredGame {
  readonly ids: RoomIds;
  readonly terms: Terms;
}

interface Write {
  readonly row: Tables['entries'];
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

/** Every query that the server makes. The same ones serve SQLite and PostgreSQL. */
export class Store {
  private readonly db: Kysely<Tables>;
  private readonly writes: Write[] = [];
  private writing = false;
  private refusals = 0;

  constructor(db: Kysely<Tables>) {
    this.db = db;
  }

  /** Whether a game or an entry could not be written, and no probe has succeeded since. */
  get refusesWrites(): boolean {
    return this.refusals > 0;
  }

  private async noting<Value>(write: Promise<Value>): Promise<Value> {
    try {
      return await write;
    } catch (error) {
      this.refusals++;
      throw error;
    }
  }

  /** A heartbeat rewrites one row in place, which even a full disk may allow. This needs room, as play does. */
  private async probe(): Promise<void> {
    const seen = this.refusals;
    const clear = this.db.deleteFrom('entries').where('game', '=', PROBE);
    const row = { game: PROBE, entry: ' '.repeat(200), stored: 0 };
    await clear.execute();
    await this.db
      .insertInto('entries')
      .values(Array.from({ length: BATCH }, (_, number) => ({ ...row, number })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await clear.execute();
    this.refusals -= seen;
  }

  async create(terms: Terms): Promise<RoomIds> {
    const [id, watch, code] = [randomId(), randomId(), randomCode()];
    const made = await this.noting(
      this.db
        .insertInto('games')
        .values({ id, watch, code, version: LOG_VERSION, terms: JSON.stringify(terms), created: Date.now() })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst(),
    );
    return made ? { game: id, watch, code } : this.create(terms);
  }

  async find(by: 'id' | 'watch' | 'code', value: string): Promise<StoredGame | null> {
    const row = await this.db.selectFrom('games').selectAll().where(by, '=', value).executeTakeFirst();
    if (!row) return null;
    if (row.version > LOG_VERSION)
      throw new UnreadableGame('outdated', row.id, 'a newer version of the server stored it');
    return {
      ids: { game: row.id, watch: row.watch, code: row.code },
      terms: parseStored<Terms>(row.terms, row.id, 'the terms'),
    };
  }

  /** The entries that follow the first `known`, up to `ENTRIES_AT_ONCE`. */
  async entries(game: string, known: number): Promise<Entry[]> {
    const rows = await this.db
      .selectFrom('entries')
      .select(['number', 'entry'])
      .where('game', '=', game)
      .where('number', '>', known)
      .orderBy('number')
      .limit(ENTRIES_AT_ONCE)
      .execute();
    return rows.map((row, index) => {
      const number = known + index + 1;
      if (row.number !== number) throw new UnreadableGame('damaged', game, `entry ${number} is missing`);
      return parseStored<Entry>(row.entry, game, `entry ${number}`);
    });
  }

  /** How many entries each of these games has. */
  async lengths(games: readonly string[]): Promise<Map<string, number>> {
    const lengths = new Map<string, number>();
    for (let from = 0; from < games.length; from += BATCH) {
      const rows = await this.db
        .selectFrom('games')
        .select([
          'id',
          sql<number | null>`(select max(number) from entries where game = games.id)`.as('length'),
        ])
        .where('id', 'in', games.slice(from, from + BATCH))
        .execute();
      for (const { id, length } of rows) lengths.set(id, length ?? 0);
    }
    return lengths;
  }

  /** Resolves once the entry is on disk, or with `false` when another process took its number first. */
  append(game: string, number: number, entry: Entry): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const row = { game, number, entry: JSON.stringify(entry), stored: Date.now() };
      this.writes.push({ row, resolve, reject });
      this.writeSoon();
    });
  }

  /** Entries that arrive together share one commit, so a slow disk makes batches larger, not queues longer. */
  private writeSoon(): void {
    if (this.writing || this.writes.length === 0) return;
    this.writing = true;
    setImmediate(async () => {
      // Sorted, so that the batches of two processes cannot deadlock.
      const batch = this.writes.splice(0, BATCH).sort((a, b) => (a.row.game < b.row.game ? -1 : 1));
      try {
        const rows = await this.noting(
          this.db
            .insertInto('entries')
            .values(batch.map((write) => write.row))
            .onConflict((conflict) => conflict.doNothing())
            .returning('game')
            .execute(),
        );
        // A game has one write under way at a time, so its id tells which.
        const won = new Set(rows.map((row) => row.game));
        for (const write of batch) write.resolve(won.has(write.row.game));
      } catch (error) {
        for (const write of batch) write.reject(error);
      }
      this.writing = false;
      this.writeSoon();
    });
  }

  nodes(): Promise<Tables['nodes'][]> {
    return this.db.selectFrom('nodes').selectAll().execute();
  }

  /** Fails for as long as games cannot be written, so that no clock runs while nobody can move. */
  async beat(id: string, served: number): Promise<void> {
    if (this.refusesWrites) await this.probe();
    await this.db
      .insertInto('nodes')
      .values({ id, served })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ served }))
      .execute();
  }

  async dropNodes(before: number): Promise<void> {
    await this.db.deleteFrom('nodes').where('served', '<', before).execute();
  }

  /** Deletes the games that nobody has touched since `before`, and says how many. */
  dropIdle(before: number): Promise<number> {
    const touched = sql<number>`coalesce(
      (select stored from entries where game = games.id order by number desc limit 1), created)`;
    return this.db.transaction().execute(async (db) => {
      const games = await db.deleteFrom('games').where(touched, '<', before).returning('id').execute();
      for (let from = 0; from < games.length; from += BATCH) {
        const ids = games.slice(from, from + BATCH).map((game) => game.id);
        await db.deleteFrom('entries').where('game', 'in', ids).execute();
      }
      return games.length;
    });
  }
}
