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
const UNSUSPECTING = { ...WEIGHTS, trust: 0, idle: 0 };
const CARELESS = { ...UNSUSPECTING, ownSecret: 0, stir: 0, fear: 0, guarded: 0, lurking: 0, urge: 5 };

export const STYLES: Readonly<Record<Level, Style>> = {
  1: {
    work: 0,
    depth: 0,
    forgets: 0.6,
    misjudges: 2,
    whim: 2,
    weights: { ...CARELESS, alarm: 0, gateWatch: 0, bearer: 0 },
  },
  2: { work: 2000, depth: 1, forgets: 0.2, misjudges: 1.4, whim: 1, weights: CARELESS },
  3: { ...SOUND, work: 20_000, whim: 0.5, weights: UNSUSPECTING },
  4: { ...SOUND, work: 100_000 },
  5: { ...SOUND, work: 1_000_000 },
};
