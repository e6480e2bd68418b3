import { assign, type ErrorActorEvent } from 'xstate';
import { flow } from './base.ts';
import type { FlowContext, FlowEvent } from './context.ts';
import type { PlaybackInput } from './playback.ts';
import { present } from './present.ts';

interface Moment {
  readonly context: FlowContext;
  readonly event: FlowEvent;
}

const inputOf = ({ context, event }: Moment): PlaybackInput<unknown> => ({
  request: event.type === 'show.open' ? event.request : context.replay,
  animates: context.services.animates,
});

const failure = ({ event }: { readonly event: ErrorActorEvent }): Pick<FlowContext, 'notice'> => ({
  notice: { code: 'error', message: String(event.error) },
});

const presentFrame = flow.assign(({ context, event }) =>
  event.type === 'present' ? { ...present(context, event.frame), playback: event.frame } : {},
);

const tellSettled = (child: string) =>
  flow.enqueueActions(({ context, enqueue }) => {
    enqueue.assign({ settled: context.frame.serial });
    enqueue.sendTo(child, { type: 'settled' });
  });

const returnToRoom = flow.enqueueActions(({ context: { room }, enqueue }) => {
  if (room) enqueue.raise({ type: 'open', request: room });
});

export const showState = flow.createStateConfig({
  description: 'The showcase or the tour. It runs the child chart `show`.',
  entry: flow.assign({ notice: null }),
  exit: flow.assign({ playback: null }),
  invoke: { id: 'show', src: 'show', input: inputOf, onError: { target: 'menu', actions: assign(failure) } },
  on: {
    present: { actions: presentFrame },
    settled: { guard: 'isCurrentFrame', actions: tellSettled('show') },
  },
});

export const replayState = flow.createStateConfig({
  description: 'A finished game is watched again. It runs the child chart `replay`.',
  tags: 'replay',
  entry: flow.assign(({ event }) => (event.type === 'replay.open' ? { replay: event, notice: null } : {})),
  exit: flow.assign({ playback: null, replay: null, room: null }),
  invoke: {
    id: 'replay',
    src: 'replay',
    input: inputOf,
    onError: { target: 'menu', actions: assign(failure) },
  },
  on: {
    present: { actions: presentFrame },
    settled: { guard: 'isCurrentFrame', actions: tellSettled('replay') },
    menu: { guard: ({ context }) => context.room !== null, actions: returnToRoom },
  },
});
