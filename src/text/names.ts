import { catalog } from './catalog.ts';

export const names = catalog('names');
