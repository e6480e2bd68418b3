import type { Action, Side } from '../engine/index.ts';
import type { OnlineProblemCode, Terms } from '../host/terms.ts';

export type { OnlineProblemCode };
export { MOVE_CODE_MINUTES, spacedCode, type TimeControl } from '../host/terms.ts';

/** What this browser brings to a seat. */
export interface Sitter {
  readonly name: string;
  /** Hands in a generated army without asking. */
  readonly autoSetup: boolean;
}

export type RemoteRequest =
  /** With `terms.bigTable` this screen takes no seat. */
  | ({ readonly type: 'create'; readonly terms: Terms } & Sitter)
  /** `side` names one of a big table's two seats. */
  | ({ readonly type: 'join'; readonly game: string; readonly side?: Side } & Sitter)
  /** A game's short code, or the one-time code that moves a seat. */
  | ({ readonly type: 'code'; readonly code: string } & Sitter)
  | { readonly type: 'watch'; readonly watch: string };

/** What only a game on a server has. Moments are on the scale of `performance.now()`. */
export interface OnlineState {
  /** While `false`, the table keeps trying, and holds the player's commands until it succeeds. */
  readonly connected: boolean;
  /** The server answers, but cannot store what it is sent. The table keeps trying. */
  readonly cannotStore: boolean;
  /** A command that has yet to reach the server, with its action if it is one. It outlasts a reload. */
  readonly waiting: { readonly action: Action | null } | null;
  /** Why the table has given up. */
  readonly failure: OnlineProblemCode | null;
  /** This screen has cancelled the game, or given up its seat. */
  readonly hasLeft: boolean;
  /** The query string that leads back here. `null` until the server has named the game. */
  readonly search: string | null;
  /** `null` until the server has been heard. */
  readonly room: OnlineRoom | null;
  /** The latest one-time code that moves this seat. */
  readonly moveCode: string | null;
}

export interface OnlineRoom {
  readonly terms: Terms;
  readonly watch: string;
  readonly invitation: { readonly game: string; readonly code: string } | null;
  /** Where other devices reach the server, when it knows. */
  readonly address: string | null;
  /** Before the team draw, the host is listed as Good. */
  readonly seats: Readonly<Record<Side, 'free' | 'present' | 'away'>>;
  /** This screen's place in `seats`, or `null` for a spectator. */
  readonly place: Side | null;
  /** Milliseconds left at `heardAt`. */
  readonly clocks: Readonly<Record<Side, number>> | null;
  /** Whose clock has been running since then, as far as is known: a lost connection does not stop it. */
  readonly running: Side | null;
  readonly heardAt: number;
  readonly claimAfter: number;
  /** While the game waits for an absent opponent: the moment from which the game, or before it their seat, may be claimed. */
  readonly claimAt: number | null;
  readonly rematchOffer: Side | null;
}

export type OnlineCommand =
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'offer-seat' | 'decline-rematch' | 'cancel' }
  /** From a big table's screen, for a player who has gone. */
  | { readonly type: 'free-seat'; readonly side: Side };

export type OnlineNotice =
  | { readonly code: 'online-problem'; readonly reason: OnlineProblemCode }
  | { readonly code: 'seat-moved' | 'seat-lost' | 'seats-taken' | 'rematch-declined' };
