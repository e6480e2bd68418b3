import { reachOf, squaresOf, TILE_POWERS, viewOf } from '../../engine/index.ts';
import { develop, type Film } from '../../table/show/film.ts';
import type { TourFile } from '../../table/show/tour.ts';
import { boardOf } from '../present.ts';
import { eventsOf, remarksOn, tilesLeft } from './commentary.ts';
import { captioned, secretBeat, victoryBeat } from './game-script.ts';
import { pace } from './pace.ts';
import { action, position, unveiling } from './scenery.ts';
import {
  lengthOf,
  type Beat,
  type BeatPhase,
  type Caption,
  type Card,
  type Scenery,
  type Script,
} from './script.ts';

const TOUR_MS = 180_000;
/** The climb and the eruption take this long to animate. */
const CLIMB_MS = 9500;

const beat = (phase: BeatPhase, caption: Caption, ms: number, scenery: () => Scenery, speed = 1): Beat => ({
  phase,
  caption,
  ms,
  speed,
  scenery,
});
const card = (name: Card): Caption => ({ kind: 'card', card: name });

function teamDraw(): Beat[] {
  const hands = (opened: NonNullable<Scenery['hands']>['opened']) => (): Scenery => ({
    picture: { board: boardOf([]), mode: 'ring', seat: 'good' },
    marks: {},
    hands: { opened },
  });
  return [
    beat('draw', card('welcome'), 4500, hands(null)),
    beat('draw', card('draw'), 4500, hands(null)),
    beat('draw', card('drawn'), 4500, hands({ hand: 'left', side: 'good' })),
  ];
}

function armies(film: Film): Beat[] {
  const asGood = (): Scenery => ({
    picture: { board: viewOf(film.at(0), 'good'), mode: 'ring', seat: 'good', entrance: 'rise' },
    marks: {},
  });
  return [
    beat('setup', card('armies'), 7000, asGood, 0.4),
    beat('play', card('hidden'), 5000, () => position(film, 0)),
  ];
}

/** The position before an action, with the action pointed out. */
function before(film: Film, ply: number): Scenery {
  const [use] = eventsOf(film.steps[ply], 'power');
  const reach = use ? reachOf(use.power, use.user.square) : [];
  return { ...position(film, ply, 'glide'), marks: { reach, suggested: squaresOf(film.steps[ply].action) } };
}

function battle(film: Film, ply: number): Beat[] {
  const told: Caption = { kind: 'action', step: film.steps[ply], point: { code: 'rule' } };
  return [
    beat('play', card('attack'), 5000, () => before(film, ply), 0.5),
    beat('play', told, 6500, () => action(film, ply), 0.5),
  ];
}

function power(film: Film, ply: number): Beat[] {
  const step = film.steps[ply];
  const [{ power: name, user }] = eventsOf(step, 'power');
  const [fight] = eventsOf(step, 'battle');
  const { tile } = eventsOf(step, 'reveal').findLast((reveal) => reveal.tile.side !== step.side) ?? {
    tile: user,
  };
  const point = !fight
    ? ({ code: 'exposed', tile } as const)
    : fight.manner === 'axe' || fight.manner === 'rampage'
      ? ({ code: 'tally', tiles: tilesLeft(viewOf(film.at(ply + 1), 'public')) } as const)
      : ({ code: 'rule' } as const);
  const title: Caption = { kind: 'power', power: name, user };
  // A Repeat Attack means nothing without the attack that earned it.
  const lead =
    name === 'repeat'
      ? [
          beat('play', title, 3000, () => before(film, ply - 1), 0.5),
          beat('play', title, 3000, () => action(film, ply - 1)),
        ]
      : [beat('play', title, 5000, () => before(film, ply), 0.5)];
  return [...lead, beat('play', { kind: 'action', step, point }, 5500, () => action(film, ply), 0.7)];
}

/** Frodo's run takes the time that the other chapters leave. */
function run(film: Film, from: number, ms: number): Beat[] {
  const quest = beat('play', { kind: 'mode', mode: 'ring' }, 5000, () => position(film, from, 'glide'), 0.5);
  const opening = [quest, ...secretBeat(film, from, 4000)];
  const remarks = remarksOn(film, from, film.steps.length - 1);
  const left = ms - lengthOf(opening);
  const timings = pace(
    remarks.map(({ weight }) => weight),
    left,
    left,
  );
  const { caption } = opening[opening.length - 1];
  return [...opening, ...captioned(film, { from, remarks, timings, opening: caption, asides: ['quest'] })];
}

function finale(film: Film): Beat[] {
  const ply = film.steps.length - 1;
  const climb: Caption = { kind: 'action', step: film.steps[ply], point: { code: 'power', power: 'climb' } };
  return [
    beat('play', climb, CLIMB_MS, () => action(film, ply)),
    ...victoryBeat(film, 6000),
    beat('victory', card('farewell'), 6000, () => unveiling(film)),
  ];
}

/** Three minutes, cut from records that the engine replays. Each chapter is a highlight. */
export function tourScript(tour: TourFile): Script {
  const films = tour.records.map(develop);
  const [main] = films;
  const early = [
    teamDraw(),
    armies(main),
    battle(films[tour.battle.record], tour.battle.ply),
    ...TILE_POWERS.map((name) => power(films[tour.powers[name].record], tour.powers[name].ply)),
  ];
  const ending = finale(main);
  const chapters = [...early, run(main, tour.run, TOUR_MS - lengthOf([...early.flat(), ...ending])), ending];
  const highlights = chapters.map((chapter, index) => {
    const from = chapters.slice(0, index).flat().length;
    return { from, to: from + chapter.length - 1 };
  });
  return { round: 0, beats: chapters.flat(), highlights, isWhole: true };
}
