import { contours } from 'd3-contour';
import simplify from 'simplify-js';
import { PIXELS, SIZE, type Carving } from './carving.ts';
import { blurred } from './fields.ts';
import { MATERIAL_NAMES } from './materials.ts';

const KEYLINE = 15;
const SPECK = 260;
const VOID = MATERIAL_NAMES.indexOf('void') + 1;
const EYE = MATERIAL_NAMES.indexOf('eye') + 1;

/** Where a square field of ink passes one half, as one compact SVG path that fills alike under either rule. */
export function traceInk(ink: ArrayLike<number>, size: number, tolerance: number, speck = 0): string {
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
      const points = ring.slice(1).map(({ x, y }) => [Math.round(x), Math.round(y)]);
      const steps = points.slice(1).flatMap(([x, y], index) => [x - points[index][0], y - points[index][1]]);
      return `M${points[0].join(' ')}l${steps.join(' ').replaceAll(' -', '-')}z`;
    })
    .join('');
}

/** The figure in one ink, without its roundel. A gap runs round each piece where it covers an earlier one. */
export function outlineOf({ piece, material, devices, coat }: Carving): string {
  const around = Array.from({ length: 12 }, (_, index) => {
    const angle = (index * Math.PI) / 6;
    return [1, 0.5].map(
      (share) =>
        Math.round(Math.sin(angle) * KEYLINE * share) * SIZE + Math.round(Math.cos(angle) * KEYLINE * share),
    );
  }).flat();
  // Eyes, brows and mouths are painted, and a face would be blank without them.
  const isFeature = (at: number): boolean =>
    material[at] === EYE || (coat[at * 4 + 3] > 0.8 && coat[at * 4] < 96);
  const isInked = (own: number, at: number): boolean =>
    devices.has(own)
      ? material[at] === VOID
      : own > 0 &&
        material[at] !== VOID &&
        !isFeature(at) &&
        !around.some((offset) => piece[at + offset] > own && !devices.has(piece[at + offset]));
  const ink = Float32Array.from(piece, (own, at) => Number(isInked(own, at)));
  return traceInk(blurred(ink, SIZE, PIXELS), SIZE, 1.7, SPECK);
}
