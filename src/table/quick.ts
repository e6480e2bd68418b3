import { armyOf, SIDES, type Roster, type Rules } from '../engine/index.ts';
import { ARMY_SIZES, type ArmySize } from '../storage/saved-game.ts';

export { ARMY_SIZES };

/**
 * Sixteen a side, with every power. The ranks match but for one, so that Classic is fair, and Evil has four tiles
 * of ranks 4 to 6, one to hold each gate against Frodo.
 */
export const QUICK_ROSTER: Roster = {
  good: {
    gandalf: 1,
    aragorn: 1,
    legolas: 1,
    gimli: 1,
    theoden: 1,
    boromir: 1,
    frodo: 1,
    sam: 1,
    merry: 1,
    soldier: 2,
    rider: 1,
    eowyn: 1,
    stronghold: 2,
    flag: 1,
  },
  evil: {
    'witch-king': 1,
    saruman: 1,
    ringwraith: 2,
    lurtz: 1,
    'uruk-hai': 1,
    berserker: 1,
    haradrim: 2,
    orc: 2,
    warg: 1,
    grima: 1,
    stronghold: 2,
    flag: 1,
  },
};

export const withArmies = (rules: Rules, size: ArmySize | undefined): Rules =>
  size === 'quick' ? { ...rules, roster: QUICK_ROSTER } : rules;

export const isQuick = ({ roster }: Rules): boolean =>
  SIDES.every((side) => armyOf(side, roster).join() === armyOf(side, QUICK_ROSTER).join());
