import { CHARACTERS, ROSTER } from '../../roster.ts';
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

export const RULES_OF_KIND: readonly (readonly PowerRule[])[] = CHARACTERS.map((character) =>
  RULES.filter((rule) => ROSTER[character].powers.includes(rule.power)),
);
