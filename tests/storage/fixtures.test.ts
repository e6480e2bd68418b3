// Each fixture is a file that some release wrote. Add one with each new version, and never change the old.
import { expect, test } from 'vitest';
import { listArmies } from '../../src/storage/armies.ts';
import { currentGame } from '../../src/storage/current.ts';
import { loadGame } from '../../src/storage/games.ts';
import { readRecord } from '../../src/storage/record-file.ts';
import { openSettings } from '../../src/storage/settings.ts';
import { readSetupText } from '../../src/storage/setup-file.ts';
import { readShareLink } from '../../src/storage/share-link.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { loadSeat } from '../../src/table/online-seats.ts';
import { fixture } from '../support/fixtures.ts';
import { valueOf } from './support.ts';

function storageWith(key: string, name: string) {
  const storage = memoryStorage();
  storage.set(key, fixture(name));
  return storage;
}

test.each([
  ['record-v1.json', 184, 'flag'],
  ['record-v2.json', 12, 'ring-destroyed'],
  ['record-v1-position.json', 11, 'ring-destroyed'],
])('%s opens', (name, ply, reason) =>
  expect(valueOf(readRecord(Buffer.from(fixture(name)))).game).toMatchObject({
    ply,
    result: { winner: 'good', reason },
  }),
);

test('link-v1.txt opens', async () =>
  expect(valueOf(await readShareLink(fixture('link-v1.txt'))).game.ply).toBe(184));

test.each(['save-v1.json', 'save-v1-setup.json', 'save-v2-setup.json'])('%s opens', (name) => {
  const game = JSON.parse(fixture(name));
  expect(loadGame(storageWith(`game:${game.id}`, name), game.id)).toMatchObject({ ok: true, game });
});

test('army-v1.json opens', () => {
  const { name, side, army } = JSON.parse(fixture('army-v1.json'));
  expect(listArmies(storageWith('army:a', 'army-v1.json')).armies).toMatchObject([{ name, side, army }]);
});

test('settings-v1.json opens', () => {
  const settings = JSON.parse(fixture('settings-v1.json'));
  delete settings.version;
  expect(openSettings(storageWith('settings', 'settings-v1.json')).get()).toMatchObject(settings);
});

test('seat-v1.json opens', () => {
  const seat = JSON.parse(fixture('seat-v1.json'));
  delete seat.version;
  expect(loadSeat(storageWith('seat:abc', 'seat-v1.json'), 'abc')).toMatchObject(seat);
});

test('current-v1.json opens', () =>
  expect(currentGame(storageWith('current', 'current-v1.json'), '?lang=lv')).toBe('00000000000000a1'));

test('setup-good.txt opens', () => {
  const text = fixture('setup-good.txt');
  expect(readSetupText(text, 'good', 'ring')).toMatchObject({ ok: true, army: text.trim().split(/\s+/) });
});
