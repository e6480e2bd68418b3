import { centreOf, signOf } from '../../layout.ts';
import type { Recipe } from '../../sound/take.ts';
import { drone, noise, whoosh } from '../../sound/voices.ts';
import { COLOURS } from '../../sprites/sprite.ts';
import { tip, X_AXIS } from '../../tiles/pose.ts';
import { defendersOf, FREEZE, impact, struck } from '../battles.ts';
import { easeOut, mix, phase, plus, raised } from '../curves.ts';
import { ripple, shake } from '../effects.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** A roar, and three swings. */
const sound: Recipe = (take) => {
  drone(take, 62, { hertz: 12, to: 4, attack: 0.08, hold: 0.3, length: 1.1, gain: 0.14 });
  noise(take, { hertz: 620, to: 380, attack: 0.08, hold: 0.25, length: 1, q: 5, gain: 0.6 });
  for (const at of [0.05, 0.2, 0.35]) whoosh(take, 300, 1400, 0.24, 0.45, at);
};

const animate: PowerAnimation = (animator, use, start) => {
  const { timeline } = animator;
  const berserker = animator.actor(use.user);
  const centre = centreOf(use.user.square);
  const leap = Math.max(animator.revealAll(defendersOf(use.battles), start), start + 0.2);
  const slam = leap + 0.36;
  timeline.sound(leap, sound);
  timeline.overlay(berserker, start, slam - start, (pose, t) => {
    tip(pose, X_AXIS, 0.08 * t * Math.sin(t * 50));
    pose.glow = t;
    pose.glowColour = COLOURS.attack;
  });
  timeline.overlay(berserker, leap, slam - leap, (pose, t) => {
    const height = easeOut(phase(t, 0, 0.7)) * (1 - phase(t, 0.7, 1) ** 2);
    pose.at = raised(pose.at, 1.3 * height);
  });
  animator.land(berserker, slam, 2);
  shake(timeline, slam, 0.35, 0.08);
  for (const delay of [0, 0.1]) ripple(timeline, slam + delay, centre, COLOURS.attack, 4.8);
  for (const defender of defendersOf(use.battles)) {
    // Low and to the viewer's right, clear of the rank.
    const at = plus(centreOf(defender.square, 0.3), [0.14, 0, 0.1], signOf(animator.seat));
    const target = animator.actor(defender);
    impact(animator, target, slam, animator.chestOf(target), COLOURS.fire);
    struck(animator, target, slam + FREEZE, centre);
    timeline.show(slam, 0.45, (t, { sprites }) =>
      sprites.push({
        shape: 'gashes',
        at,
        size: mix(0.45, 0.75, easeOut(t)),
        colour: 0xe01808,
        alpha: 3 * (1 - t),
      }),
    );
  }
  return slam + 0.3;
};

export const rampage: PowerMotion = { animate, sound };
