import { Ray, Vector3 } from 'three';
import { aimed, evenly, pointOf, type Miniature } from '../../miniatures/miniature.ts';
import { ARROW, ARROW_LENGTH, NOCK, STAVE, STRING } from '../../miniatures/weapons.ts';
import type { Point } from '../../scenery/landmarks.ts';
import type { Recipe } from '../../sound/take.ts';
import { noise, strike, tone } from '../../sound/voices.ts';
import { COLOURS } from '../../sprites/sprite.ts';
import { distanceAlong } from '../../tiles/contact.ts';
import {
  about,
  combine,
  inverse,
  middleOf,
  pointOn,
  ROOM,
  rotated,
  screenOf,
  Z_AXIS,
  type Pose,
} from '../../tiles/pose.ts';
import { FREEZE, impact, shatter, struck, type Blow } from '../battles.ts';
import {
  arch,
  between,
  direction,
  distance,
  easeOut,
  phase,
  plateau,
  plus,
  raised,
  smooth,
  wobble,
} from '../curves.ts';
import { lantern, sigil, sparks } from '../effects.ts';
import { gather, haze, motes } from '../particles.ts';
import type { Path } from '../paths.ts';
import { trail } from '../ribbons.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** The string, then the arrow in the air. */
const sound: Recipe = (take) => {
  tone(take, { wave: 'triangle', hertz: 210, to: 160, length: 0.35, gain: 0.22 });
  strike(take, 'wood', { gain: 0.14, pitch: 2.2 });
  noise(take, { at: 0.02, hertz: 4600, to: 1500, attack: 0.1, hold: 0.12, length: 0.55, q: 7, gain: 0.36 });
};

const [DRAW, FLIGHT, QUIVER] = [0.6, 0.26, 0.26];
const [LIGHT, LEAF] = [0xffc868, 0xa4d488];
const SHOT: Blow = { colour: 0xc8f0a0, force: 0.45, delay: 0.12 };

/** A stave and its string, drawn back by `pull`, from 0 to 1. */
function strung(grip: Pose, pull: number, formed: number): Miniature[] {
  const stave = {
    ...grip,
    model: STAVE,
    scale: [1 + 0.7 * pull, 1 - 0.1 * pull, 1],
    formed,
    aura: LIGHT,
  } as const;
  const fingers = pointOn(grip, [NOCK[0] - 0.55 * pull, 0, 0]);
  const halves = [1, -1].map((side): Miniature => {
    const tip = pointOf(stave, [NOCK[0], side * NOCK[1], 0]);
    const rotation = aimed(plus(tip, fingers, -1), rotated(Z_AXIS, grip.rotation));
    return { ...stave, model: STRING, at: fingers, rotation, scale: [distance(fingers, tip), 1, 1] };
  });
  return [stave, ...halves];
}

/** The line of the bow's limbs: across the viewer's sight, so that its whole curve shows, and raised by `upright`. */
function cantOf(front: Point, heading: Point, archer: Point, upright: number): Point {
  const across = new Vector3(...front).cross(new Vector3(...heading)).normalize();
  // Along a file it leans outwards, since a close shot comes from the middle of the board.
  const way = Math.sign(heading[0] === 0 ? across.x * archer[0] : across.y);
  return raised(across.multiplyScalar(way).toArray(), upright);
}

