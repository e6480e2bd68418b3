import { wrapStorage } from '../../src/storage/key-value.ts';

/** One browser's storage. Each call of `tab` gives another tab's way into it. */
export function browser() {
  const items = new Map<string, string>();
  const state = { full: false };
  const storage = {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => void items.delete(key),
    clear: () => items.clear(),
    setItem(key: string, value: string) {
      if (state.full) throw new Error('QuotaExceededError');
      items.set(key, value);
    },
  };
  return { items, state, tab: () => wrapStorage(() => storage) };
}

export function valueOf<Value>(read: { ok: true; value: Value } | { ok: false; problem: unknown }): Value {
  if (!read.ok) throw new Error(JSON.stringify(read.problem));
  return read.value;
}
