import type { Eyes, Side } from '../engine/index.ts';
import type { TableState } from '../table/table.ts';
import type { Reel } from './replay-reel.ts';

/** What is being replayed, for sharing and exporting it. `id` is its save, or `null` for a game from a link. */
export interface ReplayOrigin {
  readonly record: NonNullable<TableState['record']>;
  readonly id: string | null;
}

export interface Replay {
  readonly reel: Reel;
  readonly origin: ReplayOrigin;
  /** How many actions have been shown. */
  readonly ply: number;
}

export type ReplayEvent =
  | { readonly type: 'replay.open'; readonly reel: Reel; readonly origin: ReplayOrigin; readonly seat: Side }
  | { readonly type: 'replay.go'; readonly ply: number }
  | { readonly type: 'replay.eyes'; readonly eyes: Eyes }
  | { readonly type: 'replay.toggle' };
