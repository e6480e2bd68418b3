// Picks games as the showcase does, and reports how they would play on screen.
// Usage: npx tsx scripts/bench/show.ts [games] [seed]
import { gameScript } from '../../src/flow/show/game-script.ts';
import { lengthOf } from '../../src/flow/show/script.ts';
import { tourScript } from '../../src/flow/show/tour-script.ts';
import { meritsOf } from '../../src/table/show/appeal.ts';
import { develop } from '../../src/table/show/film.ts';
import { orderFor } from '../../src/table/show/order.ts';
import { pickGame } from '../../src/table/show/pick.ts';
import { TOUR } from '../../src/table/show/tour.ts';

const [count = 20, seed = 1] = process.argv.slice(2).map(Number);
if (!Number.isInteger(count) || !Number.isInteger(seed)) throw new Error('Games and seed are whole numbers.');
const rounded = (value: number): number => Number(value.toFixed(2));

const rows = Array.from({ length: count }, (_, round) => {
  const isFirst = round === 0;
  const before = process.cpuUsage();
  const film = develop(pickGame(orderFor({ mode: null, seed, level: 2, rush: false }, round, isFirst)));
  const { user } = process.cpuUsage(before);
  const { mode, result, actions } = film.record;
  const { powers, closeness } = meritsOf(film.steps, result);
  const seconds = (manner: 'moving' | 'still'): number =>
    lengthOf(gameScript(film, { round, manner, isFirst }).beats) / 1000;
  return {
    mode,
    ending: `${result?.winner} ${result?.reason}`,
    actions: actions.length,
    minutes: rounded(seconds('moving') / 60),
    'actions/s, motion off': rounded(actions.length / seconds('still')),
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
console.log(`The tour is timed at ${(lengthOf(tourScript(TOUR).beats) / 1000).toFixed(1)} s.`);
