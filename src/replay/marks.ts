import type { Finding } from '../ai/review/judgement.ts';
import { squaresOf, type Square, type View } from '../engine/index.ts';
import type { PlaybackFrame } from '../flow/playback.ts';
import { knowsJourney, type Waypoint } from './journey.ts';

const squaresOn = (journey: readonly Waypoint[]): Square[] =>
  journey.map(({ square }) => square).filter((square, index, all) => square !== all[index - 1]);

/** The Ring's journey at the moment of this view: footprints behind it, and the way that it will go. */
export function journeyMarks(journey: readonly Waypoint[], view: View): PlaybackFrame['marks'] {
  if (!knowsJourney(view)) return {};
  const now = journey.findLastIndex((waypoint) => waypoint.ply <= view.ply);
  return { trail: squaresOn(journey.slice(0, now + 1)), way: squaresOn(journey.slice(now)) };
}

/** The sound action is marked as a hint is, and a mistake beside it as a move that was made. */
export const findingMarks = ({ kind, action, better }: Finding): PlaybackFrame['marks'] =>
  kind === 'mistake'
    ? { last: squaresOf(action), suggested: squaresOf(better?.action) }
    : { suggested: squaresOf(action) };
