import { Matrix4, Vector3 } from 'three';
import type { Character, Side, Square, TileId } from '../../engine/index.ts';
import { FOOT, signOf, SLAB } from '../layout.ts';
import type { Point } from '../scenery/landmarks.ts';

/** One tile as it is drawn at one instant. */
export interface Actor {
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
  at: Point;
  /** Radians: about its own upright, forwards towards +z, and sideways towards +x. */
  turn: number;
  tip: number;
  roll: number;
  /** From 0, standing on its foot, to 1, flat on its back. */
  lying: number;
  scale: number;
  opacity: number;
  /** Light of this colour and strength on the tile itself. */
  glow: number;
  glowColour: number;
  /** The share of its light that a bystander gives up to the tiles in action. */
  gloom: number;
}

export const makeActor = (facts: Pick<Actor, 'side' | 'at'> & Partial<Actor>): Actor => ({
  id: null,
  square: null,
  face: null,
  revealed: false,
  moved: false,
  bearsRing: false,
  pileCount: 0,
  turn: 0,
  tip: 0,
  roll: 0,
  lying: 0,
  scale: 1,
  opacity: 1,
  glow: 0,
  glowColour: 0xffffff,
  gloom: 0,
  ...facts,
});

/** How all slabs lean to meet the camera. It depends on nothing else, so it cannot betray a tile. */
export interface Stance {
  /** Radians about x. Negative leans the tops towards −z. */
  readonly lean: number;
  /** Seen from above on a small screen, tiles widen to fill their squares. */
  readonly girth: number;
  readonly seat: Side;
}

const HINGE_HEIGHT = FOOT.height - 0.015;
const step = new Matrix4();
const size = new Vector3();

const leanOf = (actor: Actor, { lean, seat }: Stance): number =>
  lean + ((-Math.PI / 2) * signOf(seat) - lean) * actor.lying;
const turnOf = (actor: Actor): number => actor.turn + (actor.side === 'good' ? 0 : Math.PI);

/** The hinge moves forwards as the slab leans back, so the tile stays over its own square. */
export function slabMatrix(actor: Actor, stance: Stance, out: Matrix4): Matrix4 {
  const lean = leanOf(actor, stance);
  return out
    .makeRotationZ(-actor.roll)
    .scale(size.set(actor.scale * (1 + (stance.girth - 1) * (1 - actor.lying)), actor.scale, actor.scale))
    .setPosition(...actor.at)
    .multiply(
      step.makeTranslation(0, HINGE_HEIGHT, (-Math.sin(lean) * SLAB.height) / 2 - 0.06 * Math.sin(2 * lean)),
    )
    .multiply(step.makeRotationX(lean + actor.tip))
    .multiply(step.makeRotationY(turnOf(actor)));
}

/** Level whenever the tile faces either seat, and carried round with the slab in between. */
export function footMatrix(actor: Actor, stance: Stance, slab: Matrix4, out: Matrix4): Matrix4 {
  const lean = leanOf(actor, stance) * Math.cos(turnOf(actor));
  return out
    .multiplyMatrices(slab, step.makeRotationX(-lean))
    .scale(size.setScalar(1 - actor.lying))
    .multiply(step.makeTranslation(0, -HINGE_HEIGHT, Math.sin(lean) * 0.115));
}

const slab = new Matrix4();

/** A point of the slab's middle plane, by its share of the height. */
export const pointOnSlab = (actor: Actor, stance: Stance, height: number, out: Vector3): Vector3 =>
  out.set(0, SLAB.height * height, 0).applyMatrix4(slabMatrix(actor, stance, slab));

export interface RingPlace {
  readonly at: Point;
  readonly scale: number;
}

const shoulder = new Vector3();

/** Where the Ring is seen, if anywhere. It never marks a tile whose face is blank. */
export function ringPlace(
  { actors, looseRing }: { readonly actors: readonly Actor[]; readonly looseRing: RingPlace | null },
  stance: Stance,
): RingPlace | null {
  const bearer = actors.find((actor) => actor.bearsRing && actor.face !== null);
  if (looseRing || !bearer) return looseRing;
  const sign = signOf(stance.seat);
  // It stays to the viewer's right, clear of the rank, however the tile turns.
  slabMatrix({ ...bearer, side: 'good', turn: 0 }, stance, slab);
  shoulder.set(0.28 * sign, SLAB.height * 0.82, 0.32 * sign).applyMatrix4(slab);
  return { at: shoulder.toArray(), scale: bearer.scale };
}
