import type { Result } from './result.ts';
import type { Character, Side } from './roster.ts';
import type { Mode, RingState, Rules } from './rules.ts';
import type { Square } from './square.ts';

/** A tile's starting square, which says nothing about its character. */
export type TileId = number;

export type Viewer = Side | 'public';
/** `all` sees every face: for referees, and for games that are over. */
export type Eyes = Viewer | 'all';

export interface HiddenTile {
  readonly id: TileId;
  readonly side: Side;
  readonly square: Square;
  readonly moved: boolean;
  /** Whether the opponent knows it. */
  readonly revealed: boolean;
}

export interface KnownTile extends HiddenTile {
  readonly character: Character;
}

export type ViewTile = HiddenTile | KnownTile;
export const isKnown = (tile: ViewTile): tile is KnownTile => 'character' in tile;

export interface RemovedTile {
  readonly side: Side;
  readonly character: Character;
}

/** What the two repetition rules remember of one side. */
export interface Repetition {
  /** The latest run of quiet moves by one tile, newest first, at most five. */
  readonly run: readonly (readonly [from: Square, to: Square])[];
  /** Fingerprints of the positions after each threat of the running chase, newest first. */
  readonly chase: readonly number[];
}

/** All that one viewer may know. Plain JSON. */
export interface View {
  readonly eyes: Eyes;
  readonly mode: Mode;
  readonly rules: Rules;
  /** In order of square. */
  readonly tiles: readonly ViewTile[];
  /** In roster order, Good first. Tiles of the game's roster that its starting position left out count as removed. */
  readonly removed: readonly RemovedTile[];
  /** `null` once the game is over. */
  readonly turn: Side | null;
  readonly result: Result | null;
  readonly ring: RingState | null;
  /** A Nazgûl who has the Ring and is still hidden, for eyes that see his face. Only a set position has one. */
  readonly hiddenCarrier?: Square;
  /** Turns in a row in which no tile was removed. */
  readonly quiet: number;
  /** The square of an Uruk-hai that may attack again or stop. */
  readonly repeat: Square | null;
  readonly repetition: Readonly<Record<Side, Repetition>>;
  /** How many actions have been played. */
  readonly ply: number;
}

export const tileAt = (view: Pick<View, 'tiles'>, square: Square): ViewTile | undefined =>
  view.tiles.find((tile) => tile.square === square);

export function knownTileAt(view: Pick<View, 'tiles'>, square: Square): KnownTile | undefined {
  const tile = tileAt(view, square);
  return tile && isKnown(tile) ? tile : undefined;
}
