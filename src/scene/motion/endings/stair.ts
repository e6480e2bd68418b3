import type { Side } from '../../../engine/index.ts';
import { COURT_Z, DOOM_STAIR, FRAME_HEIGHT, TOWER_STAIR, type Point } from '../../scenery/landmarks.ts';
import type { Actor } from '../../tiles/actor.ts';
import { leaning, leanOf, poseOn, slerp, tip } from '../../tiles/pose.ts';
import type { Animator } from '../animator.ts';
import { arch, between, direction, easeOut, mix, phase, smooth } from '../curves.ts';
import { dust } from '../particles.ts';

/** Every place where a climber's foot comes down, from his gate square to his side's door. */
export function footholds(gate: Point, side: Side): Point[] {
  const stair = side === 'good' ? DOOM_STAIR : TOWER_STAIR;
  const [x, foot] = [gate[0], Math.sign(stair[0][0]) * 1.5];
  const strides = Math.ceil(Math.abs(foot - x) / 1.5);
  const court = Array.from({ length: strides }, (_, stride): Point => [
    mix(x, foot, (stride + 1) / strides),
    FRAME_HEIGHT,
    COURT_Z,
  ]);
  return [gate, [x, FRAME_HEIGHT, -5.42], [x, FRAME_HEIGHT, COURT_Z], ...court, ...stair];
}

/** He rises before he crosses, so that his foot clears the ledge. Under the arch he keeps low. */
function hop(from: Point, to: Point, t: number): Point {
  if (to[1] < from[1]) return hop(to, from, 1 - t);
  const [x, , z] = between(from, to, smooth(phase(t, 0.14, 1)));
  const underArch = from[1] === to[1] && from[2] !== to[2];
  return [x, mix(from[1], to[1], easeOut(phase(t, 0, 0.45))) + (underArch ? 0.03 : 0.17) * arch(t), z];
}

/**
 * Takes a tile from place to place, `pace` seconds for each. On the stair he leans away from the board, whatever
 * the stance, and at the gate square he lies as the others do. Answers with the time of his last landing.
 */
export function walk(
  animator: Animator,
  actor: Actor,
  places: readonly Point[],
  start: number,
  pace: number,
): number {
  const { timeline, stance } = animator;
  const rotationAt = ([, y]: Point) =>
    y > 0
      ? leaning(leanOf({ seat: 'good', posture: 'standing' }), actor.side)
      : leaning(leanOf(stance), actor.side);
  places.slice(1).forEach((to, index) => {
    const [from, time] = [places[index], start + index * pace];
    const landing = animator.follow(actor, time, pace * 0.86, (t) => hop(from, to, t));
    timeline.change(actor, time, pace * 0.86, (pose, t) => {
      Object.assign(pose, poseOn(hop(from, to, t), slerp(rotationAt(from), rotationAt(to), smooth(t))));
      if (from[0] !== to[0]) tip(pose, direction(from, to), 0.13 * Math.sin(t * 2 * Math.PI) * (1 - t));
    });
    dust(timeline, landing, 0.02, () => to, { count: 7, reach: 0.5, colour: 0x8c7464 });
    timeline.sound(landing, 'step', { at: to, side: actor.side, strength: Math.min(1, pace * 2.4) });
  });
  return start + (places.length - 1) * pace;
}
