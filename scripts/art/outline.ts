import { contours } from 'd3-contour';
import simplify from 'simplify-js';
import { blurred } from './clay/blur.ts';
import { STUFF_NAMES } from './clay/stuffs.ts';
import type { Medallion } from './medallion.ts';

const SPECK = 640;
/** A gap runs where something stands this many pixels in front, within this many to the side. */
const [STEP, KEYLINE] = [30, 8];
const DARKS = [STUFF_NAMES.indexOf('void'), STUFF_NAMES.indexOf('hollow')];

/** Where a square field of ink passes one half, as one compact SVG path that fills alike under either rule. */
export function traceInk(ink: ArrayLike<number>, size: number, tolerance: number, speck = 0): string {
  // A coarse tracing gains nothing from fine numbers, and packs better without them.
  const grid = Math.max(Math.floor(tolerance), 1);
  const rings = contours().size([size, size]).contour(Array.from(ink), 0.5).coordinates.flat();
  const areaOf = (ring: number[][]): number =>
    Math.abs(ring.slice(1).reduce((sum, [x, y], index) => sum + x * ring[index][1] - y * ring[index][0], 0)) /
    2;
  return rings
    .filter((ring) => areaOf(ring) > speck)
    .map((ring) =>
      simplify(
        ring.map(([x, y]) => ({ x: (x * 512) / size, y: (y * 512) / size })),
        tolerance,
        true,
      ),
    )
    .filter((ring) => ring.length > 3)
    .map((ring) => {
      const points = ring
        .slice(1)
        .map(({ x, y }) => [Math.round(x / grid) * grid, Math.round(y / grid) * grid]);
      const steps = points.slice(1).flatMap(([x, y], index) => [x - points[index][0], y - points[index][1]]);
      return `M${points[0].join(' ')}l${steps.join(' ').replaceAll(' -', '-')}z`;
    })
    .join('');
}

/** The figure in one ink, without its niche. A gap parts each stuff from the next, and each form from one in front. */
export function outlineOf({ figure: { size, depth, stuff }, shown }: Medallion, isCrest: boolean): string {
  const slant = Math.round(KEYLINE * 0.7);
  const around = [KEYLINE, KEYLINE * size, slant * (size + 1), slant * (size - 1)].flatMap((offset) => [
    offset,
    -offset,
  ]);
  const isParted = (at: number, other: number): boolean =>
    shown[other] > 0 &&
    (isCrest
      ? STUFF_NAMES[stuff[at]] === 'black'
      : depth[other] > depth[at] + (stuff[other] === stuff[at] ? STEP : 0));
  const ink = shown.map((own, at) =>
    Number(own > 0 && !DARKS.includes(stuff[at]) && !around.some((offset) => isParted(at, at + offset))),
  );
  return traceInk(blurred(ink, size, 2), size, 2.7, SPECK);
}
