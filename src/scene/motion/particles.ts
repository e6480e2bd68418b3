import { seededRandom } from '../../engine/index.ts';
import type { Point } from '../scenery/landmarks.ts';
import { COLOURS } from '../sprites/sprite.ts';
import type { Vapour } from '../sprites/vapour.ts';
import { arch, easeOut, mix, phase, plus, raised } from './curves.ts';
import type { Path } from './paths.ts';
import type { Timeline } from './timeline.ts';

interface Lot {
  /** Its own direction, up to a square long. */
  readonly way: Point;
  /** From 0 to 1. */
  readonly luck: number;
}

interface Particle extends Lot {
  /** Where its source was when it was born. */
  readonly from: Point;
  /** The share of its life that has gone, and the same in seconds. */
  readonly age: number;
  readonly seconds: number;
}

interface Shower {
  readonly count: number;
  /** The longest that a particle lives, in seconds. */
  readonly life: number;
}

/** Lots for so many things that fly from one place. They are seeded by that place, which is public. */
export function scatter(source: Point, count: number): Lot[] {
  const random = seededRandom(count, ...source.map((value) => Math.round(10 * value)));
  return Array.from({ length: count }, (_, index) => {
    const [angle, up, far] = [2.4 * index + random(), 2 * random() - 1, mix(0.35, 1, random())];
    const level = far * Math.sqrt(1 - up * up);
    return { way: [level * Math.cos(angle), far * up, level * Math.sin(angle)], luck: random() };
  });
}

/** Particles that are born along a path for `duration`. */
export function emit(
  timeline: Timeline,
  start: number,
  duration: number,
  path: Path,
  { count, life }: Shower,
  draw: (particle: Particle) => Omit<Vapour, 'age'>,
): void {
  const lots = scatter(path(0), count).map((lot, index) => ({ ...lot, from: path(index / count) }));
  timeline.show(start, duration + life, (t, { vapours }) =>
    lots.forEach((lot, index) => {
      const seconds = t * (duration + life) - (duration * index) / count;
      const age = seconds / (life * mix(1, 0.55, (index * 0.618) % 1));
      if (age >= 0 && age < 1) vapours.push({ age, seed: lot.luck, ...draw({ ...lot, age, seconds }) });
    }),
  );
}

/** Embers that are shed along a path, and curl upwards as they die. */
export function motes(
  timeline: Timeline,
  start: number,
  duration: number,
  path: Path,
  colour: number,
  { count = 50, spread = 0.3 } = {},
): void {
  emit(timeline, start, duration, path, { count, life: 0.6 }, ({ from, way, luck, age }) => {
    const placeAt = (when: number): Point =>
      plus(plus(from, way, spread * mix(0.5, 1.5, easeOut(when))), [
        0.08 * Math.sin(7 * when + 20 * luck),
        0.45 * when * when,
        0,
      ]);
    return {
      kind: 'spark',
      at: placeAt(age),
      tail: placeAt(age - 0.05),
      size: mix(0.05, 0.15, luck * luck) * arch(age ** 0.4),
      colour,
      heat: (1 - age) * (5 + 2 * Math.sin(20 * age + 9 * luck)),
    };
  });
}

/** Light that spirals in from all round, as a power gathers. */
export function gather(timeline: Timeline, start: number, duration: number, at: Point, colour: number): void {
  const life = 0.35;
  emit(
    timeline,
    start,
    Math.max(duration - life, 0),
    () => at,
    { count: 44, life },
    ({ way, luck, age }) => {
      const placeAt = (when: number): Point =>
        plus(plus(at, way, 1.3 * (1 - when * when)), [way[2], 0, -way[0]], 0.4 * arch(when));
      return {
        kind: 'spark',
        at: placeAt(age),
        tail: placeAt(0.8 * age),
        size: mix(0.04, 0.09, luck),
        colour,
        heat: 5 * age,
      };
    },
  );
}

/** Dust that rolls out along the board, swells and hangs. */
export function dust(
  timeline: Timeline,
  start: number,
  duration: number,
  path: Path,
  { count = 12, reach = 0.8, colour = COLOURS.dust as number, life = 0.6 } = {},
): void {
  emit(timeline, start, duration, path, { count, life }, ({ from, way, luck, age }) => {
    const size = Math.sqrt(reach) * mix(0.3, mix(0.7, 1.15, luck), easeOut(age));
    const out = (reach * mix(0.3, mix(1.2, 0.75, luck), easeOut(age))) / Math.hypot(way[0], way[2], 0.15);
    return {
      kind: 'billow',
      at: raised(plus(from, [way[0], 0, way[2]], out), size * (0.1 + 0.2 * age)),
      size,
      colour,
      alpha: 0.66 * phase(age, 0, 0.1) * phase(age, 1, 0.25),
    };
  });
}

/** A haze of light that is shed along a path, and drifts apart. */
export function haze(
  timeline: Timeline,
  start: number,
  duration: number,
  path: Path,
  colour: number,
  { count = 24, spread = 0.2, size = 0.7 } = {},
): void {
  emit(timeline, start, duration, path, { count, life: 0.55 }, ({ from, way, luck, age }) => ({
    kind: 'flame',
    at: raised(plus(from, way, spread * (1 + age)), 0.3 * age),
    size: size * mix(0.6, 1.2, luck) * mix(0.7, 1.3, age),
    colour,
    heat: 1.1 * arch(age ** 0.5),
    behind: 0.1 + spread,
  }));
}

/** A ball of fire that bursts, rises and turns to smoke. */
export function fireball(timeline: Timeline, start: number, at: Point, size: number, life: number): void {
  emit(
    timeline,
    start,
    0.04,
    () => at,
    { count: 10, life },
    ({ way, luck, age }) => {
      const burst = 1 - (1 - age) ** 7;
      return {
        kind: 'billow',
        at: raised(plus(at, way, size * mix(0.3, 0.95, burst)), 0.55 * size * age),
        size: size * mix(0.35, mix(0.7, 1.1, luck), burst) * (1 + 0.4 * age),
        colour: COLOURS.smoke,
        heat: mix(5, 9, luck) * Math.exp(-5 * age),
        alpha: phase(age, 1, 0.4),
        behind: 0.75 * size,
      };
    },
  );
}

/** Flames that rise from a path, with smoke over them. `up` is the way that they go. */
export function blaze(
  timeline: Timeline,
  start: number,
  duration: number,
  path: Path,
  up: Point,
  { count = 60, spread = 0.4, size = 0.7 } = {},
): void {
  emit(timeline, start, duration, path, { count: count >> 2, life: 0.6 }, ({ from, way, age }) => ({
    kind: 'billow',
    at: plus(plus(from, way, spread), up, size * mix(0.5, 1.7, age)),
    size: size * mix(0.9, 1.8, age),
    colour: COLOURS.smoke,
    heat: 2.5 * (1 - age) ** 4,
    alpha: arch(age),
    behind: 0.4,
  }));
  emit(timeline, start, duration, path, { count, life: 0.42 }, ({ from, way, luck, age }) => {
    const root = plus(plus(from, way, spread * (1 - 0.4 * age)), up, size * mix(0.1, 0.7, age * age));
    return {
      kind: 'flame',
      at: plus(root, up, size * mix(0.3, 0.8, luck)),
      tail: root,
      size: size * mix(0.7, 1.1, luck),
      colour: COLOURS.flame,
      heat: 3 * arch(age ** 0.5),
      behind: 0.3 + 0.5 * spread,
    };
  });
}
