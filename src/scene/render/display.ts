/** The first gaps still hold the GPU's last work. */
const [SKIPPED, TIMED] = [2, 6];

/** Times the display's animation frames. The caller draws nothing meanwhile, or calls `spoil`. */
export class DisplayTimer {
  private stamps: number[] | null = null;

  start(onTimed: (gaps: number[]) => void): void {
    const stamps: number[] = (this.stamps = []);
    const tick = (stamp: number): void => {
      if (this.stamps !== stamps) return;
      if (stamps.push(stamp) <= SKIPPED + TIMED) return void requestAnimationFrame(tick);
      this.stamps = null;
      onTimed(stamps.slice(SKIPPED + 1).map((time, at) => time - stamps[SKIPPED + at]));
    };
    requestAnimationFrame(tick);
  }

  spoil(): void {
    this.stamps = null;
  }
}
