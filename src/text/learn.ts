import { catalog } from './catalog.ts';

export const learnWords = catalog('learn');
