import { reachOf, squaresOf, TILE_POWERS, traitsOf } from '../../engine/index.ts';
import { openRecording, type Recording } from '../../playback/recording.ts';
import type { Cut, TourFile } from '../games/tour.ts';
import { boardOf } from '../../flow/present.ts';
import { eventsOf, remarksOn } from './commentary.ts';
import { captioned, victoryBeat } from './game-script.ts';
import { pace } from './pace.ts';
import { action, position, unveiling } from './frames.ts';
import {
  lengthOf,
  type Beat,
  type BeatPhase,
  type Caption,
  type Card,
  type BeatFrame,
  type Point,
  type Script,
} from '../script.ts';
import { tilesLeft } from '../standing.ts';

const TOUR_MS = 180_000;
/** The climb and the eruption take this long to animate. */
const CLIMB_MS = 14_500;
/** Long enough to take out a phone. */
const FAREWELL_MS = 14_000;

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
    beat('draw', card('welcome'), 4000, hands(null)),
    beat('draw', card('draw'), 4000, hands(null)),
    beat('draw', card('drawn'), 4000, hands({ hand: 'left', side: 'good' })),
  ];
}

/** These armies never play, so that no face shown here gives a tile away later. */
function armies(recording: Recording): Beat[] {
  const asGood = (): BeatFrame => ({
    board: recording.viewAt(0, 'good'),
    mode: 'ring',
    seat: 'good',
    entrance: 'rise',
    marks: {},
  });
  return [
    beat('setup', card('armies'), 6500, asGood, 0.4),
    beat('play', card('hidden'), 4500, () => ({ ...position(recording, 0), from: undefined })),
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

/** The action, with what is said of it once its tiles have turned. Until then `lead` stands. */
function told(recording: Recording, ply: number, point: Point, lead: Caption, speed: number): Beat {
  const caption: Caption = { kind: 'action', step: recording.steps[ply], point };
  return { ...beat('play', caption, 5500, () => action(recording, ply), speed), lead };
}

const battle = (recording: Recording, ply: number): Beat[] => [
  beat('play', card('attack'), 4000, () => before(recording, ply), 0.5),
  told(recording, ply, { code: 'rule' }, card('attack'), 0.7),
];

function power(recording: Recording, ply: number): Beat[] {
  const step = recording.steps[ply];
  const [{ power: name, user }] = eventsOf(step, 'power');
  const [fight] = eventsOf(step, 'battle');
  const { tile } = eventsOf(step, 'reveal').findLast((reveal) => reveal.tile.side !== step.side) ?? {
    tile: user,
  };
  const point = !fight
    ? ({ code: 'exposed', tile } as const)
    : traitsOf(name).combat === 'strike'
      ? ({ code: 'tally', tiles: tilesLeft(recording.viewAt(ply + 1, 'public')) } as const)
      : ({ code: 'rule' } as const);
  const title: Caption = { kind: 'power', power: name, user };
  // A follow-up means nothing without the attack that earned it.
  const lead =
    traitsOf(name).aim === 'follow-up'
      ? [
          beat('play', title, 2500, () => before(recording, ply - 1), 0.5),
          beat('play', title, 3000, () => action(recording, ply - 1)),
        ]
      : [beat('play', title, 3500, () => before(recording, ply), 0.5)];
  return [...lead, told(recording, ply, point, title, 0.8)];
}

const ringNews =
  (topic: Card) =>
  (recording: Recording, ply: number): Beat[] => [
    beat('play', card(topic), 4000, () => before(recording, ply), 0.5),
    told(recording, ply, { code: 'ring' }, card(topic), 0.8),
  ];

/** Frodo's run takes the time that the other chapters leave. */
function run(recording: Recording, from: number, ms: number): Beat[] {
  const caption: Caption = { kind: 'mode', mode: 'ring' };
  const opening = beat('play', caption, 5000, () => position(recording, from, 'glide'), 0.5);
  const remarks = remarksOn(recording, from, recording.steps.length - 1);
  const left = ms - opening.ms;
  const timings = pace(
    remarks.map(({ weight }) => weight),
    left,
    left,
  );
  return [opening, ...captioned(recording, { from, remarks, timings, opening: caption, asides: ['ring'] })];
}

function finale(recording: Recording): Beat[] {
  const ply = recording.steps.length - 1;
  const climb: Caption = {
    kind: 'action',
    step: recording.steps[ply],
    point: { code: 'power' },
  };
  return [
    beat('play', climb, CLIMB_MS, () => action(recording, ply)),
    ...victoryBeat(recording, 5000),
    beat('victory', card('farewell'), FAREWELL_MS, () => unveiling(recording)),
  ];
}

/** Three minutes, cut from records that the engine replays. Each chapter is a highlight. */
export function tourScript(tour: TourFile): Script {
  const recordings = tour.records.map(openRecording);
  const [main] = recordings;
  const chapter = (make: typeof battle, { record, ply }: Cut): Beat[] => make(recordings[record], ply);
  const early = [
    teamDraw(),
    armies(openRecording(tour.armies)),
    chapter(battle, tour.battle),
    ...TILE_POWERS.flatMap((name) => (tour.powers[name] ? [chapter(power, tour.powers[name])] : [])),
    [...chapter(ringNews('hunt'), tour.felt), ...chapter(ringNews('prize'), tour.seized)],
  ];
  const ending = finale(main);
  const chapters = [...early, run(main, tour.run, TOUR_MS - lengthOf([...early.flat(), ...ending])), ending];
  const highlights = chapters.map(({ length }, index) => {
    const from = chapters.slice(0, index).flat().length;
    return { from, to: from + length - 1 };
  });
  return { round: 0, beats: chapters.flat(), highlights, isWhole: true };
}
