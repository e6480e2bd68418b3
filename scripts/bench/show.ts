// Picks games as the showcase does, and reports how they would play on screen.
// Usage: npx tsx scripts/bench/show.ts [games] [seed]
import { gameScript } from '../../src/flow/show/game-script.ts';
import { lengthOf, type Beat } from '../../src/flow/show/script.ts';
import { tourScript } from '../../src/flow/show/tour-script.ts';
import { restingActors } from '../../src/scene/motion/actors.ts';
import { choreograph } from '../../src/scene/motion/choreography.ts';
import type { Actor } from '../../src/scene/tiles/actor.ts';
import { meritsOf } from '../../src/table/show/appeal.ts';
import { develop } from '../../src/table/show/film.ts';
import { orderFor } from '../../src/table/show/order.ts';
import { pickGame } from '../../src/table/show/pick.ts';
import { TOUR } from '../../src/table/show/tour.ts';

const [count = 20, seed = 1] = process.argv.slice(2).map(Number);
if (!Number.isInteger(count) || !Number.isInteger(seed)) throw new Error('Games and seed are whole numbers.');
const rounded = (value: number): number => Number(value.toFixed(2));

const STANCE = { seat: 'good', posture: 'standing' } as const;

/** Each beat takes its own time or its animation's, whichever is longer. */
function secondsOnScreen(beats: readonly Beat[]): number {
  let before: readonly Actor[] = [];
  return beats.reduce((sum, { ms, speed, scenery }) => {
    const { board, events = [], entrance = 'cut' } = scenery().picture;
    const { length } = choreograph({ serial: 0, board, events, entrance }, STANCE, before);
    before = restingActors(board, STANCE);
    return sum + Math.max(ms / 1000, length / speed);
  }, 0);
}

const rows = Array.from({ length: count }, (_, round) => {
  const isFirst = round === 0;
  const before = process.cpuUsage();
  const film = develop(pickGame(orderFor({ mode: null, seed, level: 2, rush: false }, round, isFirst)));
  const { user } = process.cpuUsage(before);
  const { mode, result, actions } = film.record;
  const { powers, closeness } = meritsOf(film.steps, result);
  const beats = (manner: 'moving' | 'still'): readonly Beat[] =>
    gameScript(film, { round, manner, isFirst }).beats;
  return {
    mode,
    ending: `${result?.winner} ${result?.reason}`,
    actions: actions.length,
    minutes: rounded(secondsOnScreen(beats('moving')) / 60),
    'actions/s, motion off': rounded((1000 * actions.length) / lengthOf(beats('still'))),
    powers: Math.round(7 * powers),
    closeness: rounded(closeness),
    'picking, CPU s': rounded(user / 1e6),
  };
});

console.table(rows);
const quests = rows.filter(({ mode }) => mode === 'ring');
const eruptions = quests.filter(({ ending }) => ending.endsWith('ring-destroyed'));
console.log(
  `The Ring is destroyed in ${eruptions.length} of ${quests.length} Ring games, of ${count} in all.`,
);
console.log(`The tour lasts ${secondsOnScreen(tourScript(TOUR).beats).toFixed(1)} s.`);
