import { isHunt } from '../engine/index.ts';
import type { FlowContext } from './context.ts';

/** Whether the game on the table is a Hunt. During setup there is no view yet, and the table knows. */
export const isHuntShown = ({ shown, view, frame }: FlowContext): boolean =>
  frame.board.ring?.at !== undefined || [view, shown].some((game) => game && isHunt(game));
