import type { PositionJson, TilePower } from '../engine/index.ts';

/** Some tiles, and the one among them that is to act. */
export interface Layout extends Pick<PositionJson, 'good' | 'evil'> {
  readonly from: string;
}

export interface PowerLesson {
  /** The tutorial's chapter, with both sides' actions in order. */
  readonly chapter: Layout & { readonly actions: readonly string[] };
  /** The diagram on the rules page, with the lower left and upper right squares on show. */
  readonly diagram: Layout & { readonly corners: string };
}

export const POWER_LESSONS: Readonly<Record<TilePower, PowerLesson>> = {
  fly: {
    chapter: {
      from: 'd3',
      good: { d3: 'gandalf', d4: 'boromir' },
      evil: { d7: 'lurtz', f8: 'orc' },
      actions: ['fly d3 d8'],
    },
    diagram: { from: 'd3', good: { d3: 'gandalf', d4: 'boromir' }, evil: { d7: 'orc' }, corners: 'b3 f8' },
  },
  detect: {
    chapter: {
      from: 'e5',
      good: { e5: 'aragorn' },
      evil: { f7: 'stronghold', d8: 'orc' },
      actions: ['detect e5 f7'],
    },
    diagram: {
      from: 'e8',
      good: { e8: 'aragorn' },
      evil: { g10: 'orc', d9: 'warg', h8: 'lurtz' },
      corners: 'c6 h10',
    },
  },
  bow: {
    chapter: {
      from: 'e5',
      good: { e5: 'faramir' },
      evil: { c7: 'haradrim*', f8: 'orc' },
      actions: ['bow e5 c7'],
    },
    diagram: { from: 'e5', good: { e5: 'faramir' }, evil: { c7: 'haradrim*', f7: 'orc' }, corners: 'c3 g7' },
  },
  axe: {
    chapter: {
      from: 'e6',
      good: { e6: 'gimli' },
      evil: { d7: 'orc', e7: 'uruk-hai*', f7: 'haradrim' },
      actions: ['axe e6 d7 e7 f7'],
    },
    diagram: {
      from: 'e8',
      good: { e8: 'gimli' },
      evil: { d9: 'orc', e9: 'orc', f9: 'orc', f7: 'warg', g10: 'warg' },
      corners: 'c7 g10',
    },
  },
  rampage: {
    chapter: {
      from: 'e4',
      good: { d3: 'soldier', e3: 'rider', f3: 'merry', f4: 'rider~' },
      evil: { e4: 'berserker' },
      actions: ['rampage e4'],
    },
    diagram: {
      from: 'e3',
      good: { d2: 'rider', e2: 'elf', f4: 'sam', c1: 'merry' },
      evil: { e3: 'berserker' },
      corners: 'c1 g4',
    },
  },
  steed: {
    chapter: {
      from: 'e5',
      good: { e5: 'theoden' },
      evil: { f6: 'berserker*', d8: 'orc' },
      actions: ['steed e5 f6'],
    },
    diagram: { from: 'e3', good: { e3: 'theoden', d3: 'sam' }, evil: { f4: 'orc' }, corners: 'c1 g5' },
  },
  repeat: {
    chapter: {
      from: 'e5',
      good: { e4: 'soldier*', f4: 'elf*', f3: 'gandalf*' },
      evil: { e5: 'uruk-hai' },
      actions: ['e5-e4', 'e4-f4', 'stop'],
    },
    diagram: { from: 'e3', good: { e2: 'elf', f3: 'rider' }, evil: { e3: 'uruk-hai*' }, corners: 'c2 g4' },
  },
};
