import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { seededRandom } from '../../src/engine/index.ts';

// Pen drawings in hundredths of a square, standing on the origin.
const TUFT = 'M-3 0L-4.5 -4M0 0V-6M3 0L4.5 -4';
const REEDS = 'M-7 0H7M-4 2.5H4M-3 0L-5 -7M0 0V-10M3 0L5.5 -7';
const DOWN = 'M-16 0Q-6 -13 2 -10T16 0M4 -7L7 -1M8 -5L10 -1';
const SMIAL = 'M-18 0Q0 -30 18 0zM-5 -5a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M0 -5v.1M7 -13V-19H10V-11';
const HALL =
  'M-24 0Q-12 -12 -11 -12H11Q12 -12 24 0M-9 -12V-21L0 -31L9 -21V-12M-12 -18L4 -35M12 -18L-4 -35M-2 -12V-18H2V-12';
const CITY = 'M-22 0V-8H22V0zM-16 -8V-16H16V-8M-10 -16V-24H10V-16M-2 -24V-40L0 -46L2 -40V-24M-3 0V-4H3V0';
const DEAD_TREE = 'M0 0V-9L-5 -15M0 -7L5 -13L4 -17M-2.5 -12L-7 -11';

/** The mapmaker's pen: grass, reeds, hills and a few dwellings. */
export function sketches(context: SKRSContext2D): void {
  const random = seededRandom(1937);
  context.scale(0.01, 0.01);
  const draw = (path: string, x: number, z: number, width = 1.3): void => {
    context.save();
    context.translate(x * 100, z * 100);
    context.lineWidth = width;
    context.stroke(new Path2D(path));
    context.restore();
  };
  const scatter = (path: string, count: number, [left, right]: number[], [top, bottom]: number[]): void => {
    for (let mark = 0; mark < count; mark++)
      draw(path, left + (right - left) * ((mark + random()) / count), top + (bottom - top) * random());
  };
  scatter(TUFT, 90, [-3, 5], [0.4, 3.4]);
  scatter(REEDS, 46, [-5, 5], [-0.9, -0.1]);
  scatter(DEAD_TREE, 22, [-5, 5], [-1.6, -1.1]);
  for (const [x, z] of [
    [-1.3, 3.55],
    [-0.7, 3.3],
    [-0.45, 3.42],
    [0.35, 3.6],
    [0.45, 2.5],
    [2.6, 1.4],
    [2.4, 1.62],
    [3.5, 2.6],
    [-2.6, 1.5],
  ])
    draw(DOWN, x, z, 1.6);
  for (const [x, z] of [
    [-4.5, 4.5],
    [-3.35, 4.4],
    [-2.6, 4.75],
    [-4.55, 3.3],
  ])
    draw(SMIAL, x, z, 1.9);
  draw(HALL, -0.68, 2.72, 1.9);
  draw(CITY, 1.5, 4.55, 1.9);
}
