// The quick game's length and balance, and whether a dash for the gates wins it.
//   npx tsx scripts/campaign/quick.ts [MODE…] [--games 20] [--work N] [--seed 1] [--only dash|balance]
import { parseArgs } from 'node:util';
import { generateDraft } from '../../src/ai/armies.ts';
import { isHopeless } from '../../src/ai/chance.ts';
import {
  createGame,
  HUNT_RULES,
  MODES,
  play,
  rulesIn,
  seededRandom,
  SIDES,
  startingPosition,
  viewOf,
  type Draft,
  type Mode,
  type Position,
  type Rules,
  type Side,
  type Step,
} from '../../src/engine/index.ts';
import { withArmies } from '../../src/table/quick.ts';
import { computer, dash, playOut, spread } from './players.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '20' },
    work: { type: 'string', default: 'Infinity' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
  },
});
const seeds = Array.from({ length: Number(values.games) }, (_, index) => Number(values.seed) + index);
const work = Number(values.work);
const asked = MODES.filter((mode) => positionals.length === 0 || positionals.includes(mode));
const modes = values.only === 'dash' ? [] : asked;
const LEVEL = 3;
const MOST_DASH_WINS = 0.2;
/** The front row's places that face a way across the river. */
const LANES = [0, 1, 4, 5, 8, 9];

function startOf(
  mode: Mode,
  stakes: Rules['stakes'],
  seed: number,
  arrange = (army: Draft) => army,
): Position {
  const rules = withArmies(rulesIn(mode, { ...HUNT_RULES, stakes }), 'quick', mode);
  const good = arrange(generateDraft('good', mode, seededRandom(seed, 2), rules));
  return startingPosition(
    mode,
    { good, evil: generateDraft('evil', mode, seededRandom(seed, 3), rules) },
    rules,
  );
}

for (const stakes of values.only === 'balance' ? [] : (['hunt', 'quest'] as const)) {
  const wins = seeds.filter((seed) => {
    const lane = LANES[seed % LANES.length];
    const frodoFirst = (army: Draft): Draft =>
      army.with(army.indexOf('frodo'), army[lane]).with(lane, 'frodo');
    const players = { good: dash(seed), evil: computer(LEVEL, seed, work) };
    return playOut(startOf('ring', stakes, seed, frodoFirst), players).result.winner === 'good';
  }).length;
  const passes = wins <= MOST_DASH_WINS * seeds.length;
  if (!passes) process.exitCode = 1;
  console.log(`A dash, stakes ${stakes}: wins ${wins} of ${seeds.length}${passes ? '' : ' FAILS'}`);
}

/** The actions until the computer, leading `side`, would first offer to resign. All of them, if it never would. */
function untilResigning(side: Side, start: Position, history: readonly Step[]): number {
  let game = createGame(start);
  for (const { action } of history) {
    if (game.turn !== side && isHopeless(viewOf(game, side), side)) break;
    const played = play(game, action);
    if (played.ok) game = played.game;
  }
  return game.ply;
}

if (modes.length > 0)
  console.log('| Mode | Good | Evil | Draws | Actions to the end | With resignation | Longest |');
for (const mode of modes) {
  const games = seeds.map((seed) => {
    const start = startOf(mode, 'hunt', seed);
    const players = { good: computer(LEVEL, seed, work), evil: computer(LEVEL, -seed, work) };
    return { start, ...playOut(start, players) };
  });
  const outcomes = [...SIDES, null].map(
    (winner) => games.filter(({ result }) => result.winner === winner).length,
  );
  const lengths = games.map(({ history }) => history.length);
  // Each game counts twice, with either side as the person, who never resigns.
  const satThrough = games.flatMap(({ start, history }) =>
    SIDES.map((side) => untilResigning(side, start, history)),
  );
  const cells = [mode, ...outcomes, spread(lengths), spread(satThrough), Math.max(...lengths)];
  console.log(`| ${cells.join(' | ')} |`);
}
