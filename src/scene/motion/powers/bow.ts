import type { Point } from '../../scenery/landmarks.ts';
import type { Recipe } from '../../sound/take.ts';
import { noise, strike, tone } from '../../sound/voices.ts';
import { COLOURS } from '../../sprites/sprite.ts';
import { FREEZE, impact, struck } from '../battles.ts';
import { arch, between, plus, raised } from '../curves.ts';
import { wake } from '../effects.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** The string, then the arrow in the air. */
const sound: Recipe = (take) => {
  tone(take, { wave: 'triangle', hertz: 210, to: 160, length: 0.35, gain: 0.22 });
  strike(take, 'wood', { gain: 0.14, pitch: 2.2 });
  noise(take, { at: 0.02, hertz: 4600, to: 1500, attack: 0.1, hold: 0.12, length: 0.55, q: 7, gain: 0.36 });
};

const animate: PowerAnimation = (animator, { user, battles: [battle] }, start) => {
  const { timeline } = animator;
  const [archer, target] = [animator.actor(user), animator.actor(battle.defender)];
  const [from, to] = [animator.chestOf(archer), animator.chestOf(target)];
  const path = (t: number): Point => raised(between(from, to, t), 0.7 * arch(t));
  const headingAt = (t: number): Point => plus(path(t + 0.02), path(t), -1);
  const arrow = { shape: 'arrow', size: 1.1, colour: COLOURS.painted } as const;
  const [loosed, flight] = [animator.reveal(battle.defender, start) + animator.beat, 0.3];
  timeline.sound(loosed, sound);
  wake(timeline, loosed, flight, path, COLOURS.gold, 10);
  const hit = timeline.show(loosed, flight, (t, { sprites }) =>
    sprites.push({ ...arrow, at: path(t), heading: headingAt(t) }),
  );
  impact(animator, target, hit, to, battle.fallen === 'neither' ? COLOURS.steel : COLOURS.gold);
  struck(animator, target, hit + FREEZE, from);
  if (animator.losers.has(archer)) struck(animator, archer, hit + FREEZE + 0.1, to);
  return hit + FREEZE;
};

export const bow: PowerMotion = { animate, sound };
