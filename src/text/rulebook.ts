import { catalog } from './catalog.ts';

export const rulebookWords = catalog('rulebook');

export type RuleName = keyof typeof rulebookWords.en.rule;
export type SectionName = keyof typeof rulebookWords.en.section;
export type DiagramName = keyof typeof rulebookWords.en.diagram;
