export interface Shape {
  readonly inputs: number;
  readonly hidden: number;
  readonly outputs: number;
}

/** Stored weights are 16-bit multiples of one over this. */
export const FINENESS = 2048;

export const sizeOf = ({ inputs, hidden, outputs }: Shape): number => (inputs + outputs) * hidden;

/** Reads weights from base64. */
export function unpack(text: string): Float32Array {
  const bytes = new DataView(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer);
  return Float32Array.from(
    { length: bytes.byteLength / 2 },
    (_, i) => bytes.getInt16(2 * i, true) / FINENESS,
  );
}

/** One hidden layer of rectifiers. It has no biases: each user keeps one input at 1. */
export class Network {
  readonly shape: Shape;
  /** A row of `hidden` numbers for each input, and then for each output. */
  readonly weights: Float32Array;
  readonly layer: Float64Array;

  constructor(shape: Shape, weights: Float32Array) {
    this.shape = shape;
    this.weights = weights;
    this.layer = new Float64Array(shape.hidden);
  }

  /** Most inputs are 0, and cost nothing. */
  feed(input: Float32Array): void {
    const { weights, layer } = this;
    const { inputs, hidden } = this.shape;
    layer.fill(0);
    for (let i = 0; i < inputs; i++) {
      const value = input[i];
      if (value !== 0) for (let j = 0, at = i * hidden; j < hidden; j++) layer[j] += value * weights[at + j];
    }
    for (let j = 0; j < hidden; j++) if (layer[j] < 0) layer[j] = 0;
  }

  /** For the input last fed. */
  output(index: number): number {
    const { weights, layer } = this;
    const { inputs, hidden } = this.shape;
    let sum = 0;
    for (let j = 0, at = (inputs + index) * hidden; j < hidden; j++) sum += layer[j] * weights[at + j];
    return sum;
  }
}

/** Hands out the places of a network's inputs, one group after another. */
export class Layout {
  size = 0;

  take(count: number): number {
    this.size += count;
    return this.size - count;
  }
}
