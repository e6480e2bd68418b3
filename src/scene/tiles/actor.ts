import type { Character, Side, Square, TileId } from '../../engine/index.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Pose, Rotation } from './pose.ts';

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
  /** How far a loser's face has shattered, from 0 to 1, and how hot its cracks are. */
  broken: number;
  heat: number;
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
  broken: 0,
  heat: 0,
  ...facts,
});

export interface RingPlace {
  readonly at: Point;
  readonly scale: number;
  /** From lying flat. Without it the Ring turns with the camera, by `turn`. */
  readonly rotation?: Rotation;
  /** Radians: from edge on towards face on, and about its own axis. */
  readonly turn?: readonly [tilt: number, spin: number];
}
