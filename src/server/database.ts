import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect, SqliteDialect, type SqliteStatement } from 'kysely';
import type { Pool } from 'pg';
import { migrate, type Tables } from './migrations.ts';
import { causeOf } from './secrets.ts';

export interface Database {
  readonly db: Kysely<Tables>;
  /** Only with PostgreSQL, where the Socket.IO adapter shares it. */
  readonly pool: Pool | null;
}

const STATEMENTS_KEPT = 200;

async function openSqlite(folder: string): Promise<Database> {
  const { default: Sqlite } = await import('libsql');
  // The file holds every hidden army.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, 'games.sqlite'));
  file.exec('pragma busy_timeout = 3000; pragma journal_mode = wal; pragma synchronous = full');
  // Kysely prepares every query anew, which costs more than running it.
  const statements = new Map<string, SqliteStatement>();
  function prepare(query: string): SqliteStatement {
    if (statements.size > STATEMENTS_KEPT) statements.clear();
    const statement = statements.get(query) ?? (file.prepare(query) as unknown as SqliteStatement);
    statements.set(query, statement);
    return statement;
  }
  const dialect = new SqliteDialect({ database: { prepare, close: () => void file.close() } });
  return { db: new Kysely({ dialect }), pool: null };
}

async function openPostgres(connectionString: string): Promise<Database> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 3000, query_timeout: 10_000 });
  // A lost connection is reported by the query that meets it. Unheard, these events would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  // The adapter never gives back a listening connection that has died, which would in time empty the pool.
  const lent = new Set<unknown>();
  pool.on('acquire', (client) => lent.add(client));
  pool.on('release', (_error, client) => lent.delete(client));
  pool.on('connect', (client) =>
    client.once('end', () => setTimeout(() => lent.has(client) && client.release(true), 1000).unref()),
  );
  return { db: new Kysely({ dialect: new PostgresDialect({ pool }) }), pool };
}

/** PostgreSQL when there is a `url`, else SQLite in `folder`. The tables are brought up to date. */
export async function openDatabase(folder: string, url: string | undefined): Promise<Database> {
  if (url && !/^postgres(ql)?:\/\//.test(url)) throw new Error('DATABASE_URL must begin with postgres://.');
  let database: Database | undefined;
  try {
    database = await (url ? openPostgres(url) : openSqlite(folder));
    await migrate(database.db, database.pool !== null);
    return database;
  } catch (cause) {
    await database?.db.destroy();
    const place = url ? 'the PostgreSQL database at DATABASE_URL' : `the data folder ${folder}`;
    throw new Error(`cannot use ${place}: ${causeOf(cause)}`, { cause });
  }
}
