// Trains level 5 by self-play, and writes what it learns to src/ai/learned. The same command goes on from there.
//   npx tsx scripts/ai/train.ts [--games 500] [--file .cache/training.jsonl] [--seed 100000] [--setups FILE]
// With `--games 0` it only fits the networks to the games in the file.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { TUNED } from '../../src/ai/learned/tuned.ts';
import { STYLES, type Style } from '../../src/ai/styles.ts';
import { WEIGHTS, type Weights } from '../../src/ai/weights.ts';
import { pack } from './descent.ts';
import { fitReader } from './fit-reader.ts';
import { fitSeer } from './fit-seer.ts';
import { playFrom, readGames, ROTA, startOf, storeGame, type StoredGame } from './games.ts';
import { byNetwork, byRules, logLoss } from './log-loss.ts';
import { marginOf } from './margin.ts';
import { nudged, nudgesFor } from './nudges.ts';
import { readSetups } from './people.ts';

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
/** Fewer games would make the networks worse than those that they replace. */
const FEWEST_TO_FIT = 1200;

function write(name: string, code: string): void {
  writeFileSync(`src/ai/learned/${name}.ts`, `// Written by scripts/ai/train.ts.\nexport const ${code};\n`);
}

function writeTuned(weights: Weights): void {
  const lines = (Object.keys(WEIGHTS) as (keyof Weights)[])
    .filter((name) => weights[name] !== WEIGHTS[name])
    .map((name) => `  ${name}: ${Number(weights[name].toPrecision(4))},\n`);
  write('tuned', `TUNED = {\n${lines.join('')}}`);
}

mkdirSync(dirname(values.file), { recursive: true });
const games = readGames(values.file);
const setups = values.setups === undefined ? [] : readSetups(values.setups).taught;
let weights: Weights = { ...WEIGHTS, ...TUNED };
/** By mode: Good's usual margin, which says nothing of the weights. */
const usual = ROTA.map(() => 0);
const next = games.reduce((seed, game) => Math.max(seed, game.seed + 1), firstSeed);
for (let seed = next; seed < next + count; seed++) {
  const start = startOf(seed, setups);
  const nudges = nudgesFor(start);
  const style = (share: number): Style => ({
    ...STYLES[5],
    work: WORK,
    weights: nudged(weights, nudges, share),
  });
  const game = await playFrom(start, { good: style(1), evil: style(-1) });
  const surprise = marginOf(game, STYLES[5].reader) - usual[seed % ROTA.length];
  usual[seed % ROTA.length] += surprise / 20;
  weights = nudged(weights, nudges, RATE * surprise);
  storeGame(values.file, game);
  writeTuned(weights);
  if (games.push(game) % 50 === 0) console.log(`${games.length} games`);
}

if (games.length < FEWEST_TO_FIT)
  console.log(`The networks are fitted once the file has ${FEWEST_TO_FIT} games.`);
else {
  const isHeldOut = ({ seed }: StoredGame): boolean => Math.floor(seed / ROTA.length) % 12 === 0;
  const taught = games.filter((game) => !isHeldOut(game));
  const reader = fitReader(taught, setups);
  write('reader', `READER_WEIGHTS: string =\n  '${pack(reader)}'`);
  write('seer', `SEER_WEIGHTS: string =\n  '${pack(fitSeer(taught, reader, weights))}'`);
  const heldOut = games.filter(isHeldOut);
  console.table({ written: logLoss(heldOut, byRules), learned: logLoss(heldOut, byNetwork(reader)) });
}
