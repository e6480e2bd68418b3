// Joins a long game over a slow link, while another game is played on the same server. Needs a build.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import {
  DEFAULT_RULES,
  legalActions,
  makeAction,
  opposite,
  pick,
  seededRandom,
  tileAt,
  type Action,
  type View,
} from '../../src/engine/index.ts';
import { openDatabase } from '../../src/server/database.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { freshSeat, saveSeat } from '../../src/table/online-seats.ts';
import { openRemoteTable } from '../../src/table/remote.ts';
import { startPostgres } from '../postgres.ts';
import { spawnServer } from '../server-process.ts';
import { storeLongGame, type StoredLongGame } from '../stored-game.ts';
import { startPair, WireClient, type Pair } from '../wire-client.ts';

const { values: flags } = parseArgs({
  options: {
    /** A game may hold 50,000 actions, and one more is played here. */
    lengths: { type: 'string', default: '5000,49998' },
    postgres: { type: 'boolean', default: false },
  },
});

const BYTES_PER_MS = 400 / 8;
const ROUND_TRIP_MS = 100;
const PACKET_BYTES = 1400;
const random = seededRandom(1);

const quietAction = (view: View): Action =>
  pick(
    legalActions(view).filter((action) => action.type === 'move' && !tileAt(view, action.to)),
    random,
  );

async function until(isDone: () => unknown): Promise<void> {
  while (!isDone()) await sleep(5);
}

/** A proxy on loopback that passes the server's bytes on as the slow link would, while `isSlow`. */
async function slowLink(
  port: number,
): Promise<{ url: string; bytes: number; isSlow: boolean; close(): void }> {
  const proxy = createServer(async (client) => {
    const server = connect(port, '127.0.0.1');
    client.on('error', () => undefined).on('close', () => server.destroy());
    client.on('data', (data) => setTimeout(() => server.write(data), ROUND_TRIP_MS));
    let freeAt = 0;
    try {
      for await (const data of server as AsyncIterable<Buffer>)
        for (let from = 0; from < data.length; from += PACKET_BYTES) {
          const packet = data.subarray(from, from + PACKET_BYTES);
          freeAt = Math.max(freeAt, performance.now()) + packet.length / BYTES_PER_MS;
          if (link.isSlow) await sleep(freeAt - performance.now());
          link.bytes += packet.length;
          client.write(packet);
        }
    } catch {
      client.destroy();
    }
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`;
  const link = { url, bytes: 0, isSlow: true, close: () => void proxy.close() };
  return link;
}

/** The slowest action of another game while `work` runs, from sending it to the opponent receiving it. */
async function slowestDuring(pair: Pair, work: Promise<unknown>): Promise<number> {
  let [slowest, isOver] = [0, false];
  void work.finally(() => (isOver = true));
  while (!isOver) {
    const { turn, ply } = pair.good.view;
    if (!turn) throw new Error('The other game has ended.');
    const [action, sent] = [makeAction(quietAction(pair[turn].view)), performance.now()];
    await Promise.all([
      pair[turn].act(action),
      pair[opposite(turn)].until(({ view }) => view && view.ply > ply),
    ]);
    slowest = Math.max(slowest, performance.now() - sent);
    await sleep(20);
  }
  return Math.round(slowest);
}

async function measurePage(
  port: number,
  other: Pair,
  { game, tokens, actions }: StoredLongGame,
): Promise<object> {
  const link = await slowLink(port);
  const storage = memoryStorage();
  const side = actions.length % 2 ? 'good' : 'evil';
  saveSeat(storage, game, { ...freshSeat(), token: tokens[side] });
  const start = performance.now();
  const since = (moment = start): number => Math.round(performance.now() - moment);
  const visit = (async () => {
    const table = await openRemoteTable(
      { type: 'join', game, name: '', autoSetup: false },
      { page: link.url, storage },
    );
    const [view, playableMs, sent] = [table.state().views[side], since(), performance.now()];
    if (!view) throw new Error('The game did not open.');
    table.send({ type: 'act', side, ply: view.ply, action: quietAction(view) });
    await until(() => table.state().views[side] !== view);
    const firstMoveMs = since(sent);
    await until(() => table.state().history.length > actions.length);
    table.close();
    return { playableMs, firstMoveMs, wholeMs: since(), kilobytes: Math.round(link.bytes / 1000) };
  })();
  const otherGameMaxMs = await slowestDuring(other, visit);
  link.close();
  return { ...(await visit), otherGameMaxMs };
}

/** Its one message would take minutes, so the link is slow only until that has begun to arrive. */
async function measureOldPage(port: number, other: Pair, { game, tokens }: StoredLongGame): Promise<object> {
  const link = await slowLink(port);
  const old = new WireClient(link.url, tokens.good);
  const joined = old.join(game);
  const otherGameMaxMs = await slowestDuring(
    other,
    until(() => link.bytes > 10_000),
  );
  link.isSlow = false;
  await joined;
  old.close();
  link.close();
  return { steps: old.latest?.steps.length, kilobytes: Math.round(link.bytes / 1000), otherGameMaxMs };
}

const postgres = flags.postgres ? await startPostgres() : null;
const data = mkdtempSync(join(tmpdir(), 'stratego-join-'));
try {
  for (const text of flags.lengths.split(',')) {
    const length = Number(text);
    if (!/^\d+$/.test(text) || length < 100 || length >= 50_000)
      throw new Error(`"${text}" is not a whole number from 100 to 49999.`);
    const url = await postgres?.createDatabase();
    const { db } = await openDatabase(data, url);
    const stored = await storeLongGame(db, length).finally(() => db.destroy());
    for (const [client, measure] of [
      ['page', measurePage],
      ['0.1', measureOldPage],
    ] as const) {
      // A new process each time, which has to replay the whole log.
      const server = await spawnServer(['--port', '0', '--data', data, '--messages-per-second', '1000'], url);
      try {
        const clients = { good: new WireClient(server.url), evil: new WireClient(server.url) };
        const other = await startPair(clients, random, { rules: { ...DEFAULT_RULES, quiet: 0 } });
        console.log(JSON.stringify({ length, client, ...(await measure(server.port, other, stored)) }));
      } finally {
        await server.kill('SIGKILL');
      }
    }
  }
} finally {
  await postgres?.stop();
  rmSync(data, { recursive: true, force: true });
}
