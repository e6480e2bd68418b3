import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { startPostgres } from '../../scripts/postgres.ts';
import { startPair } from '../../scripts/wire-client.ts';
import { DEFAULT_RULES, makeAction, seededRandom, shuffled, SIDES } from '../../src/engine/index.ts';
import { createRig, eventually, meet, quietAction, type Browser } from '../support/online.ts';
import { STORES, testOn } from '../support/stores.ts';
import { WANTS_LONG } from '../support/long.ts';

const ENDLESS = { rules: { ...DEFAULT_RULES, quiet: 0 } };
const FAST = ['--messages-per-second', '10000'];
const plyOf = ({ table }: Browser) => table.state().history.length;
const textsOf = ({ table }: Browser) => table.state().history.map((step) => makeAction(step.action));
const isConnected = ({ table }: Browser) => table.state().online!.connected;

/** Has both browsers act as soon as they may. Each ply is sent once: any repeat is the table's own doing. */
function keepPlaying(players: Record<'good' | 'evil', Browser>, seed: number) {
  const random = seededRandom(seed);
  const log = { sent: [] as string[], seen: 0, shrank: false, playing: true };
  for (const side of SIDES) {
    const { table } = players[side];
    let had = 0;
    const look = () => {
      const view = table.state().views[side]!;
      log.shrank ||= view.ply < had;
      had = view.ply;
      log.seen = Math.max(log.seen, view.ply);
      if (!log.playing || view.turn !== side || log.sent.length > view.ply) return;
      const action = quietAction(view, random);
      log.sent.push(makeAction(action));
      table.send({ type: 'act', side, ply: view.ply, action });
    };
    table.subscribe({ state: look, notice: () => undefined });
    look();
  }
  return {
    log,
    async goesOn(plies = 4) {
      const goal = log.seen + plies;
      await eventually(() => expect(log.seen).toBeGreaterThanOrEqual(goal));
    },
    async expectIntact() {
      log.playing = false;
      for (const side of SIDES) {
        await eventually(() => expect(textsOf(players[side])).toEqual(log.sent));
        expect(players[side].notices).toEqual([]);
      }
      expect(log.shrank).toBe(false);
    },
  };
}

const KILLS = WANTS_LONG ? 20 : 6;

describe.concurrent.each(STORES)('on %s', (store) => {
  const test = testOn(store);

  test(`${KILLS} kills in mid-play lose no action and apply none twice`, async ({ rig }) => {
    let server = await rig.serve(FAST);
    const { url, port } = server;
    const pairs = await Promise.all([1, 2].map(() => meet(rig, [url, url], ENDLESS)));
    const games = pairs.map(keepPlaying);
    const random = seededRandom(7);
    for (let round = 0; round < KILLS; round++) {
      await Promise.all(games.map((game) => game.goesOn(2)));
      await sleep(random() * 20);
      await server.kill('SIGKILL');
      server = await rig.serve(FAST, port);
    }
    for (const [index, game] of games.entries()) {
      await game.goesOn();
      await game.expectIntact();
      const newcomer = await rig.browser(url, {
        type: 'join',
        game: pairs[index].game,
        name: '',
        autoSetup: false,
      });
      await eventually(() => expect(textsOf(newcomer)).toEqual(game.log.sent));
    }
  });

  test('an acknowledged action outlives a kill, and sending it again changes nothing', async ({ rig }) => {
    const first = await rig.serve();
    const random = seededRandom(1);
    const { evil, game } = await startPair(
      { good: rig.client(first.url), evil: rig.client(first.url) },
      random,
    );
    const order = { type: 'act', ply: 0, action: makeAction(quietAction(evil.view, random)) } as const;
    expect(await evil.order(order, 'once')).toEqual({ ok: true });
    await first.kill('SIGKILL');
    const again = rig.client((await rig.serve()).url, evil.token);
    await again.join(game);
    expect(again.view.ply).toBe(1);
    expect(await again.order(order, 'once')).toEqual({ ok: true });
    expect(await again.order(order, 'twice')).toMatchObject({ rebuff: { objection: { code: 'stale' } } });
    expect(again.view.ply).toBe(1);
  });

  test('downtime is charged to no clock, and the flag still falls', async ({ rig }) => {
    const seconds = 6;
    const first = await rig.serve();
    const clients = { good: rig.client(first.url), evil: rig.client(first.url) };
    const { evil, game } = await startPair(clients, seededRandom(1), { clock: { seconds, increment: 0 } });
    await sleep(1200);
    await first.kill('SIGKILL');
    await sleep(seconds * 1000);
    const again = rig.client((await rig.serve()).url, evil.token);
    await again.join(game);
    expect(again.latest).toMatchObject({ stage: 'play', clocks: { good: seconds * 1000 } });
    expect(again.latest!.clocks!.evil).toBeLessThan(seconds * 1000);
    const { record } = await again.until((snapshot) => snapshot.record);
    expect(record!.result).toEqual({ winner: 'good', reason: 'time' });
  });

  test('a silent connection is noticed, and its action is played once', async ({ rig }) => {
    const server = await rig.serve(FAST);
    const proxy = await rig.proxy([server.port]);
    const players = await meet(rig, [proxy.url, server.url], ENDLESS);
    const game = keepPlaying(players, 3);
    let losses = 0;
    players.good.table.subscribe({
      state: ({ online }) => (losses += online!.connected ? 0 : 1),
      notice() {},
    });
    for (const directions of [['toClient'], ['toClient', 'toServer']] as const) {
      const before = losses;
      await game.goesOn();
      proxy.silence(...directions);
      await eventually(() => expect(losses).toBe(before + 1));
    }
    await game.goesOn();
    await game.expectIntact();
    expect(players.good.table.state().mine).toEqual(['good']);
  });

  test('a setup outlasts an outage and a reload, and is handed in afterwards', async ({ rig }) => {
    const first = await rig.serve();
    const { good, evil, game } = await meet(rig, [first.url, first.url], {}, false);
    expect(await first.kill('SIGTERM')).toBe(0);
    await eventually(() => expect([good, evil].map(isConnected)).toEqual([false, false]));
    const draft = shuffled(good.table.state().drafts.good!, seededRandom(2));
    good.table.send({ type: 'draft', side: 'good', draft });
    good.table.close();
    evil.table.send({
      type: 'army',
      side: 'evil',
      army: evil.table.state().drafts.evil as never,
      handicap: 0,
    });
    const reloaded = await rig.browser(
      first.url,
      { type: 'join', game, name: '', autoSetup: false },
      good.storage,
    );
    expect(reloaded.table.state().online).toMatchObject({ connected: false, failure: null });
    await rig.serve([], first.port);
    await eventually(() =>
      expect(reloaded.table.state()).toMatchObject({
        drafts: { good: draft },
        ready: { good: false, evil: true },
      }),
    );
  });
});

