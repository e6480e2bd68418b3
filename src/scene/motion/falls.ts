import type { Figure } from '../../engine/index.ts';
import { PILE_LIMIT, withinBoard } from '../layout.ts';
import type { Frame } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Actor } from '../tiles/actor.ts';
import { touching } from '../tiles/contact.ts';
import {
  about,
  combine,
  leanOf,
  LYING,
  poseOn,
  slerp,
  spotOf,
  X_AXIS,
  Y_AXIS,
  type Pose,
  type Rotation,
} from '../tiles/pose.ts';
import { removalsOf, removedBefore, sameKind, trayPose } from './actors.ts';
import type { Animator } from './animator.ts';
import { arch, between, bounces, distance, easeOut, mix, phase, plus, raised, smooth } from './curves.ts';
import { dust } from './particles.ts';
import { over } from './paths.ts';

const FALL = { standing: 0.26, flat: 0.36 };
const REBOUND = 0.17;
const CLATTER = 0.16;
/** The top of a full pile fades this long before the next tile takes its place. */
const MAKING_ROOM = 0.3;

/**
 * A loser goes down within its own square, rebounds, and skids on where there is room. A tile that already lies
 * is knocked over onto its other side. Answers with the time at which it is still.
 */
export function topple(animator: Animator, actor: Actor, start: number, away: Point): number {
  const { timeline, stance, near } = animator;
  const from = animator.placeOf(actor);
  const isAlone = animator.losers.size === 1;
  const skid =
    !isAlone || !animator.canReach(actor, plus(from, away)) ? 0 : animator.take([0.22, 0.34, 0.46]);
  const [x, , z] = plus(from, away, skid);
  const to: Point = [withinBoard(x, 0.5), 0, withinBoard(z, 0.5)];
  const isStanding = stance.posture === 'standing';
  const isInside = Math.max(Math.abs(x), Math.abs(z)) < 4.4;
  const yaw = isAlone && isStanding && isInside ? animator.take([-0.2, -0.1, 0.1, 0.2]) : 0;
  // A blow from the side spins it as it falls. Any other throws it straight over.
  const isSideways = Math.abs(away[0]) > Math.abs(away[2]);
  const spins = !isStanding || (isSideways && animator.take([false, true]));
  const spin = spins ? Math.PI * (isSideways ? Math.sign(away[0]) : animator.take([1, -1])) : 0;
  const way = isSideways ? -near[2] : Math.sign(away[2]);
  const swing = isStanding ? way * LYING - leanOf(stance) : 0;
  const jolt = isStanding ? (spins ? 0.09 : 0) : animator.take([0.3, 0.45]);
  const seconds = FALL[stance.posture];

  const down = timeline.change(actor, start, seconds + REBOUND, (pose, t) => {
    const time = t * (seconds + REBOUND);
    const [fall, after] = [phase(time, 0, seconds), phase(time, seconds, seconds + REBOUND)];
    const fallen = mix(fall, fall ** 2.4, 0.7) - 0.13 * bounces(after);
    // It leaves the board only once the striker is off it.
    const aloft = phase(time, 0.08, seconds);
    const roll = spin * (smooth(aloft) - 0.06 * bounces(after));
    const tilt = combine(about(Y_AXIS, yaw * easeOut(t)), about(X_AXIS, swing * fallen));
    const height = jolt * arch(aloft) + 0.035 * bounces(after);
    const rotation = combine(tilt, combine(actor.rotation, about(Y_AXIS, roll)));
    Object.assign(pose, poseOn(raised(between(from, to, easeOut(t)), height), rotation));
    pose.bearsRing = false;
  });
  animator.leave(actor, to);
  animator.knock(actor, start + seconds, 'topple');
  dust(timeline, start + seconds, 0.02, () => to, { count: isAlone ? 9 : 4, reach: 0.75, life: 0.55 });
  animator.losers.set(actor, down);
  animator.felled.set(actor, start);
  return down;
}

