import { catalog } from './catalog.ts';

export const settingsWords = catalog('settings');
