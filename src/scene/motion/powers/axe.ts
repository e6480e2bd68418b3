import { centreOf } from '../../layout.ts';
import { aimed, evenly } from '../../miniatures/miniature.ts';
import { DOUBLE_BIT, HAFT } from '../../miniatures/weapons.ts';
import type { Point } from '../../scenery/landmarks.ts';
import type { Recipe } from '../../sound/take.ts';
import { noise, strike, thud, whoosh } from '../../sound/voices.ts';
import { bearing, COLOURS } from '../../sprites/sprite.ts';
import { pointOn, ROOM, screenOf, slerp, tip, twist, Y_AXIS, type Pose } from '../../tiles/pose.ts';
import { defendersOf, impact, struck } from '../battles.ts';
import { arch, between, distance, easeOut, mix, phase, plateau, plus, raised, smooth } from '../curves.ts';
import { lantern, sigil } from '../effects.ts';
import { blaze, gather, motes } from '../particles.ts';
import { gash, gouge, trail } from '../ribbons.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** A heavy swing that bites. */
const sound: Recipe = (take) => {
  whoosh(take, 200, 1200, 0.45, 0.8);
  strike(take, 'steel', { at: 0.22, gain: 0.17, pitch: 0.55, ring: 1.3 });
  thud(take, 95, 0.4, 0.26, 0.22);
  noise(take, { at: 0.24, hertz: 3200, to: 1400, hold: 0.08, length: 0.5, q: 3, gain: 0.2 });
};

/** Seconds: held up, swung, and held up again. The sound bites `BITE` after it starts. */
const [RAISE, SWING, REST, BITE] = [0.5, 0.56, 0.6, 0.22];
const CIRCLE = 2 * Math.PI;
const SIZE = 1;
const LIGHT = 0xff9c38;

const towards = (angle: number): Point => [Math.sin(angle), 0, -Math.cos(angle)];

/** The axe is raised, and swung once round through its targets. It cuts each of them, and the board beneath. */
const animate: PowerAnimation = (animator, use, start) => {
  const { timeline, stance, near } = animator;
  const { right, up, front } = screenOf(stance);
  const dwarf = animator.actor(use.user);
  const centre = centreOf(use.user.square);
  const targets = defendersOf(use.battles);
  const swing = Math.max(animator.revealAll(targets, Math.max(start - 0.35, 0)) + 0.1, start + RAISE);
  // It sets out from the viewer's left, clockwise.
  const first = bearing(centre, plus(centre, right, -1)) - 0.4;
  const turnTo = (at: Point): number => (((bearing(centre, at) - first) % CIRCLE) + CIRCLE) % CIRCLE;
  const turns = targets.map(({ square }) => turnTo(centreOf(square)));
  const whole = Math.max(...turns, 3.2) + 0.9;
  const hand = raised(centre, ROOM[stance.posture].height + 0.2);

  const swung = (t: number): Pose => {
    // It passes over its own side's tiles, and dips into its targets.
    const dip = Math.max(...turns.map((turn) => smooth(phase(Math.abs(whole * t - turn), 0.75, 0.2))));
    const haft = raised(towards(first + whole * t), 0.1 - (stance.posture === 'flat' ? 0.25 : 0.56) * dip);
    return { at: hand, rotation: aimed(haft, raised(towards(first + whole * t + Math.PI / 2), 2)) };
  };
  const heldUp = (lean: number): Pose => ({
    at: plus(plus(plus(hand, near, 0.1), up, -0.95), right, 0.42 * Math.sign(lean)),
    rotation: aimed(plus(up, right, lean), plus(right, front, 0.25)),
  });
  const mixed = (from: Pose, to: Pose, t: number): Pose => ({
    at: between(from.at, to.at, t),
    rotation: slerp(from.rotation, to.rotation, t),
  });
  const seconds = RAISE + SWING + REST;
  const poseAt = (t: number): Pose => {
    const [raising, resting] = [phase(t * seconds, 0, RAISE), phase(t * seconds, RAISE + SWING, seconds)];
    if (raising < 1)
      return mixed(heldUp(mix(-0.05, -0.4, raising)), swung(0), smooth(phase(raising, 0.72, 1)));
    return mixed(
      swung(phase(t * seconds, RAISE, RAISE + SWING)),
      heldUp(0.25),
      easeOut(phase(resting, 0, 0.5)),
    );
  };
  const head = (pose: Pose, share = 1): Point => pointOn(pose, [share * SIZE * HAFT, 0, 0]);
  timeline.show(swing - RAISE, seconds, (t, { miniatures, vapours }) => {
    const [pose, formed] = [poseAt(t), plateau(t, 0.1)];
    miniatures.push({ ...pose, model: DOUBLE_BIT, scale: evenly(SIZE), formed, aura: LIGHT });
    vapours.push({
      kind: 'halo',
      at: head(pose),
      size: 2.8,
      colour: LIGHT,
      age: 2 * t,
      heat: 1.1 * formed,
      behind: 0.9,
    });
  });
  blaze(timeline, swing - RAISE, 0.7 * RAISE, (t) => head(poseAt((0.7 * t * RAISE) / seconds)), up, {
    count: 30,
    spread: 0.3,
    size: 0.5,
  });
  lantern(timeline, swing - RAISE, seconds, (t) => plus(head(poseAt(t)), front, 0.7), LIGHT, 1.3);
  motes(timeline, swing - RAISE, RAISE, (t) => head(poseAt((t * RAISE) / seconds)), LIGHT, {
    count: 40,
    spread: 0.45,
  });
  trail(timeline, swing, SWING, (t) => head(swung(t), 0.88), {
    grain: 'sweep',
    colour: LIGHT,
    width: 0.8,
    hangs: 0.7,
    normal: plus(Y_AXIS, near, 0.25),
    alpha: 1.05,
  });
  motes(timeline, swing, SWING, (t) => head(swung(t), 1.15), LIGHT, { count: 80 });
  sigil(timeline, swing - RAISE, RAISE + SWING + 0.3, centre, LIGHT, 'runes');
  gather(timeline, swing - RAISE, RAISE, head(heldUp(-0.4)), LIGHT);
  timeline.overlay(dwarf, swing, SWING, (pose, t) => {
    if (stance.posture === 'standing') twist(pose, -CIRCLE * smooth(t));
    else tip(pose, towards(first + whole * t), 0.1 * arch(t));
    pose.at = raised(pose.at, 0.1 * arch(t));
  });

  timeline.sound(swing + (SWING * Math.min(...turns)) / whole - BITE, sound, { at: centre });
  targets.forEach((defender, index) => {
    const [target, hit] = [animator.actor(defender), swing + (SWING * turns[index]) / whole];
    const radius = distance(centre, centreOf(defender.square));
    impact(animator, target, hit, animator.chestOf(target), { colour: LIGHT, force: 1 });
    struck(animator, target, hit, centre);
    const cut = { colour: COLOURS.fire, cutting: 0.08 };
    // A loser shatters instead.
    if (!animator.losers.has(target))
      gash(
        animator,
        target,
        hit,
        [
          [-0.38, 0.3],
          [0.38, 0.7],
        ],
        { ...cut, width: 0.17, lasts: 1 },
      );
    const arc = (t: number): Point =>
      plus(centre, towards(first + turns[index] + (2.1 * (t - 0.5)) / radius), radius);
    gouge(timeline, hit - 0.04, arc, { ...cut, width: 0.36, lasts: 1.8 });
  });
  animator.span = 2.9;
  return swing + SWING;
};

export const axe: PowerMotion = { animate, sound };