/** Of the two rotations in which a revealed tile looks like `goal`, the one nearer to `from`. */
function nearerTwin(from: Rotation, goal: Rotation): Rotation {
  const likeness = (other: Rotation): number =>
    Math.abs(other.reduce((sum, part, index) => sum + part * from[index], 0));
  const twin = combine(goal, about(Y_AXIS, Math.PI));
  return likeness(twin) > likeness(goal) ? twin : goal;
}

interface Throw {
  readonly start: number;
  readonly seconds: number;
  readonly poseAt: (t: number) => Pose;
}

const poseThen = ({ start, seconds, poseAt }: Throw, time: number): Pose =>
  poseAt(phase(time, start, start + seconds));

function cross(one: Throw, other: Throw): boolean {
  const end = Math.min(one.start + one.seconds, other.start + other.seconds);
  for (let time = Math.max(one.start, other.start); time < end; time += 0.006)
    if (touching(poseThen(one, time), poseThen(other, time), 0.015)) return true;
  return false;
}

/**
 * Topples the losers that still stand, and throws each into its place in the tray, as soon as it can go without
 * meeting another. Answers with the time at which all are out of the way of the tiles on the board.
 */
export function clearLosers(animator: Animator, frame: Frame, start: number): number {
  const { timeline, seat, stance, near } = animator;
  const fallen = removedBefore(frame);
  const thrown: (Throw & { readonly actor: Actor; readonly tile: Figure })[] = [];
  let cleared = start;

  for (const tile of removalsOf(frame)) {
    const actor = animator.actor(tile);
    const down = animator.losers.get(actor) ?? topple(animator, actor, start, [0, 0, -near[2]]);
    fallen.push(tile);
    const count = fallen.filter((other) => sameKind(tile, other)).length;
    const from = timeline.changedAt(down, actor);
    const goal = trayPose(tile, Math.min(count, PILE_LIMIT) - 1, seat);
    const rotation = nearerTwin(from.rotation, goal.rotation);
    const path = over(spotOf(from), spotOf(goal), stance.posture, 0.62);
    const tumble = animator.take([0, 0.5, -0.5]);
    const poseAt = (t: number): Pose => {
      const turned = smooth(phase(t, 0.16, 0.84));
      const roll = about(Y_AXIS, tumble * Math.sin(2 * Math.PI * turned));
      return poseOn(path(t), combine(slerp(from.rotation, rotation, turned), roll));
    };

    const isPile = (other: Actor): boolean => other.side === tile.side && other.face === tile.character;
    const earlier = thrown.findLast((other) => sameKind(tile, other.tile));
    const seconds = 0.38 + 0.018 * distance(from.at, goal.at);
    const turn = earlier ? earlier.start + earlier.seconds + MAKING_ROOM - seconds : 0;
    let flight: Throw = { start: Math.max(down, start, turn), seconds, poseAt };
    while (thrown.some((other) => cross(flight, other))) flight = { ...flight, start: flight.start + 0.06 };
    thrown.push({ ...flight, actor, tile });

    const landed = timeline.change(actor, flight.start, seconds, (pose, t) => {
      Object.assign(pose, t < 1 ? poseAt(t) : { ...goal, pileCount: count });
    });
    timeline.overlay(actor, landed, CLATTER, (pose, t) => {
      const rocked = combine(goal.rotation, about(Y_AXIS, 0.16 * Math.sin(3 * Math.PI * t) * (1 - t)));
      Object.assign(pose, poseOn(raised(spotOf(goal), 0.07 * bounces(t)), rocked));
    });
    const top = earlier?.actor ?? animator.actors.find((other) => other.pileCount > 0 && isPile(other));
    if (top) timeline.change(top, landed - 0.1, 0, (pose) => (pose.pileCount = 0));
    if (top && count > PILE_LIMIT)
      timeline.change(top, landed - MAKING_ROOM, 0.16, (pose, t) => (pose.fade = t));
    animator.leave(actor, spotOf(goal));
    animator.knock(actor, landed, 'clatter');
    cleared = Math.max(cleared, flight.start + (thrown.length > 1 ? 0.7 : 0.3) * seconds);
  }
  return cleared;
}
