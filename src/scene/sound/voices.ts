import { struckBody, type BodyName } from './bodies.ts';
import { NOISE_SECONDS, whiteNoise } from './buffers.ts';
import type { Take } from './take.ts';

interface Envelope {
  /** Seconds after the sound's start. */
  readonly at?: number;
  readonly attack?: number;
  /** Seconds at full level after the attack. */
  readonly hold?: number;
  readonly length: number;
  readonly gain: number;
}

interface Sweep {
  readonly hertz: number;
  readonly to?: number;
}

/** A voice ends 60 dB below its peak. */
const FADED = 0.001;

/** `value`, off by up to `share` of itself according to the take's variant. */
export const vary = (take: Take, value: number, share: number): number =>
  value * (1 + (take.random() * 2 - 1) * share);

function sweep(take: Take, pitch: AudioParam, { at = 0, length, hertz, to }: Envelope & Sweep): void {
  const playable = (value: number): number => Math.min(value, take.context.sampleRate * 0.45);
  pitch.setValueAtTime(playable(hertz), take.start + at);
  if (to) pitch.exponentialRampToValueAtTime(playable(to), take.start + at + length);
}

function shape(
  take: Take,
  node: AudioNode,
  { at = 0, attack = 0.001, hold = 0, length, gain }: Envelope,
): void {
  const start = take.start + at;
  const level = take.context.createGain();
  level.gain.value = 0;
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(gain, start + attack);
  level.gain.setValueAtTime(gain, start + attack + hold);
  level.gain.exponentialRampToValueAtTime(gain * FADED, start + length);
  node.connect(level).connect(take.output);
}

export function tone(take: Take, options: Envelope & Sweep & { readonly wave?: OscillatorType }): void {
  const oscillator = take.context.createOscillator();
  oscillator.type = options.wave ?? 'sine';
  sweep(take, oscillator.frequency, options);
  shape(take, oscillator, options);
  const start = take.start + (options.at ?? 0);
  take.run(oscillator, start, start + options.length);
}

export function noise(
  take: Take,
  options: Envelope & Sweep & { readonly filter?: BiquadFilterType; readonly q?: number },
): void {
  const source = take.context.createBufferSource();
  source.buffer = whiteNoise(take.context);
  source.loop = true;
  const filter = take.context.createBiquadFilter();
  filter.type = options.filter ?? 'bandpass';
  filter.Q.value = options.q ?? 1;
  sweep(take, filter.frequency, options);
  shape(take, source.connect(filter), options);
  const start = take.start + (options.at ?? 0);
  take.run(source, start, start + options.length, take.random() * NOISE_SECONDS);
}

interface Blow {
  readonly at?: number;
  readonly gain: number;
  /** Multiplies the body's pitch. */
  readonly pitch?: number;
  /** Multiplies how long it rings. */
  readonly ring?: number;
}

/** The variant moves the blow and bends the pitch a little. */
export function strike(take: Take, body: BodyName, { at = 0, gain, pitch = 1, ring = 1 }: Blow): void {
  const playbackRate = vary(take, pitch, 0.035);
  const buffer = struckBody(take.context, body, ring * pitch, take.random());
  const source = new AudioBufferSourceNode(take.context, { buffer, playbackRate });
  source.connect(new GainNode(take.context, { gain })).connect(take.output);
  take.run(source, take.start + at, take.start + at + buffer.duration / playbackRate);
}

/** The take's tile meets the wooden board. Iron is the heavier, so the board answers it more. */
export function knock(take: Take, gain: number, at = 0): void {
  const heavy = take.material === 'iron';
  strike(take, take.material, { at, gain: gain * (heavy ? 0.65 : 0.75) });
  strike(take, 'wood', { at, gain: gain * (heavy ? 0.9 : 0.7), pitch: heavy ? 0.85 : 1.15 });
}

/** The weight of a blow: a falling low tone, with enough above it for a small speaker. */
export function thud(take: Take, hertz: number, length: number, gain: number, at = 0): void {
  tone(take, { at, hertz, to: hertz * 0.5, length, gain, attack: 0.004 });
  noise(take, {
    at,
    filter: 'lowpass',
    hertz: hertz * 7,
    to: hertz * 2,
    length: length * 0.8,
    gain: gain * 2,
  });
}

export function whoosh(take: Take, hertz: number, to: number, length: number, gain: number, at = 0): void {
  noise(take, { at, hertz: vary(take, hertz, 0.1), to, length, gain, attack: length * 0.4, q: 1.4 });
}

/** Two detuned saws behind a filter that opens from `hertz` to `to` times the pitch: a drone or a horn. */
export function drone(take: Take, pitch: number, options: Envelope & Sweep): void {
  const filter = take.context.createBiquadFilter();
  sweep(take, filter.frequency, {
    ...options,
    hertz: pitch * options.hertz,
    to: options.to && pitch * options.to,
  });
  shape(take, filter, options);
  const start = take.start + (options.at ?? 0);
  for (const [cents, level] of [
    [-5, 0.65],
    [6, 0.35],
  ]) {
    const saw = take.context.createOscillator();
    saw.type = 'sawtooth';
    saw.frequency.value = pitch;
    saw.detune.value = cents;
    const share = take.context.createGain();
    share.gain.value = level;
    saw.connect(share).connect(filter);
    take.run(saw, start, start + options.length);
  }
}

/** Stones that fall over `length` seconds, thickest at first. */
export function rubble(take: Take, count: number, length: number, gain: number, at = 0): void {
  for (let stone = 0; stone < count; stone++) {
    const late = (stone + take.random()) / count;
    strike(take, 'stone', {
      at: at + length * late ** 1.6,
      gain: vary(take, gain, 0.5) * (1 - late * 0.75),
      pitch: 0.4 + take.random() * (0.7 + late),
      ring: 1.6,
    });
  }
}
