import type { Ref } from 'react';
import type { GameEvent, Mode, Side, Square, TileId, View } from '../engine/index.ts';
import type { Language } from '../text/catalog.ts';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

/** When the camera comes down to a battle or a power: always, for great moments, or never. */
export const CLOSE_SHOTS = ['always', 'great', 'never'] as const;
export type CloseShots = (typeof CLOSE_SHOTS)[number];

/** What stands on the table. Setup and the menu show tiles without a game, so this is less than a `View`. */
export type Board = Pick<View, 'eyes' | 'tiles' | 'removed' | 'ring' | 'hiddenCarrier' | 'result'>;

/**
 * One thing to show. The scene plays `events` from the previous frame's board, ends exactly on `board`, and
 * then reports `serial` as settled. A new frame cuts short one that is still playing.
 */
export interface Frame {
  readonly serial: number;
  readonly board: Board;
  readonly events: readonly GameEvent[];
  /**
   * How a frame without events arrives. `cut`: at once. `rise`: new tiles drop in a wave. `glide`: tiles
   * travel to their new squares by id (setup swaps). `unveil`: every face turns up (victory).
   * Whatever the entrance, a face that `board` lacks is blank from the frame's first picture on.
   */
  readonly entrance: 'cut' | 'rise' | 'glide' | 'unveil';
}

/** Each kind of mark has its own shape as well as its own colour. */
export interface Marks {
  readonly selected?: Square | null;
  readonly moves?: readonly Square[];
  readonly attacks?: readonly Square[];
  /** The area of the power being aimed, its legal aims, and the Axe's picks so far. */
  readonly reach?: readonly Square[];
  readonly targets?: readonly Square[];
  readonly picked?: readonly Square[];
  /** The squares of the last action, its start first. */
  readonly last?: readonly Square[];
  /** A hint, a tutorial's pointer or an action awaiting confirmation, its start first. */
  readonly suggested?: readonly Square[];
  /** The keyboard's square. */
  readonly cursor?: Square | null;
  /** The Ringbearer's squares so far, ending where he stands, and his way on to a gate. */
  readonly trail?: readonly Square[];
  readonly way?: readonly Square[];
}

export type Hand = 'left' | 'right';

/** The team draw: two closed hands, until the picked one opens on a tile of `side`. */
export interface Hands {
  readonly opened: { readonly hand: Hand; readonly side: Side } | null;
}

/** CSS pixels that panels cover at each edge. The board is fitted into what is left. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export interface SceneHandle {
  /** Viewport CSS pixels where a tap hits that square or the tile on it. */
  pointOf(square: Square): { x: number; y: number } | null;
  /** The current props are drawn, and neither tiles nor camera are on their way anywhere. */
  ready(): boolean;
  /** Ends the running animation now. */
  skip(): void;
  resetCamera(): void;
}

export interface SceneProps {
  readonly ref?: Ref<SceneHandle>;
  readonly frame: Frame;
  readonly mode: Mode;
  readonly hunt?: boolean;
  /** Whose edge the camera sits at. */
  readonly seat: Side;
  /** `menu`: a low, handsome view. `directed`: changes its framing and closes in, for an audience. */
  readonly camera: 'seat' | 'overhead' | 'menu' | 'directed';
  readonly closeShots: CloseShots;
  readonly insets: Insets;
  readonly marks: Marks;
  /** Squares whose tiles lift under the pointer and can be dragged. */
  readonly grabbable: readonly Square[];
  /** The viewer's private guesses, one or two letters each, shown on the backs of hidden tiles. */
  readonly guesses: Readonly<Record<TileId, string>>;
  readonly hands: Hands | null;
  readonly language: Language;
  readonly quality: Quality | 'auto';
  /** 1 is normal, 2 twice as fast, and 0 no motion at all. */
  readonly speed: number;
  /** From 0 (mute) to 1. */
  readonly volume: number;
  /** The hearth and the mountain, from 0 to 1. Silent if left out. */
  readonly roomVolume?: number;
  /** A tap during an animation ends it (`onSettled`) and is then reported here. `null` is off the board. */
  onTap(square: Square | null): void;
  onGrab(square: Square): void;
  /** The tile goes back to `from` unless a new frame moves it. An interrupted drag drops it on `from`. */
  onDrop(from: Square, to: Square | null): void;
  /** The square under a resting mouse or a long press, and `null` when that ends. */
  onInspect(square: Square | null): void;
  onHand(hand: Hand): void;
  /** The frame's tiles have turned and its blow has landed, so words may tell the outcome. Once, before `onSettled`. */
  onRevealed?(serial: number): void;
  onSettled(serial: number): void;
}
