import { assign, setup, type ActorRefFrom } from 'xstate';
import { squaresOf, type Eyes, type Side } from '../engine/index.ts';
import { hasOutcome } from '../flow/frame.ts';
import type { PlaybackFrame, PlaybackInput, ReplayRequest } from '../flow/playback.ts';
import { openRecording, type Recording } from '../playback/recording.ts';
import { stepping } from '../playback/stepping.ts';
import { journeyOf, type Waypoint } from './journey.ts';
import { journeyMarks } from './marks.ts';

export interface Replay {
  readonly recording: Recording;
  readonly journey: readonly Waypoint[];
  /** How many actions have been shown. */
  readonly ply: number;
  /** It plays on by itself as far as this. */
  readonly until: number;
  readonly eyes: Eyes;
  readonly seat: Side;
  animates(): boolean;
}

export type ReplayEvent =
  /** `go` shows the position after `ply` actions. `cue` gets there by playing out the last of them. */
  | { readonly type: 'go' | 'cue'; readonly ply: number }
  | { readonly type: 'eyes'; readonly eyes: Eyes }
  | { readonly type: 'toggle' | 'settled' };

const lastPly = ({ recording }: Replay): number => recording.steps.length;

/** The moment that an event asks to have on screen. */
function momentOf(replay: Replay, event: ReplayEvent): Pick<Replay, 'ply' | 'eyes'> {
  const { ply, eyes } = replay;
  if (event.type === 'eyes') return { ply, eyes: event.eyes };
  if (event.type === 'toggle') return { ply: ply === lastPly(replay) ? 0 : ply, eyes };
  if (!('ply' in event)) return { ply, eyes };
  const wanted = event.type === 'cue' ? event.ply - 1 : event.ply;
  return { ply: Math.max(0, Math.min(lastPly(replay), wanted)), eyes };
}

/** Only the very next action is played out. Any other jump is a cut. */
function frameOf(replay: Replay, plyBefore: number): PlaybackFrame {
  const { recording, journey, ply, eyes, seat } = replay;
  const step = recording.steps[ply - 1];
  const events = ply === plyBefore + 1 ? step.events : [];
  // A path that came with the action would tell how it ends.
  const before = hasOutcome({ events }) && recording.viewAt(plyBefore, eyes);
  const board = recording.viewAt(ply, eyes);
  const marks = { last: squaresOf(step?.action), ...journeyMarks(journey, before || board) };
  return { phase: 'replay', board, mode: board.mode, seat, events, marks };
}

const chart = setup({
  types: {
    context: {} as Replay,
    events: {} as ReplayEvent,
    input: {} as PlaybackInput<ReplayRequest>,
    tags: {} as 'busy',
  },
});

const show = (momentFor: typeof momentOf) =>
  chart.enqueueActions(({ context, event, enqueue }) => {
    const { ply, eyes } = momentFor(context, event);
    const moment = { ply, eyes, seat: eyes === 'good' || eyes === 'evil' ? eyes : context.seat };
    enqueue.assign(moment);
    enqueue.sendParent({ type: 'present', frame: frameOf({ ...context, ...moment }, context.ply) });
  });

const SEEK = { guard: 'asksForAnotherMoment', target: '.showing', actions: 'seek' } as const;

export const replayMachine = chart
  .extend({
    actions: {
      present: show((replay) => replay),
      seek: show(momentOf),
      advance: show(({ ply, eyes }) => ({ ply: ply + 1, eyes })),
    },
    guards: {
      mayAdvance: ({ context }) => context.ply < context.until,
      hasArrived: ({ context }) => context.ply >= context.until,
      outrunsScene: () => false,
      asksForAnotherMoment({ context, event }) {
        const { ply, eyes } = momentOf(context, event);
        return ply !== context.ply || eyes !== context.eyes;
      },
    },
    delays: { hold: 0, rest: ({ context }) => (context.animates() ? 250 : 600) },
  })
  .createMachine({
    id: 'replay',
    context({ input: { request, animates } }) {
      const recording = openRecording(request.record);
      if (!recording.result) throw new Error('A replay shows every tile, so its game must be over.');
      const journey = journeyOf(recording);
      return { recording, journey, ply: 0, until: 0, eyes: 'all', seat: request.seat, animates };
    },
    entry: 'present',
    type: 'parallel',
    states: {
      stepping: { ...stepping, on: { go: SEEK, cue: SEEK, eyes: SEEK, toggle: SEEK } },
      control: {
        initial: 'paused',
        states: {
          paused: { entry: assign({ until: ({ context }) => context.ply }), on: { toggle: 'playing' } },
          cueing: {
            description: 'On the way to a turning point, from the moment before it.',
            tags: 'busy',
            entry: assign({ until: ({ context }) => Math.min(context.ply + 1, lastPly(context)) }),
            always: { guard: 'hasArrived', target: 'paused' },
          },
          playing: {
            tags: 'busy',
            entry: assign({ until: ({ context }) => lastPly(context) }),
            always: { guard: 'hasArrived', target: 'paused' },
            on: { toggle: 'paused' },
          },
        },
        on: { go: '.paused', cue: '.cueing' },
      },
    },
  });

export type ReplayActor = ActorRefFrom<typeof replayMachine>;
