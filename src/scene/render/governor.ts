import type { Quality } from '../props.ts';

export interface Rung {
  readonly quality: Quality;
  /** The share of the screen's own pixels, along each side. */
  readonly resolution: number;
}

const rungs = (quality: Quality, ...resolutions: number[]): Rung[] =>
  resolutions.map((resolution) => ({ quality, resolution }));

/** `medium` carries the look, so it gives up resolution before it gives way. */
const AUTOMATIC = [...rungs('low', 0.5, 0.75), ...rungs('medium', 0.6, 0.75, 1), ...rungs('high', 1)];

/** Milliseconds between a display's pictures. On a faster one 60 frames a second are enough, and none is slower. */
const INTERVAL = { fastest: 1000 / 60, slowest: 1000 / 30 };
/** In intervals: slower than this steps down, and a steady pace steps up. */
const SLOW = 1.32;
const STEADY = 1.06;
/** A verdict needs this many frames and milliseconds. Going up takes more evidence than going down. */
const ENOUGH = { frames: 4, slowTime: 600, steadyTime: 1500 };

/** Milliseconds of drawing before a rung that was too slow, or a display that seemed slow, is tried again. */
const PATIENCE = 60_000;

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Picks quality and resolution from the time that frames take, against the display's own interval. A slow machine and
 * a slow display look alike while it draws, so it asks for the display to be timed with nothing drawn.
 */
export class Governor {
  /** Whether it would like `timeDisplay` to be called. */
  wantsDisplayTimed = false;

  private readonly ladder: readonly Rung[];
  private step: number;
  private ceiling: number;
  /** The last step that was not found slow. */
  private trusted: number;
  private interval = INTERVAL.fastest;
  private times: number[] = [];
  private elapsed = 0;
  private readonly retry = { waited: 0, patience: PATIENCE };
  private readonly retime = { waited: Infinity, patience: PATIENCE };

  /** A chosen quality is kept, and so is `low` without a GPU. Only their resolution moves. */
  constructor(choice: Quality | 'auto', software: boolean) {
    const automatic = choice === 'auto' && !software;
    this.ladder = automatic ? AUTOMATIC : rungs(choice === 'auto' ? 'low' : choice, 0.5, 0.75, 1);
    this.ceiling = this.ladder.length - 1;
    this.step = this.trusted = automatic ? this.ceiling - 1 : this.ceiling;
  }

  get rung(): Rung {
    return this.ladder[this.step];
  }

  /** Takes the milliseconds between two frames that were drawn back to back. */
  measure(milliseconds: number): void {
    this.elapsed += milliseconds;
    if (this.times.push(milliseconds) < ENOUGH.frames || this.elapsed < ENOUGH.slowTime) return;
    const time = median(this.times);
    if (time * STEADY < this.interval) this.interval = Math.max(time, INTERVAL.fastest);
    if (time > SLOW * this.interval) this.retreat();
    else if (this.elapsed < ENOUGH.steadyTime) return;
    else {
      this.trusted = this.step;
      if (time < STEADY * this.interval) this.advance();
    }
    this.retime.waited += this.elapsed;
    if (time > STEADY * INTERVAL.fastest && this.retime.waited >= this.retime.patience)
      this.wantsDisplayTimed = true;
    this.times = [];
    this.elapsed = 0;
  }

  /** Takes the milliseconds between animation frames in which nothing was drawn. */
  timeDisplay(gaps: readonly number[]): void {
    // Other work can only lengthen a gap.
    const quick = gaps.toSorted((a, b) => a - b)[gaps.length >> 2];
    const interval = Math.min(Math.max(quick, INTERVAL.fastest), INTERVAL.slowest);
    const slower = interval > STEADY * this.interval;
    if (slower) {
      // The steps down were the display's doing.
      this.ceiling = this.ladder.length - 1;
      this.step = Math.max(this.step, this.trusted);
    }
    this.retime.patience = slower ? PATIENCE : Math.min(2 * this.retime.patience, 8 * PATIENCE);
    this.retime.waited = this.elapsed = 0;
    this.times = [];
    this.interval = interval;
    this.wantsDisplayTimed = false;
  }

  private advance(): void {
    const top = this.ladder.length - 1;
    if (
      this.step === this.ceiling &&
      this.step < top &&
      (this.retry.waited += this.elapsed) >= this.retry.patience
    ) {
      this.ceiling = top;
      this.retry.patience *= 4;
    }
    if (this.step < this.ceiling) this.step++;
  }

  private retreat(): void {
    this.retry.waited = 0;
    if (this.step === 0) return;
    this.ceiling = --this.step;
    this.wantsDisplayTimed = true;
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
