import { catalog } from './catalog.ts';

export const places = catalog('board');
