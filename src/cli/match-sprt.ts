// A sequential probability ratio test: stops a match as soon as its games tell two scores apart.
import type { GameReport } from './match-game.ts';

/** The first player's true score under each hypothesis, between 0 and 1. */
export type Hypotheses = readonly [low: number, high: number];

const ERROR_RATE = 0.05;
const BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);

const pointsOf = ({ winner, first }: GameReport): number =>
  winner === null ? 0.5 : Number(winner === first);

/** The mean of each two games, one from each side. It ends at a gap, since short games come back first. */
function pairScores(reports: readonly GameReport[]): number[] {
  const points = new Map(reports.map((report) => [report.game, pointsOf(report)]));
  const scores: number[] = [];
  for (let game = 0; ; game += 2) {
    const [one, other] = [points.get(game), points.get(game + 1)];
    if (one === undefined || other === undefined) return scores;
    scores.push((one + other) / 2);
  }
}

/** Which hypothesis holds, by the normal approximation to the likelihood ratio, or `null` to play on. */
export function verdictOf(reports: readonly GameReport[], [low, high]: Hypotheses): 'low' | 'high' | null {
  // A won and a lost pair are added to the spread, so that a lucky start cannot look certain.
  let [sum, squares] = [0, 0];
  for (const [index, score] of pairScores(reports).entries()) {
    [sum, squares] = [sum + score, squares + score * score];
    const count = index + 1;
    const variance = (squares + 1) / (count + 2) - ((sum + 1) / (count + 2)) ** 2;
    const ratio = ((high - low) * (sum - (count * (low + high)) / 2)) / variance;
    if (Math.abs(ratio) >= BOUND) return ratio > 0 ? 'high' : 'low';
  }
  return null;
}

export function makeVerdict(reports: readonly GameReport[], hypotheses: Hypotheses): string {
  const [low, high] = hypotheses.map((score) => `${Number((score * 100).toFixed(2))}%`);
  const verdict = verdictOf(reports, hypotheses);
  if (!verdict) return `Sequential test: undecided between ${low} and ${high}`;
  return `Sequential test: ${verdict === 'high' ? `${high} rather than ${low}` : `${low} rather than ${high}`}`;
}
