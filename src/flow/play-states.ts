import { aimsOf, tileAt, traitsOf } from '../engine/index.ts';
import { flow } from './base.ts';
import { actingView, attempt, isOwn, offeredPowers, preparedAction, readAim, readTap } from './choosing.ts';
import { NO_CHOICE, type FlowContext, type FlowEvent } from './context.ts';
import { resolveAction } from './news.ts';
import { present } from './present.ts';
import { restingViewer, seenBy } from './viewers.ts';

/** Raises the event that another one turns out to mean. */
const interpret = (read: (context: FlowContext, event: FlowEvent) => FlowEvent | null) =>
  flow.enqueueActions(({ context, event, enqueue }) => {
    const meant = read(context, event);
    if (meant) enqueue.raise(meant);
  });

const squareOf = (event: FlowEvent): number | null =>
  'square' in event ? event.square : event.type === 'drop' ? event.to : null;

const tap = interpret((context, event) => readTap(context, squareOf(event)));
const drop = interpret((context, event) => {
  if (event.type !== 'drop' || event.to === null || event.to === event.from) return null;
  return attempt(context, { type: 'move', from: event.from, to: event.to });
});
const tapToAim = interpret((context, event) => readAim(context, squareOf(event)));
const fire = interpret((context) => {
  const action = preparedAction(context);
  return action && attempt(context, action);
});
/** A power that wins has no risk to warn of, so its button plays it at once. */
const win = interpret((context, event) => {
  const action =
    event.type === 'aim' &&
    preparedAction({ ...context, choice: { ...context.choice, power: event.power, picked: [] } });
  return action ? attempt(context, action) : null;
});
const tapToRepeat = interpret((context, event) => {
  const [from, to] = [context.choice.selected, squareOf(event)];
  return from === null || to === null || to === from ? null : attempt(context, { type: 'move', from, to });
});
const tapToConfirm = interpret(({ choice: { pending } }, event) => {
  const square = squareOf(event);
  return { type: pending && square !== null && aimsOf(pending).includes(square) ? 'confirm' : 'cancel' };
});

const select = flow.assign(({ event }) => ({
  choice: { ...NO_CHOICE, selected: squareOf(event) },
  examined: null,
  notice: null,
}));
const deselect = flow.assign({ choice: NO_CHOICE, examined: null });
const keepSelection = flow.assign({
  choice: ({ context }) => ({ ...NO_CHOICE, selected: context.choice.selected }),
});
const explain = flow.assign({ notice: ({ event }) => ('notice' in event ? event.notice : null) });
const examine = flow.assign({ examined: ({ event }) => squareOf(event) });
const holdAction = flow.assign({
  choice: ({ context, event }) => ({
    ...context.choice,
    pending: event.type === 'choose' ? event.action : null,
  }),
});

const togglePick = flow.assign(({ context: { choice }, event }) => {
  if (event.type !== 'pick') return {};
  const others = choice.picked.filter((square) => square !== event.square);
  const picked = others.length < choice.picked.length ? others : [...others, event.square];
  return { choice: { ...choice, picked }, notice: null };
});

/** A tap out of turn is kept: on one's own tile it selects ahead, and on an enemy it examines. */
const tapEarly = flow.assign(({ context, event }) => {
  const square = squareOf(event);
  if (context.shown?.mine.length === 1 && isOwn(context, square))
    return { choice: { ...NO_CHOICE, selected: square }, examined: null };
  const onTile = square !== null && context.view !== null && tileAt(context.view, square) !== undefined;
  if (context.choice.selected === null || square === null)
    return { choice: NO_CHOICE, examined: onTile ? square : null };
  return { notice: { code: 'refusal', refusal: { code: 'not-your-turn' } } };
});

/** Shows the position to whoever is looking, unless it is on show already. */
export const showPosition = flow.assign(({ context }) => {
  const { shown, viewer, seat, view: before } = context;
  const board = shown?.views[viewer];
  if (!shown || !board || board === before) return {};
  const entrance = before || context.arranging || board.ply > 0 ? 'cut' : 'rise';
  return { ...present(context, { board, mode: shown.mode, seat, entrance }), arranging: null };
});

const showAction = flow.assign(({ context }) => {
  const { shown, viewer, seat } = context;
  const board = shown?.views[viewer];
  if (!shown || !board) return {};
  const events = shown.history.at(-1)?.events;
  return { ...present(context, { board, mode: shown.mode, seat, events }), arranging: null };
});

const sendAction = flow.enqueueActions(({ context, enqueue }) => {
  const view = actingView(context);
  const { choice, shown, table } = context;
  const [side, action] = [view?.turn, choice.pending];
  if (!view || !side || !action || !shown) return;
  enqueue.assign({ ...seenBy(context, restingViewer(shown)), choice: NO_CHOICE, notice: null });
  enqueue(() => table?.send({ type: 'act', side, ply: view.ply, action }));
});

