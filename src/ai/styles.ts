import type { Level } from './levels.ts';
import { WEIGHTS, type Weights } from './weights.ts';

/** How a level plays. */
export interface Style {
  /** Positions searched for one action. */
  readonly work: number;
  readonly depth: number;
  /** The share of revealed enemies that it forgets a few turns later. */
  readonly forgets: number;
  /** How far off its idea of a tile's worth may be, as a factor. */
  readonly misjudges: number;
  /** Points of chance added to each action. */
  readonly whim: number;
  readonly weights: Weights;
}

const UNSUSPECTING = { ...WEIGHTS, trust: 0, idle: 0, ownSecret: 0.05, stir: 0, prudence: 1 };
const CARELESS = { ...UNSUSPECTING, ownSecret: 0, fear: 0, guarded: 0, lurking: 0, urge: 5 };

/** It leaves its Flag and the gates open, attacks the unknown rashly, and thinks a hobbit not worth a blow. */
const NAIVE = {
  ...CARELESS,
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
  1: { work: 0, depth: 0, forgets: 0.9, misjudges: 2, whim: 2, weights: NAIVE },
  2: { work: 1000, depth: 1, forgets: 0.8, misjudges: 2, whim: 3, weights: CARELESS },
  3: { work: 15_000, depth: 24, forgets: 0.45, misjudges: 1.85, whim: 1.45, weights: CARELESS },
  4: { work: 60_000, depth: 24, forgets: 0, misjudges: 1.5, whim: 0.7, weights: UNSUSPECTING },
  5: { work: 650_000, depth: 24, forgets: 0, misjudges: 1, whim: 0.1, weights: WEIGHTS },
};
