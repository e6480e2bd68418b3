import { expect, test } from 'vitest';
import { isBackup, makeBackup, restoreBackup } from '../../src/storage/backup.ts';
import { gameIds, loadGame } from '../../src/storage/games.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { bestStars, readResults } from '../../src/storage/results.ts';
import { fixture } from '../support/fixtures.ts';
import { valueOf } from './support.ts';

const [result, backup] = ['result-v1.json', 'backup-v1.json'].map((name) => JSON.parse(fixture(name)));
const bytes = (json: unknown) => Buffer.from(JSON.stringify(json));

test('result-v1.json opens, and a damaged or newer result is left alone', () => {
  const storage = memoryStorage();
  storage.set('result:a', fixture('result-v1.json'));
  storage.set('result:b', '{');
  storage.set('result:c', '{"version":2}');
  expect([...readResults(storage)]).toEqual([['a', result]]);
  restoreBackup(storage, bytes({ ...backup, results: { c: result } }));
  expect(storage.get('result:c')).toBe('{"version":2}');
});

test('backup-v1.json opens whole, adds nothing twice, and is written back the same', () => {
  const storage = memoryStorage();
  const file = Buffer.from(fixture('backup-v1.json'));
  expect(valueOf(restoreBackup(storage, file))).toEqual({ games: 2, results: 2, skipped: [] });
  expect(valueOf(restoreBackup(storage, file))).toEqual({ games: 0, results: 0, skipped: [] });
  const written = JSON.parse(makeBackup(storage));
  expect(written.results).toEqual(backup.results);
  expect(written.games.map(({ record, drafts }) => [record, drafts])).toEqual(
    backup.games.map(({ record, drafts }) => [record, drafts]),
  );
});

test('an older copy of a game stands beside the one that has gone on', () => {
  const storage = memoryStorage();
  const [game] = backup.games;
  restoreBackup(storage, bytes({ ...backup, games: [game] }));
  const older = {
    ...game,
    record: { ...game.record, actions: game.record.actions.slice(0, 2), result: null },
  };
  restoreBackup(storage, bytes({ ...backup, games: [older] }));
  expect(gameIds(storage)).toHaveLength(2);
  expect(loadGame(storage, game.id)).toMatchObject({ game: { record: { actions: game.record.actions } } });
});

test('a bad entry is named and costs no other', () => {
  const file = { ...backup, games: [7, backup.games[0]], results: { a: { ...result, level: 9 }, b: result } };
  const { games, results, skipped } = valueOf(restoreBackup(memoryStorage(), bytes(file)));
  expect([games, results, skipped.map(({ key }) => key)]).toEqual([1, 1, ['games.0', 'results.a']]);
});

test('a backup that is cut short or newer is refused as a backup', () => {
  const cut = bytes(backup).subarray(0, 300);
  expect([isBackup(cut), isBackup(Buffer.from(fixture('record-v1.json')))]).toEqual([true, false]);
  expect(restoreBackup(memoryStorage(), cut)).toMatchObject({ problem: { code: 'not-json' } });
  const newer = bytes({ ...backup, version: 2 });
  expect(restoreBackup(memoryStorage(), newer)).toMatchObject({ problem: { code: 'newer' } });
});

test('a battle shows the stars of its best try', () => {
  const tries = [[true, false, false], result.stars, [false, false, false]].map((stars) => ({
    ...result,
    stars,
  }));
  expect([bestStars(tries, 'moria'), bestStars(tries, 'pelennor')]).toEqual([[true, false, true], []]);
});
