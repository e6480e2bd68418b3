import {
  and,
  assign,
  emit,
  fromCallback,
  not,
  or,
  setup,
  stateIn,
  type ActorRefFrom,
  type SnapshotFrom,
} from 'xstate';
import type { PlaybackFrame, PlaybackInput } from '../flow/playback.ts';
import { boardOf } from '../flow/present.ts';
import type { ShowRequest } from '../flow/show-request.ts';
import { stepping } from '../playback/stepping.ts';
import {
  beatOf,
  haltedShortOf,
  isOnHighlight,
  movedTo,
  NO_CURSOR,
  placeAfter,
  placeWished,
  withScript,
} from './cursor.ts';
import type { Cursor, Jump, Place } from './cursor.ts';
import type { BeatFrame, Script } from './script.ts';
import type { ScriptQueue } from './script/queue.ts';

export interface Show extends PlaybackInput<ShowRequest>, Cursor {
  /** The game on screen so far, from which a visitor can go on. */
  readonly from: BeatFrame['from'];
}

export type ShowEvent =
  // From a presenter, a visitor or the caretaker. `release` undoes all the others.
  | { readonly type: 'jump'; readonly jump: Jump }
  | { readonly type: 'pause' | 'invite' | 'dismiss' | 'release' | 'leave' }
  // From the queue and the flow.
  | { readonly type: 'script'; readonly script: Script }
  | { readonly type: 'failed'; readonly error: unknown }
  | { readonly type: 'settled' };

/** For the caretaker, who decides what follows the show. */
export type ShowNews = {
  readonly type: 'presented' | 'released' | 'invited' | 'dismissed' | 'ended' | 'left';
};

/** Loads the code that plays and scripts games, and keeps one script ahead of the screen. */
const scriptQueue = fromCallback<{ type: 'begun'; round: number }, PlaybackInput<ShowRequest>>(
  ({ input: { request, animates }, sendBack, receive }) => {
    let queue: ScriptQueue | undefined;
    let isOver = false;
    const fail = (error: unknown): void => sendBack({ type: 'failed', error });
    // The first script may be ready at once, and the queue must be in place before it begins.
    const deliver = (script: Script): void => queueMicrotask(() => sendBack({ type: 'script', script }));
    import('./script/queue.ts')
      .then(({ startQueue }) => isOver || (queue = startQueue(request, { animates, deliver, fail })))
      .catch(fail);
    receive(({ round }) => queue?.begun(round));
    return () => {
      isOver = true;
      queue?.close();
    };
  },
);

const chart = setup({
  types: {
    context: {} as Show,
    events: {} as ShowEvent,
    emitted: {} as ShowNews,
    input: {} as PlaybackInput<ShowRequest>,
    tags: {} as 'busy',
  },
  actors: { scriptQueue },
  guards: { runsOnInPause: ({ context }) => !context.script || context.index < context.runsTo },
});

const presentBareTable = chart.enqueueActions(({ context: { request }, enqueue }) => {
  const table = { board: boardOf([]), mode: request.mode ?? 'ring', seat: 'good' } as const;
  const frame: PlaybackFrame = { ...table, phase: 'menu', marks: {}, camera: 'directed' };
  enqueue.sendParent({ type: 'present', frame });
});

/** Shows a beat. When that starts a game, the queue is told to find the one after it. */
const goTo = (placeOf: (cursor: Cursor) => Place | null) =>
  chart.enqueueActions(({ context, enqueue }) => {
    const place = placeOf(context);
    if (!place) return;
    const beat = place.script.beats[place.from];
    const { from, ...table } = beat.frame();
    const camera = table.hands ? 'seat' : 'directed';
    const { phase, speed } = beat;
    const frame: PlaybackFrame = { ...table, phase, speed, camera, isSilent: context.request.rush };
    enqueue.assign({ ...movedTo(context, place), from });
    enqueue.sendParent({ type: 'present', frame });
    if (place.script === context.upcoming)
      enqueue.sendTo('scriptQueue', { type: 'begun', round: place.script.round });
  });

