import type { Point } from '../../scenery/landmarks.ts';
import type { Animator } from '../animator.ts';
import { between, mix, phase, smooth } from '../curves.ts';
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

/** The board and the whole of Mordor. */
const OVERVIEW: Framing = { target: [0, 0.6, -2], span: 13, azimuth: 0, elevation: 0.66, distance: 15 };
const JOURNEY = 0.8;

/**
 * Takes the camera back from an ending, for a viewer who wants no close shots. Good's seat faces the mountain and stays
 * as it is. No other view shows the stair, so those go to one wide view and hold it.
 */
export function holdStill({ timeline, stance }: Animator): void {
  const { length } = timeline;
  const facesMountain = stance.seat === 'good' && stance.posture === 'standing';
  timeline.show(0, length, (t, picture) => {
    const blend = smooth(phase(Math.min(t, 1 - t) * length, 0, JOURNEY));
    picture.shot = facesMountain ? null : shotOf(OVERVIEW, blend);
    picture.focus = null;
    picture.shake = 0;
  });
}
