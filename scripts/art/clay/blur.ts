/** A picture here is a number for each pixel, in rows of `width`. */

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

/** Close to a Gaussian blur. Each pass transposes the picture, so two of them blur both ways. */
export function blurred(picture: Float32Array, width: number, radius: number): Float32Array {
  const [result, turned] = [picture.slice(), new Float32Array(picture.length)];
  const reach = Math.max(1, Math.round(radius));
  for (let pass = 0; pass < 2; pass++) {
    boxBlur(result, turned, width, reach);
    boxBlur(turned, result, picture.length / width, reach);
  }
  return result;
}
