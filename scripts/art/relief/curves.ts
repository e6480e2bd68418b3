export type Point = readonly [x: number, y: number];

/**
 * A smooth line through points. As text it is `x y, x y!, …`, where `!` marks a corner. A list of points is
 * joined by straight lines.
 */
export type Curve = string | readonly Point[];

const STEP = 3;

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const mix = (a: number, b: number, share: number): number => a + (b - a) * share;
export const between = (a: Point, b: Point, share: number): Point => [
  mix(a[0], b[0], share),
  mix(a[1], b[1], share),
];
export const times = <T>(count: number, make: (share: number, index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(count > 1 ? index / (count - 1) : 0.5, index));

/** The point `reach` from (x, y), at `degrees` clockwise from straight up. */
export const polar = (x: number, y: number, reach: number, degrees: number): Point => [
  x + Math.sin((degrees * Math.PI) / 180) * reach,
  y - Math.cos((degrees * Math.PI) / 180) * reach,
];

function knotsOf(text: string): { readonly at: Point; readonly corner: boolean }[] {
  return text.split(',').map((knot) => {
    const [, x, y, corner] = /^\s*(-?[\d.]+) (-?[\d.]+)(!?)\s*$/.exec(knot) ?? [];
    if (x === undefined) throw new Error(`"${knot}" is not a point, in the curve "${text}".`);
    return { at: [Number(x), Number(y)], corner: corner === '!' };
  });
}

export function pointsOf(curve: Curve, closed: boolean): readonly Point[] {
  if (typeof curve !== 'string') return curve;
  const knots = knotsOf(curve);
  const knot = (index: number): (typeof knots)[number] => knots[(index + knots.length) % knots.length];
  const heading = (from: Point, to: Point): Point => {
    const length = distance(from, to) || 1;
    return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  };
  const tangent = (index: number, chord: Point): Point => {
    const { at, corner } = knot(index);
    if (corner || (!closed && (index === 0 || index === knots.length - 1))) return chord;
    const [before, after] = [heading(knot(index - 1).at, at), heading(at, knot(index + 1).at)];
    return heading([0, 0], [before[0] + after[0], before[1] + after[1]]);
  };
  const points: Point[] = [];
  for (let index = 0; index < knots.length - (closed ? 0 : 1); index++) {
    const [from, to] = [knot(index).at, knot(index + 1).at];
    const [length, chord] = [distance(from, to), heading(from, to)];
    const [out, into] = [tangent(index, chord), tangent(index + 1, chord)];
    const steps = Math.max(2, Math.ceil(length / STEP));
    for (let step = 0; step < steps; step++) {
      const t = step / steps;
      const along = (axis: 0 | 1): number =>
        mix(from[axis], to[axis], t * t * (3 - 2 * t)) +
        length * t * (1 - t) * (out[axis] * (1 - t) - into[axis] * t);
      points.push([along(0), along(1)]);
    }
  }
  return closed ? points : [...points, knot(-1).at];
}

export const lengthOf = (points: readonly Point[]): number =>
  points.slice(1).reduce((sum, point, index) => sum + distance(points[index], point), 0);

/** `count` points at equal distances along an open curve. */
export function spaced(curve: Curve, count: number): Point[] {
  const points = pointsOf(curve, false);
  const total = lengthOf(points);
  let [index, passed] = [0, 0];
  return times(count, (share) => {
    const stride = (): number => distance(points[index], points[index + 1]);
    while (index < points.length - 2 && passed + stride() < share * total)
      [passed, index] = [passed + stride(), index + 1];
    return between(points[index], points[index + 1], (share * total - passed) / (stride() || 1));
  });
}

/** Straight lines through the points of a text. */
export const polygon = (text: string): Point[] => knotsOf(text).map(({ at }) => at);

export const oval = (x: number, y: number, rx: number, ry = rx): Point[] =>
  times(97, (turn) => [x + Math.sin(turn * 2 * Math.PI) * rx, y - Math.cos(turn * 2 * Math.PI) * ry]);

export const box = (left: number, top: number, right: number, bottom: number): Point[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export const star = (x: number, y: number, radius: number, points = 4, waist = 0.34): Point[] =>
  times(points * 2, (_, index) => polar(x, y, radius * (index % 2 ? waist : 1), (index * 180) / points));

/** An outline and its mirror image about the middle of the box. */
export function symmetric(half: Curve): Point[] {
  const points = pointsOf(half, false);
  return [...points, ...points.map(([x, y]): Point => [512 - x, y]).reverse()];
}

/** A pointed leaf or feather around a stem. */
export function leafShape(stem: Curve, width: number): Point[] {
  const points = spaced(stem, 24);
  const side = (sign: number): Point[] =>
    points.map(([x, y], index) => {
      const [from, to] = [points[Math.max(index - 1, 0)], points[Math.min(index + 1, 23)]];
      const reach = (sign * width * Math.sin(Math.PI * (index / 23) ** 0.8)) / 2 / distance(from, to);
      return [x + (to[1] - from[1]) * reach, y - (to[0] - from[0]) * reach];
    });
  return [...side(1), ...side(-1).reverse()];
}

export function encloses(outline: readonly Point[], [x, y]: Point): boolean {
  let inside = false;
  outline.forEach(([ax, ay], index) => {
    const [bx, by] = outline[(index + 1) % outline.length];
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
  });
  return inside;
}
