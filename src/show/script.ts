import type { Figure, Mode, Power, Result, Side, Square, Step } from '../engine/index.ts';
import type { PlaybackFrame } from '../flow/playback.ts';
import type { GameRecord } from '../host/record.ts';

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
  | 'hunt'
  | 'prize'
  | 'farewell';

/** Why an action matters. */
export type Point =
  | { readonly code: 'power' }
  | { readonly code: 'wears'; readonly left: number }
  | { readonly code: 'rule' | 'slide' | 'ring' }
  | { readonly code: 'champion-fell' | 'unmatched' | 'exposed' | 'flag-found'; readonly tile: Figure }
  | { readonly code: 'tally'; readonly tiles: Readonly<Record<Side, number>> };

export type RingStanding =
  | { readonly state: 'hidden' }
  | { readonly state: 'fallen'; readonly square: Square }
  | { readonly state: 'borne'; readonly bearer: Figure; readonly steps: number };

/** What is said under the table. `src/text` makes the sentences. */
export type Caption =
  | { readonly kind: 'card'; readonly card: Card }
  | { readonly kind: 'mode'; readonly mode: Mode }
  | { readonly kind: 'attack'; readonly side: Side; readonly square: Square | null }
  | { readonly kind: 'power'; readonly power: Power; readonly user: Figure }
  | { readonly kind: 'action'; readonly step: Step; readonly point: Point }
  | { readonly kind: 'ring'; readonly ring: RingStanding }
  | { readonly kind: 'standing'; readonly tiles: Readonly<Record<Side, number>> }
  | { readonly kind: 'result'; readonly result: Result };

export interface BeatFrame extends Omit<PlaybackFrame, 'phase' | 'camera' | 'speed' | 'isSilent'> {
  /** The game so far, from which a visitor can go on. */
  readonly from?: Pick<GameRecord, 'mode' | 'rules' | 'start' | 'actions'>;
}

export type BeatPhase = 'draw' | 'setup' | 'play' | 'victory';

/** One frame and its caption. It lasts for `ms`, or until the scene has settled if that takes longer. */
export interface Beat {
  readonly phase: BeatPhase;
  readonly caption: Caption;
  /** What is said instead until the tiles have turned, where `caption` would tell too much. */
  readonly lead?: Caption;
  readonly ms: number;
  /** How much faster than usual it is animated. */
  readonly speed: number;
  frame(): BeatFrame;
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

export const lengthOf = (beats: readonly Pick<Beat, 'ms'>[]): number =>
  beats.reduce((sum, { ms }) => sum + ms, 0);
