import type { KeyValueStorage } from './key-value.ts';

const KEY = 'current';
const VERSION = 1;

/** Notes which game this tab shows, and under which query string, so that a reload resumes it. */
export function setCurrentGame(storage: KeyValueStorage, id: string | null, search: string): void {
  if (id === null) storage.remove(KEY);
  else storage.set(KEY, JSON.stringify({ version: VERSION, id, search }));
}

/** `null` when the address has changed since: it then asks for something else. */
export function currentGame(storage: KeyValueStorage, search: string): string | null {
  try {
    const stored = JSON.parse(storage.get(KEY) ?? '{}') as { id?: unknown; search?: unknown };
    return typeof stored.id === 'string' && stored.search === search ? stored.id : null;
  } catch {
    return null;
  }
}
