import { centreOf } from '../../layout.ts';
import { bearing, COLOURS } from '../../sprites/sprite.ts';
import { twist } from '../../tiles/pose.ts';
import { defendersOf, impact, struck } from '../battles.ts';
import { arch, plateau, plus, raised, smooth } from '../curves.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

const animate: PowerAnimation = (animator, use, start) => {
  const { timeline } = animator;
  const dwarf = animator.actor(use.user);
  const centre = centreOf(use.user.square);
  const swing = animator.revealAll(defendersOf(use.battles), start) + animator.beat;
  const duration = 0.62;
  const first = bearing(centre, centreOf(use.aims[0])) - 1.3;
  const circle = 2 * Math.PI;
  timeline.sound(swing, 'axe');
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

export const axe: PowerMotion = { animate, sound: 'axe' };
