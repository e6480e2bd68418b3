import { and, fromCallback, fromPromise, not, setup, stateIn } from 'xstate';
import { hasFirstMove, traitsOf, type Army, type Draft, powerOf } from '../engine/index.ts';
import type { Opened, TableRequest } from '../table/open.ts';
import type { Table } from '../table/table.ts';
import { trayOf } from './arranging.ts';
import { actingView } from './choosing.ts';
import type { FlowContext, FlowEvent, FlowServices, Hint } from './context.ts';
import { NO_CHARTS } from './playback.ts';
import { sideToArrange, sideToTakeOver } from './viewers.ts';

/** What `window.stratego.phase()` answers. Every state carries exactly one as a tag, but for the show, whose frames name theirs. */
export const PHASES = ['menu', 'waiting', 'draw', 'setup', 'handover', 'play', 'victory', 'replay'] as const;
export type Phase = (typeof PHASES)[number];

/**
 * `busy`: something is under way that needs nobody.
 * `acting`: the player at this screen is choosing an action.
 */
export type Tag = Phase | 'busy' | 'acting';

export const isWhole = (draft: Draft): draft is Army => !draft.includes(null);

const followTable = fromCallback<FlowEvent, Pick<FlowContext, 'table' | 'shown'>>(({ input, sendBack }) => {
  const { table, shown } = input;
  if (!table) return;
  if (table.state() !== shown) sendBack({ type: 'table.state', state: table.state(), change: 'jump' });
  const unsubscribe = table.subscribe({
    state: (state, change) => sendBack({ type: 'table.state', state, change }),
    notice: (notice) => sendBack({ type: 'table.notice', notice }),
  });
  return () => {
    unsubscribe();
    table.close();
  };
});

const open = fromPromise<Opened, { services: FlowServices; request: TableRequest | null }>(
  async ({ input: { services, request }, signal }) => {
    if (!request) throw new Error('Nothing was asked for.');
    const opened = await services.open(request);
    if (signal.aborted && opened.ok) opened.table.close();
    return opened;
  },
);

const askHint = fromPromise<Hint, { table: Table | null; shown: FlowContext['shown'] }>(
  async ({ input, signal }) => {
    const side = actingView(input)?.turn;
    if (!input.table?.hint || !side) throw new Error('This table gives no hints.');
    return input.table.hint(side, signal);
  },
);

/** The statechart's types, guards, actors and delays. Its states are in `machine.ts` and the `*-states` files. */
export const flow = setup({
  types: {
    context: {} as FlowContext,
    events: {} as FlowEvent,
    input: {} as FlowServices,
    tags: {} as Tag,
    children: {} as { show: 'show'; replay: 'replay' },
  },
  actors: { followTable, open, askHint, ...NO_CHARTS },
  delays: {
    // Longer than the gap between an impatient player's two presses, with or without motion.
    lookAway: 1100,
    handOpens: ({ context }) => (context.services.animates() ? 2600 : 900),
  },
  guards: {
    atStage: ({ context }, stage: string) => context.shown?.stage === stage,
    hasNews: ({ context }) => context.queue.length > 0,
    isFreeForNews: and(['hasNews', not(stateIn('#resolving')), not(stateIn('#handOpening'))]),
    newsIsAnAction: ({ context }) => context.queue.at(0)?.change === 'action',
    newsIsAHand: ({ context }) => context.queue.at(0)?.change === 'hand',
    needsHandover: ({ context: { shown, viewer } }) => {
      const side = shown && sideToTakeOver(shown);
      return side !== null && side !== viewer;
    },
    picksHand: ({ context }) => context.shown?.picks === true,
    hasArmyToArrange: ({ context: { shown } }) => shown !== null && sideToArrange(shown) !== undefined,
    armyIsUnfinished: ({ context: { arranging } }) => !arranging || trayOf(arranging).length > 0,
    armyIsStuck: ({ context: { arranging, mode } }) =>
      arranging !== null && !hasFirstMove(arranging.draft, arranging.side, mode),
    isOurTurn: ({ context }) => actingView(context) !== null,
    mayAttackAgain: ({ context }) => (actingView(context)?.repeat ?? null) !== null,
    hasSelection: ({ context }) => context.choice.selected !== null,
    aimsAtOneSquare: ({ context: { choice } }) =>
      choice.power !== null && traitsOf(choice.power).aim === 'square',
    aimsAtSeveral: ({ context: { choice } }) =>
      choice.power !== null && traitsOf(choice.power).aim === 'squares',
    confirmsMoves: ({ context, event }) => {
      const power = event.type === 'choose' && powerOf(event.action);
      return context.services.confirmsMoves() && !(power && traitsOf(power).wins);
    },
    isCurrentFrame: ({ context, event }) => event.type === 'settled' && event.serial === context.frame.serial,
    showsSecretsOnSharedScreen: ({ context: { shown, viewer } }) =>
      shown?.stage === 'play' && shown.mine.length > 1 && viewer !== 'public',
    isFaceToFace: ({ context }) => context.shown?.faceToFace === true,
    computerIsToAct: ({ context }) => context.shown?.kind === 'computer',
  },
});
