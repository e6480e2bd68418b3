import { catalog } from './catalog.ts';

export const coachWords = catalog('coach');
