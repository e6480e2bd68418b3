import type { Problem } from '../engine/index.ts';
import { catalog, type Language } from './catalog.ts';

const problemWords = catalog('problems');

export const problemText = (language: Language, problem: Problem): string =>
  problemWords[language].describe(problem);
