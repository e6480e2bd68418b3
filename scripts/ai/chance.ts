// Fits the chance of winning to quick self-play, and judges it on other games.
//   npx tsx scripts/ai/chance.ts [--fit] [--held-out 700] [MATCH...]
// `--fit` rewrites src/ai/chance-weights.ts. Games are kept in .cache, so the same command goes on after a stop.
// Given files from `match --out`, it judges on their games and plays none.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { featuresOf, type Features } from '../../src/ai/chance-features.ts';
import { CHANCE_WEIGHTS } from '../../src/ai/chance-weights.ts';
import { certainScore, HOPELESS, weigh } from '../../src/ai/chance.ts';
import {
  armyWithout,
  createGame,
  isHunt,
  isMobile,
  play,
  rankOf,
  SIDES,
  viewOf,
} from '../../src/engine/index.ts';
import type { Eyes, View } from '../../src/engine/index.ts';
import { gamesFrom, gamesOfMatch, type PlayedGame } from './chance-games.ts';

const { values, positionals: matches } = parseArgs({
  allowPositionals: true,
  options: {
    fit: { type: 'boolean', default: false },
    'held-out': { type: 'string', default: '700' },
  },
});
const FILE = '.cache/chance-games.jsonl';
/** First seeds and counts. The features and the ridge were chosen by fitting the first run and judging on the second. */
const TRAINING = [
  [1, 1100],
  [1_000_001, 500],
];
const FIRST_HELD_OUT = 2_000_001;
/** Moments taken from each game, evenly spread, so that a long game counts for no more than a short one. */
const MOMENTS = 30;
const EYES: readonly Eyes[] = ['good', 'evil', 'public'];
/** Holds back weights that few games speak for. In moments, which within one game are far from independent. */
const RIDGE = 20;

interface Sample {
  readonly game: PlayedGame;
  readonly eyes: Eyes;
  readonly features: Features;
  readonly material: Features;
  /** Good's, a draw counting half. */
  readonly score: number;
}

/** The yardstick: each side's ranks added up, compared both ways, with Good's edge in each mode. It is fitted too. */
function materialOf({ removed, rules, mode }: View): Features {
  const [good, evil] = SIDES.map((side) => {
    const gone = removed.flatMap((tile) => (tile.side === side ? tile.character : []));
    const standing = armyWithout(side, gone, rules.roster).filter(isMobile);
    return standing.reduce((sum, character) => sum + rankOf(character), 1);
  });
  return { ratio: Math.log(good / evil), difference: (good - evil) / 20, [mode]: 1 };
}

function samplesOf(game: PlayedGame): Sample[] {
  const score = game.winner ? Number(game.winner === 'good') : 0.5;
  const moments = [createGame(game.start)];
  for (const action of game.actions) {
    const played = play(moments[moments.length - 1], action);
    if (!played.ok) throw new Error(`Game ${game.seed} no longer plays. Delete ${FILE}.`);
    moments.push(played.game);
  }
  return Array.from({ length: MOMENTS }, (_, index) => index).flatMap((index) => {
    const eyes = EYES[(index + game.seed) % EYES.length];
    const view = viewOf(moments[Math.floor(((index + 0.5) / MOMENTS) * game.actions.length)], eyes);
    if (certainScore(view) !== null) return [];
    return { game, eyes, features: featuresOf(view), material: materialOf(view), score };
  });
}

/** Logistic regression by Newton's method. Each step is solved one weight at a time, which keeps them from going under 0. */
function fit(samples: readonly Sample[], read: (sample: Sample) => Features): Features {
  const names = [...new Set(samples.flatMap((sample) => Object.keys(read(sample))))];
  const size = names.length;
  const rows = samples.map((sample) => Float64Array.from(names, (name) => read(sample)[name] ?? 0));
  const weights = new Float64Array(size);
  for (let round = 0; round < 8; round++) {
    const slope = weights.map((weight) => RIDGE * weight);
    const curve = names.map((_, i) => new Float64Array(size).fill(RIDGE, i, i + 1));
    rows.forEach((row, at) => {
      const chance = 1 / (1 + Math.exp(-row.reduce((sum, value, i) => sum + value * weights[i], 0)));
      for (let i = 0; i < size; i++) {
        if (row[i] === 0) continue;
        slope[i] += (chance - samples[at].score) * row[i];
        for (let j = 0; j < size; j++) curve[i][j] += chance * (1 - chance) * row[i] * row[j];
      }
    });
    for (let sweep = 0; sweep < 2000; sweep++)
      for (let i = 0; i < size; i++) {
        const step = Math.max(-weights[i], -slope[i] / curve[i][i]);
        weights[i] += step;
        for (let j = 0; j < size; j++) slope[j] += step * curve[i][j];
      }
  }
  return Object.fromEntries(names.map((name, i) => [name, Number(weights[i].toFixed(3))]));
}

