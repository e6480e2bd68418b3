import type { Point } from '../scenery/landmarks.ts';
import type { ShapeName } from '../sprites/shapes.ts';
import { COLOURS, GROUND } from '../sprites/sprite.ts';
import { easeOut, mix, phase, plateau, plus, raised } from './curves.ts';
import { emit } from './particles.ts';
import { thrown } from './paths.ts';
import { curtain } from './ribbons.ts';
import type { MovingLight, Timeline } from './timeline.ts';

export const onGround = ([x, , z]: Point): Point => [x, GROUND, z];

/** A wave of dust and light that spreads over the board. */
export function ripple(
  timeline: Timeline,
  start: number,
  at: Point,
  colour: number,
  size: number,
  duration = 0.45,
): void {
  timeline.show(start, duration, (age, { vapours }) =>
    vapours.push({
      kind: 'shock',
      at: onGround(at),
      size: mix(0.8, 1.15 * size, easeOut(age)),
      colour,
      age,
      seed: start % 1,
      heat: 3 * (1 - age) ** 3,
      alpha: phase(age, 1, 0.4),
    }),
  );
}

/** The board splits and is scorched. Its cracks glow, cool and close. */
export function crater(timeline: Timeline, start: number, duration: number, at: Point, size: number): void {
  timeline.show(start, duration, (age, { vapours }) =>
    vapours.push({
      kind: 'crater',
      at: onGround(at),
      size,
      colour: COLOURS.flame,
      age,
      seed: Math.abs(0.37 * at[0] + 0.61 * at[2]) % 1,
      heat: 5 * (1 - age) ** 2.5,
      alpha: phase(age, 0, 0.03) * phase(age, 1, 0.7),
    }),
  );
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

/** A flare with a white heart, and sparks that fly out of it, cool, and skip on the board. */
export function sparks(
  timeline: Timeline,
  start: number,
  at: Point,
  colour: number,
  { count = 16, reach = 1.3, duration = 0.45, glare = 0.3 } = {},
): void {
  emit(
    timeline,
    start,
    0.03,
    () => at,
    { count: 4 * count, life: duration },
    ({ way, luck, age, seconds }) => {
      const velocity = raised(plus([0, 0, 0], way, 7 * reach), 1.6 * reach);
      // The air slows it.
      const placeAt = (when: number): Point => thrown(at, velocity, 0.55 * Math.log(1 + 2.4 * when), 0.03).at;
      return {
        kind: 'spark',
        at: placeAt(seconds + 0.02),
        tail: placeAt(Math.max(seconds - mix(-0.008, 0.035, luck * luck), 0)),
        size: mix(0.035, 0.085, luck * luck),
        colour: age < luck ? colour : COLOURS.flame,
        heat: 12 * (1 - age) ** 1.5,
      };
    },
  );
  timeline.show(start, 0.7 * duration, (age, { vapours }) => {
    const [flare, wide] = [{ at, colour, age, seed: start % 1 }, 0.7 + glare];
    vapours.push(
      { ...flare, kind: 'halo', size: 3.4 * wide, heat: 1.2 * (1 - age) ** 2, behind: 0.5 },
      {
        ...flare,
        kind: 'flare',
        size: mix(2.4, 3.4, easeOut(age)) * wide,
        heat: 6 * (1 - age) ** 3,
        behind: 0.7 * age - 0.1,
      },
      { ...flare, kind: 'flare', size: 0.9 * wide, heat: 4 * (1 - age) ** 9, behind: -0.7 },
    );
  });
}

/** A circle that burns on the board under whoever uses a power, with a curtain of light rising from it. */
export function sigil(
  timeline: Timeline,
  start: number,
  duration: number,
  at: Point,
  colour: number,
  shape: ShapeName,
): void {
  timeline.show(start, duration, (t, { sprites, ribbons, vapours }) => {
    const [alpha, size] = [plateau(t, 0.2), mix(1.3, 1.75, easeOut(t))];
    const circle = { at: onGround(at), alpha, level: true };
    sprites.push(
      { ...circle, shape: 'glow', size: 2.2 * size, colour: COLOURS.shadow, alpha: 0.45 * alpha },
      { ...circle, shape, size, angle: 0.8 * t, colour, light: 0.8 },
    );
    vapours.push({
      kind: 'shock',
      at: circle.at,
      size: 1.2 * size,
      colour,
      age: 0.6 * t,
      heat: 0.35,
      alpha: 0.6 * alpha,
    });
    ribbons.push(curtain(circle.at, 0.41 * size, colour, alpha, t * duration));
  });
}

export function shake(timeline: Timeline, start: number, duration: number, strength: number): void {
  timeline.show(start, duration, (t, picture) => {
    picture.shake += strength * (1 - t) * Math.sin(t * duration * 55);
  });
}
