import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Kysely,
  SelectQueryNode,
  SqliteDialect,
  SqliteDriver,
  type CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
  type SqliteDialectConfig,
  type SqliteStatement,
} from 'kysely';
import Sqlite from 'libsql';
import type { Tables } from './migrations.ts';

const STATEMENTS_KEPT = 200;
const RETRY_MS = 25;

/**
 * Makes every write inside `begin immediate` and `commit`. libsql leaves a statement that met another program's
 * lock active, and later writes would join its transaction and never be committed.
 */
class LockingDriver extends SqliteDriver {
  private readonly file: Sqlite.Database;
  private readonly patienceMs: number;
  /** Shared by all writes, so that a queue of them does not wait once for each. */
  private lockedSince: number | null = null;

  constructor(config: SqliteDialectConfig, file: Sqlite.Database, patienceMs: number) {
    super(config);
    this.file = file;
    this.patienceMs = patienceMs;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      streamQuery: (query, size) => connection.streamQuery(query, size),
      executeQuery: async <Row>(query: CompiledQuery): Promise<QueryResult<Row>> => {
        if (SelectQueryNode.is(query.query) || this.file.inTransaction) return connection.executeQuery(query);
        await this.beginTransaction();
        try {
          const result = await connection.executeQuery<Row>(query);
          await this.commitTransaction();
          return result;
        } finally {
          await this.rollbackTransaction();
        }
      },
    };
  }

  /** Waits here and not in SQLite, whose waiting would halt the whole process. */
  override async beginTransaction(): Promise<void> {
    for (;;) {
      try {
        this.file.exec('begin immediate');
        this.lockedSince = null;
        return;
      } catch (error) {
        if (!(error as { code?: string }).code?.startsWith('SQLITE_BUSY')) throw error;
        this.lockedSince ??= performance.now();
        if (performance.now() - this.lockedSince >= this.patienceMs) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  override async commitTransaction(): Promise<void> {
    this.file.exec('commit');
  }

  /** After some failures, such as a full disk, SQLite has rolled back by itself. */
  override async rollbackTransaction(): Promise<void> {
    if (this.file.inTransaction) this.file.exec('rollback');
  }
}

/** A write waits for up to `patienceMs` while another program holds the lock. */
export function openSqlite(folder: string, patienceMs = 3000): Kysely<Tables> {
  // The file holds every hidden army.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, 'games.sqlite'));
  file.exec(`pragma busy_timeout = ${patienceMs}; pragma journal_mode = wal; pragma synchronous = full`);
  file.exec('pragma busy_timeout = 2');
  // Kysely prepares every query anew, which costs more than running it.
  const statements = new Map<string, SqliteStatement>();
  function prepare(query: string): SqliteStatement {
    if (statements.size > STATEMENTS_KEPT) statements.clear();
    const statement = statements.get(query) ?? (file.prepare(query) as unknown as SqliteStatement);
    statements.set(query, statement);
    return statement;
  }
  const config = { database: { prepare, close: () => void file.close() } };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new LockingDriver(config, file, patienceMs);
  return new Kysely({ dialect });
}
