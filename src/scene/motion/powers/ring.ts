import { centreOf, withinBoard } from '../../layout.ts';
import { EYE, type Point } from '../../scenery/landmarks.ts';
import { bearing, COLOURS } from '../../sprites/sprite.ts';
import { about, combine, ROOM, screenOf, Y_AXIS } from '../../tiles/pose.ts';
import type { HeldRing } from '../../tiles/ring-place.ts';
import { carryRing, searchBeam, shoulderOf } from '../bearer.ts';
import { between, direction, mix, phase, plateau, plus, raised, smooth } from '../curves.ts';
import { onGround, ripple } from '../effects.ts';
import { dust, gather, haze, motes } from '../particles.ts';
import { over } from '../paths.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** Seconds: to put it on, to cross unseen, and to take it off. */
const [DON, CROSS, DOFF] = [0.6, 0.9, 0.5];
const SECONDS = DON + CROSS + DOFF;

/** The Ring swells and closes on its bearer. He fades, the world greys, and the Eye sweeps the board for him. */
const animate: PowerAnimation = (animator, { user, aims }, start) => {
  const { timeline, stance } = animator;
  const actor = animator.actor(user);
  const [from, to] = [animator.placeOf(actor), centreOf(aims[0])];
  const path = animator.canReach(actor, to)
    ? (t: number): Point => between(from, to, smooth(t))
    : over(from, to, stance.posture);
  const [gone, worn] = [start + DON, shoulderOf(animator, actor)];
  const arrival = animator.follow(actor, gone, CROSS, path);
  timeline.sound(start, 'ring', { at: from });

  const ringAt = (t: number): HeldRing => {
    const time = t * SECONDS;
    const spot = path(phase(time, DON, DON + CROSS));
    const chest = plus(raised(spot, 0.55 * ROOM[stance.posture].height), screenOf(stance).front, 0.5);
    const held = smooth(phase(time, 0, 0.3) * phase(time, SECONDS, SECONDS - 0.35));
    return {
      at: between(plus(worn.at, plus(spot, from, -1)), chest, held),
      scale: mix(worn.scale, mix(4, 2.6, smooth(phase(time, DON - 0.2, DON + 0.1))), held),
      rotation: combine(worn.rotation, about(Y_AXIS, -2 * Math.PI * t)),
    };
  };
  carryRing(animator, start, SECONDS, ringAt);
  timeline.show(start, SECONDS, (t, { vapours }) => {
    const { at, scale } = ringAt(t);
    const wreath = { at, age: 2 * t, behind: 0.25, alpha: plateau(t, 0.12) };
    vapours.push(
      { ...wreath, kind: 'halo', size: 4, colour: COLOURS.spirit, heat: 0.5, behind: 0.9 },
      { ...wreath, kind: 'flare', size: 0.85 * scale, colour: COLOURS.spark, heat: 1.1 },
    );
  });
  timeline.overlay(actor, gone - 0.3, CROSS + 0.3 + DOFF, (pose, t, picture) => {
    const faded = plateau(t, 0.2);
    picture.drain = faded;
    picture.mordor.glare = 0.7 * faded;
    pose.fade = 0.68 * faded;
    pose.glow = 0.7 * faded;
    pose.glowColour = COLOURS.spirit;
  });

  // It hunts from side to side, and closes on where he was.
  const eyewards = direction(from, EYE);
  timeline.sound(gone - 0.2, 'eye', { at: EYE, strength: 0.6 });
  searchBeam(animator, gone - 0.25, CROSS + 0.25 + DOFF, (t) => {
    const sway = mix(3.2, 0.8, t) * Math.cos(2.5 * Math.PI * t);
    const [x, , z] = plus(plus(from, eyewards, 1.5 * (1 - t)), [-eyewards[2], 0, eyewards[0]], sway);
    return [withinBoard(x, 0.5), 0, withinBoard(z, 0.5)];
  });
  for (let step = 1; step < 6; step++) {
    const print = { at: onGround(between(from, to, step / 6)), size: 0.42, angle: bearing(from, to) };
    timeline.show(gone + (CROSS * (step + 1)) / 8, 0.7, (t, { sprites }) =>
      sprites.push({ shape: 'prints', colour: COLOURS.spirit, alpha: 3 * (1 - t), level: true, ...print }),
    );
  }
  motes(timeline, gone, CROSS, (t) => raised(path(t), 0.5), COLOURS.spirit, { spread: 0.5 });
  gather(timeline, start, DON, raised(from, 0.5), COLOURS.gold);
  haze(timeline, gone - 0.2, CROSS + 0.2, (t) => raised(path(t), 0.45), COLOURS.spirit, {
    count: 44,
    spread: 0.4,
    size: 1.35,
  });
  dust(timeline, gone - 0.2, CROSS, path, { count: 14, reach: 1.2, colour: 0x8898b4 });
  ripple(timeline, gone - 0.15, from, COLOURS.spirit, 9, 0.7);
  ripple(timeline, arrival + 0.2, to, COLOURS.gold, 2.4, 0.35);
  animator.span = 4;
  return arrival;
};

export const ring: PowerMotion = { animate, sound: 'ring' };
