import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startServer as start, type ServerOptions } from '../../src/server/server.ts';

/** The real server, inside the test's process, on a free loopback port. `url` ends with a slash. */
export async function startServer(options: Partial<ServerOptions> = {}) {
  const data = mkdtempSync(join(tmpdir(), 'stratego-'));
  const dist = resolve(process.env.STRATEGO_DIST ?? 'dist');
  const server = await start({ port: 0, host: '127.0.0.1', data, dist, ...options });
  return {
    url: server.url,
    async stop() {
      await server.stop();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
