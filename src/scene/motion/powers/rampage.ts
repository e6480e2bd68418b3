import { centreOf, withinBoard } from '../../layout.ts';
import { evenly } from '../../miniatures/miniature.ts';
import { SPLINTERS } from '../../miniatures/weapons.ts';
import type { Point } from '../../scenery/landmarks.ts';
import type { Recipe } from '../../sound/take.ts';
import { drone, noise, whoosh } from '../../sound/voices.ts';
import { COLOURS } from '../../sprites/sprite.ts';
import { about, middleOf, screenOf, tip, twist, X_AXIS } from '../../tiles/pose.ts';
import type { Animator } from '../animator.ts';
import { defendersOf, FREEZE, impact, struck } from '../battles.ts';
import { arch, between, easeOut, mix, phase, plateau, plus, raised, smooth } from '../curves.ts';
import { flash, lantern, ripple, shake, sigil, sparks } from '../effects.ts';
import { blaze, motes } from '../particles.ts';
import { gash, gouge, trail } from '../ribbons.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** A roar, and three swings. */
const sound: Recipe = (take) => {
  drone(take, 62, { hertz: 12, to: 4, attack: 0.08, hold: 0.3, length: 1.1, gain: 0.14 });
  noise(take, { hertz: 620, to: 380, attack: 0.08, hold: 0.25, length: 1, q: 5, gain: 0.6 });
  for (const at of [0.05, 0.2, 0.35]) whoosh(take, 300, 1400, 0.24, 0.45, at);
};

const [RAGE, LEAP] = [0.45, 0.42];
const FURY = 0xff2a10;

const outwards = (turns: number): Point => [Math.sin(2 * Math.PI * turns), 0, Math.cos(2 * Math.PI * turns)];

/** The ground splits towards all eight neighbours, and fire and rubble fly over them. */
function shatter({ timeline, stance }: Animator, centre: Point, time: number): void {
  shake(timeline, time, 0.45, 0.07);
  flash(timeline, time, 0.8, { at: raised(centre, 1.3), colour: COLOURS.fire, strength: 2.6, reach: 6 });
  sparks(timeline, time, raised(centre, 0.2), COLOURS.fire, {
    count: 30,
    glare: 0.4,
    reach: 2,
    duration: 0.7,
  });
  for (const delay of [0, 0.12]) ripple(timeline, time + delay, centre, FURY, 5, 0.6);
  for (let way = 0; way < 8; way++) {
    const [x, , z] = plus(centre, outwards(way / 8), way % 2 ? 2.1 : 1.7);
    const end: Point = [withinBoard(x, 0), 0, withinBoard(z, 0)];
    const crack = (t: number): Point =>
      plus(between(centre, end, t), outwards(way / 8 + 0.25), 0.07 * Math.sin(13 * t + 2 * way));
    gouge(timeline, time, crack, { colour: 0xff3c10, width: 0.26, cutting: 0.14, lasts: 1.6 });
    blaze(timeline, time, 0.3, crack, screenOf(stance).up, { count: 14, spread: 0.16, size: 0.65 });
  }
  timeline.show(time, 0.8, (t, { miniatures }) => {
    for (let piece = 0; piece < 22; piece++) {
      const [way, luck] = [outwards(piece / 22), (piece * 0.618) % 1];
      const at = raised(plus(centre, way, 0.3 + t * mix(1, 2.4, luck)), mix(1.6, 0.7, luck) * arch(t));
      const rotation = about(raised(way, luck), 9 * t + piece);
      miniatures.push({
        model: SPLINTERS.ground,
        at,
        rotation,
        scale: evenly(mix(0.24, 0.1, luck)),
        formed: 0.85 * phase(t, 1, 0.75),
        aura: COLOURS.fire,
      });
    }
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
  timeline.overlay(berserker, start, burning, (pose, t, { sprites }) => {
    const [fury, middle] = [plateau(t), middleOf(pose)];
    pose.glow = fury;
    pose.glowColour = FURY;
    sprites.push({
      shape: 'glow',
      at: middle,
      size: 2.8,
      colour: FURY,
      alpha: 0.8 * fury,
      light: 0.4,
      behind: 0.3,
    });
  });
  const chestAt = (t: number): Point =>
    raised(animator.chestOf(berserker), heightAt(phase(mix(start, slam, t), leap, slam)));
  blaze(timeline, start, slam - start, chestAt, up, { count: 90, spread: 0.55, size: 0.75 });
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
  shatter(animator, centre, slam);
  for (const defender of defendersOf(use.battles)) {
    const target = animator.actor(defender);
    impact(animator, target, slam, animator.chestOf(target), COLOURS.fire);
    struck(animator, target, slam + FREEZE, centre);
    for (const x of [-0.16, 0, 0.16])
      gash(
        animator,
        target,
        slam,
        [
          [x + 0.22, 0.76],
          [x - 0.1, 0.18],
        ],
        { colour: FURY, width: 0.1, cutting: 0.06, lasts: 1 },
      );
  }
  animator.span = 3.1;
  return slam + 0.2;
};

export const rampage: PowerMotion = { animate, sound };