export const showMachine = chart
  .extend({
    actions: {
      presentBareTable,
      advance: goTo(placeAfter),
      jump: goTo(placeWished),
      runToItsEnd: chart.assign({ runsTo: ({ context }) => haltedShortOf(context) ?? context.runsTo }),
    },
    guards: {
      mayAdvance: and([
        ({ context }) => placeAfter(context) !== null,
        not(stateIn('#invited')),
        or([not(stateIn('#paused')), 'runsOnInPause']),
      ]),
      // At full speed the scene is handed every action, and is waited for only at the highlights.
      outrunsScene: ({ context }) => context.request.rush && !isOnHighlight(context),
      hasBegun: ({ context }) => context.script !== null,
      canJump: ({ context }) => placeWished(context) !== null,
      resumesHighlight: and([
        stateIn('#paused'),
        ({ context, event }) =>
          event.type === 'jump' && event.jump === 'next' && haltedShortOf(context) !== undefined,
      ]),
      isTourOver: and([
        ({ context }) => context.request.kind === 'tour' && placeAfter(context) === null,
        stateIn({ stepping: 'due', control: 'unattended', audience: 'watching' }),
      ]),
    },
    delays: { hold: ({ context }) => beatOf(context)?.ms ?? 0, rest: 0, announcement: 2500 },
  })
  .createMachine({
    id: 'show',
    context: ({ input }) => ({ ...input, ...NO_CURSOR, from: undefined }),
    entry: 'presentBareTable',
    invoke: { id: 'scriptQueue', src: 'scriptQueue', input: ({ context }) => context },
    type: 'parallel',
    on: {
      script: { actions: assign(({ context, event }) => withScript(context, event.script)) },
      failed: {
        actions({ event }) {
          throw event.error;
        },
      },
      leave: { actions: emit({ type: 'left' }) },
    },
    states: {
      programme: {
        initial: 'loading',
        states: {
          loading: { tags: 'busy', always: { guard: 'hasBegun', target: 'running' } },
          running: { always: { guard: 'isTourOver', target: 'over' } },
          over: { entry: emit({ type: 'ended' }) },
        },
      },
      stepping: {
        ...stepping,
        always: { guard: 'canJump', target: '.showing', actions: ['jump', assign({ wish: null })] },
        on: {
          jump: [
            // Or pausing at the start of a chapter would skip the rest of it.
            { guard: 'resumesHighlight', target: '.showing', actions: ['runToItsEnd', 'advance'] },
            { actions: assign({ wish: ({ event }) => event.jump }) },
          ],
          pause: { actions: assign({ runsTo: -1 }) },
        },
      },
      control: {
        initial: 'unattended',
        states: {
          unattended: { on: { jump: 'presented', pause: 'presented.paused' } },
          presented: {
            description: 'Somebody has used a presenter’s key.',
            entry: emit({ type: 'presented' }),
            initial: 'playing',
            states: {
              playing: { on: { pause: 'paused' } },
              paused: {
                id: 'paused',
                description: 'A highlight that is jumped to plays to its end, and then waits.',
                initial: 'announced',
                states: { announced: { after: { announcement: 'held' }, on: { jump: 'held' } }, held: {} },
                on: { pause: 'playing' },
              },
            },
            on: { release: { target: 'unattended', actions: emit({ type: 'released' }) } },
          },
        },
      },
      audience: {
        initial: 'watching',
        states: {
          watching: { on: { invite: 'invited' } },
          invited: {
            id: 'invited',
            description: 'The table stands still while a visitor chooses.',
            entry: emit({ type: 'invited' }),
            on: {
              dismiss: { target: 'watching', actions: emit({ type: 'dismissed' }) },
              release: 'watching',
            },
          },
        },
      },
    },
  });

export type ShowActor = ActorRefFrom<typeof showMachine>;
export type ShowState = SnapshotFrom<typeof showMachine>;
