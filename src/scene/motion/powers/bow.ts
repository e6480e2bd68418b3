import type { Point } from '../../scenery/landmarks.ts';
import { COLOURS } from '../../sprites/sprite.ts';
import { FREEZE, impact, struck } from '../battles.ts';
import { arch, between, plus, raised } from '../curves.ts';
import { wake } from '../effects.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

const animate: PowerAnimation = (animator, { user, battles: [battle] }, start) => {
  const { timeline } = animator;
  const [archer, target] = [animator.actor(user), animator.actor(battle.defender)];
  const [from, to] = [animator.chestOf(archer), animator.chestOf(target)];
  const path = (t: number): Point => raised(between(from, to, t), 0.7 * arch(t));
  const headingAt = (t: number): Point => plus(path(t + 0.02), path(t), -1);
  const arrow = { shape: 'arrow', size: 1.1, colour: COLOURS.painted } as const;
  const [loosed, flight] = [animator.reveal(battle.defender, start) + animator.beat, 0.3];
  timeline.sound(loosed, 'arrow');
  wake(timeline, loosed, flight, path, COLOURS.gold, 10);
  const hit = timeline.show(loosed, flight, (t, { sprites }) =>
    sprites.push({ ...arrow, at: path(t), heading: headingAt(t) }),
  );
  impact(animator, target, hit, to, battle.fallen === 'neither' ? COLOURS.steel : COLOURS.gold);
  struck(animator, target, hit + FREEZE, from);
  if (animator.losers.has(archer)) struck(animator, archer, hit + FREEZE + 0.1, to);
  return hit + FREEZE;
};

export const bow: PowerMotion = { animate, sound: 'arrow' };
