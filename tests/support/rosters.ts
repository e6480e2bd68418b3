import { DEFAULT_RULES } from '../../src/engine/index.ts';

/** Eight tiles against nine. */
export const SMALL = {
  ...DEFAULT_RULES,
  roster: {
    good: { aragorn: 1, elf: 2, frodo: 1, soldier: 1, stronghold: 2, flag: 1 },
    evil: { ringwraith: 1, berserker: 1, orc: 2, warg: 2, stronghold: 2, flag: 1 },
  },
};
