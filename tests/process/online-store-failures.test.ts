import { join } from 'node:path';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { afterEach, describe, expect, vi } from 'vitest';
import { storeLongGame } from '../../scripts/stored-game.ts';
import { startPair } from '../../scripts/wire-client.ts';
import { makeAction, seededRandom, SIDES } from '../../src/engine/index.ts';
import { FEATURES } from '../../src/host/messages.ts';
import { logName } from '../../src/server/secrets.ts';
import { Store } from '../../src/server/store.ts';
import { eventually, meet, quietAction, termsWith } from '../support/online.ts';
import { STORES, testOn } from '../support/stores.ts';

const ENTRY = { type: 'sit', seat: 0, key: 'key', name: '', at: 0 } as const;
const refused = (code: string) => ({ ok: false, rebuff: { code } });
const statusOf = async (url: string) => (await fetch(`${url}health`)).status;

/** Every kind of call that the server makes. */
const CALLS = {
  create: (store) => store.create(termsWith()),
  find: (store, game) => store.find('id', game),
  entries: (store, game) => store.entries(game, 0),
  lengths: (store, game) => store.lengths([game]),
  append: (store) => store.append('another', 1, ENTRY),
  nodes: (store) => store.nodes(),
  beat: (store) => store.beat('node', 1),
  dropNodes: (store) => store.dropNodes(0),
  dropIdle: (store) => store.dropIdle(0),
} satisfies Record<string, (store: Store, game: string) => Promise<unknown>>;
const READS = ['find', 'entries', 'lengths', 'nodes'];

afterEach(() => void vi.restoreAllMocks());

describe.each(STORES)('on %s', (kind) => {
  const test = testOn(kind);

  test("after each kind of call has met another program's lock, what is acknowledged is stored", async ({
    rig,
  }) => {
    const [store, other] = [new Store(await rig.database(undefined, 400)), await rig.database()];
    const { game } = await store.create(termsWith());
    let length = 0;
    for (const [name, call] of Object.entries(CALLS)) {
      const outcome = await other.transaction().execute(async (locker) => {
        if (kind === 'PostgreSQL') await sql`lock table games, entries, nodes`.execute(locker);
        return call(store, game).then(
          () => 'done',
          () => 'failed',
        );
      });
      // SQLite's write lock keeps no reader out.
      expect(outcome, name).toBe(kind === 'SQLite' && READS.includes(name) ? 'done' : 'failed');
      expect(await store.append(game, ++length, ENTRY), name).toBe(true);
      expect(await new Store(other).entries(game, 0), name).toHaveLength(length);
    }
  });

  test.for(['create', 'find', 'entries', 'append'] as const)(
    'pages play on, with each action stored once, when calls of %s fail before or after their work',
    async (name, { rig }) => {
      const { url } = await rig.serveHere();
      const work = Store.prototype[name] as (...parameters: unknown[]) => Promise<unknown>;
      // The first call fails outright, the second loses its answer, and every fifth does as well.
      let calls = 0;
      const spy = vi.spyOn(Store.prototype, name).mockImplementation(async function (
        this: Store,
        ...parameters
      ) {
        const call = ++calls;
        if (call === 1) throw new Error('refused');
        const result = await work.apply(this, parameters);
        if (call === 2 || call % 5 === 0) throw new Error('no answer');
        return result;
      } as never);
      const players = await meet(rig, [url, url]);
      const random = seededRandom(1);
      const sent: string[] = [];
      for (let ply = 0; ply < 10; ply++) {
        const side = ply % 2 ? 'good' : 'evil';
        const action = quietAction(players[side].table.state().views[side]!, random);
        sent.push(makeAction(action));
        players[side].table.send({ type: 'act', side, ply, action });
        for (const each of SIDES)
          await eventually(() => expect(players[each].table.state().history).toHaveLength(ply + 1));
      }
      expect(calls).toBeGreaterThan(2);
      spy.mockRestore();
      const stored = await new Store(await rig.database()).entries(players.game, 0);
      expect(
        stored.flatMap((entry) =>
          entry.type === 'order' && entry.deed.type === 'act' ? entry.deed.action : [],
        ),
      ).toEqual(sent);
      expect([players.good.notices, players.evil.notices]).toEqual([[], []]);
    },
  );

  test('a log with a gap or a bad entry is named in the log, told as damage, and opens once mended', async ({
    rig,
  }) => {
    const db = await rig.database();
    const server = await rig.serve();
    for (const [entry, cause] of [
      [null, 'entry 9 is missing'],
      ['{"type', 'entry 9 cannot be read'],
      ['null', 'entry 9 does not replay'],
      [JSON.stringify(ENTRY), 'entry 9 does not replay'],
    ]) {
      const { game, tokens } = await storeLongGame(db, 10);
      const remove = db.deleteFrom('entries').where('game', '=', game).where('number', '=', 9);
      const row = await remove.returningAll().executeTakeFirstOrThrow();
      if (entry)
        await db
          .insertInto('entries')
          .values({ ...row, entry })
          .execute();
      const player = rig.client(server.url, tokens.good, {}, FEATURES);
      expect(await player.join(game)).toEqual(refused('damaged'));
      expect(await rig.client(server.url).join(game)).toEqual(refused('outdated'));
      await eventually(() =>
        expect(server.output()).toContain(`"game":"${logName(game)}","cause":"${cause}"`),
      );
      await remove.execute();
      await db.insertInto('entries').values(row).execute();
      expect(await player.join(game)).toEqual({ ok: true });
      expect(player.view.ply).toBe(10);
    }
    expect(await statusOf(server.url)).toBe(200);
  });

  test('while entries cannot be written, /health says so and the heartbeat that drives the clocks fails', async ({
    rig,
  }) => {
    const db = await rig.database();
    const { url } = await rig.serveHere();
    const random = seededRandom(1);
    const clock = { seconds: 600, increment: 0 };
    const { evil } = await startPair({ good: rig.client(url), evil: rig.client(url) }, random, { clock });
    const action = makeAction(quietAction(evil.view, random));
    // As on a full disk, the heartbeat's own row could still be rewritten.
    const [fill, free] =
      kind === 'SQLite'
        ? [
            "create trigger no_room before insert on entries begin select raise(abort, 'full'); end",
            'drop trigger no_room',
          ]
        : [
            'alter table entries add constraint no_room check (false) not valid',
            'alter table entries drop constraint no_room',
          ];
    await sql.raw(fill).execute(db);
    expect(await evil.act(action)).toEqual(refused('unavailable'));
    const beat = vi.spyOn(Store.prototype, 'beat');
    await eventually(() =>
      expect(beat.mock.settledResults.filter(({ type }) => type === 'rejected').length).toBeGreaterThan(1),
    );
    expect(await statusOf(url)).toBe(503);
    await sql.raw(free).execute(db);
    await eventually(async () => expect(await statusOf(url)).toBe(200));
    expect(await evil.act(action)).toEqual({ ok: true });
    expect([...(await db.selectFrom('entries').select('game').distinct().execute())]).toHaveLength(1);
  });
});

