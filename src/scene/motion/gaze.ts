import type { Point } from '../scenery/landmarks.ts';
import { plateau, raised } from './curves.ts';
import type { Timeline } from './timeline.ts';

/** Turns the Eye's beam along `path`, and lights what it falls on. Answers with the time at which it has faded. */
export function gaze(
  timeline: Timeline,
  start: number,
  duration: number,
  path: (t: number) => Point,
): number {
  return timeline.show(start, duration, (t, { mordor, lights }) => {
    const [at, strength] = [path(t), plateau(t, Math.min(0.5, 0.2 / duration))];
    mordor.gaze = { at, strength };
    lights.push({ at: raised(at, 1.1), colour: 0xff6a1e, strength: 1.6 * strength, reach: 3.5 });
  });
}
