import { HOME_SQUARES } from '../engine/index.ts';
import { generateDraft } from '../table/armies.ts';
import { fill, holding, replaceDraft, returnToTray, touch, trayOf, undo, type Edited } from './arranging.ts';
import { flow } from './base.ts';
import type { Arranging, FlowContext, FlowEvent } from './context.ts';
import { draftBoard, facelessBoard, present } from './present.ts';
import { sideToArrange } from './viewers.ts';

function edit(arranging: Arranging, { mode, services, shown }: FlowContext, event: FlowEvent): Edited {
  switch (event.type) {
    case 'tap':
      return touch(arranging, mode, event.square);
    case 'grab':
      return holding(arranging, { square: event.square });
    case 'drop': {
      const lifted = { ...arranging, held: { square: event.from } };
      return event.to === null ? returnToTray(lifted, mode) : touch(lifted, mode, event.to);
    }
    case 'setup.hold':
      return holding(arranging, { character: event.character });
    case 'setup.remove':
      return returnToTray(arranging, mode);
    case 'setup.shuffle':
      return replaceDraft(
        arranging,
        mode,
        generateDraft(arranging.side, mode, services.random, shown?.rules),
      );
    case 'setup.clear':
      return replaceDraft(arranging, mode, Array<null>(HOME_SQUARES).fill(null));
    case 'setup.fill':
      return fill(arranging, mode, services.random);
    case 'setup.load':
      return replaceDraft(arranging, mode, event.draft);
    case 'setup.undo':
      return undo(arranging);
    case 'setup.handicap':
      return holding({ ...arranging, handicap: event.count }, null);
    default:
      return holding(arranging, null);
  }
}

const editArmy = flow.enqueueActions(({ context, event, enqueue }) => {
  if (!context.arranging) return;
  const { arranging, notice } = edit(context.arranging, context, event);
  enqueue.assign({ arranging, notice });
  const { side, draft, handicap } = arranging;
  const hasMoved = draft !== context.arranging.draft;
  if (hasMoved) {
    const board = draftBoard(side, draft, context.frame.board, arranging.roster);
    enqueue.assign(present(context, { board, mode: context.mode, seat: side, entrance: 'glide' }));
  }
  if (hasMoved || handicap !== context.arranging.handicap)
    enqueue(() => context.table?.send({ type: 'draft', side, draft, handicap }));
});

const showArmy = flow.assign(({ context }) => {
  const { shown } = context;
  if (!shown) return {};
  const side = sideToArrange(shown) ?? shown.mine[0];
  const draft = shown.drafts[side];
  const { roster } = shown.rules;
  if (!draft)
    return present(context, { board: facelessBoard(roster), mode: shown.mode, seat: side ?? 'good' });
  const entrance = context.arranging?.side === side ? 'cut' : 'rise';
  return {
    ...present(context, {
      board: draftBoard(side, draft, null, roster),
      mode: shown.mode,
      seat: side,
      entrance,
    }),
    arranging: { side, draft, roster, earlier: [], held: null, handicap: shown.handicaps[side] ?? 0 },
  };
});

const handIn = flow.createAction(({ context: { arranging, table } }) => {
  if (arranging && trayOf(arranging).length === 0)
    table?.send({ type: 'army', side: arranging.side, army: arranging.draft, handicap: arranging.handicap });
});

const editing = { target: 'arranging', actions: editArmy };

export const setupStates = flow.createStateConfig({
  tags: 'setup',
  entry: showArmy,
  initial: 'starting',
  states: {
    starting: { always: [{ guard: 'hasArmyToArrange', target: 'arranging' }, 'waiting'] },
    arranging: {
      on: {
        tap: editing,
        grab: editing,
        drop: editing,
        cancel: editing,
        'setup.*': editing,
        confirm: [
          { guard: 'armyIsUnfinished' },
          { guard: 'armyIsStuck', target: 'warning' },
          { target: 'waiting', actions: handIn },
        ],
      },
    },
    warning: {
      description: 'The army has no first move.',
      on: { confirm: { target: 'waiting', actions: handIn }, cancel: 'arranging', tap: editing },
    },
    waiting: {
      description: 'For the other army.',
      on: {
        'table.notice': {
          guard: 'hasArmyToArrange',
          target: 'arranging',
          actions: flow.assign({ notice: ({ event }) => ('notice' in event ? event.notice : null) }),
        },
      },
    },
  },
});
