import type { Figure, GameEvent } from '../../engine/index.ts';
import { centreOf } from '../layout.ts';
import { series } from '../miniatures/modelling.ts';
import { EYE, type Point } from '../scenery/landmarks.ts';
import { COLOURS } from '../sprites/sprite.ts';
import type { Actor } from '../tiles/actor.ts';
import { about, combine, poseOn, screenOf, slerp, tip, X_AXIS } from '../tiles/pose.ts';
import {
  FALLEN_SCALE,
  onShoulder,
  onSquare,
  RING_BAND,
  RING_RADIUS,
  type HeldRing,
} from '../tiles/ring-place.ts';
import type { Animator } from './animator.ts';
import { arch, between, direction, easeOut, mix, phase, plateau, plus, raised, smooth } from './curves.ts';
import { lantern, onGround, ripple, sparks } from './effects.ts';
import { haze, motes } from './particles.ts';
import { gaze } from './gaze.ts';
import type { Path } from './paths.ts';
import { curtain, trail } from './ribbons.ts';

const WRAITH_LIGHT = 0x8f7cff;

type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

/** Where the Ring hangs on a tile that is at rest where it has now got to. */
export const shoulderOf = (animator: Animator, actor: Actor): HeldRing =>
  onShoulder(poseOn(animator.placeOf(actor), actor.rotation), animator.stance);

/** Shows the Ring on its way, with the light that it sheds. Answers with the time at which it arrives. */
export function carryRing(
  animator: Animator,
  start: number,
  seconds: number,
  placeAt: (t: number) => HeldRing,
): number {
  const { timeline, stance } = animator;
  lantern(
    timeline,
    start,
    seconds,
    (t) => plus(placeAt(t).at, screenOf(stance).front, 0.6),
    COLOURS.gold,
    0.6,
  );
  return timeline.show(start, seconds, (t, picture) => (picture.looseRing = placeAt(t)));
}

/** The Ring flies in an arc and turns over once. At the top it is larger by `swell`. */
function toss(
  animator: Animator,
  from: HeldRing,
  to: HeldRing,
  start: number,
  seconds: number,
  { height, swell }: Readonly<Record<'height' | 'swell', number>>,
): number {
  const path = (t: number): Point => raised(between(from.at, to.at, smooth(t)), height * arch(t));
  trail(animator.timeline, start, seconds, path, { colour: 0xffa428, width: 0.22, hangs: 0.4 });
  motes(animator.timeline, start, seconds, path, COLOURS.gold, { count: 30, spread: 0.15 });
  return carryRing(animator, start, seconds, (t) => ({
    at: path(t),
    scale: mix(from.scale, to.scale, t) + swell * arch(t),
    rotation: combine(slerp(from.rotation, to.rotation, t), about(X_AXIS, 2 * Math.PI * smooth(t))),
  }));
}

/** When the bearer whom this action removes starts to fall, and where the Ring then is. */
function letGo(animator: Animator): { readonly time: number; readonly place: HeldRing } {
  const found = [...animator.felled].find(([actor]) => actor.bearsRing);
  if (!found) throw new Error('The Ring leaves its bearer, but no bearer is removed.');
  const [bearer, time] = found;
  return { time, place: onShoulder(animator.timeline.changedAt(time, bearer), animator.stance) };
}

function claim(animator: Animator, actor: Actor, time: number): void {
  const { timeline } = animator;
  const colour = actor.side === 'good' ? COLOURS.gold : COLOURS.fire;
  timeline.change(actor, time, 0, (pose) => (pose.bearsRing = true));
  timeline.sound(time - 0.1, 'claim', { at: animator.placeOf(actor) });
  ripple(timeline, time, animator.placeOf(actor), colour, 3.6, 0.6);
  sparks(timeline, time, shoulderOf(animator, actor).at, colour, { count: 14, glare: 0.3, reach: 0.8 });
  animator.shine(actor, time - 0.2, 0.9, colour);
}

