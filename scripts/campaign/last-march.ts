// Whether Frodo alone wins The Last March, at each level. He should at level 1, and seldom above it.
//   npx tsx scripts/campaign/last-march.ts [--games 20] [--work N]
// `--work` limits every search. The second figure is for level 5 in the player's seat.
import { parseArgs } from 'node:util';
import { LEVELS } from '../../src/ai/levels.ts';
import { scenarioPosition } from '../../src/campaign/scenarios.ts';
import { parsePosition } from '../../src/engine/index.ts';
import { computer, dash, playOut, type Chooser } from './players.ts';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '20' }, work: { type: 'string', default: 'Infinity' } },
});
const seeds = Array.from({ length: Number(values.games) }, (_, index) => index + 1);
const work = Number(values.work);

for (const level of LEVELS) {
  const start = parsePosition(scenarioPosition('last-march', level));
  if (!start.ok) throw new Error(JSON.stringify(start.problem));
  const results = (seat: (seed: number) => Chooser) =>
    seeds.map((seed) => playOut(start.value, { good: seat(seed), evil: computer(level, seed, work) }).result);
  const alone = results(dash).filter(({ reason }) => reason === 'ring-destroyed').length;
  const skilled = results((seed) => computer(5, seed, work)).filter(({ winner }) => winner === 'good').length;
  const passes = level === 1 ? alone >= 0.8 * seeds.length : alone <= 0.2 * seeds.length;
  if (!passes) process.exitCode = 1;
  console.log(
    `Level ${level}: a dash ${alone}, level 5 ${skilled}, of ${seeds.length}${passes ? '' : ' FAILS'}`,
  );
}
