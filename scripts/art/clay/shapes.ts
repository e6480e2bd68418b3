import { knotsOf, pointOf, polygonOf, sampled, type Curve } from './curves.ts';
import {
  clamp01,
  cross,
  frameOf,
  inverse,
  minus,
  norm,
  plus,
  unit,
  type Frame,
  type Pose,
  type Vec,
} from './space.ts';

/** About how far a point lies outside a surface. */
export type Field = (x: number, y: number, z: number) => number;
/** The plain union of some fields. They stay apart so that the renderer can drop the distant ones. */
export type Shape = readonly Field[];

export const posed = (shape: Shape, pose: Pose): Shape => framed(shape, frameOf(pose));

export function framed(shape: Shape, frame: Frame): Shape {
  const [[a, b, c], [d, e, f], [g, h, i], [u, v, w]] = inverse(frame);
  const size = Math.min(...frame.slice(0, 3).map((axis) => norm(...axis)));
  return shape.map(
    (field) => (x, y, z) =>
      size * field(a * x + d * y + g * z + u, b * x + e * y + h * z + v, c * x + f * y + i * z + w),
  );
}

/** A shape on the right, and its mirror image. */
export const both = (shape: Shape): Shape => shape.map((field) => (x, y, z) => field(Math.abs(x), y, z));

/** A shape at +z, repeated round the y axis. */
export function around(count: number, shape: Shape): Shape {
  const step = (2 * Math.PI) / count;
  return shape.map((field) => (x, y, z) => {
    const angle = Math.atan2(x, z);
    const [within, reach] = [angle - Math.round(angle / step) * step, norm(x, z)];
    return field(Math.sin(within) * reach, y, Math.cos(within) * reach);
  });
}

export function ball([cx, cy, cz]: Vec, radii: number | Vec): Shape {
  if (typeof radii === 'number') return [(x, y, z) => norm(x - cx, y - cy, z - cz) - radii];
  const [a, b, c] = radii.map((radius) => 1 / radius);
  return [
    (x, y, z) => {
      const u = (x - cx) * a,
        v = (y - cy) * b,
        w = (z - cz) * c;
      const reach = norm(u, v, w) + 1e-9;
      return (reach * (reach - 1)) / (norm(u * a, v * b, w * c) + 1e-9);
    },
  ];
}

export const box = ([cx, cy, cz]: Vec, [a, b, c]: Vec, round = 0.1): Shape => [
  (x, y, z) => {
    const u = Math.abs(x - cx) - a + round,
      v = Math.abs(y - cy) - b + round,
      w = Math.abs(z - cz) - c + round;
    return norm(Math.max(u, 0), Math.max(v, 0), Math.max(w, 0)) + Math.min(Math.max(u, v, w), 0) - round;
  },
];

/** All that lies on the side of a point to which `way` leads. */
export function beyond([cx, cy, cz]: Vec, way: Vec): Shape {
  const [a, b, c] = unit(way);
  return [(x, y, z) => (cx - x) * a + (cy - y) * b + (cz - z) * c];
}

export interface Section {
  /** Thickness as a share of width. */
  readonly flat?: number;
  /** The flat side faces away from this point. */
  readonly from?: Vec;
  /** How many grooves run along it. */
  readonly grooves?: number;
  /** Seeds fine, uneven fibres, which take the place of grooves. */
  readonly fibres?: number;
}

