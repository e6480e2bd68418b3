import type { Point } from '../scenery/landmarks.ts';
import type { ShapeName } from '../sprites/shapes.ts';
import { COLOURS, GROUND } from '../sprites/sprite.ts';
import { easeOut, mix, plateau, plus, raised } from './curves.ts';
import { emit } from './particles.ts';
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
      alpha: 0.85 * (1 - t) ** 1.6,
      light: 0.9,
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

/** A flash, and sparks that fly out of it and fall. */
export function sparks(
  timeline: Timeline,
  start: number,
  at: Point,
  colour: number,
  { count = 16, reach = 1.3, duration = 0.45, glare = 1 } = {},
): void {
  emit(
    timeline,
    start,
    0.03,
    () => at,
    { count: 3 * count, life: duration },
    ({ way, luck, age }) => {
      const flight = raised(plus([0, 0, 0], way, 1.4 * reach), 0.45 * reach);
      return {
        shape: 'ember',
        at: raised(plus(at, flight, mix(0.15, 1, easeOut(age))), -0.6 * reach * age * age),
        heading: raised(flight, -2.5 * reach * age * age),
        size: mix(0.03, 0.07, luck) * (1 + glare / 2),
        length: mix(0.7, 0.14, age ** 0.5) * mix(0.5, 1, luck) * Math.min(reach, 1.2),
        colour: age < 0.5 * luck ? COLOURS.painted : age < luck ? colour : COLOURS.fire,
        alpha: 3 * (1 - age),
        light: 0.8,
      };
    },
  );
  timeline.show(start, duration, (t, { sprites }) => {
    const flare = { at, colour, alpha: (1 - t) ** 2, light: 1 };
    const wide = 0.5 + glare;
    sprites.push(
      { ...flare, shape: 'glow', size: 2 * wide, alpha: 0.4 * flare.alpha },
      { ...flare, shape: 'ember', size: mix(3, 5, t) * wide, length: 0.16, angle: -0.25 },
      { ...flare, shape: 'wave', size: mix(0.3, 2.6, easeOut(t)) * wide, alpha: 0.6 * flare.alpha },
      { ...flare, shape: 'spark', size: mix(0.6, 0.3, t) * wide, colour: COLOURS.painted, angle: 0.4 },
    );
  });
}

/** A circle that burns on the board under whoever uses a power. */
export function sigil(
  timeline: Timeline,
  start: number,
  duration: number,
  at: Point,
  colour: number,
  shape: ShapeName,
): void {
  timeline.show(start, duration, (t, { sprites }) => {
    const circle = { at: onGround(at), colour, alpha: plateau(t, 0.2), light: 0.75, level: true };
    const size = mix(1.3, 1.75, easeOut(t));
    sprites.push(
      { ...circle, shape: 'glow', size: 1.4 * size, alpha: 0.14 * circle.alpha },
      { ...circle, shape, size, angle: 0.8 * t },
    );
  });
}

export function shake(timeline: Timeline, start: number, duration: number, strength: number): void {
  timeline.show(start, duration, (t, picture) => {
    picture.shake += strength * (1 - t) * Math.sin(t * duration * 55);
  });
}
