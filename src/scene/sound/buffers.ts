import { seededRandom } from '../../engine/index.ts';

/** Makes a buffer once for each context. Seeded, so that a sound's peak is the same on every visit. */
export function cachedBuffer(
  channels: number,
  seconds: number,
  fill: (samples: Float32Array, rate: number, random: () => number) => void,
): (context: BaseAudioContext) => AudioBuffer {
  const buffers = new WeakMap<BaseAudioContext, AudioBuffer>();
  return (context) => {
    let buffer = buffers.get(context);
    if (!buffer) {
      buffer = context.createBuffer(channels, Math.round(context.sampleRate * seconds), context.sampleRate);
      for (let channel = 0; channel < channels; channel++)
        fill(buffer.getChannelData(channel), context.sampleRate, seededRandom(channel + 1));
      buffers.set(context, buffer);
    }
    return buffer;
  };
}

export const NOISE_SECONDS = 5;

export const whiteNoise = cachedBuffer(1, NOISE_SECONDS, (samples, rate, random) => {
  // A higher rate spreads the same power over more hertz, which would thin every filtered sound.
  const level = Math.sqrt(rate / 48000);
  for (let at = 0; at < samples.length; at++) samples[at] = (random() * 2 - 1) * level;
});

/** A stone room with hangings: a few early echoes, then a tail of 1.3 s that darkens as it fades. */
export const roomEcho = cachedBuffer(2, 1.5, (samples, rate, random) => {
  let dull = 0;
  for (let at = Math.round(rate * 0.018); at < samples.length; at++) {
    const time = at / rate;
    const cutoff = 700 + 5500 * Math.exp(-time * 4);
    dull += (random() * 2 - 1 - dull) * (1 - Math.exp((-2 * Math.PI * cutoff) / rate));
    samples[at] = dull * Math.min(1, time / 0.05) * 1000 ** (-time / 1.3);
  }
  for (let wall = 0; wall < 7; wall++)
    samples[Math.round(rate * (0.009 + wall * 0.007 + random() * 0.006))] +=
      (wall % 2 ? -2 : 2) * 0.8 ** wall;
});
