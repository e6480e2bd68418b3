import type { Kysely } from 'kysely';
import type { Pool } from 'pg';
import { migrate, type Tables } from './migrations.ts';
import { causeOf } from './secrets.ts';

export interface Database {
  readonly db: Kysely<Tables>;
  /** Only with PostgreSQL, where the Socket.IO adapter shares it. */
  readonly pool: Pool | null;
}

/** PostgreSQL when there is a `url`, else SQLite in `folder`. The tables are brought up to date. */
export async function openDatabase(
  folder: string,
  url: string | undefined,
  patienceMs?: number,
): Promise<Database> {
  if (url && !/^postgres(ql)?:\/\//.test(url)) throw new Error('DATABASE_URL must begin with postgres://.');
  let database: Database | undefined;
  try {
    database = url
      ? (await import('./postgres.ts')).openPostgres(url, patienceMs)
      : { db: (await import('./sqlite.ts')).openSqlite(folder, patienceMs), pool: null };
    await migrate(database.db, database.pool !== null);
    return database;
  } catch (cause) {
    await database?.db.destroy();
    const place = url ? 'the PostgreSQL database at DATABASE_URL' : `the data folder ${folder}`;
    throw new Error(`cannot use ${place}: ${causeOf(cause)}`, { cause });
  }
}
