// The processor time of the coach's review, on games of level 2 against level 3, and what it finds.
//   npx tsx scripts/bench/review.ts [--games 1] [--findings]
import { parseArgs } from 'node:util';
import { judge } from '../../src/ai/review/judge.ts';
import { reviewGame } from '../../src/ai/review/review.ts';
import {
  makeAction,
  MODES,
  playAll,
  viewOf,
  type Game,
  type Mode,
  type Step,
} from '../../src/engine/index.ts';
import { deal } from '../../src/show/games/self-play.ts';
import { computer } from '../campaign/players.ts';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '1' }, findings: { type: 'boolean', default: false } },
});
const ACTIONS = 300;
const MOST_SECONDS = 30;

/** The first game from this seed on that lasts long enough, cut to length. */
function longGame(mode: Mode, firstSeed: number): { games: Game[]; steps: Step[] } {
  for (let seed = firstSeed; ; seed++) {
    const players = { good: computer(2, seed, 300), evil: computer(3, -seed, 300) };
    const [games, steps] = [[deal(mode, seed).game], [] as Step[]];
    for (let [game] = games; game.turn && steps.length < ACTIONS;) {
      const played = playAll(game, [players[game.turn](viewOf(game, game.turn), steps)]);
      if (!played.ok) throw new Error(`The computer's action was refused: ${played.refusal.code}.`);
      games.push((game = played.game));
      steps.push(...played.steps);
    }
    if (steps.length === ACTIONS) return { games, steps };
  }
}

for (const mode of MODES)
  for (let game = 0; game < Number(values.games); game++) {
    const { games, steps } = longGame(mode, 100 * game + 1);
    const before = process.cpuUsage();
    const findings = await reviewGame(
      { side: 'good', steps, viewAt: (ply) => viewOf(games[ply], 'good') },
      // The page copies each request to its worker.
      { judge: (request) => judge(structuredClone(request)) },
    );
    const { user, system } = process.cpuUsage(before);
    const seconds = (user + system) / 1e6;
    if (seconds >= MOST_SECONDS) process.exitCode = 1;
    console.log(`${mode}: ${seconds.toFixed(1)} s for ${ACTIONS} actions`);
    for (const { kind, ply, action, cost, gain, better, gamble, merit } of values.findings ? findings : []) {
      const why = better ? [better.fault, makeAction(better.action), better.reason] : (gamble ?? merit);
      console.log(
        `  ${kind} at ${ply}: ${makeAction(action)}, -${cost.toFixed(3)} +${gain.toFixed(3)}`,
        JSON.stringify(why),
      );
    }
  }
