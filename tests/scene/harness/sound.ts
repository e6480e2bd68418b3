import { POWER_MOTIONS } from '../../../src/scene/motion/powers/index.ts';
import { Mixer } from '../../../src/scene/sound/mixer.ts';
import { RECIPES } from '../../../src/scene/sound/recipes.ts';
import { Room } from '../../../src/scene/sound/room.ts';
import type { Recipe } from '../../../src/scene/sound/take.ts';

export * from '../../../src/scene/sound/sounds.ts';
export { Room };

const RATE = 32000;

export const recipes: Record<string, Recipe> = { ...RECIPES };
for (const [power, { sound }] of Object.entries(POWER_MOTIONS))
  if (typeof sound === 'function') recipes[`power ${power}`] = sound;

/** What leaves the mixer, in stereo. */
export function render(seconds: number, play: (mixer: Mixer) => void): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  play(new Mixer(context));
  return context.startRendering();
}

const channelsOf = (buffer: AudioBuffer): Float32Array[] => [0, 1].map((side) => buffer.getChannelData(side));

/** In decibels below full scale. */
export function peak(buffer: AudioBuffer, from = 0, to = buffer.duration, sides = [0, 1]): number {
  const parts = sides.map((side) => buffer.getChannelData(side).subarray(from * RATE, to * RATE));
  return (
    20 *
    Math.log10(Math.max(...parts.map((part) => part.reduce((most, x) => Math.max(most, Math.abs(x)), 1e-9))))
  );
}

/** The loudest 400 ms, weighted much as LUFS are. A small speaker plays nothing below about 200 Hz. */
export async function loudness(buffer: AudioBuffer, lowest = 38): Promise<number> {
  const context = new OfflineAudioContext(2, buffer.length, RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: 'highshelf', frequency: 1500, gain: 4 }))
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: lowest, Q: -6 }))
    .connect(context.destination);
  source.start();
  const [left, right] = channelsOf(await context.startRendering());
  const power = (at: number): number => (at < 0 ? 0 : left[at] ** 2 + right[at] ** 2);
  let [sum, most] = [0, 0];
  for (let at = 0; at < left.length; at++) most = Math.max(most, (sum += power(at) - power(at - RATE * 0.4)));
  return 10 * Math.log10(most / (RATE * 0.4)) - 0.7;
}

/** The energy of the difference between two sounds, over the first one's. */
export function difference(first: AudioBuffer, second: AudioBuffer): number {
  const [a, b] = [first.getChannelData(0), second.getChannelData(0)];
  return a.reduce((sum, x, at) => sum + (x - b[at]) ** 2, 0) / a.reduce((sum, x) => sum + x * x, 0);
}
