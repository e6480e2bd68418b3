// Tunes the weights by self-play (SPSA): each round nudges them all at random, plays the nudge against its
// opposite with the same armies from both sides, and moves towards the winner.
//   npx tsx scripts/ai/tune.ts [--mode classic] [--rounds 2000] [--work 600] [--seed 1] [--only a,b]
import { parseArgs } from 'node:util';
import { STYLES } from '../../src/ai/styles.ts';
import { WEIGHTS, type Weights } from '../../src/ai/weights.ts';
import { playSeats } from '../../src/cli/match-game.ts';
import { ownSeat } from '../../src/cli/match-seat.ts';
import { DEFAULT_RULES, MODES, seededRandom, SIDES, type Side } from '../../src/engine/index.ts';

type Name = keyof Weights;

const text = (fallback: string) => ({ type: 'string', default: fallback }) as const;
const { values } = parseArgs({
  options: {
    mode: text('classic'),
    rounds: text('2000'),
    work: text('600'),
    seed: text('1'),
    only: text(''),
    rate: text('0.02'),
  },
});
const mode = MODES.find((name) => name === values.mode);
if (!mode) throw new Error(`--mode must be one of ${MODES.join(', ')}.`);

const NUDGE = 0.4;
/** These act as exponents or compound over many steps, so a small change is a large one. */
const TOUCHY: readonly Name[] = ['steepness', 'prudence', 'ambush', 'fade', 'alarmFade'];
const NOT_IN_CLASSIC: readonly Name[] = ['power', 'quest', 'bearer', 'ownBearer', 'gate', 'gateWatch'];
const names = (Object.keys(WEIGHTS) as Name[]).filter((name) =>
  values.only ? values.only.split(',').includes(name) : mode !== 'classic' || !NOT_IN_CLASSIC.includes(name),
);

const shifted = (weights: Weights, signs: readonly number[], size: number): Weights => ({
  ...weights,
  ...Object.fromEntries(
    names.map((name, i) => [
      name,
      weights[name] * Math.exp(signs[i] * size * (TOUCHY.includes(name) ? 0.4 : 1)),
    ]),
  ),
});

const random = seededRandom(Number(values.seed));
let weights: Weights = WEIGHTS;
for (let round = 1; round <= Number(values.rounds); round++) {
  const signs = names.map(() => (random() < 0.5 ? -1 : 1));
  const seeds = { good: Math.floor(random() * 2 ** 31), evil: Math.floor(random() * 2 ** 31) };
  let lead = 0;
  for (const nudged of SIDES) {
    const seat = (side: Side) =>
      ownSeat(
        {
          ...STYLES[5],
          work: Number(values.work),
          weights: shifted(weights, signs, side === nudged ? NUDGE : -NUDGE),
        },
        side,
        mode,
        seeds[side],
      );
    const { winner } = await playSeats({ good: seat('good'), evil: seat('evil') }, mode, DEFAULT_RULES);
    if (winner) lead += winner === nudged ? 0.5 : -0.5;
  }
  weights = shifted(weights, signs, lead * Number(values.rate));
  if (round % 25 === 0)
    console.log(
      round,
      JSON.stringify(Object.fromEntries(names.map((name) => [name, Number(weights[name].toPrecision(3))]))),
    );
}
