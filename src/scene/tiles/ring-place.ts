import type { Square } from '../../engine/index.ts';
import { centreOf, signOf } from '../layout.ts';
import { aimed, UNTURNED } from '../miniatures/miniature.ts';
import { between, mix, phase, plus, smooth } from '../motion/curves.ts';
import type { Picture } from '../motion/timeline.ts';
import type { Actor, RingPlace } from './actor.ts';
import {
  pointOn,
  rotated,
  screenOf,
  slerp,
  spotOf,
  X_AXIS,
  Z_AXIS,
  type Pose,
  type Rotation,
  type Stance,
} from './pose.ts';

/** At a `scale` of 1. */
export const RING_RADIUS = 0.17;
/** Half the band's width, over its radius. */
export const RING_BAND = 0.26;
export const FALLEN_SCALE = 1.55;

/** Whether the viewer sees that a tile bears the Ring. A blank face never does. */
export const showsRing = ({ bearsRing, face }: Actor): boolean => bearsRing && face !== null;

/** A place of the Ring that does not depend on the camera. */
export type HeldRing = RingPlace & { readonly rotation: Rotation };

/** Turned far enough to the seat to be seen through, and little enough to show its band. */
export function shownTo(stance: Stance): Rotation {
  const { right, up, front } = screenOf(stance);
  return aimed(plus(right, up, -0.4), plus(plus(front, up, 0.6), right, 0.25));
}

/** It hangs on the top corner, to the viewer's right and on his side of the slab, however the tile turns. */
export function onShoulder(bearer: Pose, stance: Stance): HeldRing {
  const right = rotated(X_AXIS, bearer.rotation)[0] * signOf(stance.seat);
  const [, up, near] = rotated(Z_AXIS, bearer.rotation);
  const front = Math.max(-1, Math.min(1, 1.5 * (up + near * signOf(stance.seat))));
  // From above, the corner itself would put it halfway to the next tile.
  const height = stance.posture === 'flat' ? 0.86 : 1;
  return { at: pointOn(bearer, [0.3 * right, height, 0.19 * front]), scale: 0.95, rotation: shownTo(stance) };
}

/** It lies in the middle of its square. A tile that comes there pushes it aside, until it leans on the foot. */
export function onSquare(square: Square, actors: readonly Actor[], stance: Stance): HeldRing {
  const middle = centreOf(square, RING_BAND * RING_RADIUS * FALLEN_SCALE + 0.01);
  const covers = actors.map((actor) => {
    const [x, y, z] = spotOf(actor);
    return phase(Math.hypot(x - middle[0], z - middle[2]), 0.95, 0.45) * phase(y, 1.1, 0.7);
  });
  const pushed = smooth(Math.max(0, ...covers));
  const aside = plus(
    centreOf(square, stance.posture === 'flat' ? 0.38 : 0.21),
    [0.25, 0, 0.4],
    signOf(stance.seat),
  );
  return {
    at: between(middle, aside, pushed),
    scale: mix(FALLEN_SCALE, 1.15, pushed),
    rotation: slerp(UNTURNED, shownTo(stance), pushed),
  };
}

/** Where the Ring is seen, if anywhere. */
export function ringPlace({ actors, looseRing, fallenRing }: Picture, stance: Stance): RingPlace | null {
  if (looseRing) return looseRing;
  if (fallenRing !== null) return onSquare(fallenRing, actors, stance);
  const bearer = actors.find(showsRing);
  return bearer ? onShoulder(bearer, stance) : null;
}
