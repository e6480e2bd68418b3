import { assign, enqueueActions, fromCallback, setup, type ActorRefFrom, type Subscription } from 'xstate';
import type { FlowEvent } from '../../flow/context.ts';
import type { Flow } from '../../flow/machine.ts';
import type { ShowRequest } from '../../flow/show-request.ts';
import type { TableState } from '../../flow/services.ts';
import type { ShowActor, ShowNews } from '../machine.ts';

const IDLE_MS = 60_000;
/** At a big table the players are on their phones, and this screen hears only of their actions. */
const ONLINE_IDLE_MS = 5 * IDLE_MS;
const WARNING_SECONDS = 15;

export interface CaretakerInput {
  readonly flow: Flow;
  readonly isKiosk: boolean;
  /** What returns once the screen has been left alone. */
  readonly home: ShowRequest | null;
  /** Readies the page for this show, and in a kiosk drops all that a visitor has left behind. */
  clearUp(request: ShowRequest): void;
}

interface CaretakerContext extends CaretakerInput {
  readonly show: ShowActor | null;
  readonly secondsLeft: number;
}

export type CaretakerEvent =
  | ShowNews
  | { readonly type: 'started'; readonly show: ShowActor }
  /** From the flow. `progress`: players on their phones have done something. */
  | { readonly type: 'stopped' | 'menu' | 'progress' }
  /** From the screen. `stay` answers the warning, and `restart` is a repair. */
  | { readonly type: 'activity' | 'stay' | 'restart' };

const progressOf = (table: TableState | null): string =>
  table?.online
    ? JSON.stringify([table.stage, table.ready, table.views.public?.ply, table.online.room?.seats])
    : '';

const followFlow = fromCallback<CaretakerEvent, Flow>(({ input: flow, sendBack }) => {
  let show: ShowActor | undefined;
  let news: Subscription | undefined;
  let progress = '';
  function follow(): void {
    const snapshot = flow.getSnapshot();
    const { shown, notice } = snapshot.context;
    if (show !== snapshot.children.show) {
      show = snapshot.children.show;
      news?.unsubscribe();
      news = show?.on('*', sendBack);
      sendBack(show ? { type: 'started', show } : { type: 'stopped' });
    }
    if (progress !== (progress = progressOf(shown))) sendBack({ type: 'progress' });
    // With a notice, it was a failure that led there.
    if (snapshot.matches('menu') && !notice) sendBack({ type: 'menu' });
  }
  follow();
  return flow.subscribe({ next: follow, error: () => undefined }).unsubscribe;
});

function patienceOf({ flow }: CaretakerContext): number {
  const { shown } = flow.getSnapshot().context;
  return shown?.online && shown.stage !== 'waiting' && shown.stage !== 'over' ? ONLINE_IDLE_MS : IDLE_MS;
}

/** After a visit, the show comes back with a game that it has not shown. */
function homeAfter({ home, show }: CaretakerContext): ShowRequest | null {
  const { request, script } = show?.getSnapshot().context ?? {};
  return home?.kind === 'show' && request?.kind === 'show' && script
    ? { ...home, round: script.round + 1 }
    : home;
}

function reopening(context: CaretakerContext): FlowEvent {
  const request = homeAfter(context);
  return request ? { type: 'show.open', request } : { type: 'menu' };
}

