import { series } from '../../miniatures/modelling.ts';
import { DOOM_MOUTH, type Point } from '../../scenery/landmarks.ts';
import { between, phase, plus } from '../curves.ts';
import { scatter } from '../particles.ts';
import type { Timeline } from '../timeline.ts';

const COLOUR = 0xb0b8f4;
const SECONDS = 0.5;
/** When each bolt strikes after the blow, and where it starts and ends from the mountain's mouth. */
const BOLTS: readonly (readonly [delay: number, from: Point, to: Point])[] = [
  [0.6, [1, 2.4, 0.8], [2.2, 0.5, 0.8]],
  [1.2, [-1.5, 3, 0.8], [-2.9, 0.4, 0.8]],
  [1.8, [1.4, 2.9, 0.8], [2.6, 0.2, 0.8]],
  [2.4, [-2.4, 2.8, 0.8], [-1.2, 0, 0.8]],
];

/** Forked bolts strike out of the ash, and light it from within. */
export function lightning(timeline: Timeline, blow: number): void {
  for (const [delay, top, foot] of BOLTS) {
    const [from, to] = [plus(DOOM_MOUTH, top), plus(DOOM_MOUTH, foot)];
    const jagged = (start: Point, end: Point, count: number): Point[] => {
      const kinks = scatter(start, count);
      return series(count, (t, at) => plus(between(start, end, t), kinks[at].way, at ? 0.17 : 0));
    };
    const trunk = jagged(from, to, 16);
    const forks = [4, 8].map((at, fork) =>
      jagged(trunk[at], plus(trunk[at], [fork ? 0.6 : -1.1, -0.8, 0]), 7),
    );
    timeline.show(blow + delay, SECONDS, (age, { ribbons, vapours }) => {
      const alpha = phase(age, 1, 0.6) * (0.9 + 0.1 * Math.cos(25 * age));
      for (const line of [trunk, ...forks]) {
        const width = line === trunk ? 0.24 : 0.14;
        const knots = line.map((at, index) => ({ at, width: width * (1.2 - index / line.length), alpha }));
        ribbons.push({ grain: 'streak', knots, colour: COLOUR });
      }
      vapours.push({ kind: 'halo', at: from, size: 3.4, colour: COLOUR, age, heat: 0.4 * alpha });
    });
  }
}
