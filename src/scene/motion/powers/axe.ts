import { centreOf } from '../../layout.ts';
import type { Recipe } from '../../sound/take.ts';
import { noise, strike, thud, whoosh } from '../../sound/voices.ts';
import { bearing, COLOURS } from '../../sprites/sprite.ts';
import { twist } from '../../tiles/pose.ts';
import { defendersOf, impact, struck } from '../battles.ts';
import { arch, plateau, plus, raised, smooth } from '../curves.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** A heavy swing that bites. */
const sound: Recipe = (take) => {
  whoosh(take, 200, 1200, 0.45, 0.8);
  strike(take, 'steel', { at: 0.22, gain: 0.17, pitch: 0.55, ring: 1.3 });
  thud(take, 95, 0.4, 0.26, 0.22);
  noise(take, { at: 0.24, hertz: 3200, to: 1400, hold: 0.08, length: 0.5, q: 3, gain: 0.2 });
};

const animate: PowerAnimation = (animator, use, start) => {
  const { timeline } = animator;
  const dwarf = animator.actor(use.user);
  const centre = centreOf(use.user.square);
  const swing = animator.revealAll(defendersOf(use.battles), start) + animator.beat;
  const duration = 0.62;
  const first = bearing(centre, centreOf(use.aims[0])) - 1.3;
  const circle = 2 * Math.PI;
  timeline.sound(swing, sound);
  timeline.overlay(dwarf, swing, duration, (pose, t, { sprites }) => {
    const angle = first + (circle + 1) * t;
    const [at, alpha] = [raised(centre, 0.6), plateau(t, 0.1)];
    twist(pose, -circle * smooth(t));
    pose.at = raised(pose.at, 0.1 * arch(t));
    sprites.push({
      shape: 'sweep',
      at,
      size: 4.2,
      colour: COLOURS.steel,
      alpha: 0.35 * alpha,
      light: 0.5,
      level: true,
      angle,
    });
    const haft = plus(at, [Math.sin(angle), 0, -Math.cos(angle)], 1.25);
    sprites.push({ shape: 'axe', at: haft, size: 1.8, colour: COLOURS.painted, alpha, level: true, angle });
  });
  for (const defender of defendersOf(use.battles)) {
    const round = (((bearing(centre, centreOf(defender.square)) - first) % circle) + circle) % circle;
    const hit = swing + (duration * round) / (circle + 1);
    const target = animator.actor(defender);
    impact(animator, target, hit, animator.chestOf(target), COLOURS.gold);
    struck(animator, target, hit, centre);
  }
  return swing + duration;
};

export const axe: PowerMotion = { animate, sound };
