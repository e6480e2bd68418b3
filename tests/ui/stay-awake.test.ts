import { afterEach, expect, test, vi } from 'vitest';
import { stayAwake } from '../../src/ui/stay-awake.ts';

afterEach(() => void vi.unstubAllGlobals());

test('a refused wake lock is asked for again inside a gesture, held once, and let go at the end', async () => {
  const document = new EventTarget();
  const locks: { released: boolean }[] = [];
  let isInGesture = false;
  async function request() {
    if (!isInGesture) throw new Error('NotAllowedError');
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  }
  async function touch() {
    isInGesture = true;
    document.dispatchEvent(new Event('pointerup'));
    isInGesture = false;
    await new Promise(setImmediate);
    return locks.map((lock) => lock.released);
  }
  vi.stubGlobal('document', document);
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const wanted = new AbortController();
  stayAwake(wanted.signal);
  expect([await touch(), await touch()]).toEqual([[false], [false]]);
  // The browser takes the lock from a hidden tab.
  locks[0].released = true;
  expect(await touch()).toEqual([true, false]);
  wanted.abort();
  expect(await touch()).toEqual([true, true]);
});
