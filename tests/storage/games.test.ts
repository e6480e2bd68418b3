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
  const storage = tab();
  state.full = true;
  expect(saveGame(storage, game)).toBe('not-saved');
  expect(loadGame(storage, game.id)).toEqual({ ok: true, game });
  state.full = false;
  expect(saveGame(storage, next(41))).toBe('saved');
  expect(loadGame(tab(), game.id)).toEqual({ ok: true, game: next(41) });
});

test('what did not fit is not written later over what another tab has stored', () => {
  const { tab, state } = browser();
  const [first, second] = [tab(), tab()];
  state.full = true;
  first.set('game:a', 'older');
  first.set('game:b', 'waiting');
  state.full = false;
  second.set('game:a', 'newer');
  first.remove('game:c');
  expect([second.get('game:a'), second.get('game:b'), first.unsaved()]).toEqual([
    'newer',
    'waiting',
    ['game:a'],
  ]);
});

test.each([
  ['not-json', '{"version":1,"id'],
  ['newer', JSON.stringify({ version: 3 })],
  ['newer', JSON.stringify({ ...game, record: { ...game.record, version: 3 } })],
  ['bad-field', JSON.stringify({ ...game, options: { ...game.options, level: 9 } })],
  ['bad-start', JSON.stringify({ ...game, revision: 1, drafts: { good: ['sam'] } })],
  ['illegal', JSON.stringify({ ...game, revision: 1, record: { ...game.record, actions: ['a1-a9'] } })],
])('a save with the problem %s is reported, skipped and never lost', (code, text) => {
  const storage = browser().tab();
  storage.set(`game:${game.id}`, text);
  expect(loadGame(storage, game.id)).toMatchObject({ ok: false, problem: { code } });
  expect(latestUnfinished(storage)).toBeNull();
  saveGame(storage, game);
  expect(gameIds(storage).map((id) => storedText(storage, id))).toContain(text);
});

test('the latest unfinished game is the one to continue', () => {
  const storage = browser().tab();
  saveGame(storage, { ...game, id: 'old', updated: 1 });
  saveGame(storage, { ...game, id: 'new', updated: 2 });
  saveGame(storage, { ...game, id: 'over', updated: 3, record: finished });
  expect(latestUnfinished(storage)?.id).toBe('new');
  deleteGame(storage, 'new');
  expect(latestUnfinished(storage)?.id).toBe('old');
  expect(loadGame(storage, 'new')).toEqual({ ok: false, problem: { code: 'missing' } });
});

test('a finished online game is kept once, with the side that was played', () => {
  const storage = browser().tab();
  for (let visit = 0; visit < 2; visit++)
    expect(saveFinishedOnline(storage, 'abc', finished, 'evil')).toBe('saved');
  expect(gameIds(storage)).toEqual(['abc']);
  expect(loadGame(storage, 'abc')).toMatchObject({
    game: {
      record: finished,
      options: { opponent: 'online', side: 'evil', names: ['Ļaunā Acs', 'Baggins'] },
    },
  });
});

test('ids differ', () => expect(new Set(Array.from({ length: 500 }, newGameId)).size).toBe(500));
