import { assign, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { flow } from './base.ts';
import { NO_CHOICE, type FlowContext } from './context.ts';
import { queueNews, resolveAction, takeNews } from './news.ts';
import { wayBackTo } from './online.ts';
import { boardOf, facelessBoard, mapPresentation, menuPresentation, present } from './present.ts';
import { playStates, showPosition } from './play-states.ts';
import { replayState, showState } from './playback-states.ts';
import { setupStates } from './setup-states.ts';
import { fixedSeat, restingViewer, seenBy, sideToTakeOver } from './viewers.ts';

const NO_GAME = {
  table: null,
  shown: null,
  queue: [],
  viewer: 'public',
  arranging: null,
  choice: NO_CHOICE,
  examined: null,
  hint: null,
} as const satisfies Partial<FlowContext>;

const showEmptyTable = flow.assign(({ context }) => ({
  ...present(context, { board: boardOf([]), mode: context.shown?.mode ?? context.mode, seat: 'good' }),
  arranging: null,
}));

const showBacks = flow.assign(({ context }) => {
  const { shown, seat } = context;
  return shown && shown.stage === 'setup'
    ? {
        ...present(context, { board: facelessBoard(shown.rules.roster), mode: shown.mode, seat }),
        arranging: null,
      }
    : {};
});

const takeOver = flow.assign(({ context }) => {
  const side = (context.shown && sideToTakeOver(context.shown)) ?? context.seat;
  return { ...seenBy(context, side), seat: side, notice: null };
});

const conceal = flow.assign(({ context }) => ({
  ...seenBy(context, 'public'),
  choice: NO_CHOICE,
  examined: null,
}));

const unveil = flow.assign(({ context }) => {
  const { shown, seat } = context;
  const board = shown?.views.all ?? shown?.views.public;
  if (!shown || !board) return {};
  return { ...present(context, { board, mode: shown.mode, seat, entrance: 'unveil' }), viewer: board.eyes };
});

const gameStates = flow.createStateConfig({
  invoke: {
    src: 'followTable',
    input: ({ context }) => context,
    onError: {
      target: 'menu',
      actions: assign({ notice: ({ event }) => ({ code: 'error', message: String(event.error) }) }),
    },
  },
  exit: flow.assign(({ context, event }) => ({
    ...NO_GAME,
    room: event.type === 'replay.open' ? wayBackTo(context.shown) : null,
  })),
  initial: 'routing',
  always: { guard: 'isFreeForNews', target: '.routing' },
  on: {
    'table.state': { actions: queueNews },
    'table.notice': { actions: assign({ notice: ({ event }) => event.notice }) },
    command: { actions: ({ context, event }) => context.table?.send(event.command) },
    conceal: { guard: 'showsSecretsOnSharedScreen', target: '.routing', actions: conceal },
  },
  states: {
    routing: {
      id: 'routing',
      description: 'Takes what the table has reported, and then enters the phase that it is in.',
      always: [
        resolveAction,
        { guard: 'newsIsAHand', target: '#handOpening', actions: takeNews },
        { guard: 'hasNews', actions: takeNews },
        { guard: { type: 'atStage', params: 'waiting' }, target: 'waiting' },
        { guard: { type: 'atStage', params: 'draw' }, target: 'draw' },
        { guard: { type: 'atStage', params: 'over' }, target: 'victory' },
        { guard: 'needsHandover', target: 'handover' },
        { guard: { type: 'atStage', params: 'setup' }, target: 'setup' },
        'play',
      ],
    },
    waiting: { description: 'For an online opponent.', tags: 'waiting', entry: showEmptyTable },
    draw: {
      tags: 'draw',
      entry: showEmptyTable,
      initial: 'closed',
      states: {
        closed: {
          on: {
            hand: {
              guard: 'picksHand',
              actions: ({ context, event }) => context.table?.send({ type: 'pick-hand', hand: event.hand }),
            },
          },
        },
        opening: {
          id: 'handOpening',
          tags: 'busy',
          after: { handOpens: '#routing' },
          on: { tap: '#routing', hand: '#routing', confirm: '#routing' },
        },
      },
    },
    handover: {
      tags: 'handover',
      entry: [showBacks, showPosition],
      initial: 'passing',
      states: {
        passing: {
          description: 'Takes no input, so that the last player cannot run on into the tiles of the next.',
          tags: 'busy',
          after: { lookAway: 'offered' },
        },
        offered: { on: { 'take-over': { target: '#routing', actions: takeOver } } },
      },
    },
    setup: setupStates,
    play: playStates,
    victory: { tags: 'victory', entry: unveil },
  },
});

export const flowMachine = flow.createMachine({
  id: 'stratego',
  context: ({ input }) => ({
    ...NO_GAME,
    services: input,
    seat: 'good',
    mode: 'ring',
    frame: { serial: 0, board: boardOf([]), events: [], entrance: 'cut' },
    revealed: -1,
    settled: -1,
    view: null,
    notice: null,
    replay: null,
    room: null,
    playback: null,
  }),
  initial: 'menu',
  on: {
    open: '.opening',
    'replay.open': '.replay',
    'show.open': '.show',
    menu: { target: '.menu', actions: assign({ notice: null }) },
    map: { target: '.map', actions: assign({ notice: null }) },
    notify: { actions: assign({ notice: ({ event }) => event.notice }) },
    revealed: { actions: assign({ revealed: ({ event }) => event.serial }) },
    settled: { actions: assign({ settled: ({ event }) => event.serial }) },
  },
  states: {
    menu: {
      tags: 'menu',
      entry: assign(({ context }) => present(context, menuPresentation(context.services.random))),
    },
    map: {
      description: 'A battle of the campaign is chosen on the table.',
      tags: 'menu',
      entry: assign(({ context }) => present(context, mapPresentation())),
    },
    opening: {
      tags: ['menu', 'busy'],
      entry: assign({ notice: null }),
      invoke: {
        src: 'open',
        input: ({ context, event }) => ({
          services: context.services,
          request: event.type === 'open' ? event.request : null,
        }),
        onDone: [
          {
            guard: ({ event }) => event.output.ok,
            target: 'game',
            actions: assign(({ event: { output } }) => {
              if (!output.ok) return {};
              const shown = output.table.state();
              const seat = fixedSeat(shown) ?? sideToTakeOver(shown) ?? shown.mine[0] ?? 'good';
              return { table: output.table, shown, viewer: restingViewer(shown), seat, view: null };
            }),
          },
          {
            target: 'menu',
            actions: assign({ notice: ({ event: { output } }) => (output.ok ? null : output.problem) }),
          },
        ],
        onError: {
          target: 'menu',
          actions: assign({ notice: ({ event }) => ({ code: 'error', message: String(event.error) }) }),
        },
      },
    },
    game: gameStates,
    replay: replayState,
    show: showState,
  },
});

export type Flow = ActorRefFrom<typeof flowMachine>;
export type FlowSnapshot = SnapshotFrom<typeof flowMachine>;
