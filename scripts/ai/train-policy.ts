// Trains level 5's policy for Classic by self-play. It starts from the committed weights and rewrites them every 200
// games, so the same command goes on from there.
//   npx tsx scripts/ai/train-policy.ts [--games 2000] [--seed N] [--setups FILE]
import { randomInt } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { generateDraft } from '../../src/ai/armies.ts';
import { chooseDraft } from '../../src/ai/army-choice.ts';
import { ARMY_WEIGHTS } from '../../src/ai/learned/armies.ts';
import { CLUE_WEIGHTS, POLICY_WEIGHTS } from '../../src/ai/learned/policy.ts';
import { unpack } from '../../src/ai/network.ts';
import { seededRandom, type Draft, type Side } from '../../src/engine/index.ts';
import { pack } from './descent.ts';
import { otherArmy } from './other-armies.ts';
import { personsArmy, readSetups } from './people.ts';
import { CRITIC_WEIGHTS } from './policy/critic-weights.ts';
import { Learner, type Lessons } from './policy/learner.ts';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '2000' },
    seed: { type: 'string' },
    setups: { type: 'string' },
  },
});
const [games, seed] = [values.games, values.seed ?? randomInt(2 ** 32)].map(Number);
if (![games, seed].every((value) => Number.isSafeInteger(value) && value >= 0))
  throw new Error('--games and --seed must be whole numbers.');

const SAVE_EVERY = 200;
const random = seededRandom(seed);
const setups = values.setups === undefined ? [] : readSetups(values.setups).taught;
const lessons: Lessons = {
  policy: unpack(POLICY_WEIGHTS),
  clues: unpack(CLUE_WEIGHTS),
  armies: unpack(ARMY_WEIGHTS),
  critic: unpack(CRITIC_WEIGHTS),
};

function write(file: string, constants: Record<string, Float32Array>): void {
  const lines = Object.entries(constants).map(
    ([name, weights]) => `export const ${name}: string =\n  '${pack({ weights })}';\n`,
  );
  writeFileSync(file, `// Written by scripts/ai/train-policy.ts.\n${lines.join('')}`);
}

function armyFor(side: Side): Draft {
  const lot = random();
  if (lot < 0.3) return chooseDraft(5, side, 'classic', random);
  if (lot < 0.45) return generateDraft(side, 'classic', random);
  return setups.length > 0 ? personsArmy(setups, side, random) : otherArmy(side, 'classic', random);
}

const learner = new Learner(lessons, random);
for (let game = 1; game <= games; game++) {
  learner.practise({ good: armyFor('good'), evil: armyFor('evil') });
  if (game % SAVE_EVERY > 0 && game < games) continue;
  write('src/ai/learned/policy.ts', { POLICY_WEIGHTS: lessons.policy, CLUE_WEIGHTS: lessons.clues });
  write('src/ai/learned/armies.ts', { ARMY_WEIGHTS: lessons.armies });
  write('scripts/ai/policy/critic-weights.ts', { CRITIC_WEIGHTS: lessons.critic });
  console.log(`${game} games, ${learner.plies} plies`);
}
