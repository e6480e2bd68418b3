import { openSettings } from '../storage/settings.ts';
import { browserStorage, memoryStorage, type KeyValueStorage } from '../storage/key-value.ts';

/** A kiosk starts from the settings that its operator saved, and keeps nothing beyond the page's life. */
export function kioskStorage(): KeyValueStorage {
  const storage = memoryStorage();
  const saved = browserStorage.get('settings');
  if (saved !== null) storage.set('settings', saved);
  const settings = openSettings(storage);
  // The operator's last choice may be one that a kiosk's menu does not offer.
  if (settings.get().opponent === 'online') settings.change({ opponent: 'computer' });
  return storage;
}
