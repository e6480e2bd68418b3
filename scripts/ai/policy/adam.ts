import type { Tape } from './tape.ts';

const [MOMENTUM, MEMORY] = [0.9, 0.997];
const WARM_UP = 30;
const DECAY = 0.01;
/** The share of the usual gradient below which a weight moves more slowly, or rare inputs would learn noise. */
const FLOOR = 0.3;

/** Moves a tape's weights up its gradient. */
export class Adam {
  private readonly tape: Tape;
  private readonly rate: number;
  private readonly mean: Float32Array;
  private readonly square: Float32Array;
  private steps = 0;

  constructor(tape: Tape, rate: number) {
    this.tape = tape;
    this.rate = rate;
    this.mean = new Float32Array(tape.weights.length);
    this.square = new Float32Array(tape.weights.length);
  }

  step(): void {
    const { mean, square } = this;
    const { weights, gradient } = this.tape;
    const rate = this.rate * Math.min(1, ++this.steps / WARM_UP);
    gradient.forEach((slope, i) => {
      mean[i] += (1 - MOMENTUM) * (slope - mean[i]);
      square[i] += (1 - MEMORY) * (slope * slope - square[i]);
    });
    const seen = 1 - MEMORY ** this.steps;
    const sizes = square.map((sum) => Math.sqrt(sum / seen));
    const floor = 1e-9 + (FLOOR * sizes.reduce((sum, size) => sum + size)) / sizes.length;
    sizes.forEach((size, i) => (weights[i] += rate * (mean[i] / (size + floor) - DECAY * weights[i])));
    gradient.fill(0);
  }
}
