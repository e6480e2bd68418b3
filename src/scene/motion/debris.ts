import { Color } from 'three';
import { withinBoard } from '../layout.ts';
import { evenly } from '../miniatures/miniature.ts';
import { SPLINTERS } from '../miniatures/splinters.ts';
import { displayColour } from '../render/output.ts';
import type { Point } from '../scenery/landmarks.ts';
import { COLOURS } from '../sprites/sprite.ts';
import { about, combine, Y_AXIS } from '../tiles/pose.ts';
import { mix, phase, plus } from './curves.ts';
import { scatter } from './particles.ts';
import { thrown, type Flight } from './paths.ts';
import type { Timeline } from './timeline.ts';

interface Burst {
  readonly of: keyof typeof SPLINTERS;
  readonly count: number;
  /** Of the largest piece, in squares. */
  readonly size: number;
  /** Squares a second: outwards, and what all pieces share. */
  readonly speed: number;
  readonly drift: Point;
  readonly seconds: number;
}

const colour = new Color();

function cooled(heat: number): number {
  const { r, g, b } = displayColour(COLOURS.fire, colour);
  return ((255 * r * heat) << 16) | ((255 * g * heat ** 1.5) << 8) | (255 * b * heat ** 2);
}

/** Solid pieces fly out, tumble, bounce and lie still. Their broken edges cool, and then they crumble away. */
export function splinters(timeline: Timeline, start: number, from: Point, burst: Burst): void {
  const { of, count, size, speed, drift, seconds } = burst;
  const pieces = scatter(from, count);
  timeline.show(start, seconds, (t, { miniatures, vapours }) =>
    pieces.forEach(({ way, luck }, index) => {
      const across = size * mix(1, 0.22, (index / count) ** 0.55);
      // Most fly to the sides, where they are seen, and clear of the tiles in front and behind.
      const outwards: Point = [1.2 * way[0], 0.5 * way[1], 0.75 * way[2]];
      const velocity = plus(drift, outwards, speed * mix(1.3, 0.75, across / size));
      const flight = (ago: number): Flight =>
        thrown(plus(from, way, 0.3), velocity, Math.max(t * seconds - ago, 0), 0.2 * across);
      const { at, run, left } = flight(0);
      const [heat, formed] = [phase(t, mix(0.5, 1, luck), 0), phase(t, 1, mix(0.65, 0.85, luck))];
      miniatures.push({
        model: SPLINTERS[of][index % SPLINTERS[of].length],
        at: [withinBoard(at[0], 0.05), at[1], withinBoard(at[2], 0.05)],
        // It has always just turned flat when it comes to rest.
        rotation: combine(about(way, mix(9, 20, luck) * left), about(Y_AXIS, index + 4 * run)),
        scale: evenly(across * mix(0.5, 1, formed)),
        formed,
        isShy: true,
        aura: cooled(heat),
      });
      if (index % 2 === 0)
        vapours.push({
          kind: 'spark',
          at,
          tail: flight(0.09).at,
          size: 1.5 * across,
          colour: COLOURS.fire,
          age: t,
          heat: 0.9 * heat * heat,
          behind: 0.3,
        });
    }),
  );
}
