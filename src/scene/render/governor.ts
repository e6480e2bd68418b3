import type { Quality } from '../props.ts';

export interface Rung {
  readonly quality: Quality;
  /** The share of the screen's own pixels, along each side. */
  readonly resolution: number;
}

const rungs = (quality: Quality, ...resolutions: number[]): Rung[] =>
  resolutions.map((resolution) => ({ quality, resolution }));

const AUTOMATIC = [...rungs('low', 0.5, 0.75, 1), ...rungs('medium', 0.75, 1), ...rungs('high', 1)];

/** Milliseconds a frame: slower than about 45 a second steps down, and a steady 60 steps up. */
const SLOW = 22;
const STEADY = 17.6;
/** A verdict needs this many frames or milliseconds. Going up takes more evidence than going down. */
const ENOUGH = { slowFrames: 4, slowTime: 600, steadyFrames: 90 };

/** Steady verdicts, about a minute's worth, before a rung that was too slow gets another chance. */
const PATIENCE = 40;

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Picks quality and resolution from the time that frames take. A rung that was too slow is tried again ever more rarely. */
export class Governor {
  private readonly ladder: readonly Rung[];
  private step: number;
  private ceiling: number;
  private times: number[] = [];
  private firstSlow: { readonly step: number; readonly time: number } | null = null;
  private fixed = false;
  private steadyVerdicts = 0;
  private patience = PATIENCE;

  /** A chosen quality is kept, and so is `low` without a GPU. Only their resolution moves. */
  constructor(choice: Quality | 'auto', software: boolean) {
    const automatic = choice === 'auto' && !software;
    this.ladder = automatic ? AUTOMATIC : rungs(choice === 'auto' ? 'low' : choice, 0.5, 0.75, 1);
    this.ceiling = this.ladder.length - 1;
    this.step = automatic ? this.ceiling - 1 : this.ceiling;
  }

  get rung(): Rung {
    return this.ladder[this.step];
  }

  /** Takes the milliseconds between two frames that were drawn back to back. */
  measure(milliseconds: number): void {
    if (this.fixed) return;
    const count = this.times.push(milliseconds);
    const elapsed = this.times.reduce((sum, time) => sum + time, 0);
    if (count < ENOUGH.slowFrames || elapsed < ENOUGH.slowTime) return;
    const time = median(this.times);
    if (time > SLOW) this.retreat(time);
    else if (count < ENOUGH.steadyFrames) return;
    else {
      this.firstSlow = null;
      if (time < STEADY) this.advance();
    }
    this.times = [];
  }

  private advance(): void {
    if (this.step === this.ceiling && ++this.steadyVerdicts >= this.patience) {
      this.ceiling = this.ladder.length - 1;
      this.patience *= 4;
    }
    if (this.step < this.ceiling) this.step++;
  }

  private retreat(time: number): void {
    this.steadyVerdicts = 0;
    this.firstSlow ??= { step: this.step, time };
    if (this.step > 0) this.ceiling = --this.step;
    else if (Math.abs(time - this.firstSlow.time) < 0.05 * time && time < 36) {
      // Drawing less did not help: the screen itself runs at 30, as in a battery saver.
      this.step = this.firstSlow.step;
      this.fixed = true;
    }
  }
}

const FULL_4K = 3840 * 2160;
/** With fewer pixels than this, ranks would blur even in passing. */
const FEWEST_PIXELS = 600_000;

/** Device pixels to a CSS pixel at a share of full resolution. */
export function pixelRatioFor(resolution: number, cssPixels: number, deviceRatio: number): number {
  const full = Math.min(deviceRatio, 3, Math.max(Math.sqrt(FULL_4K / cssPixels), 1));
  return Math.min(full, Math.max(full * resolution, Math.sqrt(FEWEST_PIXELS / cssPixels)));
}
