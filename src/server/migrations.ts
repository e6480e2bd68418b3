import { Migrator, sql, type Kysely, type Migration } from 'kysely';

export interface Tables {
  games: { id: string; watch: string; code: string; version: number; terms: string; created: number };
  /** The append-only log. Its key is what lets any process write: of two rivals for a number, one wins. */
  entries: { game: string; number: number; entry: string; stored: number };
  /** One row for each server process. See `ServerTime`. */
  nodes: { id: string; served: number };
}

const migrations = (postgres: boolean): Record<string, Migration> => ({
  '001-games': {
    async up({ schema }) {
      await schema
        .createTable('games')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('watch', 'text', (column) => column.notNull().unique())
        .addColumn('code', 'text', (column) => column.notNull().unique())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('terms', 'text', (column) => column.notNull())
        .addColumn('created', 'double precision', (column) => column.notNull())
        .execute();
      await schema
        .createTable('entries')
        .ifNotExists()
        .addColumn('game', 'text', (column) => column.notNull())
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('entry', 'text', (column) => column.notNull())
        .addColumn('stored', 'double precision', (column) => column.notNull())
        .addPrimaryKeyConstraint('entries_key', ['game', 'number'])
        .execute();
      await schema
        .createTable('nodes')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('served', 'double precision', (column) => column.notNull())
        .execute();
    },
  },
  '002-socket-io-adapter': {
    async up({ schema }) {
      if (!postgres) return;
      await schema
        .createTable('socket_io_attachments')
        .ifNotExists()
        .addColumn('id', 'bigserial', (column) => column.unique())
        .addColumn('created_at', 'timestamptz', (column) => column.defaultTo(sql`now()`))
        .addColumn('payload', 'bytea')
        .execute();
    },
  },
});

export async function migrate(db: Kysely<Tables>, postgres: boolean): Promise<void> {
  const provider = { getMigrations: async () => migrations(postgres) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}