/** Sam turns over, and the Ring flies to him from Frodo as he falls. */
export function passRing(animator: Animator, sam: Figure): void {
  const actor = animator.actor(sam);
  const { time, place } = letGo(animator);
  animator.timeline.sound(time, 'ring', { at: place.at });
  const seconds = Math.max(animator.reveal(sam, time + 0.2) + 0.1 - time, 1);
  const caught = toss(animator, place, shoulderOf(animator, actor), time, seconds, { height: 0.5, swell: 1 });
  claim(animator, actor, caught);
  animator.epilogue = { actor, at: animator.chestOf(actor), start: time + 0.2, end: caught + 0.7 };
}

/** As long as the sound `roll`, whose bounces and wobbles it keeps time with. */
const ROLL = 1.6;

/** The Ring bounces twice, runs round on its edge, and wobbles ever faster until it lies. */
function rolling(middle: Point, way: number, seconds: number): HeldRing {
  const dying = phase(seconds, 0.7, ROLL);
  const tilt = mix(1.45, 1.1, phase(seconds, 0, 0.7)) * (1 - dying) ** 1.1;
  const round = way * (5.5 * seconds + 16 * dying ** 2.5);
  const height = RING_RADIUS * FALLEN_SCALE * (Math.sin(tilt) + RING_BAND * Math.cos(tilt));
  const bounce = 0.24 * arch(phase(seconds, 0, 0.2)) + 0.1 * arch(phase(seconds, 0.2, 0.34));
  const outwards: Point = [Math.sin(round), 0, Math.cos(round)];
  return {
    at: raised(plus(middle, outwards, 0.3 * smooth(phase(seconds, 1.35, 0.2))), height + bounce + 0.01),
    scale: FALLEN_SCALE,
    rotation: about([outwards[2], 0, -outwards[0]], -tilt),
  };
}

/**
 * The Ring springs from its bearer, rolls and settles. In the Hunt it stays there, and otherwise it dwindles away.
 * Answers with the time at which a tile may set out for its square.
 */
export function dropRing(animator: Animator, { type, square }: EventOf<'ring-fell' | 'ring-lost'>): number {
  const { timeline } = animator;
  const [middle, way] = [centreOf(square), animator.take([1, -1])];
  const { time, place } = letGo(animator);
  const landed = toss(animator, place, rolling(middle, way, 0), time, 0.66, { height: 0.9, swell: 0.2 });
  timeline.sound(landed, 'roll', { at: middle });
  const settled = carryRing(animator, landed, ROLL, (t) => ({
    ...rolling(middle, way, t * ROLL),
    scale: FALLEN_SCALE * (type === 'ring-lost' ? smooth(phase(t, 1, 0.7)) : 1),
  }));
  if (type === 'ring-fell') timeline.layRing(settled, square);
  ripple(timeline, settled - 0.1, middle, type === 'ring-fell' ? COLOURS.gold : COLOURS.attack, 3, 0.5);
  animator.epilogue = { at: raised(middle, 0.3), start: time + 0.15, end: settled };
  return settled;
}

/** A tile that stands on the Ring turns over, and lifts it to its shoulder. Answers with the time at which it is up. */
export function takeRing(animator: Animator, tile: Figure, start: number): number {
  const { timeline, stance } = animator;
  const actor = animator.actor(tile);
  const lifted = animator.reveal(tile, start + 0.1) + 0.1;
  const lying = onSquare(tile.square, [timeline.changedAt(lifted, actor)], stance);
  timeline.layRing(lifted, null);
  const caught = toss(animator, lying, shoulderOf(animator, actor), lifted, 0.85, { height: 0.75, swell: 1 });
  claim(animator, actor, caught);
  if (tile.side === 'evil')
    timeline.show(lifted, 1.6, (t, { mordor }) => (mordor.glare = 0.6 * plateau(t, 0.3)));
  return caught - 0.2;
}

/**
 * The Eye's beam, along a path on the board. It comes in so low that Evil's seat would see it end on, so its last
 * stretch is also drawn as a shaft from above, with a pool of fire where it falls.
 */
