import { flow } from '../base.ts';
import type { FlowContext, FlowEvent } from '../context.ts';
import { boardOf, present } from '../present.ts';
import { movedTo, newShowing, placeAfter, placeOfJump, withScript, type Place } from './cursor.ts';
import { beatOf, type BeatPhase, type Highlight, type Showing, type ShowRequest } from './script.ts';

interface Moment {
  readonly context: FlowContext;
  readonly event: FlowEvent;
}

const change = (changes: (show: Showing, event: FlowEvent) => Partial<Showing>) =>
  flow.assign(({ context: { show }, event }) => ({ show: show && { ...show, ...changes(show, event) } }));

/** Shows a beat. When that starts a game, the crew is told to find the one after it. */
const goTo = (placeOf: (context: FlowContext) => Place | null) =>
  flow.enqueueActions(({ context, enqueue }) => {
    const place = placeOf(context);
    if (!context.show || !place) return;
    const show = movedTo(context.show, place);
    enqueue.assign({ show, ...(show.scenery && present(context, show.scenery.picture)) });
    if (place.script !== context.show.upcoming) return;
    const { round } = place.script;
    enqueue.sendTo('crew', { type: 'begun', round });
    // After a visit, the show comes back with a game that it has not shown.
    if (context.home?.kind === 'show' && show.request.kind === 'show')
      enqueue.assign({ home: { ...context.home, round: round + 1 } });
  });

const following = ({ show }: FlowContext): Place | null => show && placeAfter(show);
const wishedFor = ({ show }: FlowContext): Place | null => show && show.wish && placeOfJump(show, show.wish);

function mayGoOn({ show, settled, frame }: FlowContext): boolean {
  if (!show || show.isHeld || (show.isPaused && show.index >= show.runsTo)) return false;
  // At full speed the scene is handed every action, and is waited for only at the highlights.
  const isHighlight = ({ from, to }: Highlight): boolean => from <= show.index && show.index <= to;
  return settled === frame.serial || (show.request.rush && !show.script?.highlights.some(isHighlight));
}

const isTourOver = (context: FlowContext): boolean =>
  Boolean(context.show?.script) && !context.isPresented && following(context) === null;

const presenterTakesOver = flow.assign({ isPresented: true });
const reopenHome = flow.enqueueActions(({ context: { home }, enqueue }) =>
  enqueue.raise(home ? { type: 'show.open', request: home } : { type: 'menu' }),
);

/** Tags the state with the phase of the beat on screen. */
function phaseStates(phases: readonly BeatPhase[]) {
  const leaveFor = (others: readonly BeatPhase[]) =>
    others.map((phase) => ({
      guard: ({ context }: Moment) => beatOf(context.show)?.phase === phase,
      target: phase,
    }));
  const states = phases.map((phase) => [
    phase,
    { tags: phase, always: leaveFor(phases.filter((other) => other !== phase)) },
  ]);
  return flow.createStateConfig({
    initial: 'loading',
    states: { loading: { tags: ['menu', 'busy'], always: leaveFor(phases) }, ...Object.fromEntries(states) },
  });
}

function showStates(kind: ShowRequest['kind'], phases: readonly BeatPhase[]) {
  return flow.createStateConfig({
    type: 'parallel',
    entry: flow.assign(({ context, event }) => {
      if (event.type !== 'show.open') return {};
      const { request } = event;
      const home = request.isStanding ? request : (context.home ?? (kind === 'show' ? request : null));
      const bare = present(context, { board: boardOf([]), mode: request.mode ?? 'ring', seat: 'good' });
      return { ...bare, show: newShowing(request), home, isPresented: false, notice: null };
    }),
    exit: flow.assign({ show: null }),
    invoke: {
      id: 'crew',
      src: 'crew',
      input: ({ context }) => ({ request: context.show?.request, animates: context.services.animates }),
    },
    on: {
      'show.script': {
        actions: change((show, event) =>
          event.type === 'show.script' ? withScript(show, event.script) : {},
        ),
      },
      'show.pause': {
        actions: [presenterTakesOver, change(({ isPaused }) => ({ isPaused: !isPaused, runsTo: -1 }))],
      },
      'show.jump': {
        actions: [
          presenterTakesOver,
          change((_, event) => (event.type === 'show.jump' ? { wish: event.jump } : {})),
        ],
      },
      'show.release': { actions: [flow.assign({ isPresented: false }), change(() => ({ isPaused: false }))] },
      'show.failed': {
        target: '#stratego.menu',
        actions: flow.assign(({ event }) =>
          event.type === 'show.failed' ? { notice: { code: 'error', message: event.message } } : {},
        ),
      },
    },
    states: {
      phase: phaseStates(phases),
      clock: {
        initial: 'due',
        always: {
          guard: ({ context }) => wishedFor(context) !== null,
          target: '.holding',
          actions: [goTo(wishedFor), change(() => ({ wish: null }))],
        },
        states: {
          holding: { description: 'A beat is being given its time.', after: { beat: 'due' } },
          due: {
            description: 'For the scene to settle, a pause to end, or the next game.',
            always: [
              {
                guard: ({ context }) => mayGoOn(context) && following(context) !== null,
                target: 'holding',
                actions: goTo(following),
              },
              ...(kind === 'tour'
                ? [
                    {
                      guard: ({ context }: Moment) => mayGoOn(context) && isTourOver(context),
                      target: 'over',
                    },
                  ]
                : []),
            ],
          },
          ...(kind === 'tour' && { over: { entry: reopenHome } }),
        },
      },
      audience: {
        initial: 'watching',
        states: {
          watching: { on: { 'show.invite': 'invited' } },
          invited: {
            tags: 'invited',
            entry: change(() => ({ isHeld: true })),
            exit: change(() => ({ isHeld: false })),
            description: 'The table stands still while a visitor chooses.',
            on: { 'show.return': 'watching' },
          },
        },
      },
    },
  });
}

export const showState = showStates('show', ['play', 'victory']);
export const tourState = showStates('tour', ['draw', 'setup', 'play', 'victory']);

/** What the whole statechart answers to, wherever it is. */
export const showEvents = flow.createStateConfig({
  on: {
    'show.open': [{ guard: ({ event }) => event.request.kind === 'tour', target: '.tour' }, '.show'],
    'show.attend': {
      actions: flow.assign(({ event }) => (event.type === 'show.attend' ? { home: event.request } : {})),
    },
    'show.return': { guard: ({ context }) => context.home !== null && !context.show, actions: reopenHome },
    'show.restart': { actions: reopenHome },
    'show.leave': { target: '.menu', actions: flow.assign({ home: null }) },
  },
}).on;

/** A show that was picked from the menu ends there. */
export const endVisit = flow.assign(({ context: { home } }) => ({ home: home?.isStanding ? home : null }));
