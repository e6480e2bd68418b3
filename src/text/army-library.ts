import { catalog } from './catalog.ts';

export const libraryWords = catalog('armyLibrary');
