import { centreOf } from '../../layout.ts';
import type { Recipe } from '../../sound/take.ts';
import { tone, whoosh } from '../../sound/voices.ts';
import { tip } from '../../tiles/pose.ts';
import { direction, distance, phase, plateau, raised } from '../curves.ts';
import { ripple, wake } from '../effects.ts';
import { over } from '../paths.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** Three beats of a great wing. */
const sound: Recipe = (take) => {
  for (const at of [0, 0.36, 0.72]) {
    whoosh(take, 560, 150, 0.5, 1.15, at);
    tone(take, { at: at + 0.12, hertz: 70, to: 45, attack: 0.05, length: 0.3, gain: 0.12 });
  }
  whoosh(take, 900, 2600, 1.5, 0.08);
};

const animate: PowerAnimation = (animator, { user, aims }, start) => {
  const actor = animator.actor(user);
  const [from, to] = [animator.placeOf(actor), centreOf(aims[0])];
  const duration = 0.7 + 0.05 * distance(from, to);
  const path = over(from, to, animator.stance.posture, 0.8 + 0.1 * distance(from, to));
  const colour = user.side === 'good' ? 0xfff6dc : 0x8d78c9;
  animator.timeline.sound(start, sound);
  wake(animator.timeline, start + 0.12, duration * 0.85, (t) => raised(path(t * 0.85), 0.3), colour, 30);
  animator.timeline.overlay(actor, start, duration, (pose, t, { sprites }) => {
    tip(pose, direction(from, to), 0.35 * Math.sin(phase(t, 0.17, 0.83) * Math.PI * 2));
    const [size, at] = [3.3 * plateau(t), raised(pose.at, 0.55)];
    sprites.push({
      shape: 'wings',
      at,
      size,
      length: size * (0.62 + 0.24 * Math.sin(t * 19)),
      colour,
      behind: 0.45,
    });
  });
  const arrival = animator.follow(actor, start, duration, path);
  ripple(animator.timeline, arrival, to, colour, 3, 0.35);
  return animator.land(actor, arrival, 1.5);
};

export const fly: PowerMotion = { animate, sound };
