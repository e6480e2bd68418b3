import { Socket } from 'node:net';
import { Kysely, PostgresDialect, type LogEvent } from 'kysely';
import pg from 'pg';
import type { Tables } from './migrations.ts';

const READ_ONLY = '25006';

/** What a failover looks like from here: the old server has fallen silent, or has become a standby. */
const isFailover = (error: unknown): boolean =>
  error instanceof pg.DatabaseError
    ? error.code === READ_ONLY
    : error instanceof Error && error.message === 'Query read timeout';

/** A query is given up after `patienceMs`. */
export function openPostgres(
  connectionString: string,
  patienceMs = 10_000,
): { db: Kysely<Tables>; pool: pg.Pool } {
  const sockets = new Set<Socket>();
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 3000,
    query_timeout: patienceMs,
    // A query that waits for a lock does not notice that we have left, and would hold its connection.
    onConnect: (client) => client.query(`set statement_timeout = ${patienceMs}`),
    stream() {
      const socket: Socket = new Socket().once('close', () => sockets.delete(socket));
      sockets.add(socket);
      return socket;
    },
  });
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

  /** All connections lead to the same server. Left in the pool, each would cost another timeout. */
  async function dropStaleConnections(event: LogEvent): Promise<void> {
    if (event.level !== 'error' || !isFailover(event.error)) return;
    await Promise.all(
      [...sockets].map((socket) => new Promise((closed) => socket.once('close', closed).destroy())),
    );
  }
  return { db: new Kysely({ dialect: new PostgresDialect({ pool }), log: dropStaleConnections }), pool };
}
