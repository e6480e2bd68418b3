import { Vector3 } from 'three';
import { LEDGE, type Point } from '../../src/scene/scenery/landmarks.ts';
import { EMBER } from './gates.ts';
import { around, hull, prism, times, type Piece } from './masonry.ts';
import { hash, lerp, mix, noise, rgb } from './maths.ts';

export const BASALT = rgb(0x3e3c3f);
const TRODDEN = rgb(0x655d58);

/** Numbers from 0 to 1 that are always the same for one place. */
const luckAt =
  ([x, y, z]: Point) =>
  (salt: number): number =>
    hash(x * 977 + y * 313 + salt * 131, z * 991 + salt);

/** A broken lump of rock around `at`. */
export function boulder(at: Point, [width, height, depth]: Point): Piece {
  const luck = luckAt(at);
  const corners = times(14, (corner) =>
    new Vector3()
      .setFromSphericalCoords(
        0.42 + 0.2 * luck(corner),
        Math.acos(1 - (corner + 0.5) / 7),
        corner * 2.4 + 6 * luck(20),
      )
      .multiply(new Vector3(width, height, depth))
      .add(new Vector3(...at)),
  );
  return { shape: hull(corners), colour: BASALT };
}

/** An oblong whose corners have crumbled. */
const outline = (at: Point, width: number, depth: number, salt: number): Vector3[] =>
  around(10, (angle, corner) => {
    const reach = 0.5 + 0.07 * luckAt(at)(corner + 10 * salt);
    const [x, z] = [Math.sin(angle), Math.cos(angle)].map(
      (part) => Math.sign(part) * Math.sqrt(Math.abs(part)) * reach,
    );
    return new Vector3(at[0] + x * width, at[1], at[2] + z * depth);
  });

/** The part of a loop that is nearer to `own` than to `other`, less half a joint. */
function nearerPart(loop: readonly Vector3[], own: Vector3, other: Vector3): Vector3[] {
  const way = other.clone().sub(own).normalize();
  const beyond = (point: Vector3): number =>
    point.clone().sub(own).dot(way) - own.distanceTo(other) / 2 + 0.005;
  return loop.flatMap((from, index) => {
    const to = loop[(index + 1) % loop.length];
    const [a, b] = [beyond(from), beyond(to)];
    return [...(a < 0 ? [from] : []), ...(a * b < 0 ? [from.clone().lerp(to, a / (a - b))] : [])];
  });
}

const lowered = (loop: readonly Vector3[], by: number): Vector3[] =>
  loop.map((point) => point.clone().setY(point.y - by));

/** A slab with its top at `at`, split into so many stones across and along, each sunk and worn in its own way. */
export function brokenSlab(at: Point, width: number, depth: number, across: number, along: number): Piece[] {
  const luck = luckAt(at);
  const middles = times(across * along, (stone) => {
    const [u, v] = [
      (stone % across) + lerp(0.1, 0.9, luck(stone)),
      Math.floor(stone / across) + lerp(0.15, 0.85, luck(stone + 40)),
    ];
    return new Vector3(at[0] + (u / across - 0.5) * width, at[1], at[2] + (v / along - 0.5) * depth);
  });
  return middles.map((own, stone) => {
    const whole = outline(at, width, depth * lerp(0.94, 1.14, luck(stone + 60)), stone);
    const top = middles.reduce((loop, other) => (other === own ? loop : nearerPart(loop, own, other)), whole);
    return {
      shape: prism(
        lowered(top, lerp(0.09, 0.17, luck(stone + 80))),
        lowered(top, 0.008 * luck(stone + 90)),
        0.014,
      ),
      colour: mix(TRODDEN, BASALT, 0.7 * luck(stone + 70)),
    };
  });
}

/** A ledge of split flags on a bed of embers, which show in the joints. Rough rock bears its outer edge. */
export function wornLedge(at: Point): Piece[] {
  const [x, y, z] = at;
  const luck = luckAt(at);
  const bed = outline([x, y - 0.022, z], LEDGE.width - 0.1, LEDGE.depth - 0.12, 0);
  return [
    ...brokenSlab(at, LEDGE.width + 0.04, LEDGE.depth, 4, 2),
    {
      shape: prism(lowered(bed, 0.05), bed),
      colour: EMBER,
      glow: (point) => 0.42 + 0.25 * noise(point.x * 3, point.z * 3),
    },
    ...times(6, (rock) =>
      boulder(
        [x + (rock - 2.5) * 0.2, y - lerp(0.17, 0.25, luck(rock)), z + lerp(0.18, 0.27, luck(rock + 9))],
        [lerp(0.24, 0.38, luck(rock + 19)), 0.3, 0.26],
      ),
    ),
  ];
}

/** Fallen rock along a ledge's inner edge, which joins it to the mountain. */
export const scree = ([x, y, z]: Point): Piece[] =>
  times(7, (rock) => {
    const size = lerp(0.1, 0.3, luckAt([x, y, z])(rock + 30) ** 1.5);
    return boulder(
      [x + (rock - 3) * 0.17, y + 0.1 * size, z - 0.22 - 0.45 * size],
      [1.2 * size, 1.2 * size, size],
    );
  });
