import type { Bag } from '../../../src/ai/policy/bag.ts';
import { CELLS, Circuit, type Layer, type Matrix } from '../../../src/ai/policy/circuit.ts';

/** A circuit that remembers its sums, so as to tell how each weight bears on the outputs. */
export class Tape extends Circuit {
  /** By weight. It gathers over many positions, until the optimiser takes it. */
  readonly gradient = new Float32Array(this.weights.length);
  private readonly slopes = new Float32Array(CELLS);
  private undo: (() => void)[] = [];

  override clear(): void {
    this.slopes.fill(0, 0, this.used);
    this.undo = [];
    super.clear();
  }

  override add(to: Layer, from: Layer, width: number, factor: number = 1): Layer {
    const { slopes } = this;
    this.record(to, width, () => {
      for (let i = 0; i < width; i++) slopes[from + i] += factor * slopes[to + i];
    });
    return super.add(to, from, width, factor);
  }

  override addRows(to: Layer, matrix: Matrix, bag: Bag): Layer {
    const { at, width } = matrix;
    this.record(to, width, () =>
      bag.rows.forEach((row, i) => this.credit(at + row * width, to, width, bag.values[i])),
    );
    return super.addRows(to, matrix, bag);
  }

  /** `from` must be made of rectifiers, since a cell at 0 is passed over. */
  override addProduct(to: Layer, matrix: Matrix, from: Layer): Layer {
    const { cells, slopes, weights } = this;
    const { at, rows, width } = matrix;
    this.record(to, width, () => {
      for (let i = 0; i < rows; i++) {
        if (cells[from + i] === 0) continue;
        let slope = 0;
        for (let j = 0; j < width; j++) slope += slopes[to + j] * weights[at + i * width + j];
        slopes[from + i] += slope;
        this.credit(at + i * width, to, width, cells[from + i]);
      }
    });
    return super.addProduct(to, matrix, from);
  }

  override rectify(layer: Layer, width: number): Layer {
    this.record(layer, width, () => {
      for (let i = layer; i < layer + width; i++) if (this.cells[i] === 0) this.slopes[i] = 0;
    });
    return super.rectify(layer, width);
  }

  /** Adds to the gradient, given how much each output should rise. */
  rewind(outputs: readonly Layer[], wishes: readonly number[]): void {
    outputs.forEach((output, i) => (this.slopes[output] = wishes[i]));
    for (const undo of this.undo.toReversed()) undo();
  }

  private record(to: Layer, width: number, undo: () => void): void {
    this.undo.push(() => {
      for (let i = to; i < to + width; i++) if (this.slopes[i] !== 0) return undo();
    });
  }

  private credit(at: number, layer: Layer, width: number, input: number): void {
    const { gradient, slopes } = this;
    for (let i = 0; i < width; i++) gradient[at + i] += input * slopes[layer + i];
  }
}
