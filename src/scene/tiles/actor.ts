import type { Character, Side, Square, TileId } from '../../engine/index.ts';
import { signOf, TILE_HEIGHT } from '../layout.ts';
import type { Point } from '../scenery/landmarks.ts';
import { pointOn, rotated, X_AXIS, Z_AXIS, type Pose, type Stance } from './pose.ts';

/** One tile as it is drawn at one instant. */
export interface Actor extends Pose {
  /** Both are `null` for a tile in a tray. */
  readonly id: TileId | null;
  readonly square: Square | null;
  readonly side: Side;
  /** `null` draws a blank face. */
  face: Character | null;
  /** A revealed tile shows its face on both sides. */
  revealed: boolean;
  moved: boolean;
  bearsRing: boolean;
  /** Written on the top tile of a pile. */
  pileCount: number;
  /** From 0, solid, to 1, unseen. */
  fade: number;
  /** Light of this colour and strength on the tile itself. */
  glow: number;
  glowColour: number;
  /** The share of its light that a bystander gives up to the tiles in action. */
  gloom: number;
}

export const makeActor = (facts: Pick<Actor, 'side' | 'at' | 'rotation'> & Partial<Actor>): Actor => ({
  id: null,
  square: null,
  face: null,
  revealed: false,
  moved: false,
  bearsRing: false,
  pileCount: 0,
  fade: 0,
  glow: 0,
  glowColour: 0xffffff,
  gloom: 0,
  ...facts,
});

export interface RingPlace {
  readonly at: Point;
  readonly scale: number;
  /** Radians: from edge on towards face on, and about its own axis. Without it a loose Ring tumbles as it goes. */
  readonly turn?: readonly [tilt: number, spin: number];
}

/** Where the Ring is seen, if anywhere. It never marks a tile whose face is blank. */
export function ringPlace(
  { actors, looseRing }: { readonly actors: readonly Actor[]; readonly looseRing: RingPlace | null },
  { seat }: Stance,
): RingPlace | null {
  const bearer = actors.find((actor) => actor.bearsRing && actor.face !== null);
  if (looseRing || !bearer) return looseRing;
  // It stays to the viewer's right and on his side of the slab, clear of the rank, however the tile turns.
  const right = rotated(X_AXIS, bearer.rotation)[0] * signOf(seat);
  const [, up, near] = rotated(Z_AXIS, bearer.rotation);
  const front = Math.max(-1, Math.min(1, 1.5 * (up + near * signOf(seat))));
  return { at: pointOn(bearer, [0.27 * right, TILE_HEIGHT * 0.9, 0.23 * front]), scale: 1 };
}
