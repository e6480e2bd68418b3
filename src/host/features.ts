import { DEFAULT_RULES, MODES, STAKES } from '../engine/index.ts';
import type { OnlineProblem, OnlineProblemCode, Terms } from './terms.ts';

// A client lists the features that it understands when it connects. One that lists none is of version 0.1,
// which ignores keys that it does not know, and takes a problem that it does not know for a lost connection.

/** Takes a game's latest steps first, and asks for the older ones. */
export const PAGED_HISTORY = 'paged-history';

/** The values that every client can play, by key of a game's terms and rules. `null` stands for all. */
const PLAYED_BY_ALL: Readonly<Record<string, readonly unknown[] | null>> = {
  mode: ['classic', 'powers', 'ring'],
  stakes: ['quest', 'all'],
  side: null,
  clock: null,
  bigTable: null,
  shuttle: null,
  chase: null,
  quiet: null,
  bow: null,
};

/** The problems that not every client knows, and the nearest that all do. */
const STAND_INS: Partial<Record<OnlineProblemCode, OnlineProblemCode>> = {
  damaged: 'outdated',
  cancelled: 'no-such-game',
};

/** The features that a game needs: `key:value` for a later value of an old key, and `key` for a later key. */
export function featuresOf({ rules, ...terms }: Terms): string[] {
  return Object.entries({ ...terms, ...rules }).flatMap(([key, value]: [string, unknown]) => {
    const played = PLAYED_BY_ALL[key];
    if (played === undefined) return value === undefined || value === null ? [] : [key];
    return played === null || played.includes(value) ? [] : [`${key}:${String(value)}`];
  });
}

/** All that this version understands, given the keys of the terms and rules that it can read. */
export const featuresWith = (keys: readonly string[]): string[] => [
  PAGED_HISTORY,
  ...Object.keys(STAND_INS).map((code) => `problem:${code}`),
  ...MODES.map((mode) => `mode:${mode}`),
  ...STAKES.map((stakes) => `stakes:${stakes}`),
  ...keys.filter((key) => !(key in PLAYED_BY_ALL)),
];

/** Stakes count only in Ring mode, so elsewhere they should keep no client out. */
export const withoutIdleStakes = (terms: Terms): Terms =>
  terms.mode === 'ring' || PLAYED_BY_ALL.stakes?.includes(terms.rules.stakes)
    ? terms
    : { ...terms, rules: { ...terms.rules, stakes: DEFAULT_RULES.stakes } };

/** A problem in a form that this client can read. */
export function problemFor(problem: OnlineProblem, features: ReadonlySet<string>): OnlineProblem {
  const standIn = problem.code !== 'objection' && STAND_INS[problem.code];
  return standIn && !features.has(`problem:${problem.code}`) ? { code: standIn } : problem;
}
