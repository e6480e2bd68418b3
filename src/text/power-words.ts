import type { Power, PowerWith, Rules, Side, TilePower } from '../engine/index.ts';

interface Always {
  readonly name: string;
  /** What it does, as an instruction. */
  readonly how: string;
  /** What it may cost, told before it is used. */
  readonly risk: (rules: Pick<Rules, 'bow'>) => string;
  /** What it does, for onlookers across a room. */
  readonly summary: string;
}

interface Fired {
  /** The button that uses it, once this many targets are picked. */
  readonly fire: (picked: number) => string;
}

interface Travelling {
  /** Follows its user's name in a headline: "takes flight". */
  readonly deed: string;
}

interface Taught {
  /** On the rules page: the rule, our own ruling on it, and the diagram's caption. */
  readonly rule: string;
  readonly houseRule?: string;
  readonly diagram: string;
  /** What is said before each of the learner's actions, and at the end. */
  readonly lesson: readonly [string, string, ...string[]];
}

type Needed<Part, When> = When extends true ? Part : Partial<Part>;

/** All that one language says of one power. Its traits decide which parts it needs. */
export type PowerWords<P extends Power> = Always &
  Needed<Fired, P extends PowerWith<{ aim: 'squares' | 'none'; wins: false }> ? true : false> &
  Needed<Travelling, P extends PowerWith<{ moves: true } | { wins: true }> ? true : false> &
  Needed<Taught, P extends TilePower ? true : false> & {
    /** What differs when Evil uses it. */
    readonly asEvil?: Partial<Always & Fired & Travelling>;
  };

export type WordsOfPowers = { readonly [P in Power]: PowerWords<P> };

/** A power's words when this side uses it. */
export const wordsOfPower = (
  words: WordsOfPowers,
  power: Power,
  side: Side | null,
): Always & Partial<Fired & Travelling> =>
  side === 'evil' ? { ...words[power], ...words[power].asEvil } : words[power];

/** A table with one entry for each of these powers. */
export const byPower = <P extends Power, Entry>(
  powers: readonly P[],
  entry: (power: P) => Entry,
): Record<P, Entry> => Object.fromEntries(powers.map((power) => [power, entry(power)])) as Record<P, Entry>;
