import { knotsOf, pointOf } from '../clay/curves.ts';
import type { Field } from '../clay/shapes.ts';
import { bell, minus, mix, norm, plus, smoothstep, unit, type Vec } from '../clay/space.ts';

/** How a skull departs from the canon, in centimetres. */
export interface Bones {
  readonly brow?: number;
  readonly cheekbones?: number;
  /** Negative for sunken cheeks. */
  readonly cheeks?: number;
  readonly jaw?: number;
  readonly chin?: number;
  /** Shortens and narrows the chin, as in a woman or a child. */
  readonly slight?: number;
  /** Fills out the flesh under the eyes and beside the nose. */
  readonly youth?: number;
  readonly muzzle?: number;
  /** How far the forehead slopes back. */
  readonly slope?: number;
  /** How far the mouth is open. */
  readonly gape?: number;
}

/** The right half of a head without nose, lids or lips. The eyes lie at y = 0, and the ears at z = 0. */
const LANDMARKS = [
  // The middle line, from the crown over the face and round to the back.
  '0 11.2 -0.5, 0 10.1 4.2, 0 7.2 7.7, 0 4.8 8.85, 0 3.1 9.15, 0 1.7 9.4, 0 0.4 8.8, 0 -2 8.7, 0 -4.8 9.3, 0 -6.1 9.55',
  '0 -7.1 9.4, 0 -8.5 8.9, 0 -10 9.4, 0 -11.1 8.75, 0 -11.5 7.2, 0 -10.8 4, 0 -9.8 0, 0 -7 -4.5, 0 -3 -7.6, 0 2.5 -9.6, 0 8 -7.2',
  // The vault and temple.
  '4 9.7 -0.5, 3.6 8.7 4.3, 3 6.4 7.4, 3 3.6 8.6, 5.2 4.6 6.2, 6.4 6.3 0.5, 7.3 3 -2, 6.5 2.3 3.2, 5.5 3 -7, 4 8 -5.5, 5 -3 -5, 6.9 -1 -0.5',
  // The brow, and the socket under it.
  '1.5 1.55 9.25, 3.2 1.8 8.85, 4.8 1.6 7.8, 5.75 1 6, 1.55 0.3 7.6, 3.1 0.75 7.85, 3.1 -0.2 7.15, 4.5 0.65 7.2, 4.9 -0.25 6.25, 1.6 -0.7 7.65, 3.1 -1.4 7.55',
  // The cheek.
  '5.8 -0.6 5.4, 4.9 -2.1 7, 6.3 -2 4.7, 6.85 -1.8 2, 3.3 -3 8, 1.7 -2.6 8.3, 1.8 -4.6 8.4, 3.5 -4.9 7.65, 5.15 -4.8 5.6, 6.2 -4.6 2',
  // Round the mouth, the chin and the jaw.
  '1.3 -6.2 9.2, 2.6 -6.9 8.05, 1.3 -7.5 9, 4.1 -7.1 6.4, 1.6 -8.7 8.35, 1.35 -10.1 8.95, 1.7 -11.15 7.8, 3 -9.3 7',
  '3.2 -10.4 5.6, 4.55 -9.3 3.2, 5.5 -7.8 0.8, 5.35 -7 3.6, 6 -4.5 -0.4, 2.4 -10.3 3, 3.8 -7.8 -1.5',
].flatMap((row) => knotsOf(row, 3).map(pointOf));

const CENTRE: Vec = [0, -1.5, 1];
const [COLUMNS, ROWS] = [200, 220];

function moved(
  point: Vec,
  {
    brow = 0,
    cheekbones = 0,
    cheeks = 0,
    jaw = 0,
    chin = 0,
    slight = 0,
    youth = 0,
    muzzle = 0,
    slope = 0,
    gape = 0,
  }: Bones,
): Vec {
  const [x, y, z] = point;
  const near = (centre: Vec, radius: number): number => bell(norm(...minus(point, centre)) / radius);
  const front = smoothstep(0, 7, z);
  const [bone, flesh] = [cheekbones * near([5.6, -2, 6], 2), cheeks * near([4.6, -5.4, 6.3], 2.7)];
  const dropped = gape * smoothstep(-6.2, -8.2, y) * smoothstep(-3, 7, z);
  return plus(point, [
    Math.min(x / 4, 1) *
      (0.75 * (bone + flesh) +
        (jaw - slight * 0.45) * bell((y + 9) / 3.6) -
        youth * 0.45 * smoothstep(4.5, 6.5, x) * bell((y + 3.5) / 4)),
    slight * (0.4 * smoothstep(-4, -6.5, y) + smoothstep(-7.5, -11, y) * (1 - 0.45 * front)) - dropped,
    youth * (0.4 * near([3, -2.8, 8], 2.8) + 0.3 * near([2.4, 5.5, 8], 3)) +
      0.7 * (bone + flesh) -
      0.3 * dropped +
      front *
        (brow * bell((y - 1.7) / 1.05) +
          chin * bell((y + 10.4) / 1.9) +
          muzzle * bell((y + 6.8) / 2.8) * bell(x / 4.2) -
          slope * smoothstep(2, 9, y)),
  ]);
}

/** Gaussian elimination of an augmented matrix. */
function solved(rows: number[][]): number[] {
  for (let at = 0; at < rows.length; at++) {
    const best = rows.reduce(
      (pick, row, index) => (index > at && Math.abs(row[at]) > Math.abs(rows[pick][at]) ? index : pick),
      at,
    );
    [rows[at], rows[best]] = [rows[best], rows[at]];
    for (const row of rows) {
      const factor = row === rows[at] ? 0 : row[at] / rows[at][at];
      for (let column = at; column < row.length; column++) row[column] -= factor * rows[at][column];
    }
  }
  return rows.map((row, at) => row[rows.length] / row[at]);
}

/** The fairest surface through the landmarks: a polyharmonic spline of the radius in each direction. */
export function skull(bones: Bones): Field {
  const points = LANDMARKS.map((point) => minus(moved(point, bones), CENTRE));
  const ways = points.map(unit);
  const pull = (a: Vec, b: Vec): number => {
    const right = norm(a[0] - b[0], a[1] - b[1], a[2] - b[2]),
      left = norm(a[0] + b[0], a[1] - b[1], a[2] - b[2]);
    return right * right * right + left * left * left;
  };
  const weights = solved(
    ways.map((way, at) => [...ways.map((other) => pull(way, other)), norm(...points[at]) - 10]),
  );
  const radii = new Float32Array((COLUMNS + 2) * (ROWS + 2)).map((_, at) => {
    const [round, down] = [
      ((at % (COLUMNS + 2)) * Math.PI) / COLUMNS,
      (Math.floor(at / (COLUMNS + 2)) * Math.PI) / ROWS,
    ];
    const way: Vec = [Math.sin(round) * Math.sin(down), Math.cos(down), Math.cos(round) * Math.sin(down)];
    return ways.reduce((sum, other, index) => sum + weights[index] * pull(way, other), 10);
  });
  return (x, py, pz) => {
    const y = py - CENTRE[1],
      z = pz - CENTRE[2];
    const reach = norm(x, y, z) + 1e-9;
    const u = (Math.atan2(Math.abs(x), z) / Math.PI) * COLUMNS,
      v = (Math.acos(y / reach) / Math.PI) * ROWS;
    const at = Math.floor(v) * (COLUMNS + 2) + Math.floor(u);
    const below = at + COLUMNS + 2;
    return (
      0.85 *
      (reach - mix(mix(radii[at], radii[at + 1], u % 1), mix(radii[below], radii[below + 1], u % 1), v % 1))
    );
  };
}
