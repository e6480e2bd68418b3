import { expect, test } from 'vitest';
import { ServerTime } from '../../src/server/server-time.ts';

function cluster() {
  const rows = new Map<string, number>();
  const store = {
    nodes: async () => [...rows].map(([id, served]) => ({ id, served })),
    beat: async (id: string, served: number) => void rows.set(id, served),
    dropNodes: async (before: number) => rows.forEach((served, id) => served < before && rows.delete(id)),
  };
  let time = 0;
  return {
    rows,
    async start(skew = 0) {
      const clock = new ServerTime(store, () => time + skew);
      await clock.beat();
      return clock;
    },
    async run(ms: number, ...clocks: ServerTime[]) {
      for (let left = ms; left > 0; left -= 500) {
        time += 500;
        for (const clock of clocks) await clock.beat();
      }
    },
  };
}

test('time stands still between one process and the next, and while a process is frozen', async () => {
  const { start, run } = cluster();
  await run(4000, await start());
  await run(1000);
  const second = await start();
  expect(second.now()).toBe(4000);
  await run(60_000);
  expect([second.now(), second.steady]).toEqual([4000, false]);
  await run(1500, second);
  expect([second.now(), second.steady]).toEqual([5000, true]);
});

test('processes agree on the time whatever their own clocks say, and notice one that stops', async () => {
  const { start, run, rows } = cluster();
  const one = await start();
  await run(10_000, one);
  const two = await start(-999_999);
  await run(10_000, one, two);
  expect([one.now(), two.now()]).toEqual([20_000, 20_000]);
  await run(5000, two);
  expect(two.isDead(one.node, 0)).toBe(false);
  await run(500, two);
  expect([two.isDead(one.node, 0), two.isDead('newcomer', two.now())]).toEqual([true, false]);
  await run(60_000, two);
  expect([rows.size, two.shared]).toEqual([1, false]);
});
