import {
  attackVerdict,
  kindFor,
  makeCell,
  shotVerdict,
  strikeVerdict,
  type Kind,
  type Verdict,
} from '../engine/core/index.ts';
import {
  ADJACENT,
  CHARACTERS,
  FLAG_RANK,
  fullArmy,
  GATES,
  isMobile,
  rankOf,
  ringsBetween,
  ROSTER,
  SQUARES,
  STRONGHOLD_RANK,
  type Character,
  type Power,
  type Square,
} from '../engine/index.ts';

// The engine's rules and geometry, laid out flat for the inner loops.

export const KINDS = CHARACTERS.length;
export const RANKS = STRONGHOLD_RANK + 1;
export const RANK = Uint8Array.from(CHARACTERS, rankOf);
/** By rank: how many a whole army has. */
export const FULL_ARMY: readonly number[] = Array.from(
  { length: RANKS },
  (_, rank) => fullArmy('good').filter((character) => rankOf(character) === rank).length,
);
export const MOBILE = Uint8Array.from(CHARACTERS, (character) => Number(isMobile(character)));
export const [FLAG, STRONGHOLD, FRODO] = (['flag', 'stronghold', 'frodo'] as const).map(kindFor);

export const hasPower = (kind: Kind, power: Power): boolean =>
  ROSTER[CHARACTERS[kind]].powers.includes(power);
export const rankMoves = (rank: number): boolean => rank !== FLAG_RANK && rank !== STRONGHOLD_RANK;

export const DEFENDER_FALLS = 1;
export const ATTACKER_FALLS = 2;
const FALLS = { neither: 0, defender: 1, attacker: 2, both: 3 };

/** Who falls, at `attacker * KINDS + defender`. */
export type Outcomes = Uint8Array;

const outcomes = (verdict: (attacker: Character, defender: Character) => Verdict): Outcomes =>
  Uint8Array.from(CHARACTERS.flatMap((a) => CHARACTERS.map((d) => FALLS[verdict(a, d).fallen])));
const anyCell = (character: Character): number =>
  makeCell({ id: 0, side: 'good', revealed: true, moved: true }, character);

export const MELEE = outcomes((a, d) => attackVerdict(rankOf(a), rankOf(d)));
export const STRIKE = outcomes((a, d) => strikeVerdict(rankOf(a), rankOf(d)));
export const SHOT = {
  duel: outcomes((a, d) => shotVerdict('duel', anyCell(a), anyCell(d))),
  safe: outcomes((a, d) => shotVerdict('safe', anyCell(a), anyCell(d))),
};

export const FAR = 30;

/** Steps from `start` to every square. A closed square can be reached, but not passed. */
export function walkFrom(start: Square, isClosed: (square: Square) => boolean): Uint8Array {
  const steps = new Uint8Array(100).fill(FAR);
  const queue = [start];
  steps[start] = 0;
  for (const square of queue)
    for (const next of ADJACENT[square]) {
      if (steps[next] <= steps[square] + 1) continue;
      steps[next] = steps[square] + 1;
      if (!isClosed(next)) queue.push(next);
    }
  return steps;
}

/** Steps round the Forbidden Zone on an empty board, at `from * 100 + to`. */
export const WALK = Uint8Array.from(SQUARES.flatMap((from) => [...walkFrom(from, () => false)]));
export const TO_GATES = Uint8Array.from(SQUARES, (from) =>
  Math.min(...GATES.map((to) => WALK[from * 100 + to])),
);

const turnsTable = (turns: (steps: number, rings: number) => number): Uint8Array =>
  WALK.map((steps, at) => Math.max(1, turns(steps, ringsBetween(Math.floor(at / 100), at % 100))));
const BY_BOW = turnsTable((steps, rings) => (rings <= 2 ? 1 : Math.max(2, steps - 3, rings - 1)));
const BY_STRIKE = turnsTable((steps, rings) => (rings <= 1 ? 1 : Math.max(2, steps - 1)));
const BY_STEED = turnsTable((steps) => Math.ceil(steps / 2));

/** By kind: about how many turns it needs to hit one square from another, when powers are on. */
export const TURNS_TO_HIT: readonly Uint8Array[] = CHARACTERS.map((_, kind) => {
  if (hasPower(kind, 'bow')) return BY_BOW;
  if (hasPower(kind, 'axe') || hasPower(kind, 'rampage')) return BY_STRIKE;
  return hasPower(kind, 'steed') ? BY_STEED : WALK;
});