function segment(
  start: readonly number[],
  end: readonly number[],
  { flat = 1, from = [0, 0, -1e3], grooves = 0, fibres }: Section,
): Field {
  const [ax, ay, az, radius] = start;
  const run = minus(pointOf(end), pointOf(start));
  const [length, growth] = [norm(...run) + 1e-9, end[3] - radius];
  const taper = growth / Math.sqrt(Math.max(length ** 2 - growth ** 2, length ** 2 / 4));
  const [tx, ty, tz] = unit(plus(run, [1e-7, 0, 0]));
  const [sx, sy, sz] = unit(cross([tx, ty, tz], minus(pointOf(start), plus(from, [0.01, 0.02, 0]))));
  const [nx, ny, nz] = cross([sx, sy, sz], [tx, ty, tz]);
  return (px, py, pz) => {
    const x = px - ax,
      y = py - ay,
      z = pz - az;
    const ahead = x * tx + y * ty + z * tz;
    const side = x * sx + y * sy + z * sz;
    const out = (x * nx + y * ny + z * nz) / flat;
    const across = norm(side, out) + 1e-9;
    const share = clamp01((ahead + across * taper) / length);
    const width = Math.max(radius + growth * share, 0.02);
    const past = ahead - share * length;
    const reach = norm(side, out, past) + 1e-9;
    const distance = ((reach - width) * reach) / (norm(side, out / flat, past) + 1e-9);
    if (fibres !== undefined) {
      const at = side / across + fibres;
      return (
        distance +
        width * (0.04 * Math.sin(at * 6.1) + 0.02 * Math.sin(at * 14.3) + 0.009 * Math.sin(at * 29.7))
      );
    }
    if (!grooves) return distance;
    const phase = (side / across) * grooves * 0.5 + 0.3;
    const ridge = 2 * (phase - Math.floor(phase)) - 1;
    return distance + (ridge * ridge * width * 0.28) / grooves;
  };
}

/** Straight rods from knot to knot. */
export function rods(curve: Curve, section: Section = {}): Shape {
  const knots = knotsOf(curve);
  return knots.slice(1).map((knot, index) => segment(knots[index], knot, section));
}

/** A smooth strand through the knots. */
export function strand(curve: Curve, section: Section = {}): Shape {
  const knots = knotsOf(curve);
  return rods(knots.length > 2 ? sampled(knots, Math.min(knots.length * 6, 48)) : knots, section);
}

/** A ring about the y axis. */
export const hoop = (radius: number, thickness: number, height = 0): Shape => [
  (x, y, z) => norm(norm(x, z) - radius, y - height) - thickness,
];

/** The signed distance to an outline in a plane. */
export function outlined(outline: string): (x: number, y: number) => number {
  const points = polygonOf(outline);
  const [xs, ys] = [0, 1].map((axis) => Float64Array.from(points, (point) => point[axis]));
  return (x, y) => {
    let least = Infinity;
    let sign = 1;
    for (let at = 0, last = xs.length - 1; at < xs.length; last = at++) {
      const ex = xs[last] - xs[at],
        ey = ys[last] - ys[at],
        u = x - xs[at],
        v = y - ys[at];
      const share = clamp01((u * ex + v * ey) / (ex * ex + ey * ey + 1e-12));
      const dx = u - ex * share,
        dy = v - ey * share;
      least = Math.min(least, dx * dx + dy * dy);
      if (ys[at] > y !== ys[last] > y && u < (ex * v) / ey) sign = -sign;
    }
    return sign * Math.sqrt(least);
  };
}

/** An outline in the xy plane, ground to an edge over the width of `bevel`. */
export function plate(outline: string, thickness: number, bevel = thickness): Shape {
  const edge = outlined(outline);
  const slope = (0.8 * thickness) / bevel;
  return [
    (x, y, z) => {
      const out = edge(x, y);
      return Math.max(
        out,
        Math.abs(z) - thickness,
        (Math.abs(z) - 0.2 * thickness + out * slope) / norm(1, slope),
      );
    },
  ];
}

/** An outline in the xy plane, run through all depths. */
export const throughFront = (outline: string): Shape => [outlined(outline)];

/** An outline of `'z y'` points, run through from side to side. */
export function throughSide(outline: string): Shape {
  const edge = outlined(outline);
  return [(_, y, z) => edge(z, y)];
}

/** An outline of `'radius y'` points, turned about the y axis. Close it at a negative radius. */
export function lathe(outline: string, depth = 1): Shape {
  const edge = outlined(outline);
  return [(x, y, z) => edge(norm(x, z / depth), y)];
}
