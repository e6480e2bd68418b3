import { seededRandom } from '../../engine/index.ts';

/** One sound in the making: where it goes and when it starts. */
export interface Take {
  readonly context: BaseAudioContext;
  readonly output: AudioNode;
  readonly start: number;
}

interface Envelope {
  /** Seconds after the sound's start. */
  readonly at?: number;
  readonly attack?: number;
  readonly length: number;
  readonly gain: number;
}

interface Sweep {
  readonly hertz: number;
  readonly to?: number;
}

const SILENCE = 0.0001;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
    const samples = buffer.getChannelData(0);
    // Seeded, so that a sound's peak is the same on every visit.
    const random = seededRandom(1);
    for (let i = 0; i < samples.length; i++) samples[i] = random() * 2 - 1;
    noises.set(context, buffer);
  }
  return buffer;
}

function sound(
  take: Take,
  source: AudioScheduledSourceNode,
  shaped: AudioNode,
  pitch: AudioParam,
  { at = 0, attack = 0.002, length, gain, hertz, to }: Envelope & Sweep,
): void {
  const start = take.start + at;
  pitch.setValueAtTime(hertz, start);
  if (to) pitch.exponentialRampToValueAtTime(to, start + length);
  const level = take.context.createGain();
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(gain, start + attack);
  level.gain.exponentialRampToValueAtTime(SILENCE, start + length);
  shaped.connect(level).connect(take.output);
  source.start(start);
  source.stop(start + length);
}

export function tone(take: Take, options: Envelope & Sweep & { readonly wave?: OscillatorType }): void {
  const oscillator = take.context.createOscillator();
  oscillator.type = options.wave ?? 'sine';
  sound(take, oscillator, oscillator, oscillator.frequency, options);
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
  sound(take, source, source.connect(filter), filter.frequency, options);
}

/** A struck body: its higher modes are quieter and die sooner. */
function struck(take: Take, modes: readonly number[], hertz: number, envelope: Envelope): void {
  modes.forEach((ratio, index) =>
    tone(take, {
      ...envelope,
      hertz: hertz * ratio,
      gain: envelope.gain / (1 + index * 0.7),
      length: envelope.length / (1 + index * 0.35),
    }),
  );
}

export function wood(take: Take, hertz: number, gain: number, at = 0): void {
  struck(take, [1, 2.32, 4.1], hertz, { at, gain, length: 0.16 });
  noise(take, { at, hertz: hertz * 7, gain: gain * 0.9, length: 0.04 });
}

export function steel(take: Take, hertz: number, gain: number, at = 0): void {
  struck(take, [1, 1.49, 2.76, 3.93, 5.4], hertz, { at, gain, length: 0.9 });
  noise(take, { at, hertz: 3500, filter: 'highpass', gain: gain * 1.6, length: 0.09 });
}

export function bell(take: Take, hertz: number, gain: number, at = 0): void {
  struck(take, [1, 2.005, 3.01], hertz, { at, gain, length: 1.5, attack: 0.005 });
}

export function whoosh(take: Take, hertz: number, to: number, length: number, gain: number, at = 0): void {
  noise(take, { at, hertz, to, length, gain, attack: length * 0.45, q: 1.6 });
}

export function horn(take: Take, hertz: number, length: number, gain: number, at = 0): void {
  [1, 0.7, 0.42, 0.22, 0.1].forEach((share, index) =>
    tone(take, { at, hertz: hertz * (index + 1), gain: gain * share, length, attack: 0.07 + index * 0.025 }),
  );
}
