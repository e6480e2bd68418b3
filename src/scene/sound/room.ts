import { cachedBuffer, whiteNoise } from './buffers.ts';

/** The levels of the room's two voices, from 0 to 1. */
export interface RoomLevels {
  readonly hearth: number;
  readonly mountain: number;
}

/** Ticks in clusters, with now and then the deeper snap of a log. */
const crackle = cachedBuffer(1, 11, (samples, rate, random) => {
  for (let time = 0.05; time < 10.8; time += random() < 0.6 ? random() * 0.05 : random() * 0.45) {
    const snap = random() < 0.06;
    const level = snap ? 0.5 + random() * 0.5 : 0.04 + random() ** 3 * 0.4;
    const [hertz, fade] = snap ? [500 + random() * 700, 0.006] : [1500 + random() * 3500, 0.0012];
    const first = Math.round(time * rate);
    for (let at = 0; at < fade * rate * 7; at++) {
      const body = Math.sin((2 * Math.PI * hertz * at) / rate) * 0.5 + (random() - 0.5);
      samples[first + at] += level * body * Math.exp(-at / rate / fade);
    }
  }
});

/** The hearth and the mountain's breath. It is a fixed set of loops, so it makes no nodes as it runs. */
export class Room {
  private readonly context: BaseAudioContext;
  private readonly sources: AudioScheduledSourceNode[] = [];
  private readonly hearth: GainNode;
  private readonly mountain: GainNode;

  constructor(output: AudioNode) {
    this.context = output.context;
    [this.hearth, this.mountain] = [this.gain(0), this.gain(0)];
    this.hearth.connect(output);
    this.mountain.connect(output);
    const noise = whiteNoise(this.context);

    // Loops at speeds with no common measure never repeat together.
    for (const [speed, pan] of [
      [1, -0.5],
      [0.773, -0.1],
    ]) {
      const panner = this.context.createStereoPanner();
      panner.pan.value = pan;
      this.loop(crackle(this.context), speed).connect(this.gain(0.11)).connect(panner).connect(this.hearth);
    }
    const flames = this.gain(0.036);
    this.sway(flames.gain, 0.31, 0.009);
    this.sway(flames.gain, 1.37, 0.006);
    this.loop(noise, 0.61)
      .connect(this.filter('lowpass', 330, 0))
      .connect(flames)
      .connect(this.hearth);
    this.loop(noise, 0.93)
      .connect(this.filter('bandpass', 2600, 0.5))
      .connect(this.gain(0.002))
      .connect(this.hearth);

    const [throat, breath] = [this.filter('bandpass', 190, 2), this.gain(0.06)];
    this.sway(throat.frequency, 0.105, 70);
    this.sway(breath.gain, 0.105, 0.047);
    this.loop(noise, 0.47).connect(throat).connect(breath).connect(this.mountain);
    const rumble = this.gain(0.06);
    this.sway(rumble.gain, 0.043, 0.025);
    this.loop(noise, 0.29)
      .connect(this.filter('lowpass', 70, 3))
      .connect(rumble)
      .connect(this.mountain);
  }

  set({ hearth, mountain }: RoomLevels): void {
    this.hearth.gain.setTargetAtTime(hearth, this.context.currentTime, 0.3);
    this.mountain.gain.setTargetAtTime(mountain, this.context.currentTime, 0.6);
  }

  /** Fades out and unplugs itself. */
  close(): void {
    const now = this.context.currentTime;
    for (const voice of [this.hearth, this.mountain]) voice.gain.setTargetAtTime(0, now, 0.02);
    for (const source of this.sources) source.stop(now + 0.15);
    this.sources[0].onended = () => [this.hearth, this.mountain].forEach((voice) => voice.disconnect());
  }

  private gain(level: number): GainNode {
    return new GainNode(this.context, { gain: level });
  }

  private filter(type: BiquadFilterType, frequency: number, Q: number): BiquadFilterNode {
    return new BiquadFilterNode(this.context, { type, frequency, Q });
  }

  private started<Source extends AudioScheduledSourceNode>(source: Source): Source {
    source.start();
    this.sources.push(source);
    return source;
  }

  private loop(buffer: AudioBuffer, playbackRate: number): AudioNode {
    return this.started(new AudioBufferSourceNode(this.context, { buffer, playbackRate, loop: true }));
  }

  private sway(value: AudioParam, frequency: number, depth: number): void {
    this.started(new OscillatorNode(this.context, { frequency })).connect(this.gain(depth)).connect(value);
  }
}
