import { seededRandom } from '../../engine/index.ts';
import { cachedBuffer } from './buffers.ts';
import type { Material } from './take.ts';

interface Body {
  readonly hertz: number;
  /** Each mode's frequency over the lowest's, its share of the level, and the seconds it rings. */
  readonly modes: readonly (readonly [ratio: number, level: number, seconds: number])[];
  /** The middle of the click at the moment of contact. */
  readonly contact: number;
}

// prettier-ignore
const BODIES = {
  ivory: { hertz: 1250, contact: 4200, modes: [[1, 1, 0.085], [1.58, 0.7, 0.07], [2.31, 0.55, 0.05], [3.42, 0.3, 0.035]] },
  iron: { hertz: 520, contact: 2600, modes: [[1, 0.8, 0.26], [1.47, 0.5, 0.34], [2.76, 0.55, 0.3], [4.07, 0.3, 0.2], [5.4, 0.22, 0.14]] },
  wood: { hertz: 175, contact: 900, modes: [[1, 1, 0.15], [1.83, 0.75, 0.1], [2.9, 0.5, 0.07]] },
  stone: { hertz: 310, contact: 1700, modes: [[1, 1, 0.07], [1.71, 0.7, 0.05], [2.63, 0.5, 0.04]] },
  steel: { hertz: 1130, contact: 5200, modes: [[1, 0.8, 0.9], [1.49, 0.7, 0.75], [2.76, 0.6, 0.6], [2.79, 0.4, 0.7], [3.93, 0.4, 0.4], [5.4, 0.25, 0.25]] },
  // A thin ring bends in modes at 1 : 2.83 : 5.42, and the lowest is a pair that beats.
  gold: { hertz: 2150, contact: 7000, modes: [[1, 1, 1.1], [1.004, 0.6, 1.3], [2.83, 0.45, 0.6], [5.42, 0.15, 0.3]] },
  bell: { hertz: 660, contact: 2400, modes: [[0.5, 0.45, 2.2], [1, 1, 1.8], [1.003, 0.4, 1.9], [1.19, 0.4, 1.2], [2, 0.45, 0.9], [2.67, 0.2, 0.5]] },
} as const satisfies Record<Material | 'wood' | 'stone' | 'steel' | 'gold' | 'bell', Body>;

export type BodyName = keyof typeof BODIES;

/** How many places a body can be struck in. One that rings long has a single one, to spare memory. */
const SPOTS = 5;
const CONTACT_SECONDS = 0.03;

/** Modal synthesis. A body keeps its pitches; the spot decides the share of each mode. */
function synthesise(
  { hertz, modes, contact }: Body,
  ring: number,
  spot: number,
  samples: Float32Array,
  rate: number,
): void {
  const random = seededRandom(spot);
  const add = (pitch: number, seconds: number, push: (at: number) => number): void => {
    // A two-pole resonator that fades by 60 dB in `seconds`.
    const [turn, fade] = [(2 * Math.PI * pitch) / rate, 0.001 ** (1 / (seconds * rate))];
    if (turn > 3) return;
    const [feedback, drive] = [2 * fade * Math.cos(turn), Math.sin(turn)];
    for (let at = 0, last = 0, before = 0; at < samples.length; at++) {
      const next = feedback * last - fade * fade * before + drive * push(at);
      before = last;
      samples[at] += last = next;
    }
  };
  for (const [ratio, level, seconds] of modes) {
    const share = level * (0.3 + random() * 0.4);
    add(hertz * ratio, seconds * ring, (at) => (at ? 0 : share));
  }
  const scrape = (at: number): number =>
    (random() - 0.5) * 0.001 ** (at / rate / CONTACT_SECONDS) * Math.sqrt(contact / rate) * 1.2;
  add(contact, 2.5 / contact, (at) => (at < CONTACT_SECONDS * rate ? scrape(at) : 0));
}

const struck = new Map<string, (context: BaseAudioContext) => AudioBuffer>();

/**
 * A body's answer to one blow, at a spot from 0 to 1. It is computed once and then played as a single source:
 * an oscillator for each mode would mean thousands of them when an army falls.
 */
export function struckBody(
  context: BaseAudioContext,
  name: BodyName,
  ring: number,
  spot: number,
): AudioBuffer {
  const body: Body = BODIES[name];
  const stepped = 2 ** (Math.round(Math.log2(ring) * 2) / 2);
  const seconds = Math.max(CONTACT_SECONDS, ...body.modes.map((mode) => mode[2] * stepped));
  const place = seconds < 0.7 ? Math.floor(spot * SPOTS) : 0;
  const key = `${name} ${stepped} ${place}`;
  const buffer =
    struck.get(key) ??
    cachedBuffer(1, seconds, (samples, rate) => synthesise(body, stepped, place, samples, rate));
  struck.set(key, buffer);
  return buffer(context);
}
