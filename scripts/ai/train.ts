// Trains level 5's plans, reader and instinct by self-play, and writes them to src/ai/learned.
// The same command goes on from there.
//   npx tsx scripts/ai/train.ts [--games 500] [--file .cache/training.jsonl] [--seed 100000] [--setups FILE]
// With `--games 0` it only fits. Games of trials go to a second file, whose name ends in `.trials`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { TUNED } from '../../src/ai/learned/tuned.ts';
import type { Network } from '../../src/ai/network.ts';
import { REASONER, type Style } from '../../src/ai/styles.ts';
import { WEIGHTS, type Weights } from '../../src/ai/weights.ts';
import { pack } from './descent.ts';
import { fitReader } from './fit-reader.ts';
import { fitSeer } from './fit-seer.ts';
import { playFrom, readGames, ROTA, startOf, storeGame, type Start, type StoredGame } from './games.ts';
import { byNetwork, byRules, logLoss } from './log-loss.ts';
import { marginOf } from './margin.ts';
import { nudged, nudgesFor } from './nudges.ts';
import { readSetups } from './people.ts';
import { readPractice, storePractice } from './practice/file.ts';
import { fitLore } from './practice/fit-lore.ts';
import { practise } from './practice/trials.ts';
import { spar } from './sparring.ts';

const text = (fallback: string) => ({ type: 'string', default: fallback }) as const;
const { values } = parseArgs({
  options: {
    games: text('500'),
    file: text('.cache/training.jsonl'),
    seed: text('100000'),
    setups: { type: 'string' },
  },
});
const [count, firstSeed] = [values.games, values.seed].map(Number);
if (![count, firstSeed].every((value) => Number.isSafeInteger(value) && value >= 0))
  throw new Error('--games and --seed must be whole numbers.');

/** Positions searched for an action. Judgement decides these games, so search is spared. */
const WORK = 300;
/** The share of a nudge that one whole win moves the weights by. */
const RATE = 0.015;
/** Fewer games would teach less than the committed weights know. */
const FEWEST_TO_FIT = 7000;
/** Tuning nudges the weights, sparring shows the reader other players, and trials teach the instinct. */
const LESSONS = ['tuning', 'trials', 'sparring', 'trials'] as const;

function write(name: string, code: string): void {
  writeFileSync(`src/ai/learned/${name}.ts`, `// Written by scripts/ai/train.ts.\nexport const ${code};\n`);
}

function writeTuned(weights: Weights): void {
  const lines = (Object.keys(WEIGHTS) as (keyof Weights)[])
    .filter((name) => weights[name] !== WEIGHTS[name])
    .map((name) => `  ${name}: ${Number(weights[name].toPrecision(4))},\n`);
  write('tuned', `TUNED = {\n${lines.join('')}}`);
}

const writeWeights = (name: string, constant: string, learned: Pick<Network, 'weights'>): void =>
  write(name, `${constant}: string =\n  '${pack(learned)}'`);

mkdirSync(dirname(values.file), { recursive: true });
const trialsFile = `${values.file}.trials`;
const games = readGames(values.file);
const practice = readPractice(trialsFile);
const setups = values.setups === undefined ? [] : readSetups(values.setups).taught;
let weights: Weights = { ...WEIGHTS, ...TUNED };
const styleWith = (own: Weights): Style => ({ ...REASONER, work: WORK, weights: own });
/** By mode: Good's usual margin, which says nothing of the weights. */
const usual = ROTA.map(() => 0);

async function tune(start: Start): Promise<StoredGame> {
  const nudges = nudgesFor(start);
  const [good, evil] = [1, -1].map((share) => styleWith(nudged(weights, nudges, share)));
  const game = await playFrom(start, { good, evil });
  const surprise = marginOf(game, REASONER.reader) - usual[start.seed % ROTA.length];
  usual[start.seed % ROTA.length] += surprise / 20;
  weights = nudged(weights, nudges, RATE * surprise);
  writeTuned(weights);
  return game;
}

const next = [...games, ...practice].reduce((seed, game) => Math.max(seed, game.seed + 1), firstSeed);
for (let seed = next; seed < next + count; seed++) {
  const start = startOf(seed, setups);
  const lesson = LESSONS[Math.floor(seed / ROTA.length) % LESSONS.length];
  if (lesson === 'trials') {
    practice.push(practise(start, styleWith(weights)));
    storePractice(trialsFile, practice[practice.length - 1]);
  } else {
    games.push(lesson === 'tuning' ? await tune(start) : spar(start, styleWith(weights)));
    storeGame(values.file, games[games.length - 1]);
  }
  if ((games.length + practice.length) % 50 === 0) console.log(`${games.length + practice.length} games`);
}

if (games.length + practice.length < FEWEST_TO_FIT)
  console.log(`The networks and the instinct are fitted once the files have ${FEWEST_TO_FIT} games.`);
else {
  const isHeldOut = ({ seed }: StoredGame): boolean => Math.floor(seed / ROTA.length) % 13 === 0;
  const taught = games.filter((game) => !isHeldOut(game));
  const reader = fitReader(taught, setups);
  writeWeights('reader', 'READER_WEIGHTS', reader);
  const honest = taught.filter(({ isSparring }) => !isSparring);
  writeWeights('seer', 'SEER_WEIGHTS', fitSeer(honest, reader, weights));
  writeWeights('lore', 'LORE', { weights: fitLore(practice) });
  const heldOut = games.filter(isHeldOut);
  console.table({ written: logLoss(heldOut, byRules), learned: logLoss(heldOut, byNetwork(reader)) });
}
