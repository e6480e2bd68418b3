import { catalog } from './catalog.ts';

export const replayWords = catalog('replay');
