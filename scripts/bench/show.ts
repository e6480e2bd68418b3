// Picks games as the showcase does, and reports how they would play on screen.
// Usage: npx tsx scripts/bench/show.ts [games] [seed]
import { gameScript } from '../../src/show/script/game-script.ts';
import { lengthOf, type Beat } from '../../src/show/script.ts';
import { tourScript } from '../../src/show/script/tour-script.ts';
import { meritsOf } from '../../src/show/games/appeal.ts';
import { showRequest } from '../../src/flow/show-request.ts';
import { openRecording } from '../../src/playback/recording.ts';
import { orderFor } from '../../src/show/games/order.ts';
import { pickGame } from '../../src/show/games/pick.ts';
import { TOUR } from '../../src/show/games/tour.ts';
import { secondsOnScreen } from './beat-times.ts';

const [count = 20, seed = 1] = process.argv.slice(2).map(Number);
if (!Number.isInteger(count) || !Number.isInteger(seed)) throw new Error('Games and seed are whole numbers.');
const rounded = (value: number): number => Number(value.toFixed(2));

const rows = Array.from({ length: count }, (_, round) => {
  const isFirst = round === 0;
  const before = process.cpuUsage();
  const recording = openRecording(pickGame(orderFor(showRequest({ seed }, 'show'), round, isFirst)));
  const { user } = process.cpuUsage(before);
  const { mode, result, actions } = recording.record;
  const { powers, closeness } = meritsOf(recording.steps, result);
  const beats = (manner: 'moving' | 'still'): readonly Beat[] =>
    gameScript(recording, { round, manner, isFirst }).beats;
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
console.log(
  `Evil carries it to the Tower in ${quests.filter(({ ending }) => ending.endsWith('ring-taken')).length}.`,
);
console.log(`The tour lasts ${secondsOnScreen(tourScript(TOUR).beats).toFixed(1)} s.`);
