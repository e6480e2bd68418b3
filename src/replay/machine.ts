import { assign, fromCallback, setup, type ActorRefFrom } from 'xstate';
import type { Finding } from '../ai/review/judgement.ts';
import { squaresOf, type Eyes, type Side } from '../engine/index.ts';
import { hasOutcome } from '../flow/frame.ts';
import type { PlaybackFrame, PlaybackInput, ReplayRequest } from '../flow/playback.ts';
import { openRecording, type Recording } from '../playback/recording.ts';
import { stepping } from '../playback/stepping.ts';
import { journeyOf, type Waypoint } from './journey.ts';
import { findingMarks, journeyMarks } from './marks.ts';

export interface Replay {
  readonly recording: Recording;
  readonly journey: readonly Waypoint[];
  /** How many actions have been shown. */
  readonly ply: number;
  /** It plays on by itself as far as this. */
  readonly until: number;
  readonly eyes: Eyes;
  readonly seat: Side;
  /** The side whose choices the coach is asked about, how far it has come, and what it has found. */
  readonly reviewed: Side | null;
  readonly progress: number;
  readonly findings: readonly Finding[];
  /** The one that is explained. */
  readonly finding: Finding | null;
  animates(): boolean;
}

export type ReplayEvent =
  /** `go` shows the position after `ply` actions. `cue` gets there by playing out the last of them. */
  | { readonly type: 'go' | 'cue'; readonly ply: number }
  | { readonly type: 'eyes'; readonly eyes: Eyes }
  | { readonly type: 'toggle' | 'settled' }
  | { readonly type: 'review'; readonly side: Side }
  | { readonly type: 'review.progress'; readonly share: number }
  | { readonly type: 'review.done'; readonly findings: readonly Finding[] }
  | { readonly type: 'review.failed' | 'review.close' }
  /** Shows the moment before a choice, as the player saw it. */
  | { readonly type: 'finding'; readonly finding: Finding };

const NO_REVIEW = { reviewed: null, progress: 0, findings: [], finding: null } as const;

const review = fromCallback<ReplayEvent, Replay>(({ input: { recording, reviewed, seat }, sendBack }) => {
  const wanted = new AbortController();
  const progress = (share: number): void => sendBack({ type: 'review.progress', share });
  import('./coach.ts')
    .then(({ reviewInWorker }) => reviewInWorker(recording, reviewed ?? seat, progress, wanted.signal))
    .then(
      (findings) => sendBack({ type: 'review.done', findings }),
      () => sendBack({ type: 'review.failed' }),
    );
  return () => wanted.abort();
});

const lastPly = ({ recording }: Replay): number => recording.steps.length;

/** The moment that an event asks to have on screen. */
function momentOf(replay: Replay, event: ReplayEvent): Pick<Replay, 'ply' | 'eyes'> {
  const { ply, eyes } = replay;
  if (event.type === 'eyes') return { ply, eyes: event.eyes };
  if (event.type === 'review') return { ply, eyes: event.side };
  if (event.type === 'finding') return { ply: event.finding.ply, eyes };
  if (event.type === 'toggle') return { ply: ply === lastPly(replay) ? 0 : ply, eyes };
  if (!('ply' in event)) return { ply, eyes };
  const wanted = event.type === 'cue' ? event.ply - 1 : event.ply;
  return { ply: Math.max(0, Math.min(lastPly(replay), wanted)), eyes };
}

/** Only the very next action is played out. Any other jump is a cut, and so is one to the finding on show. */
function frameOf(replay: Replay, plyBefore: number): PlaybackFrame {
  const { recording, journey, ply, eyes, seat, finding } = replay;
  const step = recording.steps[ply - 1];
  const events = ply === plyBefore + 1 && ply !== finding?.ply ? step.events : [];
  // A path that came with the action would tell how it ends.
  const before = hasOutcome({ events }) && recording.viewAt(plyBefore, eyes);
  const board = recording.viewAt(ply, eyes);
  const last = squaresOf(step?.action);
  // The Ring's way ahead is hindsight, which a review leaves out.
  const journeyed = replay.reviewed ? {} : journeyMarks(journey, before || board);
  const marks = ply === finding?.ply ? findingMarks(finding) : { last, ...journeyed };
  return { phase: 'replay', board, mode: board.mode, seat, events, marks };
}

