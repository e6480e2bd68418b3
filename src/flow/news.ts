import { tileAt, type Square } from '../engine/index.ts';
import type { TableState } from '../table/table.ts';
import { flow } from './base.ts';
import { NO_CHOICE } from './context.ts';
import { fixedSeat, restingViewer, seenBy } from './viewers.ts';

// The table runs ahead of the screen. Its states are queued, and taken whenever nothing is being watched.

/** A detail interrupts nothing: it only refreshes the newest state. */
export const queueNews = flow.assign(({ context: { queue }, event }) => {
  if (event.type !== 'table.state') return {};
  const { state, change } = event;
  if (change !== 'detail') return { queue: [...queue, { state, change }] };
  const newest = queue.at(-1);
  return newest ? { queue: queue.with(-1, { ...newest, state }) } : { shown: state };
});

/** Whether the same tile stands on a square in both, so that the opponent's move need not close its card. */
export function staysPut(before: TableState, after: TableState, square: Square | null): boolean {
  const [was, is] = [before, after].map(
    ({ views }) => views.public && tileAt(views.public, square ?? -1)?.id,
  );
  return was !== undefined && was === is;
}

/** Moves on to the table's next state. A shared screen drops to the public view. */
export const takeNews = flow.assign(({ context }) => {
  const { queue, shown: before, seat, choice, arranging, examined } = context;
  const [{ state: shown }, ...rest] = queue;
  const isSameGame = before?.id === shown.id;
  const keepsSelection = isSameGame && shown.mine.length === 1 && shown.stage === 'play';
  return {
    ...seenBy(context, restingViewer(shown)),
    shown,
    queue: rest,
    seat: fixedSeat(shown) ?? seat,
    arranging: isSameGame ? arranging : null,
    choice: keepsSelection ? { ...NO_CHOICE, selected: choice.selected } : NO_CHOICE,
    examined: keepsSelection && staysPut(before, shown, examined) ? examined : null,
  };
});

export const resolveAction = { guard: 'newsIsAnAction', target: '#resolving', actions: takeNews } as const;
