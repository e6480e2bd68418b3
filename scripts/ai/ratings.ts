// Rates all the players of some matches in one pool, on Elo's scale. The first player of the first file is at 0.
//   npx tsx scripts/ai/ratings.ts FILE...     (each written by `match --out`)
import { pick, seededRandom } from '../../src/engine/index.ts';
import { readMatch } from './read-match.ts';

interface Pairing {
  readonly players: readonly [string, string];
  /** The first player's, game by game. */
  readonly scores: readonly number[];
}

const RESAMPLES = 400;
const ROUNDS = 1000;

function readPairing(path: string): Pairing {
  const { terms, games } = readMatch(path);
  const { players, build } = terms;
  return {
    players: [players[0], build ? `${players[1]} of ${build}` : players[1]],
    scores: games.map(({ winner, first }) => (winner === null ? 0.5 : Number(winner === first))),
  };
}

const pairings = process.argv.slice(2).map(readPairing);
if (pairings.length === 0) throw new Error('Name the files of some matches.');
const names = [...new Set(pairings.flatMap(({ players }) => players))];

/** Bradley and Terry's model. Each pairing gets one more draw, so that a clean sweep has a finite rating. */
function rate(pool: readonly Pairing[]): number[] {
  const totals = pool.map(({ players, scores }) => ({
    pair: players.map((name) => names.indexOf(name)),
    games: scores.length + 1,
    won: scores.reduce((sum, score) => sum + score, 0.5),
  }));
  const logs = names.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const steps = names.map(() => 0);
    for (const { pair, games, won } of totals) {
      const surplus = won - games / (1 + Math.exp(logs[pair[1]] - logs[pair[0]]));
      steps[pair[0]] += surplus;
      steps[pair[1]] -= surplus;
    }
    steps.forEach((step, player) => {
      logs[player] +=
        step / totals.reduce((sum, { pair, games }) => sum + (pair.includes(player) ? games / 2 : 0), 0);
    });
  }
  return logs.map((log) => Math.round(((log - logs[0]) * 400) / Math.LN10));
}

const random = seededRandom(1);
// The pool of games is drawn again. A win and a loss are added to it, or a clean sweep would seem certain.
const resamples = Array.from({ length: RESAMPLES }, () =>
  rate(
    pairings.map(({ players, scores }) => ({
      players,
      scores: scores.map(() => pick([...scores, 0, 1], random)),
    })),
  ),
);
rate(pairings).forEach((rating, player) => {
  const sorted = resamples.map((ratings) => ratings[player]).sort((a, b) => a - b);
  console.log(
    `${names[player]}: ${rating} (95% interval ${sorted[RESAMPLES / 40]} to ${sorted.at(-1 - RESAMPLES / 40)})`,
  );
});