const chart = setup({
  types: {
    context: {} as Replay,
    events: {} as ReplayEvent,
    input: {} as PlaybackInput<ReplayRequest>,
    tags: {} as 'busy',
  },
  actors: { review },
});

const show = (momentFor: typeof momentOf) =>
  chart.enqueueActions(({ context, event, enqueue }) => {
    const { ply, eyes } = momentFor(context, event);
    const moment = { ply, eyes, seat: eyes === 'good' || eyes === 'evil' ? eyes : context.seat };
    enqueue.assign(moment);
    enqueue.sendParent({ type: 'present', frame: frameOf({ ...context, ...moment }, context.ply) });
  });

const SEEK = { guard: 'asksForAnotherMoment', target: '.showing', actions: 'seek' } as const;

/** The coach's events change the marks, so they show a moment anew even if it is on screen. */
const RESHOW = { target: '.showing' } as const;

export const replayMachine = chart
  .extend({
    actions: {
      present: show((replay) => replay),
      seek: show(momentOf),
      beginReview: chart.assign(({ event }) =>
        event.type === 'review' ? { ...NO_REVIEW, reviewed: event.side } : {},
      ),
      endReview: chart.assign(NO_REVIEW),
      explain: chart.assign(({ event }) => (event.type === 'finding' ? { finding: event.finding } : {})),
      // A player who has begun to look through the game meanwhile is not pulled away.
      takeFindings: chart.enqueueActions(({ context, event, enqueue }) => {
        if (event.type !== 'review.done') return;
        const [finding] = event.findings;
        enqueue.assign({ findings: event.findings });
        if (finding && context.ply === 0) enqueue.raise({ type: 'finding', finding });
      }),
      advance: show(({ ply, eyes }) => ({ ply: ply + 1, eyes })),
    },
    guards: {
      mayAdvance: ({ context }) => context.ply < context.until,
      hasArrived: ({ context }) => context.ply >= context.until,
      isReviewed: ({ context }) => context.reviewed !== null,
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
      const { seat } = request;
      const reviewed = request.review ? seat : null;
      return {
        ...NO_REVIEW,
        recording,
        journey,
        ply: 0,
        until: 0,
        eyes: reviewed ?? 'all',
        seat,
        reviewed,
        animates,
      };
    },
    entry: 'present',
    type: 'parallel',
    states: {
      stepping: {
        ...stepping,
        on: {
          go: SEEK,
          cue: SEEK,
          eyes: SEEK,
          toggle: SEEK,
          review: { ...RESHOW, actions: ['beginReview', 'seek'] },
          'review.close': { ...RESHOW, actions: ['endReview', 'seek'] },
          finding: { ...RESHOW, actions: ['explain', 'seek'] },
        },
      },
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
        on: { go: '.paused', cue: '.cueing', finding: '.paused' },
      },
      coach: {
        initial: 'off',
        states: {
          off: { always: { guard: 'isReviewed', target: 'working' } },
          working: {
            description: 'A worker goes through the turns of one side.',
            tags: 'busy',
            invoke: { src: 'review', input: ({ context }) => context },
            on: {
              'review.progress': { actions: assign({ progress: ({ event }) => event.share }) },
              'review.done': { target: 'done', actions: 'takeFindings' },
              'review.failed': 'failed',
            },
          },
          done: {},
          failed: {},
        },
        on: { review: '.off', 'review.close': '.off' },
      },
    },
  });

export type ReplayActor = ActorRefFrom<typeof replayMachine>;
