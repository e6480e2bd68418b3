import type { Figure, GameEvent } from '../../engine/index.ts';
import { centreOf } from '../layout.ts';
import type { Point } from '../scenery/landmarks.ts';
import { COLOURS } from '../sprites/sprite.ts';
import type { Actor } from '../tiles/actor.ts';
import { touching } from '../tiles/contact.ts';
import { about, combine, middleOf, poseOn, tip, type Pose } from '../tiles/pose.ts';
import type { Animator } from './animator.ts';
import {
  arch,
  axisTowards,
  between,
  direction,
  distance,
  easeOut,
  mix,
  phase,
  plus,
  raised,
  smooth,
  wobble,
} from './curves.ts';
import { splinters } from './debris.ts';
import { crater, flash, onGround, ripple, shake, sparks } from './effects.ts';
import { topple } from './falls.ts';
import { dust, fireball } from './particles.ts';

export type Battle = Extract<GameEvent, { type: 'battle' }>;

/** Seconds for which all stands still when a blow lands. */
export const FREEZE = 0.07;
const DASH = 0.09;
const RECOIL = 0.22;

/** How far a striker is towards his target, how high, and how far he tips towards it. */
type Reach = readonly [along: number, up: number, angle: number];

/** One take of a blow: wound up, and where it would end if the target were not there. */
interface Strike {
  readonly seconds: number;
  readonly wound: Reach;
  readonly through: Reach;
}

/** Along a file, standing tiles have room to run at each other. */
const CHARGES: readonly Strike[] = [
  { seconds: 0.22, wound: [-0.3, 0, -0.24], through: [1, 0.08, 0.55] },
  { seconds: 0.24, wound: [-0.28, 0.34, -0.28], through: [1, 0.12, 0.7] },
  { seconds: 0.26, wound: [-0.2, 0.76, -0.34], through: [1, 0.1, 0.45] },
];
/** Side by side they almost touch, so the blow comes from above. */
const LEAPS: readonly Strike[] = [
  { seconds: 0.26, wound: [-0.04, 1, -0.2], through: [0.75, 0.35, 0.4] },
  { seconds: 0.28, wound: [-0.06, 1.12, -0.3], through: [0.95, 0.5, -0.12] },
];
/** A lying tile draws back low, so that from overhead it leaves the other's face in sight. */
const SLAPS: readonly Strike[] = [
  { seconds: 0.24, wound: [-0.3, 0.36, -0.12], through: [0.7, 0, 0.2] },
  { seconds: 0.26, wound: [-0.42, 0.4, -0.05], through: [0.8, 0, 0.1] },
];

/** A tile rocks under a blow, and keeps its feet. */
export function reel(animator: Animator, actor: Actor, time: number, away: Point): number {
  const angle = animator.stance.posture === 'flat' ? 0.05 : mix(0.34, 0.14, Math.abs(away[0]));
  return animator.timeline.overlay(actor, time, 0.4, (pose, t) => tip(pose, away, angle * wobble(t)));
}

/** A tile takes a blow from `source`: it topples if this action removes it, and reels if not. */
export function struck(animator: Animator, actor: Actor, time: number, source: Point): number {
  const away = direction(source, animator.placeOf(actor));
  return (animator.losers.has(actor) ? topple : reel)(animator, actor, time, away);
}

/** Seconds for which a loser is broken. He is whole again before he lands in the tray. */
const BROKEN = 0.9;

/** How a weapon hits. */
export interface Blow {
  readonly colour: number;
  /** At 1, as hard as one tile that runs at another. */
  readonly force: number;
  /** Whether a loser bursts into flame. */
  readonly burns?: boolean;
  /** Seconds for which a loser holds together. */
  readonly delay?: number;
}

const RAM: Blow = { colour: COLOURS.spark, force: 1, burns: true };

/** A loser shatters, and pieces of him fly. The more there are who fall together, the fewer each sheds. */
export function shatter(animator: Animator, loser: Actor, time: number, { force, burns }: Blow): void {
  const { timeline, losers } = animator;
  const [chest, share] = [animator.chestOf(loser), 1 / Math.sqrt(losers.size)];
  timeline.overlay(loser, time, BROKEN, (pose, t) => {
    pose.broken = mix(0.6, 1, phase(t, 0, 0.05)) * phase(t, 1, 0.78);
    pose.heat = 3.6 * force * (1 - t) ** 2;
  });
  splinters(timeline, time, chest, {
    of: loser.side,
    count: Math.round(26 * share),
    size: mix(0.15, 0.33, force),
    speed: 3.7,
    drift: [0, 2.3, 0],
    seconds: BROKEN,
  });
  if (!burns) return;
  fireball(timeline, time, chest, 0.85 * Math.sqrt(share), BROKEN);
  if (losers.size === 1) crater(timeline, time, BROKEN, animator.placeOf(loser), 2.3);
}

