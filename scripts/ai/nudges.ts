// Tunes the weights by simultaneous perturbation: a game nudges them all at random, Good's one way and Evil's the
// other, and they move a little towards the side that did better.
import { WEIGHTS, type Weights } from '../../src/ai/weights.ts';
import { seededRandom } from '../../src/engine/index.ts';
import type { Start } from './games.ts';

type Name = keyof Weights;
/** For each weight, the log of its factor. */
export type Nudges = Partial<Record<Name, number>>;

const NUDGE = 0.6;
/** These act as exponents or bear on every price, so a small change is a large one. */
const TOUCHY: Nudges = {
  steepness: 0.15,
  greed: 0.12,
  prudence: 0.25,
  ambush: 0.25,
  richPrudence: 0.3,
  leadPrudence: 0.3,
  fade: 0.3,
  innocence: 0.3,
  alarmFade: 0.3,
};
/** The reader stands in for these. */
const UNUSED: readonly Name[] = ['trust', 'idle'];
const OF_POWERS: readonly Name[] = ['shot', 'strike', 'power'];
const OF_RING: readonly Name[] = ['quest', 'bearer', 'ownBearer', 'gate', 'gateWatch', 'garrison', 'wearing'];
const OF_HUNT: readonly Name[] = [
  'ring',
  'carry',
  'nazgul',
  'hobbit',
  'sweep',
  'prize',
  'sentry',
  'peril',
  'escort',
  'longShot',
];
const NAMES = Object.keys(WEIGHTS) as Name[];

/** Only for the weights that bear on this game. */
export function nudgesFor({ mode, stakes, seed }: Start): Nudges {
  const random = seededRandom(seed, 3);
  const idle = [
    UNUSED,
    mode === 'classic' ? OF_POWERS : [],
    mode === 'ring' ? [] : OF_RING,
    stakes === 'hunt' ? [] : OF_HUNT,
  ].flat();
  const names = NAMES.filter((name) => !idle.includes(name));
  return Object.fromEntries(names.map((name) => [name, (TOUCHY[name] ?? NUDGE) * (random() < 0.5 ? -1 : 1)]));
}

export const nudged = (weights: Weights, nudges: Nudges, share: number): Weights => ({
  ...weights,
  ...Object.fromEntries(NAMES.map((name) => [name, weights[name] * Math.exp(share * (nudges[name] ?? 0))])),
});
