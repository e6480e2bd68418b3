import type { Weight } from './commentary.ts';
import { lengthOf, type Beat } from '../script.ts';

export type Timing = Pick<Beat, 'ms' | 'speed'>;

interface Tempo {
  /** At an easy pace. */
  readonly ms: number;
  /** However hurried: long enough for a move to be drawn, or for a caption to be read. */
  readonly shortest: number;
  /** About how long its animation takes at normal speed, and its caption to be read after that. Given less, it is sped up. */
  readonly animation: number;
  /** How readily it gives way when a game has to be made shorter or longer. */
  readonly give: number;
}

const TEMPOS: Readonly<Record<Weight | 'lull', Tempo>> = {
  lull: { ms: 330, shortest: 70, animation: 450, give: 1.5 },
  quiet: { ms: 700, shortest: 70, animation: 450, give: 1.5 },
  minor: { ms: 3600, shortest: 3200, animation: 3900, give: 1.2 },
  battle: { ms: 4600, shortest: 3400, animation: 4800, give: 0.8 },
  major: { ms: 6200, shortest: 5800, animation: 5800, give: 0.4 },
  finale: { ms: 6000, shortest: 6000, animation: 0, give: 0 },
};

/** After this many quiet moves in a row, the rest of them are hurried. */
const PATIENCE = 3;

/** With motion off, the two average out near a second. */
export const stillTiming = (weight: Weight): Timing => ({ ms: weight === 'quiet' ? 850 : 1250, speed: 1 });

/** Times the actions so that together they last from `least` to `most` milliseconds, as far as taste allows. */
export function pace(weights: readonly Weight[], least: number, most: number): Timing[] {
  let lull = 0;
  const tempos = weights.map((weight) => {
    lull = weight === 'quiet' ? lull + 1 : 0;
    return TEMPOS[lull > PATIENCE ? 'lull' : weight];
  });
  const timed = (ease: number): Timing[] =>
    tempos.map(({ ms: easy, shortest, animation, give }) => {
      const ms = Math.max(Math.round(easy * ease ** give), shortest);
      // Whole halves, since the scene sets itself up afresh for each new speed.
      return { ms, speed: Math.max(1, Math.ceil((2 * animation) / ms) / 2) };
    });

  const natural = lengthOf(timed(1));
  if (natural >= least && natural <= most) return timed(1);
  const goal = natural < least ? least : most;
  let [brisk, slow] = [0.1, 2.2];
  for (let halving = 0; halving < 16; halving++) {
    const ease = (brisk + slow) / 2;
    if (lengthOf(timed(ease)) < goal) brisk = ease;
    else slow = ease;
  }
  return timed(brisk);
}
