import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { spawnServer, type ServerProcess } from '../../scripts/server-process.ts';
import { WireClient } from '../../scripts/wire-client.ts';
import { DEFAULT_RULES, legalActions, pick, tileAt, type Random, type View } from '../../src/engine/index.ts';
import type { Terms } from '../../src/host/terms.ts';
import { openDatabase } from '../../src/server/database.ts';
import { startServer, type ServerOptions } from '../../src/server/server.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import type { RemoteRequest } from '../../src/table/online-state.ts';
import { openRemoteTable } from '../../src/table/remote.ts';
import type { TableNotice } from '../../src/table/table.ts';

export const termsWith = (changes: Partial<Terms> = {}): Terms => ({
  mode: 'classic',
  rules: DEFAULT_RULES,
  side: 'good',
  clock: null,
  bigTable: false,
  ...changes,
});

export const eventually = <Value>(check: () => Value) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** A move to an empty square, so that the game goes on and nothing is revealed by battle. */
export function quietAction(view: View, random: Random) {
  const legal = legalActions(view);
  const quiet = legal.filter((action) => action.type === 'move' && !tileAt(view, action.to));
  return pick(quiet.length > 0 ? quiet : legal, random);
}

/** Servers, clients and proxies that share one store, and are cleared away together. */
export function createRig(databaseUrl = '') {
  const data = mkdtempSync(join(tmpdir(), 'stratego-'));
  const cleanups: (() => unknown)[] = [() => rmSync(data, { recursive: true, force: true })];
  return {
    data,
    databaseUrl,
    async serve(flags: string[] = [], port = 0): Promise<ServerProcess> {
      const server = await spawnServer(['--port', String(port), '--data', data, ...flags], databaseUrl);
      cleanups.push(() => server.kill('SIGKILL'));
      return server;
    },
    client(...parameters: ConstructorParameters<typeof WireClient>) {
      const client = new WireClient(...parameters);
      client.transcript = [];
      cleanups.push(() => client.close());
      return client;
    },
    /** The page's own table, with one browser's storage. */
    async browser(page: string, request: RemoteRequest, storage = memoryStorage()) {
      const table = await openRemoteTable(request, { page, storage });
      const notices: TableNotice[] = [];
      table.subscribe({ state: () => undefined, notice: (notice) => notices.push(notice) });
      cleanups.push(() => table.close());
      return { table, storage, notices };
    },
    /** A server inside this process, which a test can reach into. */
    async serveHere(options: Partial<ServerOptions> = {}) {
      const server = await startServer({
        port: 0,
        host: '127.0.0.1',
        data,
        dist: data,
        databaseUrl,
        ...options,
      });
      cleanups.push(() => server.stop());
      return server;
    },
    async database(url = databaseUrl, patienceMs?: number) {
      const { db } = await openDatabase(data, url, patienceMs);
      cleanups.push(() => db.destroy());
      return db;
    },
    async proxy(ports: number[]) {
      const proxy = await startProxy(ports);
      cleanups.push(proxy.close);
      return proxy;
    },
    async clear() {
      for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
    },
  };
}

export type Rig = ReturnType<typeof createRig>;
export type Browser = Awaited<ReturnType<Rig['browser']>>;

/** Two browsers in one game. With `autoSetup` they go straight to play. */
export async function meet(rig: Rig, pages: [string, string], terms: Partial<Terms> = {}, autoSetup = true) {
  const good = await rig.browser(pages[0], {
    type: 'create',
    terms: termsWith(terms),
    name: 'Ann',
    autoSetup,
  });
  const game = await eventually(() => good.table.state().online!.room!.invitation!.game);
  const evil = await rig.browser(pages[1], { type: 'join', game, name: 'Bo', autoSetup });
  const stage = autoSetup ? 'play' : 'setup';
  await eventually(() => {
    if ([good, evil].some(({ table }) => table.state().stage !== stage))
      throw new Error(`Not at ${stage} yet.`);
  });
  return { good, evil, game };
}

/** A load balancer on loopback: each connection goes to the first of `ports` that answers. */
async function startProxy(ports: number[]) {
  const sockets = new Set<Socket>();
  const deaf = { toServer: new WeakSet<Socket>(), toClient: new WeakSet<Socket>() };
  const server = createServer(async (client) => {
    sockets.add(client.on('error', () => undefined));
    for (const port of ports) {
      const upstream = connect(port, '127.0.0.1');
      sockets.add(upstream.on('error', () => undefined));
      if (!(await once(upstream, 'connect').catch(() => false))) continue;
      client.on('data', (data) => deaf.toServer.has(client) || upstream.write(data));
      upstream.on('data', (data) => deaf.toClient.has(client) || client.write(data));
      client.on('close', () => deaf.toServer.has(client) || upstream.destroy());
      upstream.on('close', () => deaf.toClient.has(client) || client.destroy());
      return;
    }
    client.destroy();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    /** The connections now open stay open, but carry nothing more in these directions. */
    silence(...directions: (keyof typeof deaf)[]) {
      for (const direction of directions) for (const socket of sockets) deaf[direction].add(socket);
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
