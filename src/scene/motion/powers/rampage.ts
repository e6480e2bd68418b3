import { centreOf, withinBoard } from '../../layout.ts';
import type { Point } from '../../scenery/landmarks.ts';
import type { Recipe } from '../../sound/take.ts';
import { drone, noise, whoosh } from '../../sound/voices.ts';
import { COLOURS } from '../../sprites/sprite.ts';
import { middleOf, screenOf, tip, twist, X_AXIS } from '../../tiles/pose.ts';
import type { Animator } from '../animator.ts';
import { defendersOf, FREEZE, impact, struck } from '../battles.ts';
import { between, easeOut, mix, phase, plateau, plus, raised, smooth } from '../curves.ts';
import { splinters } from '../debris.ts';
import { crater, flash, onGround, lantern, ripple, shake, sigil, sparks } from '../effects.ts';
import { blaze, dust, motes } from '../particles.ts';
import { trail } from '../ribbons.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** A roar, and three swings. */
const sound: Recipe = (take) => {
  drone(take, 62, { hertz: 12, to: 4, attack: 0.08, hold: 0.3, length: 1.1, gain: 0.14 });
  noise(take, { hertz: 620, to: 380, attack: 0.08, hold: 0.25, length: 1, q: 5, gain: 0.6 });
  for (const at of [0.05, 0.2, 0.35]) whoosh(take, 300, 1400, 0.24, 0.45, at);
};

const [RAGE, LEAP] = [0.45, 0.42];
const FURY = 0xff5220;

const outwards = (turns: number): Point => [Math.sin(2 * Math.PI * turns), 0, Math.cos(2 * Math.PI * turns)];

/** The ground splits, fire runs towards all eight neighbours, and rubble flies over them. */
function quake({ timeline, stance }: Animator, centre: Point, time: number): void {
  shake(timeline, time, 0.45, 0.07);
  flash(timeline, time, 1.2, { at: raised(centre, 1.4), colour: COLOURS.spark, strength: 3, reach: 6 });
  sparks(timeline, time, raised(centre, 0.2), COLOURS.flame, { count: 14, reach: 1.6, duration: 0.8 });
  ripple(timeline, time, centre, COLOURS.flame, 6.5, 0.7);
  crater(timeline, time, 1.6, centre, 5);
  dust(timeline, time, 0.05, () => onGround(centre), { count: 14, reach: 2.7, life: 1.1, colour: 0x86705c });
  for (let way = 0; way < 8; way++) {
    const [x, , z] = plus(centre, outwards(way / 8), way % 2 ? 2.1 : 1.7);
    const end: Point = [withinBoard(x, 0), 0, withinBoard(z, 0)];
    blaze(timeline, time, 0.25, (t) => between(centre, end, t), screenOf(stance).up, {
      count: 4,
      spread: 0.16,
      size: 0.5,
    });
  }
  splinters(timeline, time, centre, {
    of: 'ground',
    count: 26,
    size: 0.3,
    speed: 3.6,
    drift: [0, 5.4, 0],
    seconds: 1.5,
  });
}

/** The Berserker shakes with fury and catches fire, whirls up, and comes down on everyone at once. */
const animate: PowerAnimation = (animator, use, start) => {
  const { timeline, stance } = animator;
  const { up, front } = screenOf(stance);
  const berserker = animator.actor(use.user);
  const centre = centreOf(use.user.square);
  const leap = Math.max(
    animator.revealAll(defendersOf(use.battles), Math.max(start - 0.35, 0)),
    start + RAGE,
  );
  const slam = leap + LEAP;
  const heightAt = (t: number): number => 0.85 * easeOut(phase(t, 0, 0.7)) * (1 - phase(t, 0.75, 1) ** 2);
  timeline.sound(leap - 0.1, sound, { at: centre });
  timeline.overlay(berserker, start, leap - start, (pose, t) =>
    tip(pose, X_AXIS, 0.08 * t * Math.sin(t * 50)),
  );
  timeline.overlay(berserker, leap, LEAP, (pose, t) => {
    twist(pose, 2 * Math.PI * smooth(phase(t, 0.1, 0.85)));
    pose.at = raised(pose.at, heightAt(t));
  });
  const burning = slam + 0.4 - start;
  timeline.overlay(berserker, start, burning, (pose, t, { vapours }) => {
    const [fury, middle] = [plateau(t), middleOf(pose)];
    pose.glow = 0.6 * fury;
    pose.glowColour = FURY;
    vapours.push({ kind: 'halo', at: middle, size: 4, colour: FURY, age: t, heat: 1.3 * fury, behind: 0.3 });
  });
  const chestAt = (t: number): Point =>
    raised(animator.chestOf(berserker), heightAt(phase(mix(start, slam, t), leap, slam)));
  blaze(timeline, start, slam - start, chestAt, up, { count: 60, spread: 0.65, size: 0.85 });
  motes(timeline, start, slam - start, chestAt, COLOURS.fire, { count: 60, spread: 0.9 });
  sigil(timeline, start, slam - start + 0.2, centre, FURY, 'thorns');
  lantern(
    timeline,
    start,
    burning,
    (t) => plus(raised(centre, 0.7 + heightAt(phase(start + t * burning, leap, slam))), front, 0.8),
    FURY,
    1.1,
  );
  for (const offset of [0, 0.5]) {
    const whirl = (t: number): Point =>
      raised(plus(centre, outwards(1.5 * t + offset), 0.75), 0.5 + heightAt(t));
    trail(timeline, leap, LEAP, whirl, { colour: COLOURS.fire, width: 0.34, hangs: 0.2 });
  }
  animator.land(berserker, slam, 2);
  quake(animator, centre, slam);
  for (const defender of defendersOf(use.battles)) {
    const target = animator.actor(defender);
    impact(animator, target, slam, animator.chestOf(target), {
      colour: COLOURS.spark,
      force: 1,
      burns: true,
    });
    struck(animator, target, slam + FREEZE, centre);
  }
  animator.span = 3.3;
  return slam + 0.2;
};

export const rampage: PowerMotion = { animate, sound };
