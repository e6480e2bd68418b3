// Compares level 5's beliefs with another build's, on Classic games in which one army is a person's.
//   npx tsx scripts/ai/judge-beliefs.ts SETUPS BUILD [--games 60]
// people.ts gives the format of SETUPS.
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { generateDraft } from '../../src/ai/armies.ts';
import type { believe } from '../../src/ai/beliefs.ts';
import { READER_WEIGHTS } from '../../src/ai/learned/reader.ts';
import type { Memory } from '../../src/ai/memory.ts';
import { Network, unpack } from '../../src/ai/network.ts';
import { READER } from '../../src/ai/reading.ts';
import { REASONER } from '../../src/ai/styles.ts';
import type { Weights } from '../../src/ai/weights.ts';
import { opposite, seededRandom, SIDES, type Side } from '../../src/engine/index.ts';
import { playFrom, stepsOf, type StoredGame } from './games.ts';
import { byNetwork, logLoss, type Guesser } from './log-loss.ts';
import { personsArmy, readSetups } from './people.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '60' } },
});
const count = Number(values.games);
if (positionals.length !== 2 || !Number.isSafeInteger(count) || count < 1)
  throw new Error('Name a file of setups and the folder of a build. --games must be a whole number.');
const [file, build] = positionals;

/** Far from the seeds of training. */
const FIRST_SEED = 3_000_000;
const STYLE = { ...REASONER, work: 300 };

const { heldOut } = readSetups(file);

async function loadGuesser(folder: string): Promise<Guesser> {
  const load = (name: string): Promise<object> =>
    import(pathToFileURL(join(resolve(folder), 'lib/ai', `${name}.js`)).href);
  const other: { believe: typeof believe; Memory: typeof Memory; WEIGHTS: Weights } = Object.assign(
    {},
    ...(await Promise.all(['beliefs', 'memory', 'weights'].map(load))),
  );
  return ({ view, side }, game) =>
    other.believe(
      view,
      opposite(side),
      new other.Memory(view, stepsOf(game).slice(0, view.ply)),
      other.WEIGHTS,
    );
}

const guessers = {
  [build]: await loadGuesser(build),
  'level 5': byNetwork(new Network(READER, unpack(READER_WEIGHTS))),
};
const personIn = (seed: number): Side => SIDES[seed % 2];
const games: StoredGame[] = [];
for (let seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
  const random = seededRandom(seed);
  const [good, evil] = SIDES.map((side) =>
    side === personIn(seed) ? personsArmy(heldOut, side, random) : generateDraft(side, 'classic', random),
  );
  const start = { mode: 'classic', stakes: 'quest', seed, armies: { good, evil } } as const;
  games.push(await playFrom(start, { good: STYLE, evil: STYLE }));
}

console.log('| Armies | Beliefs | All hidden tiles | Those that have moved |');
for (const isPeoples of [false, true])
  for (const [name, guess] of Object.entries(guessers)) {
    const { all, moved } = logLoss(games, guess, ({ seed }, side) => (side === personIn(seed)) === isPeoples);
    console.log(
      `| ${isPeoples ? 'People’s' : 'Its own'} | ${name} | ${all.toFixed(2)} | ${moved.toFixed(2)} |`,
    );
  }
