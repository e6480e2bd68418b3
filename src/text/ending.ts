import { catalog } from './catalog.ts';

export const endingWords = catalog('ending');
