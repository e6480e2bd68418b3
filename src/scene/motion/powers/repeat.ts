import { aimed, evenly, pointOf, type Miniature } from '../../miniatures/miniature.ts';
import { CHASING_ARROWS, FALCHION, FALCHION_LENGTH } from '../../miniatures/weapons.ts';
import type { Point } from '../../scenery/landmarks.ts';
import type { Recipe } from '../../sound/take.ts';
import { noise, thud } from '../../sound/voices.ts';
import { COLOURS } from '../../sprites/sprite.ts';
import type { Actor } from '../../tiles/actor.ts';
import { about, combine, middleOf, screenOf, X_AXIS } from '../../tiles/pose.ts';
import type { Animator } from '../animator.ts';
import { FREEZE, melee } from '../battles.ts';
import { arch, easeOut, mix, phase, plateau, plus, raised } from '../curves.ts';
import { lantern, ripple, sigil, sparks } from '../effects.ts';
import { haze, motes } from '../particles.ts';
import type { Path } from '../paths.ts';
import { gash, trail } from '../ribbons.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** A blade drawn again, and a drumbeat for each stamp. */
const sound: Recipe = (take) => {
  for (const at of [0.22, 0.44]) thud(take, 125, 0.3, 0.22, at);
  noise(take, { hertz: 2200, to: 5200, attack: 0.12, length: 0.45, q: 6, gain: 0.7 });
};

const [ROUSING, LIFT, CHOP, AGAIN] = [0.44, 0.3, 0.13, 0.3];
const WHEEL = 1.05;
const BLADE = 0.8;

/** A blade is lifted on one `side` of a tile, and cuts down across it at `time`. */
function slash(animator: Animator, target: Actor, time: number, side: number): void {
  const { timeline, stance } = animator;
  const { right, up, front } = screenOf(stance);
  const chest = middleOf(target);
  const hand = plus(plus(plus(chest, front, 0.36 - 0.16 * side), right, 0.6 * side), up, -0.3);
  const blade = (angle: number): Point =>
    plus(plus([0, 0, 0], up, Math.cos(angle)), right, -side * Math.sin(angle));
  const tipAt = (angle: number): Point => plus(hand, blade(angle), BLADE * FALCHION_LENGTH);
  const seconds = LIFT + CHOP + 0.3;
  const angleAt = (t: number): number =>
    mix(0.25, -0.3, easeOut(phase(t * seconds, 0, LIFT))) + 1.5 * phase(t * seconds, LIFT, LIFT + CHOP) ** 2;
  timeline.show(time - CHOP - LIFT, seconds, (t, { miniatures }) => {
    const rotation = aimed(blade(angleAt(t)), blade(angleAt(t) - Math.PI / 2));
    miniatures.push({
      model: FALCHION,
      at: hand,
      rotation,
      scale: evenly(BLADE),
      formed: plateau(t, 0.14),
      aura: COLOURS.fire,
    });
  });
  lantern(
    timeline,
    time - CHOP - LIFT,
    seconds,
    (t) => plus(tipAt(angleAt(t)), front, 0.9),
    COLOURS.fire,
    0.5,
  );
  trail(
    timeline,
    time - CHOP,
    CHOP,
    (t) => plus(hand, blade(mix(-0.3, 1.2, t)), 0.7 * BLADE * FALCHION_LENGTH),
    {
      grain: 'sweep',
      normal: plus([0, 0, 0], front, side),
      colour: COLOURS.fire,
      alpha: 1.1,
      width: 0.6,
      hangs: 0.3,
    },
  );
  gash(
    animator,
    target,
    time - 0.04,
    [
      [0.3 * side + 0.06, 0.72 + 0.08 * side],
      [-0.34 * side, 0.2],
    ],
    { colour: COLOURS.attack, width: 0.15, cutting: 0.05, lasts: 1.1 },
  );
}

/** Two arrows of hot iron chase each other round a tile, and shed fire. They dip in front, under its rank. */
function wheel(animator: Animator, actor: Actor, start: number): void {
  const { timeline, stance, near } = animator;
  const middle = raised(animator.chestOf(actor), 0.04);
  const axis = raised(near, stance.posture === 'flat' ? 9 : 1.5);
  const placeAt = (t: number): Miniature => ({
    model: CHASING_ARROWS,
    at: middle,
    rotation: combine(about(axis, -7 * t), aimed(X_AXIS, [0, axis[2], -axis[1]])),
    scale: evenly(mix(0.6, 0.74, easeOut(t))),
    formed: plateau(t, 0.15),
    aura: COLOURS.flame,
  });
  timeline.show(start, WHEEL, (t, { miniatures, vapours }) => {
    miniatures.push(placeAt(t));
    const heat = 0.9 * plateau(t, 0.15);
    vapours.push({ kind: 'halo', at: middle, size: 3.6, colour: COLOURS.fire, age: t, heat, behind: 1.3 });
  });
  for (const side of [1, -1]) {
    const path: Path = (t) => pointOf(placeAt(t), [-0.2 * side, 0.98 * side, 0]);
    trail(timeline, start, WHEEL, path, { colour: COLOURS.flame, width: 0.3, hangs: 0.3, alpha: 0.6 });
    haze(timeline, start, WHEEL - 0.2, path, COLOURS.flame, { count: 22, spread: 0.05, size: 0.4 });
  }
}

/** The Uruk-hai stamps within a wheel of arrows, hot for more. One blade falls, and then another like it. */
const animate: PowerAnimation = (animator, { user, battles }, start) => {
  const { timeline } = animator;
  const actor = animator.actor(user);
  const at = animator.placeOf(actor);
  timeline.sound(start, sound, { at });
  const roused = timeline.overlay(actor, start, ROUSING, (pose, t) => {
    pose.at = raised(pose.at, 0.2 * arch((t * 2) % 1));
  });
  for (const stamp of [start + ROUSING / 2, roused]) {
    animator.land(actor, stamp);
    ripple(timeline, stamp, at, COLOURS.attack, 3);
  }
  sigil(timeline, start, 1.2, at, COLOURS.fire, 'thorns');
  motes(timeline, start, 0.8, () => raised(at, 0.5), COLOURS.fire, { count: 70, spread: 0.8 });
  animator.shine(actor, start, 1.5, COLOURS.fire, 0.55);
  wheel(animator, actor, start);
  if (battles.length === 0) return roused;

  const [battle] = battles;
  const target = animator.actor(battle.defender);
  const outcome = melee(
    animator,
    battle,
    Math.max(roused + 0.25, animator.reveal(battle.defender, start + 0.1)),
    { blow: { colour: COLOURS.flame, force: 0.65 } },
  );
  const blow = (timeline.cues.findLast((cue) => cue.sound === 'clash')?.time ?? outcome) + FREEZE / 2;
  slash(animator, target, blow - AGAIN, -1);
  slash(animator, target, blow, 1);
  animator.knock(target, blow - AGAIN, 'clash', 0.6);
  sparks(timeline, blow - AGAIN, middleOf(target), COLOURS.flame, { glare: -0.15 });
  return outcome;
};

export const repeat: PowerMotion = { animate, sound };
