import { centreOf } from '../../layout.ts';
import { bearing, COLOURS } from '../../sprites/sprite.ts';
import { between, plateau, raised, smooth } from '../curves.ts';
import { onGround, ripple, wake } from '../effects.ts';
import { over } from '../paths.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** The bearer fades, and only his footprints cross the board. */
const animate: PowerAnimation = (animator, { user, aims }, start) => {
  const { timeline } = animator;
  const actor = animator.actor(user);
  const [from, to] = [animator.placeOf(actor), centreOf(aims[0])];
  timeline.sound(start, 'ring');
  ripple(timeline, start, from, COLOURS.gold, 3.2, 0.6);
  const arrival = animator.follow(actor, start + 0.35, 0.65, over(from, to, animator.stance.posture));
  for (let i = 1; i < 6; i++) {
    const at = onGround(between(from, to, i / 6));
    const print = {
      shape: 'prints',
      at,
      size: 0.42,
      colour: COLOURS.spirit,
      level: true,
      angle: bearing(from, to),
    } as const;
    timeline.show(start + 0.35 + 0.1 * i, 0.5, (t, { sprites }) =>
      sprites.push({ ...print, alpha: 3 * (1 - t) }),
    );
  }
  wake(timeline, start + 0.35, 0.65, (t) => raised(between(from, to, smooth(t)), 0.5), COLOURS.spirit, 12);
  ripple(timeline, arrival, to, COLOURS.gold, 2.4, 0.35);
  return timeline.overlay(actor, start, 1.35, (pose, t, picture) => {
    const faded = plateau(t, 0.27);
    picture.drain = faded;
    pose.fade = 0.8 * faded;
    pose.glow = faded;
    pose.glowColour = COLOURS.spirit;
  });
};

export const ring: PowerMotion = { animate, sound: 'ring' };
