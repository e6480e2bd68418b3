/**
 * The part of `localStorage` that we use. It is chosen over IndexedDB because it writes at once: a reload
 * straight after an action loses nothing.
 */
export interface KeyValueStorage {
  get(key: string): string | null;
  /** `false` when storage is full or blocked. The value is then kept in memory, and written once there is room. */
  set(key: string, value: string): boolean;
  remove(key: string): void;
  keys(prefix: string): string[];
  /** The keys whose latest value could not be written. */
  unsaved(): string[];
  /** Reports each `set` and `remove` of this page. */
  subscribe(listener: () => void): () => void;
  /** Reports keys that another tab has changed. */
  watch(listener: (key: string) => void): () => void;
}

const NAMESPACE = 'lotr-stratego:';

/** `open` is called at each use, because merely naming blocked storage throws. */
export function wrapStorage(open: () => Storage | null): KeyValueStorage {
  /** `over` is what was stored when the write was refused. */
  const unsaved = new Map<string, { readonly value: string; readonly over: string | null }>();
  const listeners = new Set<() => void>();
  function attempt<Value>(work: (storage: Storage) => Value): Value | null {
    try {
      const storage = open();
      return storage && work(storage);
    } catch {
      return null;
    }
  }
  const read = (key: string): string | null => attempt((storage) => storage.getItem(NAMESPACE + key));
  function write(key: string, value: string): boolean {
    const saved = attempt((storage) => (storage.setItem(NAMESPACE + key, value), true)) ?? false;
    if (saved) unsaved.delete(key);
    else unsaved.set(key, { value, over: read(key) });
    return saved;
  }
  /** There may be room again. What another tab has stored meanwhile is left alone. */
  function writeRest(): void {
    for (const [key, { value, over }] of [...unsaved]) if (read(key) === over) write(key, value);
  }
  return {
    get: (key) => unsaved.get(key)?.value ?? read(key),
    set(key, value) {
      const saved = write(key, value);
      if (saved) writeRest();
      for (const listener of listeners) listener();
      return saved;
    },
    remove(key) {
      unsaved.delete(key);
      attempt((storage) => storage.removeItem(NAMESPACE + key));
      writeRest();
      for (const listener of listeners) listener();
    },
    unsaved: () => [...unsaved.keys()],
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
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
  return {
    ...storage,
    set: (key, value) => (storage.set(key, value), true),
    unsaved: () => [],
    watch: () => () => undefined,
  };
}

export const browserStorage = wrapStorage(() => localStorage);
/** Belongs to this tab, and outlives a reload. */
export const tabStorage = wrapStorage(() => sessionStorage);
