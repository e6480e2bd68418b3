import type { Level } from '../ai/levels.ts';
import type { Hint } from '../ai/think.ts';
import type { Action, Draft, Eyes, Mode, Rules, Side, Step, TileId, View } from '../engine/index.ts';
import type { Entrant, MatchProblem } from '../host/match.ts';
import type { GameRecord } from '../host/record.ts';
import type { Hand } from '../host/terms.ts';
import type { LessonCommand, LessonProgress } from './lesson-progress.ts';
import type { OnlineCommand, OnlineNotice, OnlineState } from './online-state.ts';

export type { Hand };
export type Guesses = Readonly<Record<TileId, string>>;

/** All that one screen may know of its game. Each change makes a new one. */
export interface TableState {
  readonly id: string;
  /** `local`: two people at this screen. `watch`: a spectator. */
  readonly kind: 'computer' | 'local' | 'online' | 'watch' | 'lesson';
  readonly mode: Mode;
  readonly rules: Rules;
  /** `waiting`: for an online opponent. */
  readonly stage: 'waiting' | 'draw' | 'setup' | 'play' | 'over';
  /** The sides played from this screen: none before the draw, or for a spectator. */
  readonly mine: readonly Side[];
  /** An empty name stands for an unnamed player. */
  readonly players: Readonly<Record<Side, string>>;
  readonly level: Level | null;
  readonly scenario: string | null;
  /** It tries a moment of a finished game again. */
  readonly isRetry?: boolean;
  readonly faceToFace: boolean;
  /** Whether this screen picks the hand in the team draw. */
  readonly picks: boolean;
  /** The hand that was picked, and the tile in it. `null` before that, or when there was no draw. */
  readonly opened: { readonly hand: Hand; readonly side: Side } | null;
  /** During setup, for each side in `mine`: its army so far. It opens as a generated one. */
  readonly drafts: Readonly<Partial<Record<Side, Draft>>>;
  /** During setup: how many of its strongest tiles a side in `mine` has chosen to show. */
  readonly handicaps: Readonly<Partial<Record<Side, number>>>;
  /** Whose army has been handed in. */
  readonly ready: Readonly<Record<Side, boolean>>;
  /** Once both armies stand: `public`, each side in `mine`, and `all` when the game is over. */
  readonly views: Readonly<Partial<Record<Eyes, View>>>;
  /** It ends with the last action. An online game's older steps come later, so count by a view's `ply`. */
  readonly history: readonly Step[];
  readonly drawOffer: Side | null;
  /** The computer thinks its game hopeless. The player accepts, or plays on. */
  readonly offersToResign?: boolean;
  readonly mayTakeBack: boolean;
  readonly guesses: Readonly<Partial<Record<Side, Guesses>>>;
  /** The whole record, once the game is over. */
  readonly record: GameRecord | null;
  readonly online: OnlineState | null;
  readonly lesson?: LessonProgress;
}

/** Something to tell the player, which changes no state. */
export type TableNotice =
  | OnlineNotice
  | { readonly code: 'match-problem'; readonly problem: MatchProblem }
  | { readonly code: 'other-tab' | 'draw-declined' | 'computer-failed' | 'off-lesson' };

/**
 * What led to a state.
 * `action`: the last step of its history was played.
 * `hand`: a hand of the team draw was opened.
 * `detail`: a clock, an offer, a guess or the like, which should not interrupt the player.
 * `jump`: anything else, such as an army handed in, a takeback, a resignation or a rematch.
 */
export type Change = 'action' | 'hand' | 'detail' | 'jump';

export interface TableListener {
  state(state: TableState, change: Change): void;
  notice(notice: TableNotice): void;
}

export type TableCommand =
  | OnlineCommand
  | LessonCommand
  | { readonly type: 'pick-hand'; readonly hand: Hand }
  | { readonly type: 'draft'; readonly side: Side; readonly draft: Draft; readonly handicap: number }
  | ({ readonly type: 'army'; readonly side: Side } & Entrant)
  | { readonly type: 'act'; readonly side: Side; readonly ply: number; readonly action: Action }
  | { readonly type: 'resign' | 'offer-draw' | 'decline-draw'; readonly side: Side }
  | { readonly type: 'guess'; readonly side: Side; readonly tile: TileId; readonly guess: string | null }
  | { readonly type: 'accept-resignation' | 'play-on' }
  /** A rematch, or the same game against the computer's next level, arrives as a state with a new `id`. */
  | { readonly type: 'take-back' | 'rematch' | 'next-level' | 'claim' };

/**
 * The page's one interface to a game, wherever it is refereed. Every command is answered in the end by a new
 * state or a notice. Each action is reported as a state of its own, so that it can be animated.
 */
export interface Table {
  state(): TableState;
  subscribe(listener: TableListener): () => void;
  send(command: TableCommand): void;
  /** Absent where hints would be unfair. */
  hint?(side: Side, signal: AbortSignal): Promise<Hint>;
  close(): void;
}
