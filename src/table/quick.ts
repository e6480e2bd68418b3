import { armyOf, MODES, SIDES, type Mode, type Roster, type Rules } from '../engine/index.ts';
import { ARMY_SIZES, type ArmySize } from '../storage/saved-game.ts';

export { ARMY_SIZES };

/** The tiles that every mode has. With an archer for Good, they hold every power. */
const { good, evil }: Roster = {
  good: {
    gandalf: 1,
    aragorn: 1,
    gimli: 1,
    theoden: 1,
    frodo: 1,
    soldier: 1,
    rider: 2,
    stronghold: 1,
    flag: 1,
  },
  evil: {
    saruman: 1,
    ringwraith: 2,
    'uruk-hai': 1,
    berserker: 1,
    haradrim: 1,
    orc: 1,
    warg: 1,
    grima: 1,
    stronghold: 1,
    flag: 1,
  },
};

/** Sixteen a side. No one roster is both short and fair in all three modes. */
export const QUICK_ROSTERS: Readonly<Record<Mode, Roster>> = {
  // The ranks match. One Stronghold cannot seal the Flag, which saves a long siege.
  classic: {
    good: { ...good, eowyn: 1, legolas: 1, boromir: 1, elf: 1, sam: 1, rider: 3 },
    evil: { ...evil, 'witch-king': 1, lurtz: 1, haradrim: 2, warg: 3 },
  },
  // A Flag that faces Flight needs two Strongholds, and two sealed Flags make a long game. So only Good flies.
  powers: {
    good: { ...good, legolas: 1, soldier: 3, rider: 5 },
    evil: { ...evil, lurtz: 1, gothmog: 1, sharku: 1, warg: 2, stronghold: 2 },
  },
  // Evil has guards for every gate, and Good an Elf for Legolas. With him, Good wins three games in four.
  ring: {
    good: { ...good, eowyn: 1, elf: 1, sam: 1, soldier: 2, rider: 3, stronghold: 2 },
    evil: { ...evil, 'witch-king': 1, lurtz: 1, 'uruk-hai': 2, haradrim: 2, stronghold: 2 },
  },
};

export const withArmies = (rules: Rules, size: ArmySize | undefined, mode: Mode): Rules =>
  size === 'quick' ? { ...rules, roster: QUICK_ROSTERS[mode] } : rules;

export const isQuick = ({ roster }: Rules): boolean =>
  MODES.some((mode) =>
    SIDES.every((side) => armyOf(side, roster).join() === armyOf(side, QUICK_ROSTERS[mode]).join()),
  );
