import { ADJACENT, stepsBetween, type Figure, type Square } from '../../engine/index.ts';
import { centreOf, PILE_LIMIT } from '../layout.ts';
import type { Frame } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';
import { COLOURS } from '../sprites/sprite.ts';
import type { Actor } from '../tiles/actor.ts';
import { poseOn, slerp, spotOf, tip, twist } from '../tiles/pose.ts';
import { removalsOf, removedBefore, sameKind, trayPose } from './actors.ts';
import {
  arch,
  between,
  direction,
  distance,
  easeOut,
  mix,
  phase,
  plateau,
  plus,
  raised,
  smooth,
  wobble,
} from './curves.ts';
import { duel, type Battle } from './duel.ts';
import { onGround, ripple, shake, sparks } from './effects.ts';
import type { Animator } from './animator.ts';

/** The time for which two tiles stand face up before they fight. */
export const BEAT = 0.26;

export function reel(animator: Animator, actor: Actor, time: number, away: Point): void {
  animator.timeline.overlay(actor, time, 0.35, (pose, t) => {
    tip(pose, away, 0.4 * wobble(t));
    pose.at = plus(pose.at, away, 0.2 * wobble(t, 2));
  });
}

/** A tile on its square reels from a blow that came from `source`. */
export function struck(animator: Animator, actor: Actor, time: number, source: Point, colour: number): void {
  const away = direction(source, animator.placeOf(actor));
  sparks(animator.timeline, time, plus(animator.chestOf(actor), away, -0.3), colour, { glare: 0.6 });
  reel(animator, actor, time, away);
}

/** The free square through which a Swift Steed rides. */
export function squareBetween(animator: Animator, from: Square, to: Square): Square {
  const ways = ADJACENT[from].filter((via) => stepsBetween(via, to) === 1);
  return (
    ways.find((via) => !animator.actors.some((actor) => distance(spotOf(actor), centreOf(via)) < 0.1)) ??
    ways[0]
  );
}

/** Both tiles rise and turn, hold for a beat and clash. Answers with the time of the blow. */
export function melee(
  animator: Animator,
  battle: Battle,
  start: number,
  from = battle.attacker.square,
): number {
  const { timeline } = animator;
  const [striker, target] = [animator.actor(battle.attacker), animator.actor(battle.defender)];
  const goal = centreOf(battle.defender.square);
  const mark = plus(goal, direction(centreOf(from), goal), -1);
  const way = distance(animator.placeOf(striker), mark);
  const arrived = way > 0.01 ? animator.travel(striker, start, 0.08 + 0.07 * way, mark) : start;
  const { middle, across, blow } = duel(animator, battle, arrived, { gap: 1.2, hold: BEAT + 0.17 });

  timeline.overlay(striker, blow - 0.27, 0.42, (pose, t) => {
    const thrust =
      -0.22 * smooth(phase(t, 0, 0.45)) + 0.52 * phase(t, 0.45, 0.64) ** 2 - 0.3 * smooth(phase(t, 0.64, 1));
    pose.at = raised(plus(pose.at, across, thrust), 0.15 * arch(t));
    tip(pose, across, 0.5 * thrust);
  });
  timeline.sound(blow, 'clash');
  sparks(timeline, blow, plus(middle, across, 0.2), COLOURS.gold, { glare: 0.5, reach: 1.8, duration: 0.35 });
  reel(animator, target, blow, across);
  shake(timeline, blow, 0.18, 0.03);
  return blow;
}

/** The coat flares, and the blow comes to nothing. */
export function mithril(animator: Animator, tile: Figure, time: number): number {
  const actor = animator.actor(tile);
  animator.timeline.sound(time, 'mithril');
  animator.shine(actor, time, 0.9, COLOURS.steel);
  ripple(animator.timeline, time, animator.placeOf(actor), COLOURS.steel, 3.4, 0.7);
  return animator.timeline.overlay(actor, time, 0.9, (pose, t, { sprites }) => {
    const at = raised(pose.at, 0.45);
    const alpha = plateau(t, 0.15);
    sprites.push({
      shape: 'mail',
      at,
      size: mix(1.1, 1.75, easeOut(t)),
      colour: COLOURS.steel,
      alpha,
    });
    for (let i = 0; i < 6; i++) {
      const glint = plus(at, [Math.cos(i * 2.4), Math.sin(i * 1.7), Math.sin(i * 2.4)], 0.55);
      const size = 0.7 * arch(phase(t, i * 0.1, i * 0.1 + 0.45));
      sprites.push({ shape: 'spark', at: glint, size, colour: 0xffffff, light: 1 });
    }
  });
}

/** A captured Flag is held up to the room before it falls. */
export function raiseFlag(animator: Animator, tile: Figure, start: number): number {
  const { timeline } = animator;
  const actor = animator.actor(tile);
  const at = animator.placeOf(actor);
  timeline.sound(start, 'flag');
  for (const delay of [0, 0.25, 0.5]) ripple(timeline, start + delay, at, COLOURS.gold, 9, 0.9);
  sparks(timeline, start + 0.45, raised(at, 2.4), COLOURS.gold, { count: 44, reach: 3, duration: 1 });
  return timeline.overlay(actor, start, 1.5, (pose, t, { sprites }) => {
    const height = plateau(t, 0.28);
    pose.at = raised(pose.at, 1.5 * height);
    twist(pose, 2 * Math.PI * smooth(phase(t, 0, 0.45)));
    pose.glow = 0.5 * height;
    pose.glowColour = COLOURS.gold;
    sprites.push({
      shape: 'glow',
      at: onGround(at),
      size: 6,
      colour: COLOURS.gold,
      alpha: height,
      light: 1,
      level: true,
    });
  });
}

/** The losers go to their trays. */
export function fall(animator: Animator, frame: Frame, start: number): void {
  const { timeline, seat } = animator;
  const fallen = removedBefore(frame);
  for (const tile of removalsOf(frame)) {
    const actor = animator.actor(tile);
    const level = Math.min(fallen.filter((other) => sameKind(tile, other)).length, PILE_LIMIT - 1);
    fallen.push(tile);
    const [from, goal] = [animator.placeOf(actor), trayPose(tile, level, seat)];
    timeline.sound(start + 0.12, 'topple', { at: from, side: tile.side });
    timeline.change(actor, start, 0.66, (pose, t) => {
      const spot = raised(between(from, spotOf(goal), smooth(t)), 1.5 * Math.sqrt(arch(t)));
      Object.assign(pose, poseOn(spot, slerp(pose.rotation, goal.rotation, smooth(t))), { bearsRing: false });
    });
  }
}
