import { catalog } from './catalog.ts';

export const showWords = catalog('show');
