import type { Point } from '../../scenery/landmarks.ts';
import { between, mix } from '../curves.ts';
import type { Shot, Timeline } from '../timeline.ts';

/** A shot in full. An ending has the camera to itself, so it says where that stands. */
export interface Framing {
  readonly target: Point;
  readonly span: number;
  readonly azimuth: number;
  readonly elevation: number;
  readonly distance: number;
}

/** Sizes mix by ratio, so that a push seems to keep its speed. */
export const mixFramings = (from: Framing, to: Framing, t: number): Framing => ({
  target: between(from.target, to.target, t),
  span: from.span * (to.span / from.span) ** t,
  azimuth: mix(from.azimuth, to.azimuth, t),
  elevation: mix(from.elevation, to.elevation, t),
  distance: from.distance * (to.distance / from.distance) ** t,
});

const shotOf = ({ target, span, azimuth, elevation, distance }: Framing, blend: number): Shot => ({
  target,
  span,
  angles: { azimuth, elevation },
  distance,
  blend,
});

/** Holds the camera for a while, and answers with the time at which it lets go. `blend` is 0 for the viewer's own view. */
export const film = (
  timeline: Timeline,
  start: number,
  duration: number,
  framing: (t: number) => Framing,
  blend: (t: number) => number = () => 1,
): number => timeline.show(start, duration, (t, picture) => (picture.shot = shotOf(framing(t), blend(t))));
