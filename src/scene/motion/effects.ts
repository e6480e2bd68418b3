import { seededRandom } from '../../engine/index.ts';
import type { Point } from '../scenery/landmarks.ts';
import { GROUND } from '../sprites/sprite.ts';
import { arch, easeOut, mix, plateau, plus } from './curves.ts';
import type { MovingLight, Timeline } from './timeline.ts';

export const onGround = ([x, , z]: Point): Point => [x, GROUND, z];

/** A ring that spreads over the board. */
export function ripple(
  timeline: Timeline,
  start: number,
  at: Point,
  colour: number,
  size: number,
  duration = 0.45,
): void {
  timeline.show(start, duration, (t, { sprites }) => {
    const spread = mix(0.7, size, easeOut(t));
    sprites.push({
      shape: 'wave',
      at: onGround(at),
      size: spread,
      colour,
      alpha: 1 - t,
      light: 0.5,
      level: true,
    });
  });
}

/** A light that strikes at once and dies away. */
export function flash(timeline: Timeline, start: number, duration: number, light: MovingLight): void {
  timeline.show(start, duration, (t, { lights }) =>
    lights.push({ ...light, strength: light.strength * (1 - t) ** 2 }),
  );
}

/** A light that swells, follows a path, and fades. */
export function lantern(
  timeline: Timeline,
  start: number,
  duration: number,
  path: (t: number) => Point,
  colour: number,
  strength = 0.9,
): void {
  timeline.show(start, duration, (t, { lights }) =>
    lights.push({ at: path(t), colour, strength: strength * plateau(t), reach: 4 }),
  );
}

/** A flash, and sparks that fly out of it and fall. They are seeded by the place, which is public. */
export function sparks(
  timeline: Timeline,
  start: number,
  at: Point,
  colour: number,
  { count = 16, reach = 1.3, duration = 0.45, glare = 1 } = {},
): void {
  const random = seededRandom(Math.round(at[0] * 10), Math.round(at[2] * 10));
  const flights = Array.from({ length: count }, (_, i): Point => {
    const [angle, speed] = [((i + random()) / count) * Math.PI * 2, mix(0.45, 1, random()) * reach];
    return [Math.cos(angle) * speed, mix(0.2, 1, random()) * reach, Math.sin(angle) * speed];
  });
  timeline.show(start, duration, (t, { sprites }) => {
    const glint = (1 - t) ** 3;
    sprites.push({ shape: 'glow', at, size: 2.2 * glare, colour, alpha: glint * 0.8, light: 1 });
    sprites.push({
      shape: 'spark',
      at,
      size: mix(1.1, 2, t) * glare,
      colour: 0xffffff,
      alpha: glint,
      light: 1,
      angle: 0.4,
    });
    for (const flight of flights)
      sprites.push({
        shape: 'glow',
        at: plus(plus(at, flight, easeOut(t)), [0, -0.6 * reach, 0], t * t),
        heading: plus(flight, [0, -1.5 * reach, 0], t * t),
        size: 0.03 + 0.1 * glare,
        length: mix(0.75, 0.2, t) * Math.min(0.25 + glare, 1),
        colour,
        alpha: 2 * (1 - t),
        light: 0.7,
      });
  });
}

/** Motes that hang along a path behind whatever travels it, and then fade. */
export function wake(
  timeline: Timeline,
  start: number,
  duration: number,
  path: (t: number) => Point,
  colour: number,
  count = 22,
): void {
  for (let i = 0; i < count; i++) {
    const at = plus(path(i / count), [Math.sin(i * 2.4), Math.sin(i * 1.7), Math.cos(i * 2.4)], 0.14);
    timeline.show(start + (duration * i) / count, 0.42, (t, { sprites }) => {
      sprites.push({ shape: 'glow', at, size: mix(0.22, 0.08, t), colour, alpha: 1 - t, light: 0.6 });
      if (i % 2 === 0)
        sprites.push({ shape: 'spark', at, size: 0.26 * arch(t), colour: 0xffffff, light: 1, angle: i });
    });
  }
}

export function shake(timeline: Timeline, start: number, duration: number, strength: number): void {
  timeline.show(start, duration, (t, picture) => {
    picture.shake += strength * (1 - t) * Math.sin(t * duration * 55);
  });
}
