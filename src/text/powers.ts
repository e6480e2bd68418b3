import { catalog } from './catalog.ts';

export const powerWords = catalog('powers');