const peek = flow.assign(({ context, event }) => {
  const viewer = (event.type === 'peek' && event.side) || 'public';
  return viewer === context.viewer ? {} : seenBy(context, viewer);
});
const peeking = { guard: 'isFaceToFace', actions: [peek, showPosition] } as const;

const aiming = flow.createStateConfig({
  initial: 'starting',
  states: {
    starting: {
      always: [
        { guard: 'aimsAtOneSquare', target: 'pointing' },
        { guard: 'aimsAtSeveral', target: 'picking' },
        'ready',
      ],
    },
    pointing: { description: 'A tap on its target uses the power.' },
    picking: {
      description: 'Taps pick its targets, and a button uses the power.',
      on: { pick: { actions: togglePick }, confirm: { actions: fire } },
    },
    ready: {
      description: 'The power takes no aim, so a button uses it.',
      on: { confirm: { actions: fire } },
    },
  },
  on: {
    tap: { actions: tapToAim },
    refuse: { actions: explain },
    cancel: { target: 'selected', actions: keepSelection },
  },
});

const choosing = flow.createStateConfig({
  initial: 'idle',
  states: {
    idle: { always: { guard: 'hasSelection', target: 'selected' } },
    selected: { description: 'A tile is in hand, and its actions are marked.' },
    aiming,
    hinting: {
      tags: 'busy',
      invoke: {
        src: 'askHint',
        input: ({ context }) => context,
        onDone: {
          target: 'idle',
          actions: flow.assign(({ event }) => ({
            hint: 'output' in event ? (event.output as FlowContext['hint']) : null,
          })),
        },
        onError: { target: 'idle', actions: flow.assign({ notice: { code: 'no-hint' } }) },
      },
    },
  },
  on: {
    tap: { actions: tap },
    grab: {
      guard: ({ context, event }) => isOwn(context, event.square),
      target: '.selected',
      actions: select,
    },
    drop: { actions: drop },
    select: { target: '.selected', actions: select },
    examine: { actions: examine },
    cancel: { target: '.idle', actions: deselect },
    refuse: { target: '.idle', actions: [deselect, explain] },
    aim: [
      {
        guard: ({ context, event }) =>
          traitsOf(event.power).wins && offeredPowers(context).includes(event.power),
        actions: win,
      },
      {
        guard: ({ context, event }) => offeredPowers(context).includes(event.power),
        target: '.aiming',
        actions: flow.assign(({ context, event }) => ({
          choice: {
            ...NO_CHOICE,
            selected: context.choice.selected,
            power: event.type === 'aim' ? event.power : null,
          },
          notice: null,
        })),
      },
    ],
    hint: { target: '.hinting', actions: deselect },
  },
});

const turn = flow.createStateConfig({
  tags: 'acting',
  initial: 'starting',
  entry: flow.assign({
    choice: ({ context }) => (isOwn(context, context.choice.selected) ? context.choice : NO_CHOICE),
  }),
  states: {
    starting: { always: [{ guard: 'mayAttackAgain', target: 'repeating' }, 'choosing'] },
    choosing,
    repeating: {
      description: 'An Uruk-hai may attack again or stop.',
      entry: flow.assign({
        choice: ({ context }) => ({ ...NO_CHOICE, selected: context.view?.repeat ?? null }),
      }),
      on: {
        tap: { actions: tapToRepeat },
        drop: { actions: tapToRepeat },
        refuse: { actions: explain },
        stop: { actions: flow.raise({ type: 'choose', action: { type: 'stop' } }) },
      },
    },
    confirming: {
      on: {
        tap: { actions: tapToConfirm },
        confirm: '#sending',
        cancel: { target: 'starting', actions: keepSelection },
      },
    },
  },
  on: {
    choose: [
      { guard: 'confirmsMoves', target: '.confirming', actions: holdAction },
      { target: 'sending', actions: holdAction },
    ],
    peek: peeking,
  },
});

export const playStates = flow.createStateConfig({
  tags: 'play',
  initial: 'starting',
  states: {
    starting: {
      entry: showPosition,
      always: [
        { guard: 'isOurTurn', target: 'turn' },
        { guard: 'computerIsToAct', target: 'thinking' },
        'waiting',
      ],
    },
    turn,
    sending: {
      id: 'sending',
      tags: 'busy',
      entry: sendAction,
      always: resolveAction,
      on: { 'table.notice': { target: '#routing', actions: explain } },
    },
    resolving: {
      id: 'resolving',
      description: 'The scene plays the events of one action.',
      tags: 'busy',
      entry: showAction,
      on: {
        settled: {
          guard: 'isCurrentFrame',
          target: '#routing',
          actions: flow.assign({ settled: ({ context }) => context.frame.serial }),
        },
      },
    },
    thinking: { description: 'The computer is to act.', tags: 'busy', always: resolveAction },
    waiting: { description: 'Somebody elsewhere is to act.', always: resolveAction },
  },
  on: { tap: { actions: tapEarly }, cancel: { actions: deselect } },
});
