import { catalog } from './catalog.ts';

export const computerWords = catalog('computer');
