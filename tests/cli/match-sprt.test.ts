import { expect, test } from 'vitest';
import { verdictOf } from '../../src/cli/match-sprt.ts';
import { seededRandom } from '../../src/engine/index.ts';

const played = (games: number, score: number, random: () => number) =>
  Array.from({ length: games }, (_, game) => ({
    game,
    first: 'good',
    winner: random() < score ? 'good' : 'evil',
  }));

test.each([
  [0.5, 'low'],
  [0.6, 'high'],
])('a player who scores %d is judged %s, with about one error in twenty', (score, verdict) => {
  const verdicts = Array.from({ length: 300 }, (_, seed) =>
    verdictOf(played(1500, score, seededRandom(seed)), [0.5, 0.6]),
  );
  expect(verdicts.filter((each) => each === verdict).length).toBeGreaterThan(275);
});

test('games past an unfinished one do not count yet', () => {
  const won = played(60, 1, seededRandom(1));
  expect([verdictOf(won, [0.5, 0.6]), verdictOf(won.toSpliced(3, 1), [0.5, 0.6])]).toEqual(['high', null]);
});
