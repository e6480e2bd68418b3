import { openSettings } from '../../storage/settings.ts';
import { browserShelf, memoryShelf, type Shelf } from '../../storage/shelf.ts';

/** A kiosk starts from the settings that its operator saved, and keeps nothing beyond the page's life. */
export function kioskShelf(): Shelf {
  const shelf = memoryShelf();
  shelf.set('settings', browserShelf.get('settings') ?? '{}');
  const settings = openSettings(shelf);
  // The operator's last choice may be one that a kiosk's menu does not offer.
  if (settings.get().opponent === 'online') settings.change({ opponent: 'computer' });
  return shelf;
}
