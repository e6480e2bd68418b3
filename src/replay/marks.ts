import { isKnown, squaresOf, type View } from '../engine/index.ts';
import type { PlaybackFrame } from '../flow/playback.ts';
import type { Recording } from '../playback/recording.ts';
import type { Waypoint } from './journey.ts';

interface Moment {
  readonly recording: Recording;
  readonly journey: readonly Waypoint[];
  readonly ply: number;
}

/** Whether these eyes can tell, at this moment, which tile is Frodo. */
export const knowsFrodo = (view: View): boolean =>
  view.tiles.every((tile) => tile.side === 'evil' || isKnown(tile)) ||
  [...view.tiles.filter(isKnown), ...view.removed].some((tile) => tile.character === 'frodo');

/** The last action, and Frodo's journey: footprints behind him, and the way that he will go. */
export function replayMarks({ recording, journey, ply }: Moment, view: View): PlaybackFrame['marks'] {
  const last = squaresOf(recording.steps[ply - 1]?.action);
  if (!knowsFrodo(view)) return { last };
  const squares = journey.map(({ square }) => square);
  const now = journey.findLastIndex((waypoint) => waypoint.ply <= ply);
  return { last, trail: squares.slice(0, now + 1), way: squares.slice(now) };
}
