import { catalog } from './catalog.ts';

export const accessWords = catalog('access');
