import type { AddressInfo } from 'node:net';
import Fastify, { type FastifyInstance } from 'fastify';
import { PROTOCOL } from '../host/terms.ts';
import { networkUrls, ownUrl } from './address.ts';
import { openDatabase } from './database.ts';
import { RoomRegistry } from './room-registry.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { servePage } from './page.ts';
import { ServerTime } from './server-time.ts';
import { causeOf } from './secrets.ts';
import { admitSockets, createSockets } from './sockets.ts';
import { Store } from './store.ts';

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  /** The folder for SQLite, unused when there is a `databaseUrl`. */
  readonly data: string;
  /** The built page. */
  readonly dist: string;
  readonly databaseUrl?: string;
  /** Where other devices reach the server, when it cannot tell by itself. */
  readonly publicUrl?: string;
  readonly trustProxy?: boolean;
  readonly logLevel?: string;
  readonly limits?: Partial<Limits>;
}

export interface RunningServer {
  readonly url: string;
  /** For other devices, the likeliest first. */
  readonly networkUrls: readonly string[];
  stop(): Promise<void>;
}

function createApp(level: string): FastifyInstance {
  // An address may hold an invitation or a code, so requests are logged without their query.
  const req = ({ method, url = '' }: { method?: string; url?: string }): Record<string, unknown> => ({
    method,
    url: url.split('?')[0],
  });
  const app = Fastify({
    forceCloseConnections: true,
    logger: { level, stream: process.stderr, base: { pid: process.pid }, serializers: { req } },
  });
  // A line for every file would drown the rest, so requests are logged only when debugging.
  app.addHook('onRoute', (route) => {
    if (level === 'info') route.logLevel = 'warn';
  });
  app.setNotFoundHandler((_request, reply) => reply.code(404).type('text/plain').send('Not found.'));
  return app;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, publicUrl } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const { db, pool } = await openDatabase(options.data, options.databaseUrl);
  const app = createApp(options.logLevel ?? 'silent');
  const io = createSockets(app.server);
  const store = new Store(db);
  const time = new ServerTime(store);
  const info = { address: null as string | null, claimAfter: limits.claimAfter * 1000 };
  const announce = (game: string, length: number): void =>
    void (pool && io.serverSideEmit('grown', game, length));
  const rooms = new RoomRegistry({ store, time, info, log: app.log, announce }, limits.keepDays);

  if (pool) {
    const { createAdapter } = await import('@socket.io/postgres-adapter');
    io.adapter(createAdapter(pool, { errorHandler: rooms.report }));
    io.on('grown', (game: string, length: number) => rooms.grown(game, length));
  }
  const visitsEnded = admitSockets(io, rooms, limits, options.trustProxy ?? false);
  await servePage(app, options.dist);
  app.get('/health', async (_request, reply) => {
    const status = store.refusesWrites ? 'cannot-write' : time.steady ? 'ok' : 'no-database';
    return reply
      .code(status === 'ok' ? 200 : 503)
      .header('cache-control', 'no-store')
      .send({ status, protocol: PROTOCOL, ...(info.address && { address: info.address }) });
  });

  async function stop(): Promise<void> {
    // Closing the transports, and not the sockets, is what makes clients come back by themselves.
    io.engine.close();
    await app.close();
    io.engine.close();
    await visitsEnded();
    await rooms.close();
    await io.of('/').adapter.close();
    await db.destroy().catch((error: unknown) => app.log.warn({ cause: causeOf(error) }, 'closing failed'));
  }

  try {
    await rooms.open();
    await app.listen({ port: options.port, host, listenTextResolver: () => 'listening' });
  } catch (error) {
    await stop();
    throw error;
  }
  const { port } = app.server.address() as AddressInfo;
  const urls = publicUrl ? [publicUrl] : networkUrls(host, port);
  info.address = urls[0] ?? null;
  return {
    url: ownUrl(host, port),
    networkUrls: urls,
    stop: () => stop().then(() => app.log.info('stopped')),
  };
}
