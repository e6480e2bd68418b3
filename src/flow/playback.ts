// What the flow knows of its two children, the show (src/show) and the replay (src/replay). Each sends it frames to
// present, and hears `settled` once the scene has finished with one.
import { fromCallback, type AnyActorLogic } from 'xstate';
import type { Side, Square } from '../engine/index.ts';
import type { Hand, TableState } from '../table/table.ts';
import type { Presentation } from './frame.ts';
import type { ShowRequest } from './show-request.ts';

export interface ReplayRequest {
  readonly record: NonNullable<TableState['record']>;
  readonly seat: Side;
  /** Whether it opens with the review of the seat's choices. */
  readonly review?: boolean;
  /** The computer's, for trying a moment again. */
  readonly level?: TableState['level'];
}

export interface PlaybackFrame extends Presentation {
  /** What `window.stratego.phase()` answers meanwhile. */
  readonly phase: 'menu' | 'draw' | 'setup' | 'play' | 'victory' | 'replay';
  readonly marks: Partial<Record<'last' | 'trail' | 'way' | 'reach' | 'suggested', readonly Square[]>>;
  readonly hands?: { readonly opened: { readonly hand: Hand; readonly side: Side } | null };
  /** Without one, the player's own camera is used. */
  readonly camera?: 'seat' | 'directed';
  /** How much faster than usual it is animated. */
  readonly speed?: number;
  readonly isSilent?: boolean;
}

export type PlaybackEvent =
  | ({ readonly type: 'replay.open' } & ReplayRequest)
  | { readonly type: 'show.open'; readonly request: ShowRequest }
  | { readonly type: 'present'; readonly frame: PlaybackFrame };

export interface PlaybackInput<Request> {
  readonly request: Request;
  animates(): boolean;
}

export type PlaybackCharts = Readonly<Record<'show' | 'replay', AnyActorLogic>>;

const missing: AnyActorLogic = fromCallback(() => {
  throw new Error('The flow was given no chart for this.');
});

/** The children import the flow, so it cannot import them. `main.tsx` provides the real ones. */
export const NO_CHARTS: PlaybackCharts = { show: missing, replay: missing };
