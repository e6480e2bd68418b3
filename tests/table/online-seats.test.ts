import { expect, test } from 'vitest';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { dropOldSeats, keptSeats } from '../../src/table/online-seats.ts';

test('a seat is dropped after a year, but not for a date that cannot be read', () => {
  const storage = memoryStorage();
  for (const [game, updated] of Object.entries({ old: 1, undated: 'yesterday' }))
    storage.set(`seat:${game}`, JSON.stringify({ version: 1, token: 'a'.repeat(32), updated }));
  dropOldSeats(storage);
  expect(keptSeats(storage).map((seat) => seat.game)).toEqual(['undated']);
});
