import { powersOfSide, SIDES, type Action } from '../engine/index.ts';

/** Good's powers come first, so that the learner changes sides once. */
export const CHAPTER_NAMES = [
  'moving',
  'spies',
  ...new Set(SIDES.flatMap(powersOfSide)),
  'ring',
  'hunt',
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
