import { aimsOf, isKnown, type View } from '../../engine/index.ts';
import type { Replay } from '../../flow/replay-events.ts';
import type { Marks } from '../../scene/props.ts';

/** Whether these eyes can tell, at this moment, which tile is Frodo. */
export const knowsFrodo = (view: View): boolean =>
  view.tiles.every((tile) => tile.side === 'evil' || isKnown(tile)) ||
  [...view.tiles.filter(isKnown), ...view.removed].some((tile) => tile.character === 'frodo');

/** The last action, and Frodo's journey: footprints behind him, and the way that he will go. */
export function replayMarks({ reel, ply }: Replay, view: View): Marks {
  const action = reel.steps[ply - 1]?.action;
  const last = action && action.type !== 'stop' ? [action.from, ...aimsOf(action)] : [];
  if (!knowsFrodo(view)) return { last };
  const squares = reel.journey.map(({ square }) => square);
  const now = reel.journey.findLastIndex((waypoint) => waypoint.ply <= ply);
  return { last, trail: squares.slice(0, now + 1), way: squares.slice(now) };
}
