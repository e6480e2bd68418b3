import { catalog } from './catalog.ts';

export const captionWords = catalog('showCards');
export type { Lines } from './en/show-cards.ts';
