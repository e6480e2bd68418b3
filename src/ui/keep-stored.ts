import type { KeyValueStorage } from '../storage/key-value.ts';

/** Asks the browser not to evict what is stored, and the player not to close the page on what is not. */
export function keepStored(storage: KeyValueStorage): void {
  // Firefox puts the question to the player, so it waits until there is something to keep.
  const stop = storage.subscribe(() => {
    if (!['game:', 'army:', 'seat:'].some((prefix) => storage.keys(prefix).length > 0)) return;
    stop();
    // It is missing on a plain http address.
    navigator.storage?.persist?.().catch(() => undefined);
  });
  addEventListener('beforeunload', (event) => storage.unsaved().length > 0 && event.preventDefault());
}