describe.concurrent('with several processes', () => {
  const shared = testOn('PostgreSQL');

  shared('killing the process of either player does not end the game', async ({ rig }) => {
    const [one, two] = await Promise.all([rig.serve(FAST), rig.serve(FAST)]);
    const proxies = await Promise.all([rig.proxy([one.port, two.port]), rig.proxy([two.port, one.port])]);
    const players = await meet(rig, [proxies[0].url, proxies[1].url], ENDLESS);
    const game = keepPlaying(players, 5);
    await game.goesOn(20);
    await one.kill('SIGKILL');
    await game.goesOn(20);
    await rig.serve(FAST, one.port);
    await two.kill('SIGKILL');
    await game.goesOn(20);
    await game.expectIntact();
  });

  shared('a player whose process died is seen to be away, and the game can be claimed', async ({ rig }) => {
    const [one, two] = await Promise.all([rig.serve(), rig.serve(['--claim-after', '1'])]);
    const random = seededRandom(1);
    const { evil } = await startPair({ good: rig.client(one.url), evil: rig.client(two.url) }, random);
    await evil.act(makeAction(quietAction(evil.view, random)));
    expect(evil.latest!.seats.good!.present).toBe(true);
    await one.kill('SIGKILL');
    await evil.until((snapshot) => !snapshot.seats.good!.present);
    await eventually(async () => expect(await evil.order({ type: 'claim' })).toEqual({ ok: true }));
    expect(evil.latest!.record!.result).toEqual({ winner: 'evil', reason: 'abandoned' });
  });

  shared('of guests who race for a seat through different processes, one gets it', async ({ rig }) => {
    const servers = await Promise.all([rig.serve(), rig.serve()]);
    for (let race = 0; race < 8; race++) {
      const host = rig.client(servers[0].url);
      const { game } = await host.create();
      await host.join(game);
      const guests = [0, 1, 0, 1].map((index) => rig.client(servers[index].url));
      await Promise.all(guests.map((guest) => guest.ask({ type: 'ping' })));
      await Promise.all(guests.map((guest) => guest.join(game)));
      expect(guests.filter((guest) => guest.latest!.you)).toHaveLength(1);
    }
  });

  test('play goes on after the database itself has crashed', async ({ onTestFinished }) => {
    const postgres = await startPostgres();
    const rig = createRig(await postgres.createDatabase());
    onTestFinished(() => rig.clear().then(postgres.stop));
    const [one, two] = await Promise.all([rig.serve(FAST), rig.serve(FAST)]);
    const players = await meet(rig, [one.url, two.url], ENDLESS);
    const game = keepPlaying(players, 9);
    await game.goesOn();
    await postgres.interrupt(() =>
      eventually(async () => expect((await fetch(`${one.url}health`)).status).toBe(503)),
    );
    await game.goesOn(10);
    await game.expectIntact();
    expect(plyOf(players.good)).toBeGreaterThan(10);
    expect(one.output()).toContain('the store failed');
    expect(one.output()).not.toContain('not-for-logs');
    expect(await one.kill('SIGTERM')).toBe(0);
  });
});
