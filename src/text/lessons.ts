import { catalog } from './catalog.ts';

export const lessonWords = catalog('lessons');
