// The critic gives Good's chance at each ply of a game. It lets a trial be judged by the next few dozen plies, which is
// far less noisy than the result.
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { replay } from '../games.ts';
import { FIGURES, figuresOf } from './figures.ts';
import type { Practice } from './trials.ts';

/** A game, with the figures of each position. */
interface Told {
  readonly score: number;
  readonly figures: Float32Array;
}

/** The first rounds learn from the results, and the later ones from the critic's own later word. */
const [ROUNDS, FROM_RESULTS] = [16, 3];
const FARSIGHT = 0.985;
/** Neighbouring plies say much the same, so only one in so many is taught, and fewer still give the curvature. */
const [SPACING, CURVATURE_SPACING] = [3, 24];
const RIDGE = 60;

function tell(game: Practice): Told {
  const figures = new Float32Array(game.actions.length * FIGURES);
  let at = 0;
  for (const { core } of replay(game)) figuresOf(core, figures.subarray(at, (at += FIGURES)));
  return { score: game.score, figures };
}

function chancesIn({ figures }: Told, weights: Float64Array): Float32Array {
  const chances = new Float32Array(figures.length / FIGURES);
  for (let ply = 0; ply < chances.length; ply++) {
    let lead = 0;
    for (let i = 0; i < FIGURES; i++) lead += weights[i] * figures[ply * FIGURES + i];
    chances[ply] = 1 / (1 + Math.exp(-lead));
  }
  return chances;
}

/** By ply: the mean of the later chances and the score, each counting `farsight` times as much as the one before. */
export function hindsightOf(chances: Float32Array, score: number, farsight: number): Float32Array {
  const hindsight = new Float32Array(chances.length).fill(score);
  for (let ply = chances.length - 2; ply >= 0; ply--)
    hindsight[ply] = (1 - farsight) * chances[ply + 1] + farsight * hindsight[ply + 1];
  return hindsight;
}

function addCurvature(rows: Float64Array[], figures: Float32Array, weight: number): void {
  for (let i = 0; i < FIGURES; i++)
    for (let j = 0; figures[i] !== 0 && j < FIGURES; j++) rows[i][j] += figures[i] * figures[j] * weight;
}

/** One step of Newton's method on a logistic model. */
function improve(games: readonly Told[], weights: Float64Array, farsight: number): void {
  const slopes = weights.map((weight) => -RIDGE * weight);
  const curvature = Array.from(weights, (_, i) => weights.map((_, j) => (i === j ? RIDGE : 0)));
  for (const game of games) {
    const chances = chancesIn(game, weights);
    const truths = hindsightOf(chances, game.score, farsight);
    for (let ply = 0; ply < chances.length; ply += SPACING) {
      const figures = game.figures.subarray(ply * FIGURES, (ply + 1) * FIGURES);
      const chance = chances[ply];
      for (let i = 0; i < FIGURES; i++) slopes[i] += figures[i] * (truths[ply] - chance);
      if (ply % CURVATURE_SPACING === 0)
        addCurvature(curvature, figures, (chance * (1 - chance) * CURVATURE_SPACING) / SPACING);
    }
  }
  const step = new CholeskyDecomposition(new Matrix(curvature)).solve(Matrix.columnVector(slopes));
  for (let i = 0; i < FIGURES; i++) weights[i] += step.get(i, 0);
}

/** Fits the critic to these games, and gives its chances in each. */
export function criticise(games: readonly Practice[]): Float32Array[] {
  const told = games.map(tell);
  const weights = new Float64Array(FIGURES);
  for (let round = 0; round < ROUNDS; round++) improve(told, weights, round < FROM_RESULTS ? 1 : FARSIGHT);
  return told.map((game) => chancesIn(game, weights));
}
