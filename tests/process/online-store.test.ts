import { describe, expect } from 'vitest';
import { openDatabase } from '../../src/server/database.ts';
import { Store } from '../../src/server/store.ts';
import { termsWith } from '../support/online.ts';
import { STORES, testOn } from '../support/stores.ts';

const DAY = 86_400_000;

describe.each(STORES)('on %s', (kind) => {
  testOn(kind)('games idle for 30 days are deleted, and the others kept', async ({ rig }) => {
    const { db } = await openDatabase(rig.data, rig.databaseUrl);
    const store = new Store(db);
    const ages = { unjoined: null, idle: 31, recent: 29 };
    const games = [];
    for (const age of Object.values(ages)) {
      const { game } = await store.create(termsWith());
      games.push(game);
      if (age === null) continue;
      const entry = { type: 'sit', seat: 0, key: 'key', name: '', at: 0 } as const;
      expect([await store.append(game, 1, entry), await store.append(game, 1, entry)]).toEqual([true, false]);
      await db
        .updateTable('entries')
        .set({ stored: Date.now() - age * DAY })
        .where('game', '=', game)
        .execute();
    }
    await db
      .updateTable('games')
      .set({ created: Date.now() - 100 * DAY })
      .execute();

    const client = rig.client((await rig.serve()).url);
    expect(await store.lengths(games)).toEqual(new Map([[games[2], 1]]));
    expect(await store.entries(games[1], 0)).toEqual([]);
    expect(await client.join(games[1])).toMatchObject({ rebuff: { code: 'no-such-game' } });
    expect(await client.join(games[2])).toEqual({ ok: true });
    await db.destroy();
  });
});
