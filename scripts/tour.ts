// Finds the tour's records by self-play, and writes src/show/games/tour.json.
// Usage: npm run tour -- [games]
import { writeFileSync } from 'node:fs';
import { rankOf, rowOf, stepsBetween, TILE_POWERS, traitsOf } from '../src/engine/index.ts';
import type { GameEvent, Step, TilePower } from '../src/engine/index.ts';
import { deal, playOn, recordOfPlay, type SelfPlay } from '../src/show/games/self-play.ts';
import type { Cut, TourFile } from '../src/show/games/tour.ts';
import { ringEventOf } from '../src/text/ring-events.ts';

const TARGET = new URL('../src/show/games/tour.json', import.meta.url);
const LONGEST_GAME = 300;
const RUN_LENGTHS = [8, 10, 12, 14];
/** A scene from a record that is bundled anyway may be this much weaker. */
const THRIFT = 4;

const all = <Type extends GameEvent['type']>({ events }: Step, type: Type) =>
  events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);

function best<Item>(items: readonly Item[], worth: (item: Item) => number, what: string): Item {
  const [top] = items.map((item) => ({ item, worth: worth(item) })).sort((a, b) => b.worth - a.worth);
  if (!top || top.worth === -Infinity) throw new Error(`No game holds ${what}. Play more games.`);
  return top.item;
}

/** A power shows best when it plainly works, against somebody known, while the board is still full. */
function worthOfPower(power: TilePower, step: Step, ply: number): number {
  const [use] = all(step, 'power');
  if (use?.power !== power || ringEventOf(step) || all(step, 'end').length > 0) return -Infinity;
  const fallen = all(step, 'remove').map(({ tile }) => tile);
  if (fallen.some(({ id }) => id === use.user.id)) return -Infinity;
  const { combat } = traitsOf(power);
  if (combat !== 'none' && combat !== 'reveal' && fallen.length === 0) return -Infinity;
  const found = all(step, 'reveal').filter(({ tile }) => tile.side !== step.side);
  const foes = combat === 'reveal' ? found.map(({ tile }) => tile) : fallen;
  const range = Math.max(0, ...use.aims.map((aim) => stepsBetween(use.user.square, aim)));
  const fame = foes.reduce((sum, { character }) => sum + 6 + (rankOf(character) % 11), 0);
  const isHero = ['gandalf', 'legolas', 'aragorn'].includes(use.user.character);
  return fame + 2 * range + (isHero ? 6 : 0) - ply / 12;
}

/** Two hidden tiles of high rank meet, and one of them wins by rank. */
function worthOfBattle(step: Step, ply: number): number {
  const [battle] = all(step, 'battle');
  const isPlain = battle?.rule === 'rank' && all(step, 'power').length === 0 && !ringEventOf(step);
  if (!isPlain || all(step, 'reveal').length !== 2) return -Infinity;
  return rankOf(battle.attacker.character) + rankOf(battle.defender.character) - ply / 6;
}

/** A Nazgûl moves, with no battle to distract from what he feels. */
function worthOfFeeling(step: Step, ply: number): number {
  const [felt] = all(step, 'ring-felt');
  if (felt?.bearer.character !== 'frodo' || all(step, 'battle').length > 0) return -Infinity;
  return 4 * all(step, 'reveal').length + 3 * stepsBetween(felt.nazgul.square, felt.bearer.square) - ply / 12;
}

/** A Nazgûl takes the Ring, best of all from a bearer whom he has just struck down. */
function worthOfSeizure(step: Step, ply: number): number {
  const [picked] = all(step, 'ring-picked');
  return picked?.tile.side === 'evil' ? 20 * all(step, 'battle').length - ply / 12 : -Infinity;
}

/** Frodo himself covers ground, wears the Ring and is in danger, with little else going on. */
function worthOfRun({ steps, game }: SelfPlay, length: number): number {
  const climber = steps.slice(-1).flatMap((step) => all(step, 'power'))[0]?.user;
  if (game.result?.reason !== 'ring-destroyed' || climber.character !== 'frodo') return -Infinity;
  const run = steps.slice(-length);
  // The audience follows only a bearer whom it has seen.
  const sighting = steps.findIndex((step) => all(step, 'reveal').some(({ tile }) => tile.id === climber.id));
  const unseen = Math.max(0, sighting - (steps.length - length));
  const moves = run.flatMap((step) => all(step, 'move')).filter(({ id }) => id === climber.id);
  const rows = moves.reduce((sum, { from, to }) => sum + rowOf(to) - rowOf(from), 0);
  const wears = moves.filter(({ manner }) => manner !== 'step' && manner !== 'advance').length;
  const saves = run.flatMap((step) => all(step, 'mithril')).length;
  const asides = run.filter((step) => all(step, 'reveal').length + all(step, 'battle').length > 0).length;
  // Every turn that Good spends on another tile is one in which the audience loses sight of him.
  const waits = run.filter(({ side }) => side === 'good').length - moves.length;
  return (
    2 * rows -
    2 * unseen -
    2 * waits +
    3 * Math.min(wears, 2) +
    8 * saves -
    asides -
    length / 4 -
    steps.length / 60
  );
}

const count = Number(process.argv[2] ?? 60);
if (!Number.isInteger(count) || count < 1) throw new Error(`${process.argv[2]} is not a number of games.`);
const games = Array.from({ length: count }, (_, seed) =>
  playOn(deal('ring', seed), { level: 2, seed, until: LONGEST_GAME }),
).filter(({ game }) => game.result);

const runs = games.flatMap((play) => RUN_LENGTHS.map((length) => ({ play, length })));
const finale = best(runs, ({ play, length }) => worthOfRun(play, length), 'a climb by Frodo');
const bundled = [finale.play];
const moments = games.flatMap((play) => play.steps.map((step, ply) => ({ play, step, ply })));

function cut(what: string, worth: (step: Step, ply: number) => number): Cut {
  const { play, ply } = best(
    moments,
    (moment) => worth(moment.step, moment.ply) + (bundled.includes(moment.play) ? THRIFT : 0),
    what,
  );
  if (!bundled.includes(play)) bundled.push(play);
  return { record: bundled.indexOf(play), ply };
}

const battle = cut('a battle of two hidden tiles', worthOfBattle);
const powers = Object.fromEntries(
  TILE_POWERS.map((power) => [power, cut(`a good use of ${power}`, (...at) => worthOfPower(power, ...at))]),
) as TourFile['powers'];
const run = finale.play.steps.length - finale.length;
const felt = cut('the Ring felt', worthOfFeeling);
const seized = cut('the Ring seized', worthOfSeizure);
const armies = recordOfPlay(deal('ring', count));
const tour: TourFile = {
  version: 1,
  armies,
  battle,
  powers,
  felt,
  seized,
  run,
  records: bundled.map(recordOfPlay),
};
writeFileSync(TARGET, `${JSON.stringify(tour)}\n`);
console.log(`Cut the tour from ${bundled.length} of ${games.length} finished games.`);
