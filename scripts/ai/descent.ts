// Stochastic gradient descent for `Network`, on samples that are kept sparse.
import { FINENESS, Network, sizeOf, type Shape } from '../../src/ai/network.ts';
import { seededRandom, shuffled } from '../../src/engine/index.ts';

export interface Sample {
  readonly places: Uint16Array;
  readonly values: Float32Array;
}

export function sparse(input: Float32Array): Sample {
  const found: number[] = [];
  for (let i = 0; i < input.length; i++) if (input[i] !== 0) found.push(i);
  const values = new Float32Array(found.length);
  for (let i = 0; i < found.length; i++) values[i] = input[found[i]];
  return { places: new Uint16Array(found), values };
}

/** Judges the sample just fed: it adds the slope of its loss to `slopes`, by output, and gives the loss. */
export type Loss<S> = (network: Network, sample: S, slopes: Float64Array) => number;

export interface Schedule {
  readonly epochs: number;
  /** It falls to 0 by the end. */
  readonly rate: number;
  /** The pull of each weight towards 0. */
  readonly decay: number;
}

function learn(
  network: Network,
  { places, values }: Sample,
  slopes: Float64Array,
  back: Float64Array,
  rate: number,
): void {
  const { weights, layer } = network;
  const { inputs, hidden, outputs } = network.shape;
  back.fill(0);
  for (let output = 0; output < outputs; output++) {
    const step = slopes[output] * rate;
    if (step === 0) continue;
    for (let j = 0, at = (inputs + output) * hidden; j < hidden; j++) {
      if (layer[j] === 0) continue;
      back[j] += step * weights[at + j];
      weights[at + j] -= step * layer[j];
    }
  }
  for (let i = 0; i < places.length; i++)
    for (let j = 0, at = places[i] * hidden; j < hidden; j++) weights[at + j] -= back[j] * values[i];
}

function feed(network: Network, { places, values }: Sample, input: Float32Array): void {
  for (let i = 0; i < places.length; i++) input[places[i]] = values[i];
  network.feed(input);
  for (const place of places) input[place] = 0;
}

export function meanLoss<S extends Sample>(network: Network, samples: readonly S[], loss: Loss<S>): number {
  const [input, slopes] = [new Float32Array(network.shape.inputs), new Float64Array(network.shape.outputs)];
  let sum = 0;
  for (const sample of samples) {
    feed(network, sample, input);
    sum += loss(network, sample, slopes);
  }
  return sum / samples.length;
}

const DECAY_EVERY = 256;

export function fit<S extends Sample>(
  shape: Shape,
  samples: readonly S[],
  loss: Loss<S>,
  schedule: Schedule,
): Network {
  const random = seededRandom(1);
  const weights = Float32Array.from({ length: sizeOf(shape) }, () => (random() - 0.5) * 0.2);
  const network = new Network(shape, weights);
  const input = new Float32Array(shape.inputs);
  const [slopes, back] = [new Float64Array(shape.outputs), new Float64Array(shape.hidden)];
  let done = 0;
  for (let epoch = 0; epoch < schedule.epochs; epoch++)
    for (const sample of shuffled(samples, random)) {
      const rate = schedule.rate * (1 - done++ / (schedule.epochs * samples.length));
      feed(network, sample, input);
      loss(network, sample, slopes.fill(0));
      learn(network, sample, slopes, back, rate);
      if (done % DECAY_EVERY > 0) continue;
      const kept = 1 - rate * schedule.decay * DECAY_EVERY;
      for (let i = 0; i < weights.length; i++) weights[i] *= kept;
    }
  return network;
}

/** The reverse of `unpack`. */
export function pack({ weights }: Pick<Network, 'weights'>): string {
  const bytes = Buffer.alloc(2 * weights.length);
  weights.forEach((weight, i) => bytes.writeInt16LE(Math.round(weight * FINENESS), 2 * i));
  return bytes.toString('base64');
}
