// Plays each battle against its own level, with level 5, a dash and a brawler in the player's seat.
//   npx tsx scripts/campaign/battles.ts [NAME…] [--games 20] [--work N] [--seed 1]
// `--work` limits the search of level 5 in the player's seat. The enemy always has its real budget.
import { parseArgs } from 'node:util';
import { layoutOf, rulesOfBattle } from '../../src/campaign/battle.ts';
import { BATTLE_NAMES, BATTLES, isBattle } from '../../src/campaign/battles.ts';
import { starsOf, type Outcome } from '../../src/campaign/feats.ts';
import { parsePosition } from '../../src/engine/index.ts';
import { computer, dash, nearest, playOut, spread, type Chooser } from './players.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '20' },
    work: { type: 'string', default: 'Infinity' },
    seed: { type: 'string', default: '1' },
  },
});
const seeds = Array.from({ length: Number(values.games) }, (_, index) => Number(values.seed) + index);
const LEAST_SKILLED_WINS = 0.6 * seeds.length;
const MOST_THOUGHTLESS_WINS = 0.2 * seeds.length;
/** These may be won without thought. */
const OPENERS = BATTLE_NAMES.slice(0, 2);

console.log(
  '| Battle | Level 5 | Dash | Nearest | First feat | Second feat | Three stars | Actions in a win | |',
);
for (const name of positionals.length > 0 ? positionals : BATTLE_NAMES) {
  if (!isBattle(name)) throw new Error(`"${name}" is not one of ${BATTLE_NAMES.join(', ')}.`);
  const battle = BATTLES[name];
  const winsOf = (seat: (seed: number) => Chooser): Outcome[] =>
    seeds
      .map((seed) => {
        const start = parsePosition({ ...layoutOf(battle, seed), rules: rulesOfBattle(battle) });
        if (!start.ok) throw new Error(`${name}: ${JSON.stringify(start.problem)}`);
        const enemy = computer(battle.level, seed);
        return playOut(start.value, { good: enemy, evil: enemy, [battle.side]: seat(seed) });
      })
      .filter(({ result }) => result.winner === battle.side);
  const won = winsOf((seed) => computer(5, seed, Number(values.work)));
  const thoughtless = [dash, nearest].map((seat) => winsOf(seat).length);
  const stars = won.map((outcome) => starsOf(battle, outcome));
  const feats = [1, 2].map((star) => stars.filter((earned) => earned[star]).length);
  const perfect = stars.filter((earned) => earned.every(Boolean)).length;
  const length = spread(won.map(({ history }) => history.length));
  const passes =
    won.length >= LEAST_SKILLED_WINS &&
    (OPENERS.includes(name) || Math.max(...thoughtless) <= MOST_THOUGHTLESS_WINS);
  if (!passes) process.exitCode = 1;
  const cells = [name, won.length, ...thoughtless, ...feats, perfect, length, passes ? 'passes' : 'FAILS'];
  console.log(`| ${cells.join(' | ')} |`);
}
