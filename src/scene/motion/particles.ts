import { seededRandom } from '../../engine/index.ts';
import type { Point } from '../scenery/landmarks.ts';
import { COLOURS, type Sprite } from '../sprites/sprite.ts';
import { arch, easeOut, mix, phase, plus, raised } from './curves.ts';
import type { Path } from './paths.ts';
import type { Timeline } from './timeline.ts';

interface Particle {
  /** Where its source was when it was born. */
  readonly from: Point;
  /** Its own direction, up to a square long. */
  readonly way: Point;
  /** From 0 to 1: its own lot, and how much of its life has gone. */
  readonly luck: number;
  readonly age: number;
}

interface Shower {
  readonly count: number;
  /** The longest that a particle lives, in seconds. */
  readonly life: number;
}

/** Particles that are born along a path for `duration`. They are seeded by where it starts, which is public. */
export function emit(
  timeline: Timeline,
  start: number,
  duration: number,
  path: Path,
  { count, life }: Shower,
  draw: (particle: Particle) => Sprite,
): void {
  const random = seededRandom(count, ...path(0).map((value) => Math.round(10 * value)));
  const seeds = Array.from({ length: count }, (_, index) => {
    const [angle, up, far] = [2.4 * index + random(), 2 * random() - 1, mix(0.35, 1, random())];
    const level = far * Math.sqrt(1 - up * up);
    const way: Point = [level * Math.cos(angle), far * up, level * Math.sin(angle)];
    return { born: index / count, lives: life * mix(0.55, 1, random()), luck: random(), way };
  });
  const sources = seeds.map(({ born }) => path(born));
  timeline.show(start, duration + life, (t, { sprites }) =>
    seeds.forEach(({ born, lives, luck, way }, index) => {
      const age = (t * (duration + life) - born * duration) / lives;
      // Tiles hide them, so that they never cover a rank from behind.
      if (age >= 0 && age < 1)
        sprites.push({ behind: 0.01, ...draw({ from: sources[index], way, luck, age }) });
    }),
  );
}

/** Embers that are shed along a path, and drift upwards as they die. */
export function motes(
  timeline: Timeline,
  start: number,
  duration: number,
  path: Path,
  colour: number,
  { count = 50, spread = 0.3 } = {},
): void {
  emit(timeline, start, duration, path, { count, life: 0.6 }, ({ from, way, luck, age }) => ({
    shape: luck > 0.96 ? 'spark' : 'ember',
    at: raised(plus(from, way, spread * mix(0.5, 1.5, easeOut(age))), 0.35 * age * age),
    size: (luck > 0.96 ? 0.3 : mix(0.06, 0.17, luck)) * arch(age ** 0.4),
    colour: luck < 0.25 ? COLOURS.painted : colour,
    alpha: 1.6 + Math.sin(20 * age + 9 * luck),
    light: 0.85,
  }));
}

/** Light that is drawn in from all round, as a power gathers. */
export function gather(timeline: Timeline, start: number, duration: number, at: Point, colour: number): void {
  const life = 0.35;
  emit(
    timeline,
    start,
    Math.max(duration - life, 0),
    () => at,
    { count: 36, life },
    ({ way, luck, age }) => ({
      shape: 'ember',
      at: plus(at, way, 1.2 * (1 - age * age)),
      heading: way,
      size: mix(0.05, 0.1, luck),
      length: mix(0.1, 0.7, age) * arch(age),
      colour,
      alpha: 2 * age,
      light: 0.9,
    }),
  );
}

/** Dust that is thrown out along the board, and hangs. */
export function dust(
  timeline: Timeline,
  start: number,
  duration: number,
  path: Path,
  { count = 12, reach = 0.8, colour = COLOURS.dust as number } = {},
): void {
  emit(timeline, start, duration, path, { count, life: 0.6 }, ({ from, way, luck, age }) => ({
    shape: 'smoke',
    at: raised(
      plus(from, [way[0], 0, way[2]], reach * mix(0.4, 1.3, easeOut(age))),
      reach * (0.15 + 0.3 * age),
    ),
    size: reach * mix(0.5, 1.2, easeOut(age)),
    colour,
    alpha: 0.4 * phase(age, 0, 0.08) * (1 - age),
    angle: 7 * luck + age,
  }));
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
  emit(timeline, start, duration, path, { count: count >> 2, life: 0.6 }, ({ from, way, luck, age }) => ({
    shape: 'smoke',
    at: plus(plus(from, way, spread), up, size * mix(0.5, 1.7, age)),
    size: size * mix(0.9, 1.8, age),
    colour: 0x24120c,
    alpha: 0.6 * arch(age),
    angle: 7 * luck,
    behind: 0.3,
  }));
  emit(timeline, start, duration, path, { count, life: 0.42 }, ({ from, way, luck, age }) => ({
    shape: 'flame',
    at: plus(plus(from, way, spread * (1 - 0.4 * age)), up, size * mix(0.15, 1, age * age)),
    size: size * Math.sign(way[1]) * mix(0.6, 1, luck) * arch(age ** 0.6),
    length: size * mix(1, 1.6, luck) * arch(age ** 0.8),
    colour: age < 0.4 ? COLOURS.painted : 0xff9070,
    alpha: 0.75 * phase(age, 1, 0.4),
    light: 0.4,
    angle: 0.4 * (luck - 0.5),
    behind: 0.22,
  }));
}
