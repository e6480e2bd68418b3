import {
  moveAim,
  moveType,
  PLAIN,
  RULE_OF_TYPE,
  RULES_OF_KIND,
  STOP,
  type ActingRule,
  type Core,
  type Move,
} from '../engine/core/index.ts';
import { CHARACTERS, ringsBetween, stepsBetween, type Rules, type Square } from '../engine/index.ts';
import { GLANCE, MELEE, outcomesBy, STRIKE, WALK, type Outcomes } from './tables.ts';

// What the computer makes of the powers' traits. It knows no power by name.

/** A bit for each move type whose power passes the test. */
const typesWith = (test: (rule: ActingRule) => boolean): number =>
  RULE_OF_TYPE.reduce((bits, rule, type) => (rule && test(rule) ? bits | (1 << type) : bits), 0);

const AIMED = typesWith((rule) => rule.aim === 'square') | (1 << PLAIN);
const STRIKING = typesWith((rule) => rule.combat === 'strike');
const REVEALING = typesWith((rule) => rule.combat === 'reveal');
const WINNING = typesWith((rule) => rule.wins);

const isAmong = (types: number, move: Move): boolean => ((types >> moveType(move)) & 1) === 1;

export const isStrike = (move: Move): boolean => isAmong(STRIKING, move);
export const onlyReveals = (move: Move): boolean => isAmong(REVEALING, move);
export const winsAtOnce = (move: Move): boolean => isAmong(WINNING, move);
/** Neither a fight nor a move to another square. */
export const staysPut = (move: Move): boolean => isAmong(WINNING | (1 << STOP), move);

export function isFight(core: Core, move: Move): boolean {
  // Nearly every move is plain, and the search asks this of each.
  const type = moveType(move);
  if (type === PLAIN) return core.cells[moveAim(move)] !== 0;
  return (AIMED >> type) & 1 ? core.cells[moveAim(move)] !== 0 : isStrike(move);
}

/** Whether a move ends on an empty square. */
export const isTravel = (core: Core, move: Move): boolean =>
  isAmong(AIMED, move) && core.cells[moveAim(move)] === 0;

function outcomesOf(rule: ActingRule | undefined, rules: Rules): Outcomes {
  switch (rule?.combat) {
    case undefined:
    case 'attack':
      return MELEE;
    case 'shot':
      return outcomesBy((user, target) => rule.verdict(rules, user, target));
    case 'strike':
      return STRIKE;
    case 'reveal':
    case 'none':
      return GLANCE;
  }
}

const outcomesUnder = new WeakMap<Rules, readonly Outcomes[]>();

/** By move type: who falls in the battles that it starts. */
export function outcomesByType(rules: Rules): readonly Outcomes[] {
  const outcomes = outcomesUnder.get(rules) ?? RULE_OF_TYPE.map((rule) => outcomesOf(rule, rules));
  outcomesUnder.set(rules, outcomes);
  return outcomes;
}

const furthest = ({ reach }: ActingRule, distance: (a: Square, b: Square) => number): number =>
  Math.max(...reach.flatMap((squares, from) => squares.map((to) => distance(from, to))));

/** A power that hurts from where its user stands. */
export interface Weapon {
  readonly type: number;
  readonly rule: ActingRule;
  /** How many files or rows away it reaches. */
  readonly range: number;
}

export const WEAPONS: readonly Weapon[] = RULE_OF_TYPE.flatMap((rule, type) =>
  rule?.combat === 'shot' || rule?.combat === 'strike'
    ? [{ type, rule, range: furthest(rule, ringsBetween) }]
    : [],
);

export const WEAPONS_OF_KIND: readonly (readonly Weapon[])[] = CHARACTERS.map((_, kind) =>
  WEAPONS.filter(({ rule }) => RULES_OF_KIND[kind].includes(rule)),
);

/** At `from * 100 + to`: about how many turns a power needs to hit one square from another. */
function turnsWith(rule: ActingRule | undefined): Uint8Array | null {
  if (!rule || rule.combat === 'none' || rule.combat === 'reveal') return null;
  const [range, span] = [furthest(rule, ringsBetween), furthest(rule, stepsBetween)];
  return WALK.map((steps, at) => {
    if (rule.moves) return Math.max(1, Math.ceil(steps / span));
    const rings = ringsBetween(Math.floor(at / 100), at % 100);
    if (rings <= range) return 1;
    return Math.max(2, steps - span + 1, rule.combat === 'shot' ? rings - range + 1 : 0);
  });
}

const TURNS_BY_TYPE = RULE_OF_TYPE.map(turnsWith);

/** By kind: about how many turns it needs to hit one square from another, when powers are on. */
export const TURNS_TO_HIT: readonly Uint8Array[] = CHARACTERS.map((_, kind) => {
  const tables = RULES_OF_KIND[kind].flatMap((rule) => TURNS_BY_TYPE[RULE_OF_TYPE.indexOf(rule)] ?? []);
  return tables.length === 0 ? WALK : tables.reduce((a, b) => a.map((turns, at) => Math.min(turns, b[at])));
});
