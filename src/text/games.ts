import { catalog } from './catalog.ts';

export const gamesWords = catalog('games');