/** A bow is drawn over the archer. The arrow sticks and quivers, or glances off a tile that is immune. */
const animate: PowerAnimation = (animator, { user, battles: [battle] }, start) => {
  const { timeline, stance } = animator;
  const { front } = screenOf(stance);
  const [archer, target] = [animator.actor(user), animator.actor(battle.defender)];
  const [from, mark] = [animator.placeOf(archer), raised(middleOf(target), 0.04)];
  const heading = direction(from, mark);
  const reach = distance(from, animator.placeOf(target));
  const isFlat = stance.posture === 'flat';
  const held = plus(
    raised(from, ROOM[stance.posture].height + (isFlat ? 0.27 : 0.45)),
    heading,
    0.25 * reach - (isFlat ? -0.29 : 0.12),
  );
  const pitch = 0.3 * reach - 0.62;
  const limbs = cantOf(front, heading, from, isFlat ? 0 : 0.9);
  const grip: Pose = { at: held, rotation: aimed(raised(heading, pitch), limbs) };
  const pointAt = (pull: number): Point => pointOn(grip, [NOCK[0] - 0.55 * pull + ARROW_LENGTH, 0, 0]);

  const descent = new Vector3(...raised(heading, -0.75)).normalize();
  const approach = new Ray(new Vector3(...mark).addScaledVector(descent, -2), descent);
  const wound = approach.at(distanceAlong(approach, target) + 0.09, new Vector3()).toArray();
  const bend = plus(wound, descent.toArray(), -0.5 * distance(pointAt(1), wound));
  const path: Path = (t) => between(between(pointAt(1), bend, t), between(bend, wound, t), t);
  const flying = (t: number): Pose => ({
    at: path(t),
    rotation: aimed(between(raised(heading, pitch), descent.toArray(), t), limbs),
  });
  const arrow = (pose: Pose, formed = 1): Miniature => ({
    ...pose,
    model: ARROW,
    scale: evenly(1),
    formed,
    aura: LIGHT,
  });

  const known = animator.reveal(battle.defender, Math.max(start - 0.35, 0));
  const loosed = Math.max(known + animator.beat, start + DRAW);
  timeline.sound(loosed, sound, { at: from });
  timeline.show(loosed - DRAW, DRAW, (t, { miniatures }) => {
    const [pull, formed] = [smooth(phase(t, 0.15, 0.85)), phase(t, 0, 0.25)];
    miniatures.push(...strung(grip, pull, formed), arrow({ ...grip, at: pointAt(pull) }, formed));
  });
  timeline.show(loosed, 0.75, (t, { miniatures }) =>
    miniatures.push(...strung(grip, phase(t, 0.06, 0) - 0.3 * wobble(t, 11), phase(t, 1, 0.7))),
  );
  const hit = timeline.show(loosed, FLIGHT, (t, { miniatures }) => miniatures.push(arrow(flying(t))));
  trail(timeline, loosed, FLIGHT, path, { colour: LIGHT, width: 0.26, hangs: 0.6 });
  // Two strands wind up the shaft as it is drawn, and on round its flight.
  const coiled =
    (line: Path, turns: number, lag: number): Path =>
    (t) => {
      const angle = 2 * Math.PI * (turns * t + lag);
      return plus(
        line(t),
        rotated([0, Math.cos(angle), Math.sin(angle)], grip.rotation),
        0.16 * arch(t) ** 0.5,
      );
    };
  const shaft: Path = (t) => pointOn(grip, [NOCK[0] - 0.55 + ARROW_LENGTH * t, 0, 0]);
  for (const lag of [0, 0.5]) {
    trail(timeline, loosed - 0.4, 0.4, coiled(shaft, 1.5, lag), { colour: LEAF, width: 0.13, hangs: 0.35 });
    trail(timeline, loosed, FLIGHT, coiled(path, 2, lag), { colour: LEAF, width: 0.16, hangs: 0.5 });
  }
  haze(timeline, loosed, FLIGHT, path, LEAF, { count: 8, spread: 0.08, size: 0.35 });
  sparks(timeline, loosed, held, LEAF, { count: 6, reach: 0.6, duration: 0.35, glare: -0.2 });
  motes(timeline, loosed, FLIGHT, path, LIGHT, { spread: 0.16 });
  sigil(timeline, loosed - DRAW, DRAW + 0.7, from, LEAF, 'wreath');
  gather(timeline, loosed - DRAW, DRAW, pointAt(1), LIGHT);
  timeline.show(loosed - DRAW, DRAW + FLIGHT, (t, { vapours }) => {
    const time = t * (DRAW + FLIGHT);
    const at = time < DRAW ? pointAt(smooth(phase(time / DRAW, 0.15, 0.85))) : path((time - DRAW) / FLIGHT);
    const [star, charge] = [{ at, colour: LIGHT, age: 2 * t }, phase(time, 0, DRAW)];
    vapours.push(
      { ...star, kind: 'halo', size: 2.4, colour: LEAF, heat: 0.6 * charge, behind: 0.3 },
      { ...star, kind: 'flare', size: 1.2, heat: 2 * charge, behind: -0.1 },
    );
  });
  lantern(
    timeline,
    loosed - DRAW,
    DRAW + FLIGHT + 0.2,
    (t) => plus(path(phase(t, 0.57, 0.8)), front, 0.6),
    LIGHT,
    1.2,
  );

  const glances = battle.rule === 'immune';
  impact(animator, target, hit, wound, glances ? { ...SHOT, colour: COLOURS.steel } : SHOT);
  const outcome = hit + (animator.losers.size > 0 ? QUIVER : FREEZE);
  struck(animator, target, animator.losers.has(target) ? outcome : hit, from);
  const stuck = flying(1);
  const undo = inverse(target.rotation);
  const [within, angle] = [rotated(plus(wound, target.at, -1), undo), combine(undo, stuck.rotation)];
  timeline.overlay(target, hit, 1.05, (pose, t, { miniatures, vapours }) => {
    if (glances) {
      const at = raised(plus(wound, heading, -0.5 * easeOut(t)), 0.9 * arch(t));
      miniatures.push(
        arrow({ at, rotation: combine(about(front, 7 * t), stuck.rotation) }, phase(t, 0.8, 0.5)),
      );
      return;
    }
    const at = pointOn(pose, within);
    const rotation = combine(
      combine(pose.rotation, angle),
      about(Z_AXIS, 0.16 * wobble(phase(t, 0, 0.5), 11)),
    );
    miniatures.push(arrow({ at, rotation }, phase(t, 1, 0.8)));
    vapours.push({
      kind: 'halo',
      at,
      size: 0.9,
      colour: LEAF,
      age: t,
      heat: plateau(t, 0.1) * (1 - t),
      behind: -0.2,
    });
  });

  if (animator.losers.has(archer)) {
    // The answer that fells him runs back along the shot.
    const chest = animator.chestOf(archer);
    const answer: Path = (t) => raised(between(mark, chest, t), 0.3 * reach * arch(t));
    trail(timeline, hit + FREEZE, QUIVER - FREEZE, answer, {
      colour: COLOURS.attack,
      width: 0.3,
      hangs: 0.3,
    });
    sparks(timeline, outcome, chest, COLOURS.attack, { glare: 0.3 });
    shatter(animator, archer, outcome, SHOT);
    struck(animator, archer, outcome, mark);
  }
  animator.span = 3.25;
  return outcome;
};

export const bow: PowerMotion = { animate, sound };
