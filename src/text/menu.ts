import { catalog } from './catalog.ts';

export const menuWords = catalog('menu');
