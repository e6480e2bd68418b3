import type { Eyes, Side } from '../engine/index.ts';
import type { TableState } from '../table/table.ts';
import type { Reel } from './replay-reel.ts';

export interface Replay {
  readonly reel: Reel;
  /** For sharing and keeping the game. */
  readonly record: NonNullable<TableState['record']>;
  /** How many actions have been shown. */
  readonly ply: number;
}

export type ReplayEvent =
  | ({ readonly type: 'replay.open'; readonly seat: Side } & Omit<Replay, 'ply'>)
  /** `go` shows the position after `ply` actions. `cue` gets there by playing out the last of them. */
  | { readonly type: 'replay.go' | 'replay.cue'; readonly ply: number }
  | { readonly type: 'replay.eyes'; readonly eyes: Eyes }
  | { readonly type: 'replay.toggle' };
