import { times, type Vec } from './space.ts';

/** Rows of numbers, or the same as text: `'x y z radius, x y z radius'`. */
export type Curve = string | readonly (readonly number[])[];
export type Knots = readonly (readonly number[])[];

export function knotsOf(curve: Curve, width = 4): Knots {
  if (typeof curve !== 'string') return curve;
  return curve.split(',').map((text) => {
    const knot = text.trim().split(/\s+/).map(Number);
    if (knot.length !== width || knot.some(Number.isNaN))
      throw new Error(`"${text}" is not ${width} numbers.`);
    return knot;
  });
}

export const pointOf = (knot: readonly number[]): Vec => [knot[0], knot[1], knot[2]];

/** The Catmull-Rom spline through the knots, at a share of its way. */
export function splineAt(knots: Knots, share: number): number[] {
  const span = Math.min(Math.floor(share * (knots.length - 1)), knots.length - 2);
  const t = share * (knots.length - 1) - span;
  return knots[span].map((b, axis) => {
    const c = knots[span + 1][axis];
    const [a, d] = [knots[span - 1]?.[axis] ?? 2 * b - c, knots[span + 2]?.[axis] ?? 2 * c - b];
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  });
}

export function sampled(curve: Curve, count: number): number[][] {
  const knots = knotsOf(curve);
  return times(count, (share) => splineAt(knots, share));
}

/** A closed outline, `'x y, x y!, x y'`, as a polygon. It curves through its points, and `!` marks a corner. */
export function polygonOf(outline: string): number[][] {
  const points = knotsOf(outline.replaceAll('!', ''), 2);
  const corners = outline.split(',').flatMap((text, index) => (text.includes('!') ? [index] : []));
  if (corners.length === 0) corners.push(0);
  return corners.flatMap((from, index) => {
    const to = corners[index + 1] ?? corners[0] + points.length;
    const run = times(to - from + 1, (_, step) => points[(from + step) % points.length]);
    return sampled(run, run.length > 2 ? run.length * 7 : 2).slice(0, -1);
  });
}
