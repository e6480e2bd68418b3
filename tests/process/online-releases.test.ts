// Pages and databases of version 0.1. A client that lists no features sends what that page sends.
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { storeLongGame } from '../../scripts/stored-game.ts';
import { DEFAULT_RULES, makeAction } from '../../src/engine/index.ts';
import { FEATURES } from '../../src/host/messages.ts';
import { openDatabase } from '../../src/server/database.ts';
import { Store } from '../../src/server/store.ts';
import { answerV1, snapshotV1 } from '../support/client-v1.ts';
import { fixture } from '../support/fixtures.ts';
import { eventually, termsWith } from '../support/online.ts';
import { STORES, testOn } from '../support/stores.ts';

const FIXTURE = join(import.meta.dirname, '../fixtures/database-v1.sqlite');
const refused = (code: string) => ({ ok: false, rebuff: { code } });
const test = testOn('SQLite');

describe.each(STORES)('on %s', (store) => {
  testOn(store)(
    'every game of database-v1.sqlite opens as the server that wrote it showed it',
    async ({ rig }) => {
      const folder = store === 'SQLite' ? rig.data : join(rig.data, 'source');
      mkdirSync(folder, { recursive: true });
      copyFileSync(FIXTURE, join(folder, 'games.sqlite'));
      if (store === 'PostgreSQL') {
        const [{ db: source }, target] = [await openDatabase(folder, undefined), await rig.database()];
        for (const table of ['games', 'entries', 'nodes'] as const) {
          const rows = await source.selectFrom(table).selectAll().execute();
          await target.insertInto(table).values(rows).execute();
        }
        await source.destroy();
      }
      const { url } = await rig.serveHere({ limits: { keepDays: 1_000_000, claimAfter: 1 } });
      const games = fixture('database-v1.jsonl').trim().split('\n');
      expect(games).toHaveLength(5);
      for (const { about, game, token, snapshot } of games.map((line) => JSON.parse(line))) {
        const client = rig.client(url, token);
        expect(await client.join(game), about).toEqual({ ok: true });
        // These two depend on the moment of asking.
        const { clocks, claimIn } = client.latest!;
        expect(snapshotV1.parse(client.latest), about).toEqual({ ...snapshot, clocks, claimIn });
        for (const side of ['good', 'evil'] as const)
          expect(Math.abs((clocks?.[side] ?? 0) - (snapshot.clocks?.[side] ?? 0))).toBeLessThan(240_000);
      }
    },
  );
});

test.for([{ stakes: 'hunt' }, { roster: { good: [], evil: [] } }])(
  'an old page that meets a game with %j is told to update, and takes no seat',
  async (rules, { rig }) => {
    const db = await rig.database();
    const terms = termsWith({ mode: 'ring', rules: { ...DEFAULT_RULES, ...rules } as never });
    const { game, watch } = await new Store(db).create(terms);
    const old = rig.client((await rig.serveHere()).url);
    expect(answerV1.parse(await old.join(game))).toEqual(refused('outdated'));
    expect(answerV1.parse(await old.ask({ type: 'watch', watch }))).toEqual(refused('outdated'));
    expect([old.latest, await new Store(db).entries(game, 0)]).toEqual([null, []]);
  },
);

test('an old page gets a long history whole, and then the whole record', async ({ rig }) => {
  const { game, tokens, actions } = await storeLongGame(await rig.database(), 1200);
  const old = rig.client((await rig.serveHere()).url, tokens.good);
  await old.join(game);
  expect(old.latest!.steps.map((step) => makeAction(step.action))).toEqual(actions);
  await old.order({ type: 'resign' });
  expect(snapshotV1.parse(old.latest).record).toMatchObject({ actions });
});

test('an old page is sent away from a cancelled game with a problem that it knows', async ({ rig }) => {
  const { url } = await rig.serveHere();
  const [host, old] = [rig.client(url, undefined, {}, FEATURES), rig.client(url)];
  const { game } = await host.create();
  for (const client of [host, old]) await client.join(game);
  expect(await host.order({ type: 'cancel' })).toEqual({ ok: true });
  // Once its connection is closed, it comes back by itself.
  await eventually(() => expect(old.socket.connected).toBe(false));
  expect(answerV1.parse(await rig.client(url, old.token).join(game))).toEqual(refused('no-such-game'));
  expect(await rig.client(url, host.token, {}, FEATURES).join(game)).toEqual(refused('cancelled'));
});
