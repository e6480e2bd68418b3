// Fits the instinct's weights by ridge regression: how much better did things go when the lot fell on a move with more
// of a sign?
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { ASPECTS, aspectsOf, SETTINGS } from '../../../src/ai/instinct/settings.ts';
import { GROUPS, SIGNS, type Group } from '../../../src/ai/instinct/signs.ts';
import { stepsOf } from '../games.ts';
import { criticise, hindsightOf } from './critic.ts';
import type { Practice, Trial } from './trials.ts';

/** A trial with what came of it, in hundredths of the log of the odds. Those are about as large as points. */
export interface Verdict {
  readonly trial: Trial;
  readonly gain: number;
  readonly weight: number;
}

/** A shorter view is less noisy, but learns the critic's errors. At 0.8 the weights won fewer games. */
const FARSIGHT = 0.93;
const MOST_GAIN = 300;
/** The share of what the search hoped for that comes true. Taking it out lessens the noise. */
const HOPE = 0.5;
const MOST_HOPE = 60;
/** The plans overstate how urgent a move is, so measured gains must be magnified to be heard beside them. */
const VOICE = 1.2;

/** How large a weight is expected to be, by group and by aspect. These values made the trials likeliest. */
const SPREAD: Readonly<Record<Group, number>> = {
  plans: 1.5,
  prey: 0.55,
  peril: 0.4,
  company: 0.55,
  bluff: 0.2,
  peer: 0.35,
  preyShape: 0.4,
  perilShape: 0.65,
  covers: 0.8,
  covered: 1,
  crowds: 0.5,
  marks: 0.6,
  lines: 0.35,
  place: 0.55,
  posts: 0.85,
  spy: 1,
  mover: 0.65,
  firstMove: 1.4,
  rhythm: 0.35,
  travel: 1.4,
  odds: 2,
  attacker: 2,
  target: 0.8,
  sequel: 1.7,
  power: 1,
};
const ASPECT_SPREAD = [1, 0.35, 0.8, 0.55, 0.3, 0.45];
/** After the signs comes the edge that the search and the plans gave, so that no sign is credited with it. */
const TERMS = SIGNS + 1;
const SPREADS = [
  ...(Object.keys(GROUPS) as Group[]).flatMap((group) => Array<number>(GROUPS[group]).fill(SPREAD[group])),
  0.3,
];

const within = (limit: number, value: number): number => Math.max(-limit, Math.min(limit, value));

function verdictsOf(game: Practice, chances: Float32Array): Verdict[] {
  const hindsight = hindsightOf(chances, game.score, FARSIGHT);
  let standing = 80;
  const tiles = stepsOf(game).map(
    ({ events }) => (standing -= events.filter(({ type }) => type === 'remove').length),
  );
  return game.trials.map((trial) => {
    const { ply, team, hope } = trial;
    const doubt = Math.max(0.05, chances[ply] * (1 - chances[ply]));
    const swing = (100 * (1 - 2 * team) * (hindsight[ply] - chances[ply])) / doubt;
    // Close games matter most, and late ones swing wildly.
    const weight = 4 * doubt * (0.2 + tiles[ply] / 100);
    return { trial, gain: within(MOST_GAIN, swing) - HOPE * within(MOST_HOPE, hope), weight };
  });
}

/** By setting: the sums that least squares needs. Gives the noise's variance too. */
function sumUp(verdicts: readonly Verdict[]): {
  squares: Float64Array[];
  products: Float64Array[];
  noise: number;
} {
  const squares = Array.from({ length: SETTINGS }, () => new Float64Array(TERMS * TERMS));
  const products = Array.from({ length: SETTINGS }, () => new Float64Array(TERMS));
  let [noise, total] = [0, 0];
  for (const { trial, gain, weight } of verdicts) {
    const { chance, isTaken, setting } = trial;
    const [places, values] = [
      [...trial.places, SIGNS],
      [...trial.values, trial.edge],
    ];
    const luck = Number(isTaken) - chance;
    const spread = weight * chance * (1 - chance);
    const square = squares[setting];
    for (let i = 0; i < places.length; i++) {
      products[setting][places[i]] += weight * luck * gain * values[i];
      for (let j = 0; j < places.length; j++)
        square[places[i] * TERMS + places[j]] += values[i] * values[j] * spread;
    }
    noise += (weight * luck * gain) ** 2;
    total += spread;
  }
  return { squares, products, noise: noise / total };
}

/** The weights for the first so many aspects, by aspect and then by sign. */
export function weighSigns(verdicts: readonly Verdict[], aspects = ASPECTS): Float32Array {
  const { squares, products, noise } = sumUp(verdicts);
  const size = aspects * TERMS;
  const rows = Array.from({ length: size }, () => new Float64Array(size));
  const sums = new Float64Array(size);
  squares.forEach((square, setting) => {
    const shares = aspectsOf(setting).slice(0, aspects);
    rows.forEach((row, at) => {
      const [share, i] = [shares[Math.floor(at / TERMS)], at % TERMS];
      sums[at] += share * products[setting][i];
      shares.forEach((other, aspect) => {
        for (let j = 0; share * other !== 0 && j < TERMS; j++)
          row[aspect * TERMS + j] += share * other * square[i * TERMS + j];
      });
    });
  });
  rows.forEach(
    (row, at) => (row[at] += noise / (SPREADS[at % TERMS] * ASPECT_SPREAD[Math.floor(at / TERMS)]) ** 2),
  );
  const weights = new CholeskyDecomposition(new Matrix(rows)).solve(Matrix.columnVector(sums));
  return Float32Array.from({ length: aspects * SIGNS }, (_, at) =>
    weights.get(at + Math.floor(at / SIGNS), 0),
  );
}

export function fitLore(games: readonly Practice[]): Float32Array {
  const chances = criticise(games);
  return weighSigns(games.flatMap((game, i) => verdictsOf(game, chances[i]))).map((weight) => VOICE * weight);
}
