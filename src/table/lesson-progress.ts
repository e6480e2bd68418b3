import type { Action } from '../engine/index.ts';

export const CHAPTER_NAMES = [
  'moving',
  'spies',
  'fly',
  'detect',
  'bow',
  'axe',
  'steed',
  'rampage',
  'repeat',
  'ring',
] as const;
export type ChapterName = (typeof CHAPTER_NAMES)[number];

export interface LessonProgress {
  readonly chapter: ChapterName;
  /** How many actions the learner has played in it. */
  readonly played: number;
  /** The action that comes next, or `null` once the chapter is done. */
  readonly next: Action | null;
}

/** Starts a chapter afresh. It arrives as a state with a new `id`. */
export interface LessonCommand {
  readonly type: 'chapter';
  readonly chapter: ChapterName;
}
