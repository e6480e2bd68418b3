import { ADD, applied, CUT, distanceOf, EMBOSS, KEEP, STAIN, type Piece, type Step } from './clay.ts';
import { inverse, mix, nested, norm, smoothstep, type Frame } from './space.ts';
import { STUFF_NAMES } from './stuffs.ts';

export const FAR = -1e4;

/** What an orthographic camera sees first at each pixel. Depths are in pixels, and grow towards it. */
export interface Survey {
  readonly size: number;
  readonly depth: Float32Array;
  /** Three numbers a pixel, +y up. */
  readonly normal: Float32Array;
  readonly stuff: Uint8Array;
  /** Three factors a pixel for the stuff's colour. */
  readonly tint: Float32Array;
  /** Which piece, counted from 1. */
  readonly piece: Uint16Array;
}

const [ROOT, LEAF] = [128, 4];
/** Our fields are not exact distances, and may change this much faster. */
const STEEPEST = 1.45;

/** The steps that can shape the surface within `reach` of a point, or null if none of it lies there. */
function pruned(
  steps: readonly Step[],
  x: number,
  y: number,
  z: number,
  reach: number,
  slack: number,
): Step[] | null {
  const kept: Step[] = [];
  const values: number[] = [];
  let distance = 1e3;
  let doubt = 0;
  for (let at = 0; at < steps.length;) {
    const step = steps[at];
    const { does, blend, stroke } = step;
    const first = at;
    let value = Infinity;
    for (; at < steps.length && steps[at].stroke === stroke; at++)
      value = Math.min(value, (values[at - first] = steps[at].field(x, y, z)));
    let limit = value + 2 * reach;
    if (does === ADD) limit = Math.min(limit, distance + doubt + blend + 2 * reach, reach + blend + slack);
    else if (does === CUT) limit = Math.min(limit, doubt - distance + blend + 2 * reach);
    else if (does === STAIN) limit = reach + blend;
    else if (does === KEEP && value + blend + doubt + 2 * reach < distance) continue;
    for (let each = first; each < at; each++) if (values[each - first] <= limit) kept.push(steps[each]);
    if (does === EMBOSS) doubt += blend;
    else distance = applied(step, distance, value);
  }
  return Math.abs(distance) > reach + doubt ? null : kept;
}

/**
 * Looks at the pieces through `camera`, a frame whose square from -50 to 50 fills the picture. An octree is
 * walked from front to back, and each cell keeps only the steps that matter in it.
 */
export function survey(pieces: readonly Piece[], camera: Frame, size: number): Survey {
  const depth = new Float32Array(size * size).fill(FAR);
  const normal = new Float32Array(size * size * 3);
  const tint = new Float32Array(size * size * 3);
  const [stuff, owner] = [new Uint8Array(size * size), new Uint16Array(size * size)];
  const pixel = 100 / size;
  const screen = nested(camera, [
    [pixel, 0, 0],
    [0, -pixel, 0],
    [0, 0, pixel],
    [-50, 50, 0],
  ]);

  function isHidden(left: number, top: number, front: number, span: number): boolean {
    for (let y = top; y < top + span; y++)
      for (let at = y * size + left, end = at + span; at < end; at++) if (depth[at] < front) return false;
    return true;
  }

  pieces.forEach((piece, index) => {
    const toPiece = nested(inverse(piece.frame), screen);
    const [[a, b, c], [d, e, f], [g, h, i], [u, v, w]] = toPiece;
    const scale = Math.max(norm(a, b, c), norm(d, e, f), norm(g, h, i));
    const slack = Math.max(0, ...piece.steps.map(({ does, blend }) => (does === STAIN ? 0 : blend))) * 1.3;

    function march(steps: readonly Step[], column: number, row: number, front: number): void {
      const at = row * size + column;
      if (depth[at] >= front) return;
      const x = a * (column + 0.5) + d * (row + 0.5) + u;
      const y = b * (column + 0.5) + e * (row + 0.5) + v;
      const z = c * (column + 0.5) + f * (row + 0.5) + w;
      const back = front - LEAF;
      let near = front;
      let outside = distanceOf(steps, x + g * near, y + h * near, z + i * near);
      while (outside > 0) {
        const stride = outside / (scale * STEEPEST);
        if (near - stride < back || near <= back) return;
        const far = Math.max(near - Math.max(stride * STEEPEST, 1.4), back);
        const next = distanceOf(steps, x + g * far, y + h * far, z + i * far);
        near = next > 0 ? far : near + ((far - near) * outside) / (outside - next);
        outside = next;
      }
      if (near <= depth[at]) return;
      const px = x + g * near,
        py = y + h * near,
        pz = z + i * near;
      const here = distanceOf(steps, px, py, pz);
      const right = distanceOf(steps, px + a * 0.3, py + b * 0.3, pz + c * 0.3) - here;
      const up = distanceOf(steps, px - d * 0.3, py - e * 0.3, pz - f * 0.3) - here;
      const out = distanceOf(steps, px + g * 0.3, py + h * 0.3, pz + i * 0.3) - here;
      const length = norm(right, up, out) + 1e-12;
      normal[at * 3] = right / length;
      normal[at * 3 + 1] = up / length;
      normal[at * 3 + 2] = out / length;
      let name = piece.stuff;
      tint.fill(1, at * 3, at * 3 + 3);
      for (const { stuff: laid, field, blend } of steps) {
        if (!laid) continue;
        const out = field(px, py, pz);
        if (typeof laid !== 'string')
          laid.forEach(
            (part, channel) => (tint[at * 3 + channel] *= mix(part, 1, smoothstep(-blend, blend, out))),
          );
        else if (out < 0) name = laid;
      }
      depth[at] = near;
      stuff[at] = STUFF_NAMES.indexOf(name);
      owner[at] = index + 1;
    }

    function visit(steps: readonly Step[], left: number, top: number, front: number, span: number): void {
      if (isHidden(left, top, front, span)) return;
      const half = span / 2;
      const x = left + half,
        y = top + half,
        z = front - half;
      const kept = pruned(
        steps,
        a * x + d * y + g * z + u,
        b * x + e * y + h * z + v,
        c * x + f * y + i * z + w,
        span * 0.87 * scale * STEEPEST,
        slack,
      );
      if (!kept) return;
      if (span === LEAF)
        for (let at = 0; at < LEAF * LEAF; at++)
          march(kept, left + (at % LEAF), top + Math.floor(at / LEAF), front);
      else
        for (let child = 0; child < 8; child++)
          visit(
            kept,
            left + (child & 1) * half,
            top + ((child >> 1) & 1) * half,
            front - (child >> 2) * half,
            half,
          );
    }

    for (let front = size; front > -size; front -= ROOT)
      for (let top = 0; top < size; top += ROOT)
        for (let left = 0; left < size; left += ROOT) visit(piece.steps, left, top, front, ROOT);
  });
  return { size, depth, normal, stuff, tint, piece: owner };
}
