import { reachOf, squaresOf, TILE_POWERS } from '../../engine/index.ts';
import { openRecording, type Recording } from '../../playback/recording.ts';
import type { TourFile } from '../games/tour.ts';
import { boardOf } from '../../flow/present.ts';
import { eventsOf, remarksOn } from './commentary.ts';
import { captioned, secretBeat, victoryBeat } from './game-script.ts';
import { pace } from './pace.ts';
import { action, position, unveiling } from './frames.ts';
import {
  lengthOf,
  type Beat,
  type BeatPhase,
  type Caption,
  type Card,
  type BeatFrame,
  type Script,
} from '../script.ts';
import { tilesLeft } from '../standing.ts';

const TOUR_MS = 180_000;
/** The climb and the eruption take this long to animate. */
const CLIMB_MS = 9500;

const beat = (phase: BeatPhase, caption: Caption, ms: number, frame: () => BeatFrame, speed = 1): Beat => ({
  phase,
  caption,
  ms,
  speed,
  frame,
});
const card = (name: Card): Caption => ({ kind: 'card', card: name });

function teamDraw(): Beat[] {
  const hands = (opened: NonNullable<BeatFrame['hands']>['opened']) => (): BeatFrame => ({
    board: boardOf([]),
    mode: 'ring',
    seat: 'good',
    marks: {},
    hands: { opened },
  });
  return [
    beat('draw', card('welcome'), 4500, hands(null)),
    beat('draw', card('draw'), 4500, hands(null)),
    beat('draw', card('drawn'), 4500, hands({ hand: 'left', side: 'good' })),
  ];
}

function armies(recording: Recording): Beat[] {
  const asGood = (): BeatFrame => ({
    board: recording.viewAt(0, 'good'),
    mode: 'ring',
    seat: 'good',
    entrance: 'rise',
    marks: {},
  });
  return [
    beat('setup', card('armies'), 7000, asGood, 0.4),
    beat('play', card('hidden'), 5000, () => position(recording, 0)),
  ];
}

/** The position before an action, with the action pointed out. */
function before(recording: Recording, ply: number): BeatFrame {
  const [use] = eventsOf(recording.steps[ply], 'power');
  const reach = use ? reachOf(use.power, use.user.square) : [];
  return {
    ...position(recording, ply, 'glide'),
    marks: { reach, suggested: squaresOf(recording.steps[ply].action) },
  };
}

function battle(recording: Recording, ply: number): Beat[] {
  const told: Caption = { kind: 'action', step: recording.steps[ply], point: { code: 'rule' } };
  return [
    beat('play', card('attack'), 5000, () => before(recording, ply), 0.5),
    beat('play', told, 6500, () => action(recording, ply), 0.5),
  ];
}

function power(recording: Recording, ply: number): Beat[] {
  const step = recording.steps[ply];
  const [{ power: name, user }] = eventsOf(step, 'power');
  const [fight] = eventsOf(step, 'battle');
  const { tile } = eventsOf(step, 'reveal').findLast((reveal) => reveal.tile.side !== step.side) ?? {
    tile: user,
  };
  const point = !fight
    ? ({ code: 'exposed', tile } as const)
    : fight.manner === 'axe' || fight.manner === 'rampage'
      ? ({ code: 'tally', tiles: tilesLeft(recording.viewAt(ply + 1, 'public')) } as const)
      : ({ code: 'rule' } as const);
  const title: Caption = { kind: 'power', power: name, user };
  // A Repeat Attack means nothing without the attack that earned it.
  const lead =
    name === 'repeat'
      ? [
          beat('play', title, 3000, () => before(recording, ply - 1), 0.5),
          beat('play', title, 3000, () => action(recording, ply - 1)),
        ]
      : [beat('play', title, 5000, () => before(recording, ply), 0.5)];
  return [...lead, beat('play', { kind: 'action', step, point }, 5500, () => action(recording, ply), 0.7)];
}

/** Frodo's run takes the time that the other chapters leave. */
function run(recording: Recording, from: number, ms: number): Beat[] {
  const quest = beat(
    'play',
    { kind: 'mode', mode: 'ring' },
    5000,
    () => position(recording, from, 'glide'),
    0.5,
  );
  const opening = [quest, ...secretBeat(recording, from, 4000)];
  const remarks = remarksOn(recording, from, recording.steps.length - 1);
  const left = ms - lengthOf(opening);
  const timings = pace(
    remarks.map(({ weight }) => weight),
    left,
    left,
  );
  const { caption } = opening[opening.length - 1];
  return [
    ...opening,
    ...captioned(recording, { from, remarks, timings, opening: caption, asides: ['quest'] }),
  ];
}

function finale(recording: Recording): Beat[] {
  const ply = recording.steps.length - 1;
  const climb: Caption = {
    kind: 'action',
    step: recording.steps[ply],
    point: { code: 'power', power: 'climb' },
  };
  return [
    beat('play', climb, CLIMB_MS, () => action(recording, ply)),
    ...victoryBeat(recording, 6000),
    beat('victory', card('farewell'), 6000, () => unveiling(recording)),
  ];
}

/** Three minutes, cut from records that the engine replays. Each chapter is a highlight. */
export function tourScript(tour: TourFile): Script {
  const recordings = tour.records.map(openRecording);
  const [main] = recordings;
  const early = [
    teamDraw(),
    armies(main),
    battle(recordings[tour.battle.record], tour.battle.ply),
    ...TILE_POWERS.map((name) => power(recordings[tour.powers[name].record], tour.powers[name].ply)),
  ];
  const ending = finale(main);
  const chapters = [...early, run(main, tour.run, TOUR_MS - lengthOf([...early.flat(), ...ending])), ending];
  const highlights = chapters.map((chapter, index) => {
    const from = chapters.slice(0, index).flat().length;
    return { from, to: from + chapter.length - 1 };
  });
  return { round: 0, beats: chapters.flat(), highlights, isWhole: true };
}
