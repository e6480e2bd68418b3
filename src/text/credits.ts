import { catalog } from './catalog.ts';

export const creditWords = catalog('credits');
