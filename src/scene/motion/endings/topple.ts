import type { ViewTile } from '../../../engine/index.ts';
import { centreOf } from '../../layout.ts';
import type { Board } from '../../props.ts';
import type { Point } from '../../scenery/landmarks.ts';
import type { Actor } from '../../tiles/actor.ts';
import {
  about,
  combine,
  leaning,
  leanOf,
  poseOn,
  slerp,
  tip,
  Y_AXIS,
  type Pose,
  type Stance,
} from '../../tiles/pose.ts';
import type { Animator } from '../animator.ts';
import { arch, direction, phase, raised, wobble } from '../curves.ts';
import { WAVE_REACH } from '../mordor.ts';

type Placed = Pick<ViewTile, 'square' | 'side'>;

/** Flat and a little askew, but within its square and the right way up for the seat. */
function toppledPose({ square, side }: Placed, { seat }: Stance): Pose {
  const askew = about(Y_AXIS, 0.03 * Math.sin(square * 12.9));
  return poseOn(centreOf(square), combine(askew, leaning(leanOf({ seat, posture: 'flat' }), side)));
}

/** What an ending of the Ring has done to a tile: nobody bears the Ring any more, and the losers lie where they fell. */
export function aftermath(tile: Placed, { result }: Board, stance: Stance): Partial<Actor> {
  if (result?.reason !== 'ring-destroyed' && result?.reason !== 'ring-taken') return {};
  return { bearsRing: false, ...(tile.side === result.winner ? {} : toppledPose(tile, stance)) };
}

const FALL = 0.62;

/** A wave from `source` that takes `duration` to run its reach. It throws the losers down, and rocks the winners. */
export function toppleInWave(
  animator: Animator,
  winner: Actor,
  source: Point,
  start: number,
  duration: number,
): void {
  const { timeline, stance } = animator;
  for (const actor of animator.actors) {
    const { square, side } = actor;
    if (square === null || actor === winner) continue;
    const spot = centreOf(square);
    const away = direction(source, spot);
    const struck = start + (duration * Math.hypot(spot[0] - source[0], spot[2] - source[2])) / WAVE_REACH;
    if (side === winner.side) {
      if (stance.posture === 'standing')
        timeline.overlay(actor, struck, 0.6, (pose, t) => tip(pose, away, 0.16 * wobble(t)));
      continue;
    }
    const fallen = toppledPose({ square, side }, stance);
    timeline.change(actor, struck, FALL, (pose, t) => {
      const height = 0.42 * arch(phase(t, 0, 0.72)) + 0.05 * arch(phase(t, 0.72, 1));
      const rotation = slerp(actor.rotation, fallen.rotation, phase(t, 0, 0.72) ** 1.4);
      Object.assign(pose, t < 1 ? poseOn(raised(spot, height), rotation) : fallen);
    });
    timeline.sound(struck + 0.72 * FALL, 'topple', { at: spot, side, strength: 0.45 });
  }
}
