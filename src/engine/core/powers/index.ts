import {
  BEARER_POWERS,
  CHARACTERS,
  isNazgul,
  POWERS,
  ROSTER,
  type Character,
  type Power,
} from '../../roster.ts';
import { UNKNOWN } from '../cell.ts';
import { MOVE_TYPES } from '../move.ts';
import { axe } from './axe.ts';
import { climb } from './climb.ts';
import { detect } from './detect.ts';
import { flight } from './flight.ts';
import { longbow } from './longbow.ts';
import { rampage } from './rampage.ts';
import { repeat } from './repeat.ts';
import { wearRing } from './ring.ts';
import type { PowerRule } from './rule.ts';
import { steed } from './steed.ts';

const MODULES = { fly: flight, detect, bow: longbow, axe, rampage, steed, repeat, ring: wearRing, climb };

/** Every power's module. The rest of this file is derived from it. */
export const POWER_RULES: Readonly<Record<Power, PowerRule>> = MODULES;

/** The powers that have these traits. */
export type PowerWith<Traits> = { [P in Power]: (typeof MODULES)[P] extends Traits ? P : never }[Power];

/** A power that has actions of its own. */
export type ActingRule = Exclude<PowerRule, { aim: 'follow-up' }>;

const actingRules = (powers: readonly Power[]): ActingRule[] =>
  POWERS.filter((power) => powers.includes(power))
    .map((power) => POWER_RULES[power])
    .filter((rule) => rule.aim !== 'follow-up');

/** By move type. A plain move and `stop` have none. */
export const RULE_OF_TYPE: readonly (ActingRule | undefined)[] = MOVE_TYPES.map((type) =>
  type === 'move' || type === 'stop' ? undefined : actingRules([type]).at(0),
);

/** In the Hunt every Nazgûl has Flight. */
export const powersInHunt = (character: Character): readonly Power[] =>
  isNazgul(character)
    ? [...new Set([...ROSTER[character].powers, 'fly' as const])]
    : ROSTER[character].powers;

/** A character's powers while he has the Ring. A Nazgûl goes on foot: he can neither wear it nor fly with it. */
export const powersWithRing = (character: Character): Power[] =>
  [...ROSTER[character].powers, ...BEARER_POWERS].filter(
    (power) => !isNazgul(character) || !POWER_RULES[power].moves,
  );

/** A hidden tile that nobody has guessed at has no powers. */
const byKind = (powersOf: (character: Character) => readonly Power[]): readonly (readonly ActingRule[])[] =>
  Array.from({ length: UNKNOWN + 1 }, (_, kind) =>
    kind < CHARACTERS.length ? actingRules(powersOf(CHARACTERS[kind])) : [],
  );

export const RULES_OF_KIND = byKind((character) => ROSTER[character].powers);
export const RULES_IN_HUNT = byKind(powersInHunt);
export const RULES_OF_BEARER = byKind(powersWithRing);
