import { DEFAULT_RULES } from '../../src/engine/index.ts';
import { fixture } from './fixtures.ts';
import { army } from './positions.ts';

/** The event that opens a fixture's replay. */
export const replayOf = (name: string) =>
  ({ type: 'replay.open', record: JSON.parse(fixture(name)), seat: 'good' }) as const;

/** The Ring is felt, falls with Frodo, is taken up by Merry, and is seized and carried to the Tower. */
export const HUNT = {
  ...replayOf('record-v1-position.json').record,
  rules: { ...DEFAULT_RULES, stakes: 'hunt' },
  start: {
    position: {
      turn: 'evil',
      good: army('e7 frodo, g8 merry, a1 elf'),
      evil: army('f10 ringwraith, j10 ringwraith, d8 uruk-hai'),
      ring: { bearer: 'frodo', wears: 3, mithril: false },
    },
  },
  actions:
    'f10-f9, e7-e8, d8-e8, g8-f8, e8-d8, f8-e8, f9-e9, a1-a2, e9-e8, a2-a3, e8-e9, a3-a4, j10-j9, a4-a5, e9-e10, a5-a6, climb e10'.split(
      ', ',
    ),
  result: { winner: 'evil', reason: 'ring-taken' },
};