/** Looks after the screen while the show is on or is to return. It is no child of the flow, which may be what broke. */
export const caretakerMachine = setup({
  types: { context: {} as CaretakerContext, events: {} as CaretakerEvent, input: {} as CaretakerInput },
  actors: {
    followFlow,
    /** The browser's side of it. `take-care.ts` provides it. */
    keepScreen: fromCallback<CaretakerEvent, { isPresented(): boolean }>(() => undefined),
  },
  actions: {
    adopt: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'started') return;
      const { request } = event.show.getSnapshot().context;
      const home = request.isStanding
        ? request
        : (homeAfter(context) ?? (request.kind === 'show' ? request : null));
      enqueue.assign({ show: event.show, home });
      enqueue(() => context.clearUp(request));
    }),
    noteStop: assign(({ context }) => ({ show: null, home: homeAfter(context) })),
    reopen: enqueueActions(({ context, enqueue }) => enqueue.sendTo(context.flow, reopening(context))),
    reclaim: enqueueActions(({ context, enqueue }) => {
      const { flow, show, clearUp } = context;
      if (!show) return enqueue.sendTo(flow, reopening(context));
      enqueue(() => clearUp(show.getSnapshot().context.request));
      enqueue.sendTo(show, { type: 'release' });
    }),
  },
  guards: {
    isKiosk: ({ context }) => context.isKiosk,
    isNoKiosk: ({ context }) => !context.isKiosk,
    hasHome: ({ context }) => context.home !== null,
    hasNothingToShow: ({ context }) => !context.show && !context.home,
    wasPickedInMenu: ({ context }) => !context.home?.isStanding,
    showPlaysOn({ context }) {
      const show = context.show?.getSnapshot();
      return (
        show?.matches({ audience: 'watching' }) === true &&
        !show.matches({ control: { presented: 'paused' } })
      );
    },
    hasTimeLeft: ({ context }) => context.secondsLeft > 1,
  },
  delays: { lull: ({ context }) => patienceOf(context) - 1000 * WARNING_SECONDS },
}).createMachine({
  id: 'caretaker',
  context: ({ input }) => ({ ...input, show: null, secondsLeft: WARNING_SECONDS }),
  invoke: { src: 'followFlow', input: ({ context }) => context.flow },
  initial: 'offDuty',
  states: {
    offDuty: {
      always: { guard: 'hasHome', target: 'onDuty.inUse' },
      on: { started: { target: 'onDuty', actions: 'adopt' } },
    },
    onDuty: {
      description: 'The screen is kept awake and in repair.',
      invoke: {
        src: 'keepScreen',
        input: ({ self }) => ({ isPresented: () => self.getSnapshot().matches({ onDuty: 'presented' }) }),
      },
      always: { guard: 'hasNothingToShow', target: 'offDuty' },
      initial: 'alone',
      on: {
        started: { target: '.alone', actions: 'adopt' },
        stopped: { target: '.inUse', actions: 'noteStop' },
        // A kiosk cannot tell a presenter from a visitor who has found the keyboard.
        presented: [{ guard: 'isKiosk', target: '.inUse' }, { target: '.presented' }],
        ended: { actions: 'reopen' },
        restart: { actions: 'reopen' },
        left: { actions: [assign({ home: null }), 'reopen'] },
        menu: { guard: 'wasPickedInMenu', actions: assign({ home: null }) },
      },
      states: {
        alone: { on: { invited: 'inUse', activity: { guard: 'isKiosk', target: 'inUse' } } },
        presented: {
          description: 'Nothing returns or prompts by itself.',
          on: { released: 'alone', stopped: { actions: 'noteStop' } },
        },
        inUse: {
          description: 'Somebody has the screen, until they leave it alone for a minute.',
          initial: 'waiting',
          on: { progress: '.waiting', dismissed: { guard: 'isNoKiosk', target: 'alone' } },
          states: {
            waiting: {
              entry: assign({ secondsLeft: WARNING_SECONDS }),
              on: { activity: { target: 'waiting', reenter: true } },
              after: { lull: [{ guard: 'showPlaysOn', target: 'deserted' }, { target: 'warning' }] },
            },
            warning: {
              description: 'Only an answer ends it, so that no gesture falls through to the page.',
              on: { stay: 'waiting' },
              after: {
                1000: [
                  {
                    guard: 'hasTimeLeft',
                    target: 'warning',
                    reenter: true,
                    actions: assign({ secondsLeft: ({ context }) => context.secondsLeft - 1 }),
                  },
                  { target: 'deserted' },
                ],
              },
            },
            deserted: { type: 'final' },
          },
          onDone: { target: 'alone', actions: 'reclaim' },
        },
      },
    },
  },
});

export type Caretaker = ActorRefFrom<typeof caretakerMachine>;
