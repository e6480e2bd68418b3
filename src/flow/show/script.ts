import type { Figure, Mode, Power, Result, Side, Square, Step } from '../../engine/index.ts';
import type { GameRecord } from '../../table/show/film.ts';
import type { ShowTerms } from '../../table/show/order.ts';
import type { Hand } from '../../table/table.ts';
import type { Presentation } from '../frame.ts';

export type Card =
  | 'welcome'
  | 'draw'
  | 'drawn'
  | 'armies'
  | 'hidden'
  | 'ranks'
  | 'strongholds'
  | 'turns'
  | 'bluff'
  | 'spy'
  | 'attack'
  | 'farewell';

/** Why an action matters. */
export type Point =
  | { readonly code: 'power'; readonly power: Power }
  | { readonly code: 'wears'; readonly left: number }
  | { readonly code: 'rule' | 'slide' | 'mithril' | 'ring-passed' | 'ring-lost' }
  | { readonly code: 'champion-fell' | 'unmatched' | 'exposed' | 'flag-found'; readonly tile: Figure }
  | { readonly code: 'tally'; readonly tiles: Readonly<Record<Side, number>> };

/** What is said under the table. `src/text` makes the sentences. */
export type Caption =
  | { readonly kind: 'card'; readonly card: Card }
  | { readonly kind: 'mode'; readonly mode: Mode }
  | { readonly kind: 'secret'; readonly bearer: Figure; readonly isHidden: boolean }
  | { readonly kind: 'power'; readonly power: Power; readonly user: Figure }
  | { readonly kind: 'action'; readonly step: Step; readonly point: Point }
  | { readonly kind: 'quest'; readonly bearer: Figure; readonly steps: number; readonly isHidden: boolean }
  | { readonly kind: 'standing'; readonly tiles: Readonly<Record<Side, number>> }
  | { readonly kind: 'result'; readonly result: Result };

export type ShowMarks = Partial<Record<'last' | 'trail' | 'way' | 'reach' | 'suggested', readonly Square[]>>;

export interface Scenery {
  readonly picture: Presentation;
  readonly marks: ShowMarks;
  readonly hands?: { readonly opened: { readonly hand: Hand; readonly side: Side } | null };
  /** The game so far, from which a visitor can go on. */
  readonly from?: Pick<GameRecord, 'mode' | 'rules' | 'start' | 'actions'>;
}

export type BeatPhase = 'draw' | 'setup' | 'play' | 'victory';

/** One picture and its caption. It lasts for `ms`, or until the scene has settled if that takes longer. */
export interface Beat {
  readonly phase: BeatPhase;
  readonly caption: Caption;
  readonly ms: number;
  /** How much faster than usual it is animated. */
  readonly speed: number;
  scenery(): Scenery;
}

/** The first and the last beat of something that a presenter can jump to. */
export interface Highlight {
  readonly from: number;
  readonly to: number;
}

/** One game of the show, or the whole tour. */
export interface Script {
  readonly round: number;
  readonly beats: readonly Beat[];
  /** In order. In a whole script, the last is the finale. */
  readonly highlights: readonly Highlight[];
  /** `false` for an opening whose rest is still being played. */
  readonly isWhole: boolean;
}

export interface ShowRequest extends ShowTerms {
  readonly kind: 'show' | 'tour';
  /** The number of the first game to be shown. */
  readonly round: number;
  /** Asked for by the address: it comes back even from the menu. */
  readonly isStanding: boolean;
}

export type Jump = 'next' | 'previous' | 'first' | 'finale';

export interface Showing {
  readonly request: ShowRequest;
  readonly script: Script | null;
  readonly upcoming: Script | null;
  readonly index: number;
  readonly scenery: Scenery | null;
  /** By a presenter. */
  readonly isPaused: boolean;
  /** For a visitor, while the invitation is open. */
  readonly isHeld: boolean;
  /** A highlight that was jumped to plays as far as this beat, even in a pause. */
  readonly runsTo: number;
  /** A jump to something that is still being played out. */
  readonly wish: Jump | null;
}

export interface ShowContext {
  readonly show: Showing | null;
  /** What returns once a visitor has left the screen alone. */
  readonly home: ShowRequest | null;
  /** A presenter has used a key, so nothing returns or prompts by itself. */
  readonly isPresented: boolean;
}

export type ShowEvent =
  /** `attend` only names what is to return. */
  | { readonly type: 'show.open' | 'show.attend'; readonly request: ShowRequest }
  | { readonly type: 'show.script'; readonly script: Script }
  | { readonly type: 'show.jump'; readonly jump: Jump }
  | { readonly type: 'show.failed'; readonly message: string }
  | {
      readonly type:
        'show.pause' | 'show.release' | 'show.invite' | 'show.return' | 'show.restart' | 'show.leave';
    };

export const beatOf = (show: Showing | null): Beat | undefined => show?.script?.beats[show.index];

export const lengthOf = (beats: readonly Pick<Beat, 'ms'>[]): number =>
  beats.reduce((sum, { ms }) => sum + ms, 0);
