import type { Side } from './roster.ts';

export const BOARD_REASONS = ['flag', 'no-moves', 'quiet', 'ring-destroyed', 'ring-taken'] as const;
/** Endings that the players or a clock bring about. The engine never gives these. */
export const TABLE_REASONS = ['resigned', 'agreed', 'time', 'abandoned'] as const;
export type Reason = (typeof BOARD_REASONS)[number] | (typeof TABLE_REASONS)[number];

export interface Result {
  readonly winner: Side | null;
  readonly reason: Reason;
}
