import { centreOf } from '../../layout.ts';
import type { Recipe } from '../../sound/take.ts';
import { noise, tone } from '../../sound/voices.ts';
import { bearing, COLOURS } from '../../sprites/sprite.ts';
import { between, distance, easeOut, mix, phase, plateau, plus, raised } from '../curves.ts';
import { onGround, ripple } from '../effects.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** A glassy shimmer. */
const sound: Recipe = (take) => {
  for (const hertz of [587, 591, 1174, 1766])
    tone(take, { hertz, to: hertz * 1.02, attack: 0.3, hold: 0.15, length: 1.7, gain: 32 / hertz });
  noise(take, { hertz: 1500, to: 7000, attack: 0.4, length: 1.3, q: 5, gain: 0.18 });
};

const animate: PowerAnimation = (animator, { user, aims, reveals }, start) => {
  const seer = centreOf(user.square);
  const goal = centreOf(aims[0]);
  const eye = raised(seer, 1.9);
  const colour = user.side === 'good' ? COLOURS.gaze : COLOURS.fire;
  animator.timeline.sound(start, sound);
  ripple(animator.timeline, start, seer, colour, 5.6, 0.7);
  animator.timeline.show(start, 1.25, (t, { sprites }) => {
    const open = plateau(t, 0.16);
    // The gaze swings round the seer, and comes to rest on its aim.
    const angle = bearing(seer, goal) - 3.6 * (1 - easeOut(phase(t, 0.05, 0.6)));
    const spot = plus(seer, [Math.sin(angle), 0, -Math.cos(angle)], distance(seer, goal));
    const gaze = raised(spot, 0.4);
    for (let i = 1; i <= 9; i++) {
      const [at, size] = [between(eye, gaze, i / 9), mix(0.35, 1.3, i / 9)];
      sprites.push({ shape: 'glow', at, size, colour, alpha: 0.4 * open, light: 0.9 });
    }
    sprites.push({ shape: 'wave', at: onGround(spot), size: 1.6, colour, alpha: open, level: true });
    sprites.push({ shape: 'glow', at: eye, size: 2.6, length: 1.8, colour: 0x000000, alpha: 0.9 * open });
    sprites.push({ shape: 'eye', at: eye, size: 1.6, length: 1.6 * open, colour, light: 0.3 });
  });
  return animator.revealAll(reveals, start + 0.7);
};

export const detect: PowerMotion = { animate, sound };
