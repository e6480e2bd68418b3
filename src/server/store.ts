import { sql, type Kysely } from 'kysely';
import type { Entry } from '../host/entry.ts';
import type { RoomIds } from '../host/outbound.ts';
import type { Terms } from '../host/terms.ts';
import type { Tables } from './migrations.ts';
import { randomCode, randomId } from './secrets.ts';

/** Of a game's terms and entries. */
const LOG_VERSION = 1;
const BATCH = 100;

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

  constructor(db: Kysely<Tables>) {
    this.db = db;
  }

  async create(terms: Terms): Promise<RoomIds> {
    const [id, watch, code] = [randomId(), randomId(), randomCode()];
    const made = await this.db
      .insertInto('games')
      .values({ id, watch, code, version: LOG_VERSION, terms: JSON.stringify(terms), created: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    return made ? { game: id, watch, code } : this.create(terms);
  }

  async find(by: 'id' | 'watch' | 'code', value: string): Promise<StoredGame | null> {
    const row = await this.db.selectFrom('games').selectAll().where(by, '=', value).executeTakeFirst();
    if (!row) return null;
    if (row.version > LOG_VERSION) throw new Error('a game was stored by a newer version of the server');
    return { ids: { game: row.id, watch: row.watch, code: row.code }, terms: JSON.parse(row.terms) as Terms };
  }

  /** The entries that follow the first `known`. */
  async entries(game: string, known: number): Promise<Entry[]> {
    const rows = await this.db
      .selectFrom('entries')
      .select('entry')
      .where('game', '=', game)
      .where('number', '>', known)
      .orderBy('number')
      .execute();
    return rows.map((row) => JSON.parse(row.entry) as Entry);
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
        const rows = await this.db
          .insertInto('entries')
          .values(batch.map((write) => write.row))
          .onConflict((conflict) => conflict.doNothing())
          .returning('game')
          .execute();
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

  async beat(id: string, served: number): Promise<void> {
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