/** The sparks, dust, light, sound and jolt of a blow. */
export function impact(animator: Animator, target: Actor, time: number, at: Point, blow: Blow): void {
  const { timeline, losers, near } = animator;
  const { colour, force, delay = 0 } = blow;
  const share = force / Math.max(losers.size, 1);
  animator.knock(target, time, 'clash');
  sparks(timeline, time, at, colour, {
    count: Math.ceil(22 * share ** 0.8),
    reach: 1,
    duration: 0.6,
    glare: 0.7 * share - 0.4,
  });
  dust(timeline, time, 0.05, () => onGround(at), { count: Math.ceil(14 * share), reach: 1.3, life: 0.75 });
  if (losers.size < 3) ripple(timeline, time, at, colour, 3.8 * force, 0.5);
  if (losers.has(target)) shatter(animator, target, time + delay, blow);
  flash(timeline, time, 0.6, {
    at: plus(raised(at, 0.8), near, 0.1),
    colour,
    // A lying tile turns its whole face to the light.
    strength: (animator.stance.posture === 'flat' ? 1.7 : 3.4) * share,
    reach: 5,
  });
  shake(timeline, time, 0.2, 0.026 * force);
}

/** Winds up, strikes until the two tiles meet, freezes and recoils. Answers with the time of the blow. */
export function strike(animator: Animator, striker: Actor, target: Actor, start: number, hit: Blow): number {
  const { timeline, stance } = animator;
  const [from, to] = [animator.placeOf(striker), animator.placeOf(target)];
  const heading = direction(from, to);
  const takes = stance.posture === 'flat' ? SLAPS : Math.abs(heading[0]) > 0.5 ? LEAPS : CHARGES;
  const { seconds, wound, through } = animator.take(takes);
  const poseAt = ([along, up, angle]: Reach): Pose =>
    poseOn(
      raised(plus(from, heading, along), up),
      combine(about(axisTowards(heading), angle), striker.rotation),
    );

  const victim = poseOn(to, target.rotation);
  let share = 0;
  while (share < 1 && !touching(poseAt(between(wound, through, share + 0.01)), victim)) share += 0.01;
  const met = between(wound, through, share);

  const play = (begin: number, length: number, reach: (t: number) => Reach): number =>
    timeline.overlay(striker, begin, length, (pose, t) => Object.assign(pose, poseAt(reach(t))));
  const dash = play(start, seconds, (t) => {
    // A leap is well up before it draws back.
    const drawn = smooth(phase(t, takes === CHARGES ? 0 : 0.35, 1));
    return [wound[0] * drawn, wound[1] * (1 - (1 - t) ** 2), wound[2] * drawn];
  });
  const blow = play(dash, DASH, (t) => between(wound, met, t * t));
  play(blow, FREEZE, () => met);
  const back = play(blow + FREEZE, RECOIL, (t) => {
    const left = 1 - easeOut(phase(t, 0, takes === CHARGES ? 1 : 0.7));
    return [met[0] * left, met[1] * (1 - t * t) + 0.2 * arch(t), met[2] * left];
  });
  const contact = between(middleOf(poseAt(met)), middleOf(victim), 0.5);
  impact(animator, target, blow, contact, hit);
  if (animator.losers.has(striker)) {
    shatter(animator, striker, blow, hit);
    topple(animator, striker, back, plus([0, 0, 0], heading, -1));
  } else animator.land(striker, back, 0.7);
  return blow;
}

/** The Flag stands a moment longer than any other loser, rocking ever wider in a golden light. */
function takeFlag(animator: Animator, flag: Actor, start: number, source: Point): number {
  const { timeline, near } = animator;
  const at = animator.placeOf(flag);
  const angle = animator.stance.posture === 'flat' ? 0 : 0.3;
  timeline.sound(start, 'flag');
  animator.shine(flag, start, 1.3, COLOURS.gold, 0.5);
  flash(timeline, start, 1.6, {
    at: plus(raised(at, 1.4), near, 0.8),
    colour: COLOURS.gold,
    strength: 1.2,
    reach: 7,
  });
  const tottered = timeline.overlay(flag, start, 0.6, (pose, t) =>
    tip(pose, near, angle * mix(0.4, 1, t) * Math.sin(3 * Math.PI * t)),
  );
  for (const delay of [0.26, 0.46]) ripple(timeline, tottered + delay, at, COLOURS.gold, 9, 0.9);
  struck(animator, flag, tottered, source);
  return tottered;
}

/** The attacker closes in, both turn over, there is a beat, and he strikes. Answers with the time of the outcome. */
export function melee(
  animator: Animator,
  battle: Battle,
  start: number,
  { from = battle.attacker.square, blow = RAM } = {},
): number {
  const [striker, target] = [animator.actor(battle.attacker), animator.actor(battle.defender)];
  const goal = centreOf(battle.defender.square);
  const mark = plus(goal, direction(centreOf(from), goal), -1);
  const arrived =
    distance(animator.placeOf(striker), mark) > 0.01 ? animator.step(striker, start, mark) : start;
  const known = animator.revealAll([battle.attacker, battle.defender], arrived);
  const outcome = strike(animator, striker, target, known + animator.beat, blow) + FREEZE;
  if (battle.rule === 'flag') return takeFlag(animator, target, outcome, mark);
  struck(animator, target, outcome, mark);
  return outcome;
}

export const defendersOf = (battles: readonly Battle[]): Figure[] => battles.map(({ defender }) => defender);
