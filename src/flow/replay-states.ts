import type { Eyes } from '../engine/index.ts';
import { flow } from './base.ts';
import type { FlowContext } from './context.ts';
import { present } from './present.ts';
import type { Replay } from './replay-events.ts';

const lastPly = ({ reel }: Replay): number => reel.steps.length;

/** Shows a moment of the replay. Only the very next action is played out; any other jump is a cut. */
function show(context: FlowContext, ply: number, eyes: Eyes = context.viewer): Partial<FlowContext> {
  const { replay } = context;
  if (!replay) return {};
  const { reel } = replay;
  const to = Math.max(0, Math.min(lastPly(replay), ply));
  if (to === replay.ply && eyes === context.viewer) return {};
  const board = reel.viewAt(to, eyes);
  const events = to === replay.ply + 1 ? reel.steps[replay.ply].events : [];
  const seat = eyes === 'good' || eyes === 'evil' ? eyes : context.seat;
  return {
    ...present(context, { board, mode: board.mode, seat, events }),
    viewer: eyes,
    replay: { ...replay, ply: to },
  };
}

const begin = flow.assign(({ context, event }) => {
  if (event.type !== 'replay.open') return {};
  const { reel, seat, record } = event;
  const board = reel.viewAt(0, 'all');
  const picture = present(context, { board, mode: board.mode, seat });
  return { ...picture, viewer: 'all', replay: { reel, record, ply: 0 }, notice: null };
});

const go = flow.assign(({ context, event }) => (event.type === 'replay.go' ? show(context, event.ply) : {}));
const cue = flow.assign(({ context, event }) =>
  event.type === 'replay.cue' ? show(context, event.ply - 1) : {},
);
const advance = flow.assign(({ context }) => show(context, (context.replay?.ply ?? 0) + 1));
const rewindIfOver = flow.assign(({ context }) => (isOver({ context }) ? show(context, 0) : {}));
const changeEyes = flow.assign(({ context, event }) =>
  event.type === 'replay.eyes' ? show(context, context.replay?.ply ?? 0, event.eyes) : {},
);

const returnToRoom = flow.enqueueActions(({ context: { room }, enqueue }) => {
  if (room) enqueue.raise({ type: 'open', request: room });
});

const isOver = ({ context: { replay } }: { context: FlowContext }): boolean =>
  !replay || replay.ply === lastPly(replay);
const hasSettled = ({ context }: { context: FlowContext }): boolean =>
  context.settled === context.frame.serial;

export const replayStates = flow.createStateConfig({
  description: 'A finished game is watched again.',
  tags: 'replay',
  entry: begin,
  exit: flow.assign({ replay: null, room: null, viewer: 'public' }),
  invoke: { src: 'stayInRoom', input: ({ context }) => context },
  initial: 'paused',
  states: {
    paused: { on: { 'replay.toggle': { target: 'playing', actions: rewindIfOver } } },
    cueing: { tags: 'busy', always: { guard: hasSettled, target: 'paused', actions: advance } },
    playing: {
      tags: 'busy',
      initial: 'resting',
      always: { guard: isOver, target: 'paused' },
      states: {
        resting: { after: { replayRests: { target: 'moving', actions: advance } } },
        moving: { always: { guard: hasSettled, target: 'resting' } },
      },
      on: { 'replay.toggle': 'paused' },
    },
  },
  on: {
    'replay.go': { target: '.paused', actions: go },
    'replay.cue': { target: '.cueing', actions: cue },
    'replay.eyes': { actions: changeEyes },
    menu: { guard: ({ context }) => context.room !== null, actions: returnToRoom },
  },
});
