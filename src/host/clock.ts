import type { Side } from '../engine/index.ts';
import type { TimeControl } from './terms.ts';

/** Milliseconds left to each side. */
export type Clocks = Readonly<Record<Side, number>>;

export const startClocks = ({ seconds }: TimeControl): Clocks => ({
  good: seconds * 1000,
  evil: seconds * 1000,
});

export const charged = (clocks: Clocks, side: Side, ms: number): Clocks => ({
  ...clocks,
  [side]: Math.max(0, clocks[side] - ms),
});

export const credited = (clocks: Clocks, side: Side, { increment }: TimeControl): Clocks =>
  charged(clocks, side, -increment * 1000);
