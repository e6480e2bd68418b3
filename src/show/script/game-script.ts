import type { View } from '../../engine/index.ts';
import { hasOutcome } from '../../flow/frame.ts';
import type { Recording } from '../../playback/recording.ts';
import { leadOf, remarksOn, WEIGHTS, type Remark } from './commentary.ts';
import { pace, stillTiming, type Timing } from './pace.ts';
import { action, position, unveiling } from './frames.ts';
import { lengthOf, type Beat, type Caption, type Card, type Script } from '../script.ts';
import { ringStanding, tilesLeft } from '../standing.ts';

const MINUTE = 60_000;
/** For the actions alone. The rest of five to eight minutes is for the opening, the end and slow frames. */
const LENGTH = [5 * MINUTE, 6.5 * MINUTE] as const;
/** No caption is replaced by a lesser one before it can have been read. */
const READING_MS = 2400;
/** About how long an action's tiles take to turn, which its caption waits for. */
const TURNING_MS = 2000;
/** In a lull, a caption makes way for an aside after this long. */
const STALE_MS = 4000;

type Aside = Card | 'ring' | 'standing';
const ASIDES: readonly Aside[] = [
  'hidden',
  'ranks',
  'ring',
  'strongholds',
  'standing',
  'turns',
  'ring',
  'bluff',
  'standing',
  'spy',
];

export interface ScriptOptions {
  readonly round: number;
  /** `still`: motion is off. `rush`: no pauses at all. */
  readonly manner: 'moving' | 'still' | 'rush';
  /** Whether the table is bare, or still holds the last game. */
  readonly isFirst: boolean;
}

interface Stretch {
  /** The number of actions before it. */
  readonly from: number;
  readonly remarks: readonly Remark[];
  readonly timings: readonly Timing[];
  /** The caption that stands as it begins. */
  readonly opening: Caption;
  readonly asides: readonly Aside[];
}

function asideOn(topic: Aside, view: View): Caption | null {
  if (topic === 'ring') {
    const ring = ringStanding(view);
    return ring && { kind: 'ring', ring };
  }
  return topic === 'standing' ? { kind: 'standing', tiles: tilesLeft(view) } : { kind: 'card', card: topic };
}

/** Gives each action the caption that stands while it plays: its own, an earlier one, or an aside. */
export function captioned(
  recording: Recording,
  { from, remarks, timings, opening, asides }: Stretch,
): Beat[] {
  let standing = { caption: opening, weight: 0, ms: READING_MS };
  let told = 0;
  const lullFrom = (index: number): number => {
    const end = remarks.findIndex(({ caption }, at) => at >= index && caption);
    return lengthOf(timings.slice(index, end < 0 ? undefined : end));
  };
  return remarks.map(({ caption, weight: name }, index) => {
    const [ply, weight] = [from + index, WEIGHTS.indexOf(name)];
    const before = standing.caption;
    const mustBeSaid = name === 'major' || weight > standing.weight;
    if (caption && (mustBeSaid || standing.ms >= READING_MS)) standing = { caption, weight, ms: 0 };
    else if (standing.ms >= STALE_MS && lullFrom(index) >= READING_MS) {
      const aside = asideOn(asides[told++ % asides.length], recording.viewAt(ply + 1, 'public'));
      if (aside) standing = { caption: aside, weight: 0, ms: 0 };
    }
    const lead = leadOf(recording.steps[ply], standing.caption, before);
    const { ms, speed } = timings[index];
    standing.ms +=
      lead === standing.caption || !hasOutcome(recording.steps[ply]) ? ms : ms - TURNING_MS / speed;
    return {
      phase: 'play',
      caption: standing.caption,
      lead,
      ms,
      speed,
      frame: () => action(recording, ply),
    };
  });
}

export function victoryBeat(recording: Recording, ms: number): Beat[] {
  const { result } = recording;
  if (!result) return [];
  return [
    {
      phase: 'victory',
      caption: { kind: 'result', result },
      ms,
      speed: 1,
      frame: () => unveiling(recording),
    },
  ];
}

/** One game of the show. An opening's beats are the first beats of the whole game, so one can replace the other. */
export function gameScript(recording: Recording, { round, manner, isFirst }: ScriptOptions): Script {
  const isWhole = recording.result !== null;
  const moves = manner === 'moving';
  const remarks = remarksOn(recording);
  const weights = remarks.map(({ weight }) => weight);
  const timings = moves ? pace(weights, isWhole ? LENGTH[0] : 0, LENGTH[1]) : weights.map(stillTiming);

  const title: Beat = {
    phase: 'play',
    caption: { kind: 'mode', mode: recording.record.mode },
    ms: moves ? 5000 : 1500,
    speed: 0.5,
    frame: () => position(recording, 0, isFirst ? 'rise' : 'glide'),
  };
  const ring = asideOn('ring', recording.viewAt(0, 'public'));
  const opening: Beat[] = ring
    ? [title, { ...title, caption: ring, ms: moves ? 4000 : 1000, frame: () => position(recording, 0) }]
    : [title];
  const beats = [
    ...opening,
    ...captioned(recording, {
      from: 0,
      remarks,
      timings,
      opening: opening[opening.length - 1].caption,
      asides: ASIDES,
    }),
    ...victoryBeat(recording, moves ? 11_000 : 5000),
  ];

  const last = beats.length - 1;
  const moments = weights.flatMap((weight, ply) => (weight === 'major' ? [opening.length + ply] : []));
  const highlights = [
    { from: 0, to: opening.length - 1 },
    ...moments.filter((at) => !isWhole || at < last - 1).map((at) => ({ from: at, to: at })),
    ...(isWhole ? [{ from: last - 1, to: last }] : []),
  ];
  return {
    round,
    isWhole,
    highlights,
    beats: manner === 'rush' ? beats.map((beat) => ({ ...beat, ms: 0 })) : beats,
  };
}
