import { catalog } from './catalog.ts';

export const setupWords = catalog('setup');
