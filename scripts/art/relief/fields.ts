/** A field is a number for each pixel, in rows of `width`. */

function boxBlur(from: Float32Array, to: Float32Array, width: number, radius: number): void {
  const height = from.length / width;
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let sum = from[row] * radius;
    for (let x = 0; x < radius; x++) sum += from[row + Math.min(x, width - 1)];
    for (let x = 0; x < width; x++) {
      sum += from[row + Math.min(x + radius, width - 1)];
      to[x * height + y] = sum / (2 * radius + 1);
      sum -= from[row + Math.max(x - radius, 0)];
    }
  }
}

/** Close to a Gaussian blur. Each pass transposes the field, so two of them blur both ways. */
export function blurred(field: Float32Array, width: number, radius: number): Float32Array {
  const [result, turned] = [field.slice(), new Float32Array(field.length)];
  const reach = Math.max(1, Math.round(radius));
  for (let pass = 0; pass < 2; pass++) {
    boxBlur(result, turned, width, reach);
    boxBlur(turned, result, field.length / width, reach);
  }
  return result;
}

/** How far inside a shape each pixel lies. `cover` runs from 0 to 1, and places the edge within a pixel. */
export function depthInside(cover: Float32Array, width: number): Float32Array {
  const depth = cover.map((share) => (share < 1 ? share : 1e4));
  const steps = [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
    [2, 1],
    [-2, 1],
    [1, 2],
    [-1, 2],
  ];
  const offsets = Int32Array.from(steps, ([x, y]) => y * width + x);
  const lengths = Float32Array.from(steps, ([x, y]) => Math.hypot(x, y));
  const margin = 2 * width + 2;
  for (const way of [1, -1])
    for (let count = margin; count < depth.length - margin; count++) {
      const at = way > 0 ? count : depth.length - 1 - count;
      let least = depth[at];
      if (least <= 1) continue;
      for (let step = 0; step < 8; step++)
        least = Math.min(least, depth[at - way * offsets[step]] + lengths[step]);
      depth[at] = least;
    }
  return depth.map((value) => (value < 1e4 ? value : 0));
}

export const clamp01 = (value: number): number => Math.min(Math.max(value, 0), 1);

export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp01((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}
