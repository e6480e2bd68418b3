/** The inputs of a layer that are not 0. Each names a row of weights. */
export class Bag {
  readonly rows: number[] = [];
  readonly values: number[] = [];

  add(row: number, value: number = 1): this {
    if (value === 0) return this;
    this.rows.push(row);
    this.values.push(value);
    return this;
  }

  /** Shares a figure between its two nearest rows, of those from `-reach` to `reach`. */
  spread(first: number, figure: number, reach: number): this {
    const place = reach + clamp(figure, 0.001 - reach, reach - 0.001);
    const low = Math.floor(place);
    return this.add(first + low, 1 - (place - low)).add(first + low + 1, place - low);
  }

  include(other: Bag, share: number = 1): this {
    other.rows.forEach((row, i) => this.add(row, share * other.values[i]));
    return this;
  }
}

export const clamp = (figure: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, figure));

/** Sorts a whole number into a band: 0 below the first edge, 1 from there to the second, and so on. */
export function bands(...edges: number[]): (figure: number) => number {
  const last = edges[edges.length - 1];
  const band = Uint8Array.from({ length: last + 1 }, (_, n) => edges.filter((edge) => n >= edge).length);
  return (figure) => band[Math.min(last, figure)];
}
