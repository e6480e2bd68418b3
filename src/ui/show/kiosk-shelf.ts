import { browserShelf, memoryShelf, type Shelf } from '../../storage/shelf.ts';

/** A kiosk starts from the settings that its operator saved, and keeps nothing beyond the page's life. */
export function kioskShelf(): Shelf {
  const shelf = memoryShelf();
  shelf.set('settings', browserShelf.get('settings') ?? '{}');
  return shelf;
}
