import { expect, test } from 'vitest';
import {
  deleteGame,
  gameIds,
  latestUnfinished,
  loadGame,
  newGameId,
  saveFinishedOnline,
  saveGame,
  storedText,
} from '../../src/storage/games.ts';
import { fixture } from '../support/fixtures.ts';
import { browser } from './support.ts';

const game = JSON.parse(fixture('save-v1.json'));
const finished = JSON.parse(fixture('record-v1.json'));
const next = (actions: number) => ({
  ...game,
  revision: game.revision + 1,
  record: { ...game.record, actions: finished.actions.slice(0, actions) },
});

test('of two tabs that save the same revision, the second is turned down and changes nothing', () => {
  const { tab } = browser();
  const [first, second] = [tab(), tab()];
  expect(saveGame(first, game)).toBe('saved');
  expect(saveGame(second, next(41))).toBe('saved');
  expect(saveGame(first, next(39))).toBe('conflict');
  expect(loadGame(first, game.id)).toEqual({ ok: true, game: next(41) });
});

test('with full storage the game goes on in memory, and is written once there is room', () => {
  const { tab, state } = browser();
  const shelf = tab();
  state.full = true;
  expect(saveGame(shelf, game)).toBe('not-saved');
  expect(loadGame(shelf, game.id)).toEqual({ ok: true, game });
  state.full = false;
  expect(saveGame(shelf, next(41))).toBe('saved');
  expect(loadGame(tab(), game.id)).toEqual({ ok: true, game: next(41) });
});

test.each([
  ['not-json', '{"version":1,"id'],
  ['newer', JSON.stringify({ version: 2 })],
  ['newer', JSON.stringify({ ...game, record: { ...game.record, version: 2 } })],
  ['bad-field', JSON.stringify({ ...game, options: { ...game.options, level: 9 } })],
  ['objection', JSON.stringify({ ...game, revision: 1, drafts: { good: ['sam'] } })],
  ['illegal', JSON.stringify({ ...game, revision: 1, record: { ...game.record, actions: ['a1-a9'] } })],
])('a save with the fault %s is reported, skipped and never lost', (code, text) => {
  const shelf = browser().tab();
  shelf.set(`game:${game.id}`, text);
  expect(loadGame(shelf, game.id)).toMatchObject({ ok: false, fault: { code } });
  expect(latestUnfinished(shelf)).toBeNull();
  saveGame(shelf, game);
  expect(gameIds(shelf).map((id) => storedText(shelf, id))).toContain(text);
});

test('the latest unfinished game is the one to continue', () => {
  const shelf = browser().tab();
  saveGame(shelf, { ...game, id: 'old', updated: 1 });
  saveGame(shelf, { ...game, id: 'new', updated: 2 });
  saveGame(shelf, { ...game, id: 'over', updated: 3, record: finished });
  expect(latestUnfinished(shelf)?.id).toBe('new');
  deleteGame(shelf, 'new');
  expect(latestUnfinished(shelf)?.id).toBe('old');
  expect(loadGame(shelf, 'new')).toEqual({ ok: false, fault: { code: 'missing' } });
});

test('a finished online game is kept once, with the side that was played', () => {
  const shelf = browser().tab();
  for (let visit = 0; visit < 2; visit++)
    expect(saveFinishedOnline(shelf, 'abc', finished, 'evil')).toBe('saved');
  expect(gameIds(shelf)).toEqual(['abc']);
  expect(loadGame(shelf, 'abc')).toMatchObject({
    game: {
      record: finished,
      options: { opponent: 'online', side: 'evil', names: ['Ļaunā Acs', 'Baggins'] },
    },
  });
});

test('ids differ', () => expect(new Set(Array.from({ length: 500 }, newGameId)).size).toBe(500));
