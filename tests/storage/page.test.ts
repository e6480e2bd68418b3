import { afterEach, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { seededRandom } from '../../src/engine/index.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { openSettings } from '../../src/storage/settings.ts';
import { createStore } from '../../src/storage/store.ts';
import { setGameParameters } from '../../src/ui/address.ts';
import { followBack } from '../../src/ui/back.ts';
import { kioskStorage } from '../../src/ui/kiosk-storage.ts';
import { pageMachine } from '../support/flow.ts';
import { replayOf } from '../support/replay.ts';

afterEach(() => vi.unstubAllGlobals());

function visit(address: string) {
  const location = new URL(address, 'https://example.org/');
  vi.stubGlobal('location', location);
  vi.stubGlobal('history', {
    state: null,
    pushState: vi.fn(),
    replaceState(state, _title, url) {
      Object.assign(this, { state });
      if (url) location.href = url;
    },
  });
  return location;
}

test('a game leaves no bad value in the address, which would stop a reload from resuming it', () => {
  const location = visit('?lang=de&level=9&seed=4&quality=low&side=good&kiosk&other=1');
  setGameParameters({ learn: 'axe' });
  expect(location.search).toBe('?seed=4&quality=low&kiosk=&other=1&learn=axe');
});

test.each([
  ['a step back', { depth: 0 }, 'menu'],
  ['a pasted link', null, 'replay'],
])('in a replay, %s to the entry %j leads to the %s', (_, entry, state) => {
  visit('');
  const window = new EventTarget();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  const flow = createActor(pageMachine, {
    input: { random: seededRandom(1), animates: () => false },
  }).start();
  followBack({ flow, sheet: createStore(null), dialogs: createStore([]) });
  flow.send(replayOf('record-v1.json'));
  expect(history.pushState).toHaveBeenCalledOnce();
  Object.assign(history, { state: entry });
  window.dispatchEvent(new Event('popstate'));
  expect(flow.getSnapshot().value).toEqual(state);
});

test.each([
  ['online', 'computer'],
  ['local', 'local'],
])('a kiosk whose operator last chose the opponent %s starts from %s', (opponent, offered) => {
  const setItem = vi.fn();
  vi.stubGlobal('localStorage', { getItem: () => JSON.stringify({ opponent, level: 4 }), setItem });
  expect(openSettings(kioskStorage()).get()).toMatchObject({ opponent: offered, level: 4 });
  expect(setItem).not.toHaveBeenCalled();
});

test.each([
  [{ version: 1, volume: 0 }, null],
  [{ volume: 0.5, roomVolume: 0.2 }, 0.2],
  [{ volume: 0.5, roomVolume: 7 }, null],
])('the settings %j open with the room at %s', (stored, roomVolume) => {
  vi.stubGlobal('localStorage', { getItem: () => JSON.stringify(stored) });
  expect(openSettings(kioskStorage()).get()).toMatchObject({ volume: stored.volume, roomVolume });
});

test.each([
  [null, 'hunt'],
  ['{"version":1,"level":3}', 'quest'],
  ['{"version":1,"rules":{"stakes":"all"}}', 'all'],
])('the settings %s have the stakes %s, also after another change', (stored, stakes) => {
  const storage = memoryStorage();
  if (stored) storage.set('settings', stored);
  openSettings(storage).change({ muted: true });
  expect(openSettings(storage).get().rules.stakes).toBe(stakes);
});
