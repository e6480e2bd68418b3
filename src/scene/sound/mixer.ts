import { seededRandom } from '../../engine/index.ts';
import { roomEcho } from './buffers.ts';
import type { Manner, Recipe } from './take.ts';

/** A wave of falling tiles may ask for more, but nobody could tell them apart. */
const MOST_SOUNDS = 24;
const ECHO = 0.3;
/** Fully to one side would sound like a broken earphone. */
const WIDTH = 0.7;

const clamp = (value: number, least: number, most: number): number =>
  Number.isFinite(value) ? Math.min(Math.max(value, least), most) : 0;

interface Sounding {
  readonly sources: AudioScheduledSourceNode[];
  end: number;
}

/** Puts sounds in the room: pan, echo and a limiter. It works alike on a live and an offline context. */
export class Mixer {
  readonly context: BaseAudioContext;
  /** Where the room's own sound goes in, past the echo. */
  readonly master: GainNode;
  private readonly input: GainNode;
  private readonly sounding = new Map<GainNode, Sounding>();

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.input = context.createGain();
    this.master = context.createGain();
    const [echo, wet] = [context.createConvolver(), context.createGain()];
    echo.buffer = roomEcho(context);
    wet.gain.value = ECHO;
    const limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -6;
    limiter.knee.value = 3;
    limiter.ratio.value = 20;
    limiter.attack.value = 0.001;
    // The compressor raises all that it passes, which would leave a pile-up no headroom.
    const trim = context.createGain();
    trim.gain.value = 0.85;
    this.input.connect(this.master);
    this.input.connect(echo).connect(wet).connect(this.master);
    this.master.connect(limiter).connect(trim).connect(context.destination);
  }

  play(recipe: Recipe, volume: number, manner: Manner = {}, start = this.context.currentTime + 0.01): void {
    if (this.sounding.size >= MOST_SOUNDS) {
      // The sound nearest its end gives way, so that a wave of knocks cannot cut a blast short.
      const [[soonest]] = [...this.sounding].sort(([, a], [, b]) => a.end - b.end);
      this.fade(soonest, start);
    }
    const { pan = 0, material = 'ivory', variant = 0, strength = 1, seconds } = manner;
    const [output, panner] = [this.context.createGain(), this.context.createStereoPanner()];
    output.gain.value = clamp(volume, 0, 1) * clamp(strength, 0, 1);
    panner.pan.value = clamp(pan, -1, 1) * WIDTH;
    output.connect(panner).connect(this.input);
    const sounding: Sounding = { sources: [], end: start };
    let running = 0;
    const ended = (): void => {
      if (--running > 0) return;
      panner.disconnect();
      this.sounding.delete(output);
    };
    const run = (source: AudioScheduledSourceNode, from: number, to: number, offset?: number): void => {
      running++;
      sounding.sources.push(source);
      sounding.end = Math.max(sounding.end, to);
      source.onended = ended;
      if (source instanceof AudioBufferSourceNode) source.start(from, offset);
      else source.start(from);
      source.stop(to);
    };
    this.sounding.set(output, sounding);
    recipe({ context: this.context, output, start, material, seconds, random: seededRandom(variant), run });
  }

  /** Ends every sound quickly, without a click. */
  stop(at = this.context.currentTime): void {
    for (const output of [...this.sounding.keys()]) this.fade(output, at);
  }

  /** Silences everything, the echo and the room too. The next sound ends the silence early. */
  hush(seconds: number, at = this.context.currentTime): void {
    this.stop(at);
    this.master.gain.cancelScheduledValues(at);
    this.master.gain.setTargetAtTime(0, at, 0.012);
    this.master.gain.setTargetAtTime(1, at + seconds, 0.003);
  }

  /** Cues follow the pictures, so a blast may come a frame before its hush is due to end. */
  unhush(at = this.context.currentTime): void {
    this.master.gain.cancelScheduledValues(at);
    this.master.gain.setTargetAtTime(1, at, 0.002);
  }

  private fade(output: GainNode, at: number): void {
    output.gain.setTargetAtTime(0, at, 0.02);
    for (const source of this.sounding.get(output)?.sources ?? []) source.stop(at + 0.15);
    this.sounding.delete(output);
  }
}
