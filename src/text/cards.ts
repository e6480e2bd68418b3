import { catalog } from './catalog.ts';

export const cardWords = catalog('cards');