export function searchBeam({ timeline }: Animator, start: number, seconds: number, path: Path): void {
  gaze(timeline, start, seconds, path);
  timeline.show(start, seconds, (t, { ribbons, vapours }) => {
    const [at, strength] = [path(t), plateau(t, 0.2 / seconds)];
    const source = between(at, raised(EYE, 1.5), 0.75);
    const knots = series(8, (along) => ({
      at: between(source, raised(at, 0.2), along),
      width: mix(0.5, 1.7, along),
      alpha: 0.75 * strength * phase(along, 0, 0.6) * phase(along, 1, 0.85),
    }));
    ribbons.push({ grain: 'veil', knots, colour: COLOURS.fire, flow: 4 * t * seconds });
    const pool = { at: onGround(at), colour: COLOURS.flame, age: 0.4 * t, alpha: strength };
    vapours.push(
      { ...pool, kind: 'shock', size: 2, heat: 1.2 },
      { ...pool, kind: 'halo', size: 3, heat: 1.4, behind: 0.4 },
    );
    ribbons.push(curtain(pool.at, 0.8, COLOURS.flame, 0.8 * strength, t * seconds));
  });
  // The beam leaves embers, which must be gone when it is.
  const shedding = 1 - 0.6 / seconds;
  motes(timeline, start, seconds * shedding, (t) => raised(path(t * shedding), 0.2), COLOURS.flame, {
    count: 90,
    spread: 0.6,
  });
}

/**
 * The Nazgûl turns over and leans after what he feels. The Eye's beam comes to him, and hunts on until it finds the
 * bearer, who turns over in it. Answers with the time at which he has.
 */
export function feelRing(
  animator: Animator,
  { nazgul, bearer }: EventOf<'ring-felt'>,
  start: number,
): number {
  const { timeline, stance } = animator;
  const [hunter, quarry] = [animator.actor(nazgul), animator.actor(bearer)];
  const [from, to] = [centreOf(nazgul.square), centreOf(bearer.square)];
  const heading = direction(from, to);
  const turned = animator.reveal(nazgul, start + 0.1);
  const [woken, found] = [Math.max(turned - 0.35, start), turned + 0.6];
  const shown = animator.reveal(bearer, found);
  const seconds = shown + 0.8 - woken;
  timeline.sound(woken, 'eye', { at: to });
  for (const delay of [0, 0.22]) ripple(timeline, turned + delay, from, WRAITH_LIGHT, 6, 0.8);
  animator.shine(hunter, woken, seconds, WRAITH_LIGHT, 0.5);
  haze(timeline, woken, seconds - 0.55, () => animator.chestOf(hunter), WRAITH_LIGHT, {
    count: 40,
    spread: 0.4,
    size: 1.1,
  });
  animator.shine(quarry, found - 0.1, shown + 0.9 - found, COLOURS.fire, 0.6);
  if (stance.posture === 'standing')
    timeline.overlay(hunter, turned, shown + 0.5 - turned, (pose, t) => tip(pose, heading, 0.1 * plateau(t)));

  const afar = plus(from, direction(from, EYE), 2.5);
  searchBeam(animator, woken, seconds, (t) => {
    const time = woken + t * seconds;
    const [come, hunt] = [easeOut(phase(time, woken, turned + 0.1)), smooth(phase(time, turned, found))];
    return plus(between(between(afar, from, come), to, hunt), [heading[2], 0, -heading[0]], 0.8 * arch(hunt));
  });
  timeline.show(woken, seconds, (t, picture) => {
    picture.mordor.glare = 0.7 * plateau(t);
    picture.drain = 0.45 * plateau(t);
    const alpha = phase(woken + t * seconds, found - 0.15, found) * phase(t, 1, 0.8);
    picture.sprites.push({
      shape: 'circlet',
      at: raised(to, 0.02),
      size: 1.7,
      colour: COLOURS.fire,
      alpha,
      level: true,
      angle: t,
    });
  });
  animator.span = 3.4;
  return shown;
}