const mean = (samples: readonly Sample[], of: (sample: Sample) => number): number =>
  samples.reduce((sum, sample) => sum + of(sample), 0) / samples.length;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const held = (
  matches.length > 0
    ? matches.flatMap(gamesOfMatch)
    : gamesFrom(FILE, FIRST_HELD_OUT, Number(values['held-out']))
).flatMap(samplesOf);
// With no games of its own, the yardstick is fitted to those that it is judged on, which can only flatter it.
const training =
  matches.length > 0 && !values.fit
    ? held
    : TRAINING.flatMap(([first, count]) => gamesFrom(FILE, first, count)).flatMap(samplesOf);
const weights = values.fit ? fit(training, ({ features }) => features) : CHANCE_WEIGHTS;
if (values.fit) {
  const lines = Object.entries(weights).map(([name, weight]) => `  ${name}: ${weight},\n`);
  writeFileSync(
    'src/ai/chance-weights.ts',
    `// Written by \`npx tsx scripts/ai/chance.ts --fit\`.\nexport const CHANCE_WEIGHTS: Readonly<Record<string, number>> = {\n${lines.join('')}};\n`,
  );
}
const materialWeights = fit(training, ({ material }) => material);
const said = ({ features }: Sample): number => weigh(features, weights);

console.log('| Tenth | Views | Said | Happened |');
for (let tenth = 0; tenth < 10; tenth++) {
  const some = held.filter((sample) => Math.min(9, Math.floor(10 * said(sample))) === tenth);
  const [told, happened] = [mean(some, said), mean(some, ({ score }) => score)];
  if (!(Math.abs(told - happened) <= 0.1)) process.exitCode = 1;
  console.log(`| ${tenth + 1} | ${some.length} | ${percent(told)} | ${percent(happened)} |`);
}

console.log('\n| Games | Views | Brier score | By material |');
const GROUPS: Record<string, (game: PlayedGame) => boolean> = {
  all: () => true,
  classic: ({ start }) => start.mode === 'classic',
  powers: ({ start }) => start.mode === 'powers',
  ring: ({ start }) => start.mode === 'ring',
  'the Hunt alone': ({ start }) => isHunt(start),
  'full armies': ({ start }) => !start.rules.roster,
  'small armies': ({ start }) => Boolean(start.rules.roster),
};
for (const [name, isAmong] of Object.entries(GROUPS)) {
  const some = held.filter(({ game }) => isAmong(game));
  if (some.length === 0) continue;
  const ours = mean(some, (sample) => (said(sample) - sample.score) ** 2);
  const material = mean(some, (sample) => (weigh(sample.material, materialWeights) - sample.score) ** 2);
  if (name === 'all' && ours >= material) process.exitCode = 1;
  console.log(`| ${name} | ${some.length} | ${ours.toFixed(4)} | ${material.toFixed(4)} |`);
}

const own = (sample: Sample, good: number): number => (sample.eyes === 'good' ? good : 1 - good);
const hopeless = held.filter((sample) => sample.eyes !== 'public' && own(sample, said(sample)) < HOPELESS);
const gamesOf = (samples: readonly Sample[]): number => new Set(samples.map(({ game }) => game)).size;
const won = hopeless.filter((sample) => own(sample, sample.score) === 1);
console.log(
  `\nA side found ${gamesOf(hopeless)} games hopeless, and went on to win ${gamesOf(won)} of them.`,
);
