/**
 * The part of `localStorage` that we use. It is chosen over IndexedDB because it writes at once: a reload
 * straight after an action loses nothing.
 */
export interface KeyValueStorage {
  get(key: string): string | null;
  /** `false` when storage is full or blocked. The value then lasts only as long as the page. */
  set(key: string, value: string): boolean;
  remove(key: string): void;
  keys(prefix: string): string[];
  /** Reports keys that another tab has changed. */
  watch(listener: (key: string) => void): () => void;
}

const NAMESPACE = 'lotr-stratego:';

/** `open` is called at each use, because merely naming blocked storage throws. */
export function wrapStorage(open: () => Storage | null): KeyValueStorage {
  const unsaved = new Map<string, string>();
  function attempt<Value>(work: (storage: Storage) => Value): Value | null {
    try {
      const storage = open();
      return storage && work(storage);
    } catch {
      return null;
    }
  }
  return {
    get: (key) => unsaved.get(key) ?? attempt((storage) => storage.getItem(NAMESPACE + key)),
    set(key, value) {
      const saved = attempt((storage) => (storage.setItem(NAMESPACE + key, value), true)) ?? false;
      if (saved) unsaved.delete(key);
      else unsaved.set(key, value);
      return saved;
    },
    remove(key) {
      unsaved.delete(key);
      attempt((storage) => storage.removeItem(NAMESPACE + key));
    },
    keys(prefix) {
      const stored = attempt((storage) =>
        Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? ''),
      );
      const ours = (stored ?? []).filter((key) => key.startsWith(NAMESPACE));
      const all = new Set([...ours.map((key) => key.slice(NAMESPACE.length)), ...unsaved.keys()]);
      return [...all].filter((key) => key.startsWith(prefix));
    },
    watch(listener) {
      const onStorage = ({ key }: StorageEvent): void => {
        if (key?.startsWith(NAMESPACE)) listener(key.slice(NAMESPACE.length));
      };
      globalThis.addEventListener?.('storage', onStorage);
      return () => globalThis.removeEventListener?.('storage', onStorage);
    },
  };
}

/** Keeps nothing beyond the page's life, and never complains: for kiosks and lessons. */
export function memoryStorage(): KeyValueStorage {
  const storage = wrapStorage(() => null);
  return { ...storage, set: (key, value) => (storage.set(key, value), true), watch: () => () => undefined };
}

export const browserStorage = wrapStorage(() => localStorage);
/** Belongs to this tab, and outlives a reload. */
export const tabStorage = wrapStorage(() => sessionStorage);
