import type { AddressInfo } from 'node:net';
import Fastify from 'fastify';
import { servePage } from './page.ts';

export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly dist: string;
}

export interface RunningServer {
  readonly url: string;
  stop(): Promise<void>;
}

export async function startServer({ port, host, dist }: ServerOptions): Promise<RunningServer> {
  const app = Fastify({ forceCloseConnections: true });
  await servePage(app, dist);
  await app.listen({ port, host });
  return { url: `http://${host}:${(app.server.address() as AddressInfo).port}/`, stop: () => app.close() };
}
