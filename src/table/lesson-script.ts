import type { PositionJson, Side, TilePower } from '../engine/index.ts';
import type { ChapterName } from './lesson-progress.ts';
import { POWER_LESSONS } from './power-lessons.ts';

/** A position, and both sides' actions from it in order. The learner plays the side that acts first. */
export interface Chapter {
  readonly position: PositionJson & { readonly turn: Side };
  readonly actions: readonly string[];
}

/** Each side keeps a camp at the back, so that no chapter ends for want of a move. */
const GOOD_CAMP = { a1: 'stronghold', b1: 'flag', c1: 'stronghold', b2: 'eomer', h2: 'arwen', i1: 'pippin' };
const EVIL_CAMP = { g10: 'warg', h10: 'stronghold', i10: 'flag', i9: 'stronghold', b9: 'sharku', a8: 'orc' };

const chapter = (position: Chapter['position'], ...actions: string[]): Chapter => ({
  position: {
    ...position,
    good: { ...GOOD_CAMP, ...position.good },
    evil: { ...EVIL_CAMP, ...position.evil },
  },
  actions,
});

const powerChapters = Object.fromEntries(
  Object.entries(POWER_LESSONS).map(([power, lesson]) => {
    const { from, good, evil, actions } = lesson.chapter;
    return [power, chapter({ mode: 'powers', turn: from in good ? 'good' : 'evil', good, evil }, ...actions)];
  }),
) as Record<TilePower, Chapter>;

export const CHAPTERS: Record<ChapterName, Chapter> = {
  moving: chapter(
    {
      mode: 'classic',
      turn: 'good',
      good: { e4: 'aragorn', f3: 'boromir', j2: 'rider' },
      evil: { e7: 'orc', f8: 'gothmog', j7: 'warg' },
    },
    ...['e4-e5', 'e7-e6', 'e5-e6', 'j7-j6', 'j2-j6'],
  ),
  spies: chapter(
    {
      mode: 'classic',
      turn: 'good',
      good: { e6: 'eowyn', i8: 'soldier', e3: 'stronghold' },
      evil: { e7: 'witch-king*', e4: 'lurtz~', i9: 'stronghold*', j10: 'stronghold' },
    },
    ...['e6-e7', 'e4-e3', 'i8-i9', 'a8-a7', 'i9-i10'],
  ),
  ...powerChapters,
  ring: chapter(
    {
      mode: 'ring',
      turn: 'good',
      good: { e7: 'frodo', d8: 'sam', f8: 'faramir' },
      evil: { d10: 'haradrim', e10: 'berserker', f10: 'orc', e8: 'gothmog', g9: 'lurtz', h7: 'ringwraith' },
    },
    ...['bow f8 f10', 'h7-g7', 'ring e7 f9', 'g9-f9', 'f9-f10', 'g9-f9', 'climb f10'],
  ),
  hunt: chapter(
    {
      mode: 'ring',
      turn: 'evil',
      ring: { mithril: false },
      good: { f7: 'frodo~', i7: 'soldier~', b6: 'merry~', e3: 'sam~' },
      evil: { d10: 'ringwraith' },
    },
    ...['d10-d9', 'ring f7 e9', 'd9-e9', 'b6-b7', 'e9-e10', 'b7-c7', 'climb e10'],
  ),
};
