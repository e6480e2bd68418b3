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

const SOUND = { depth: 24, forgets: 0, misjudges: 1, whim: 0.1, weights: WEIGHTS };
const UNSUSPECTING = { ...WEIGHTS, trust: 0, idle: 0, ownSecret: 0.05, stir: 0, prudence: 1 };
const CARELESS = { ...UNSUSPECTING, ownSecret: 0, fear: 0, guarded: 0, lurking: 0, urge: 5 };

/** It leaves its Flag and the gates open, and thinks a hobbit not worth a blow. */
const NAIVE = { ...CARELESS, alarm: 0, gateWatch: -3, bearer: -40 };

export const STYLES: Readonly<Record<Level, Style>> = {
  1: { work: 0, depth: 0, forgets: 0.6, misjudges: 2, whim: 2, weights: NAIVE },
  2: { work: 1000, depth: 1, forgets: 0.3, misjudges: 1.7, whim: 1, weights: CARELESS },
  3: { ...SOUND, work: 20_000, misjudges: 1.5, whim: 0.7, weights: UNSUSPECTING },
  4: { ...SOUND, work: 80_000 },
  5: { ...SOUND, work: 800_000 },
};
