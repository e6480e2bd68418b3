const FAR = 1e9;

/** Felzenszwalb and Huttenlocher's lower envelope of parabolas, along every row or every column. `carried` follows the nearest seed. */
function sweep(
  squared: Float32Array,
  carried: Float32Array,
  lines: number,
  lineStep: number,
  length: number,
  step: number,
): void {
  const [values, apexes] = [new Float32Array(length), new Int32Array(length)];
  const loads = new Float32Array(length);
  const starts = new Float32Array(length + 1);
  for (let line = 0; line < lines; line++) {
    const first = line * lineStep;
    let last = -1;
    for (let at = 0; at < length; at++) {
      const value = (values[at] = squared[first + at * step]);
      if (value >= FAR) continue;
      loads[at] = carried[first + at * step];
      let start = -FAR;
      for (; last >= 0; last--) {
        const apex = apexes[last];
        start = (value - values[apex] + at * at - apex * apex) / (2 * (at - apex));
        if (start > starts[last]) break;
      }
      apexes[++last] = at;
      starts[last] = last === 0 ? -FAR : start;
    }
    for (let at = 0, part = 0; last >= 0 && at < length; at++) {
      while (part < last && starts[part + 1] < at) part++;
      const apex = apexes[part];
      squared[first + at * step] = values[apex] + (at - apex) * (at - apex);
      carried[first + at * step] = loads[apex];
    }
  }
}

/** Pixels from the edge of what is painted in `rgba`: positive within it, and negative outside. */
export function signedDistances(rgba: Uint8ClampedArray, width: number, height: number): Float32Array {
  const field = new Float32Array(width * height);
  // How far within the outline the nearest seed lies.
  const offsets = new Float32Array(width * height);
  // Seeds are the pixels on the edge. One transform serves both sides, since coverage gives the sign.
  for (let at = 0; at < field.length; at++) {
    const alpha = rgba[at * 4 + 3];
    const hard = alpha === 255 || alpha === 0;
    const abrupt =
      hard &&
      ((at % width > 0 && rgba[at * 4 - 1] === 255 - alpha) ||
        (at >= width && rgba[(at - width) * 4 + 3] === 255 - alpha));
    field[at] = hard && !abrupt ? FAR : 0;
    offsets[at] = alpha / 255 - 0.5;
  }
  sweep(field, offsets, width, 1, height, width);
  sweep(field, offsets, height, width, width, 1);
  for (let at = 0; at < field.length; at++)
    field[at] = Math.sqrt(field[at]) * (rgba[at * 4 + 3] > 127 ? 1 : -1) + offsets[at];
  // Distances to whole pixels ripple along a slanted edge, which a highlight would show.
  const smooth = blurred(field, width, height, 1);
  for (let at = 0; at < field.length; at++) if (Math.abs(field[at]) >= 0.5) field[at] = smooth[at];
  return field;
}

/** A box blur, `radius` pixels each way. */
export function blurred(values: Float32Array, width: number, height: number, radius: number): Float32Array {
  const along = (from: Float32Array, lines: number, lineStep: number, length: number, step: number) => {
    const to = new Float32Array(from.length);
    for (let line = 0; line < lines; line++) {
      const first = line * lineStep;
      let sum = 0;
      for (let at = -radius; at <= radius; at++)
        sum += from[first + Math.min(Math.max(at, 0), length - 1) * step];
      for (let at = 0; at < length; at++) {
        to[first + at * step] = sum / (2 * radius + 1);
        sum += from[first + Math.min(at + radius + 1, length - 1) * step];
        sum -= from[first + Math.max(at - radius, 0) * step];
      }
    }
    return to;
  };
  return along(along(values, height, width, width, 1), width, 1, height, width);
}
