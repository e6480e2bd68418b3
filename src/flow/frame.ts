import type { GameEvent, Mode, Side, View } from '../engine/index.ts';

export type Board = Pick<View, 'eyes' | 'tiles' | 'removed' | 'ring' | 'hiddenCarrier' | 'result'>;

/** What the scene is to show next. It reports `serial` back once it has settled. */
export interface Frame {
  readonly serial: number;
  readonly board: Board;
  readonly events: readonly GameEvent[];
  readonly entrance: 'cut' | 'rise' | 'glide' | 'unveil';
}

/** Whether these events have an outcome, which nothing may tell before the table has shown it. */
export const hasOutcome = ({ events }: Pick<Frame, 'events'>): boolean =>
  events.some(({ type }) => type !== 'move');

/** What to put on the table, from a game, a replay or the show. */
export interface Presentation extends Partial<Pick<Frame, 'events' | 'entrance'>> {
  readonly board: Board | View;
  readonly mode: Mode;
  readonly seat: Side;
}
