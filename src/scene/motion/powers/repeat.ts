import { centreOf } from '../../layout.ts';
import type { Point } from '../../scenery/landmarks.ts';
import type { Recipe } from '../../sound/take.ts';
import { noise, thud } from '../../sound/voices.ts';
import { COLOURS } from '../../sprites/sprite.ts';
import { melee } from '../battles.ts';
import { arch, direction, plateau, plus, raised } from '../curves.ts';
import { ripple } from '../effects.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** A blade drawn again, and a drumbeat for each stamp. */
const sound: Recipe = (take) => {
  for (const at of [0.22, 0.44]) thud(take, 125, 0.3, 0.22, at);
  noise(take, { hertz: 2200, to: 5200, attack: 0.12, length: 0.45, q: 6, gain: 0.7 });
};

/** The Uruk-hai stamps, hot for more, and attacks again. */
const animate: PowerAnimation = (animator, { user, battles }, start) => {
  const actor = animator.actor(user);
  const at = centreOf(user.square);
  animator.timeline.sound(start, sound, { at });
  const roused = animator.timeline.overlay(actor, start, 0.44, (pose, t) => {
    pose.at = raised(pose.at, 0.28 * arch((t * 2) % 1));
  });
  for (const stamp of [start + 0.22, roused]) {
    animator.land(actor, stamp);
    ripple(animator.timeline, stamp, at, COLOURS.attack, 3);
  }
  animator.shine(actor, start, 1.3, COLOURS.attack);
  for (const { defender } of battles) {
    const heading = direction(at, centreOf(defender.square));
    // Beside the pair and towards the middle of the board, so that neither face is covered.
    const aside: Point = heading[2] ? [at[0] > 0 ? -1 : 1, 0, 0] : [0, 0, at[2] > 0 ? -1 : 1];
    animator.timeline.show(start, 0.6, (t, { sprites }) => {
      const where = plus(plus(raised(at, 0.5), aside, 1.1), heading, t);
      sprites.push({
        shape: 'blades',
        at: where,
        heading,
        size: 1.7,
        colour: COLOURS.painted,
        alpha: plateau(t),
      });
    });
  }
  return battles.length > 0 ? melee(animator, battles[0], roused) : roused;
};

export const repeat: PowerMotion = { animate, sound };
