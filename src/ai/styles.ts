import { LORE } from './learned/lore.ts';
import { CLUE_WEIGHTS, POLICY_WEIGHTS } from './learned/policy.ts';
import { READER_WEIGHTS } from './learned/reader.ts';
import { SEER_WEIGHTS } from './learned/seer.ts';
import { TUNED } from './learned/tuned.ts';
import type { Level } from './levels.ts';
import { Network, unpack } from './network.ts';
import { SEER } from './plans/prospects.ts';
import { Policy } from './policy/policy.ts';
import { READER } from './reading.ts';
import { WEIGHTS, type Weights } from './weights.ts';

/** How a level plays. */
export interface Style {
  /** Positions searched for one action. */
  readonly work: number;
  readonly depth: number;
  /** How far off its guess at a hidden enemy may be, as a factor on the odds for each step in rank. */
  readonly hunches: number;
  /** How far off its idea of a tile's worth may be, as a factor. */
  readonly misjudges: number;
  /** Points of chance added to each action. */
  readonly whim: number;
  readonly weights: Weights;
  /** Reads the enemy's hidden tiles in place of the written rules. */
  readonly reader?: Network;
  /** Foresees what each tile will win and lose where it stands. */
  readonly seer?: Network;
  /** The weights of its instinct, which corrects the plans by what trials have shown. */
  readonly lore?: Float32Array;
  /** Leads in Classic games between full armies, where the search checks its tactics. */
  readonly policy?: Policy;
}

const LEARNED = { ...WEIGHTS, ...TUNED };
const reader = new Network(READER, unpack(READER_WEIGHTS));
const lore = unpack(LORE);
const policy = new Policy(unpack(POLICY_WEIGHTS), unpack(CLUE_WEIGHTS));
const seer = new Network(SEER, unpack(SEER_WEIGHTS));

/** It hardly guards its secrets, is too ready to gamble, and sees a Rider's line to its Flag late. */
const FRANK = { ownSecret: 0.05, stir: 0, prudence: 1.25, slide: 0 };

/** It shows its strong tiles at the first chance of a fight, and takes every bluff at its word. */
const CARELESS = {
  ...WEIGHTS,
  stir: 0,
  prudence: 1,
  trust: 2.5,
  idle: 0,
  ownSecret: 0,
  fear: 0,
  guarded: 0,
  lurking: 0,
  urge: 5,
  alarm: 450,
};

/** It leaves its Flag and the gates open, attacks the unknown rashly, and thinks a hobbit not worth a blow. */
const NAIVE = {
  ...CARELESS,
  trust: 0,
  prudence: 0.6,
  alarm: 0,
  gateWatch: -6,
  bearer: -40,
  sweep: 0,
  prize: 0,
  sentry: 0,
  peril: 0,
  escort: 0,
};

// Over a few games, luck hides what even ten times the search gains. So each level has its own failings.
export const STYLES: Readonly<Record<Level, Style>> = {
  1: { work: 0, depth: 0, hunches: 2.5, misjudges: 2, whim: 2, weights: NAIVE },
  2: { work: 1000, depth: 1, hunches: 2, misjudges: 2, whim: 3, weights: CARELESS },
  3: { work: 14_000, depth: 24, hunches: 1.5, misjudges: 1.7, whim: 1.2, weights: CARELESS },
  4: {
    work: 24_000,
    depth: 24,
    hunches: 1,
    misjudges: 1.2,
    whim: 0.35,
    weights: { ...LEARNED, ...FRANK },
    seer,
  },
  5: {
    work: 650_000,
    depth: 24,
    hunches: 1,
    misjudges: 1,
    whim: 0.1,
    weights: LEARNED,
    reader,
    seer,
    lore,
    policy,
  },
};

/** Level 5 without its policy, which cannot say why it likes a move. It gives hints and coaches. */
export const REASONER: Style = { ...STYLES[5], policy: undefined };