testOn('SQLite')('a game created under a lock costs no later action, even after a kill', async ({ rig }) => {
  const first = await rig.serve(['--games-per-hour', '2']);
  const random = seededRandom(1);
  const pair = await startPair({ good: rig.client(first.url), evil: rig.client(first.url) }, random);
  const visitor = rig.client(first.url);
  const other = new Sqlite(join(rig.data, 'games.sqlite'));
  other.exec('pragma busy_timeout = 60000; begin immediate');
  expect(await visitor.ask({ type: 'create', terms: termsWith() })).toEqual(refused('unavailable'));
  expect(await statusOf(first.url)).toBe(503);
  other.exec('rollback');
  other.close();
  for (let ply = 0; ply < 12; ply++) {
    const player = pair[ply % 2 ? 'good' : 'evil'];
    await player.until((snapshot) => snapshot.view!.ply === ply);
    expect(await player.act(makeAction(quietAction(player.view, random)))).toEqual({ ok: true });
  }
  // The refused game was not counted against the address.
  await visitor.create();
  await first.kill('SIGKILL');
  const again = rig.client((await rig.serve()).url, pair.good.token);
  await again.join(pair.game);
  expect(again.view.ply).toBe(12);
});

testOn('PostgreSQL')('one timeout rids the pool of every connection to a silent server', async ({ rig }) => {
  const url = new URL(rig.databaseUrl);
  const proxy = await rig.proxy([Number(url.port)]);
  url.port = new URL(proxy.url).port;
  const store = new Store(await rig.database(url.href, 2000));
  const several = () => Promise.all([1, 2, 3, 4, 5].map(() => store.nodes()));
  await several();
  proxy.silence('toClient', 'toServer');
  await expect(store.nodes()).rejects.toThrow('timeout');
  expect(await several()).toHaveLength(5);
});
