import { CHARACTERS, ROSTER } from '../../roster.ts';
import { UNKNOWN } from '../cell.ts';
import { MOVE_TYPES } from '../move.ts';
import { axe } from './axe.ts';
import { detect } from './detect.ts';
import { flight } from './flight.ts';
import { longbow } from './longbow.ts';
import { rampage } from './rampage.ts';
import { climb, wearRing } from './ring.ts';
import type { PowerRule } from './rule.ts';
import { steed } from './steed.ts';

export const BEARER_RULES: readonly PowerRule[] = [wearRing, climb];
const RULES = [flight, detect, longbow, axe, rampage, steed, ...BEARER_RULES];

export const RULE_OF_TYPE = MOVE_TYPES.map((type) => RULES.find((rule) => rule.power === type));

/** A hidden tile that nobody has guessed at has no powers. */
export const RULES_OF_KIND: readonly (readonly PowerRule[])[] = Array.from(
  { length: UNKNOWN + 1 },
  (_, kind) =>
    RULES.filter((rule) => kind < CHARACTERS.length && ROSTER[CHARACTERS[kind]].powers.includes(rule.power)),
);
