import type { PositionJson, Side } from '../engine/index.ts';
import type { ChapterName } from './lesson-progress.ts';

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

const power = (turn: Side, good: PositionJson['good'], evil: PositionJson['evil'], ...actions: string[]) =>
  chapter({ mode: 'powers', turn, good, evil }, ...actions);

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
  fly: power('good', { d3: 'gandalf', d4: 'boromir' }, { d7: 'lurtz', f8: 'orc' }, 'fly d3 d8'),
  detect: power('good', { e5: 'aragorn' }, { f7: 'stronghold', d8: 'orc' }, 'detect e5 f7'),
  bow: power('good', { e5: 'faramir' }, { c7: 'haradrim*', f8: 'orc' }, 'bow e5 c7'),
  axe: power('good', { e6: 'gimli' }, { d7: 'orc', e7: 'uruk-hai*', f7: 'haradrim' }, 'axe e6 d7 e7 f7'),
  steed: power('good', { e5: 'theoden' }, { f6: 'berserker*', d8: 'orc' }, 'steed e5 f6'),
  rampage: power(
    'evil',
    { d3: 'soldier', e3: 'rider', f3: 'merry', f4: 'rider~' },
    { e4: 'berserker' },
    'rampage e4',
  ),
  repeat: power(
    'evil',
    { e4: 'soldier*', f4: 'elf*', f3: 'gandalf*' },
    { e5: 'uruk-hai' },
    ...['e5-e4', 'e4-f4', 'stop'],
  ),
  ring: chapter(
    {
      mode: 'ring',
      turn: 'good',
      good: { e7: 'frodo', d7: 'sam' },
      evil: { d8: 'orc', e8: 'gothmog', f7: 'uruk-hai', g9: 'ringwraith' },
    },
    ...['ring e7 f9', 'g9-f9', 'f9-f10', 'g9-f9', 'climb f10'],
  ),
};
