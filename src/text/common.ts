import { catalog } from './catalog.ts';

export const commonWords = catalog('common');
