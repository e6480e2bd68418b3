import type { Layout } from '../network.ts';
import type { Bag } from './bag.ts';

/** A block of a network's weights, row after row. */
export interface Matrix {
  readonly at: number;
  readonly rows: number;
  readonly width: number;
}

export const matrixIn = (layout: Layout, rows: number, width: number): Matrix => ({
  at: layout.take(rows * width),
  rows,
  width,
});

/** Gives each group of inputs its first row, in the order written. */
export const rowsIn = <Name extends string>(
  layout: Layout,
  sizes: Record<Name, number>,
): Record<Name, number> =>
  Object.fromEntries(
    Object.entries<number>(sizes).map(([name, size]) => [name, layout.take(size)]),
  ) as Record<Name, number>;

/** Where a layer's figures start among a circuit's cells. */
export type Layer = number;

/** More than any position needs. */
export const CELLS = 1 << 17;

/** The sums of which a network is made. Training extends it, to run them backwards. */
export class Circuit {
  readonly weights: Float32Array;
  readonly cells = new Float32Array(CELLS);
  protected used = 0;

  constructor(weights: Float32Array) {
    this.weights = weights;
  }

  clear(): void {
    this.cells.fill(0, 0, this.used);
    this.used = 0;
  }

  layer(width: number): Layer {
    this.used += width;
    return this.used - width;
  }

  /** This and the next two add to `to`, and give it back. */
  add(to: Layer, from: Layer, width: number, factor: number = 1): Layer {
    const { cells } = this;
    for (let i = 0; i < width; i++) cells[to + i] += factor * cells[from + i];
    return to;
  }

  addRows(to: Layer, { at, width }: Matrix, { rows, values }: Bag): Layer {
    for (let i = 0; i < rows.length; i++) this.addRow(to, at + rows[i] * width, width, values[i]);
    return to;
  }

  addProduct(to: Layer, { at, rows, width }: Matrix, from: Layer): Layer {
    const { cells } = this;
    for (let i = 0; i < rows; i++)
      if (cells[from + i] !== 0) this.addRow(to, at + i * width, width, cells[from + i]);
    return to;
  }

  rectify(layer: Layer, width: number): Layer {
    const { cells } = this;
    for (let i = layer; i < layer + width; i++) if (cells[i] < 0) cells[i] = 0;
    return layer;
  }

  copy(from: Layer, width: number): Layer {
    return this.add(this.layer(width), from, width);
  }

  rows(matrix: Matrix, bag: Bag): Layer {
    return this.addRows(this.layer(matrix.width), matrix, bag);
  }

  product(matrix: Matrix, from: Layer): Layer {
    return this.addProduct(this.layer(matrix.width), matrix, from);
  }

  private addRow(to: Layer, at: number, width: number, factor: number): void {
    const { cells, weights } = this;
    for (let i = 0; i < width; i++) cells[to + i] += factor * weights[at + i];
  }
}
