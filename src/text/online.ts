import { catalog } from './catalog.ts';

export const onlineWords = catalog('online');
