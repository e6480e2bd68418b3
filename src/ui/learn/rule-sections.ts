import type { DiagramName, RuleName, SectionName } from '../../text/rulebook.ts';

export interface Passage {
  readonly rules: readonly RuleName[];
  readonly diagram?: DiagramName;
}

/** The page's sections in order. */
export const SECTIONS: Record<SectionName, readonly Passage[]> = {
  goal: [{ rules: ['goal', 'modes'] }],
  start: [{ rules: ['draw', 'setup', 'turns'], diagram: 'board' }],
  moving: [
    { rules: ['step'], diagram: 'step' },
    { rules: ['slide', 'slideReveals'], diagram: 'slide' },
  ],
  fighting: [{ rules: ['attack', 'spy', 'stronghold', 'flag'] }],
  armies: [],
  powers: [{ rules: ['powers', 'reach'] }],
  ring: [{ rules: ['quest', 'gates', 'wear', 'climb', 'mithril', 'sam'], diagram: 'ring' }],
  hunt: [{ rules: ['falls', 'bearers', 'feels', 'hobbit', 'nazgul'] }],
  repetition: [{ rules: ['shuttle', 'shuttleCount', 'chase'] }],
  end: [{ rules: ['noMoves', 'noMovesEither', 'quiet', 'resign'] }],
  switches: [{ rules: ['switches'] }],
};

/** Our own rulings, where the sources are silent. */
export const HOUSE_RULES: readonly RuleName[] = [
  'slideReveals',
  'reach',
  'gates',
  'wear',
  'climb',
  'mithril',
  'sam',
  'falls',
  'bearers',
  'feels',
  'hobbit',
  'nazgul',
  'shuttleCount',
  'noMovesEither',
  'resign',
  'switches',
];
