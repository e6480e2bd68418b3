import { afterAll, test as base } from 'vitest';
import { startPostgres, type Postgres } from '../../scripts/postgres.ts';
import { createRig, type Rig } from './online.ts';

export const STORES = ['SQLite', 'PostgreSQL'] as const;

let started: Promise<Postgres> | undefined;
afterAll(async () => (await started)?.stop());

/** `test`, with a rig on an empty store of that kind. */
export const testOn = (store: (typeof STORES)[number]) =>
  base.extend<{ rig: Rig }>({
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    rig: async ({}, use) => {
      const postgres = store === 'PostgreSQL' ? await (started ??= startPostgres()) : null;
      const rig = createRig(await postgres?.createDatabase());
      await use(rig);
      await rig.clear();
    },
  });
