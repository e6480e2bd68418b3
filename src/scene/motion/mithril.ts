import type { Figure } from '../../engine/index.ts';
import { evenly } from '../miniatures/miniature.ts';
import { MAIL_SHIRT } from '../miniatures/treasures.ts';
import { COLOURS } from '../sprites/sprite.ts';
import { about, middleOf, screenOf, Y_AXIS } from '../tiles/pose.ts';
import type { Animator } from './animator.ts';
import { arch, mix, phase, plus, smooth, wobble } from './curves.ts';
import { lantern, ripple, sparks } from './effects.ts';

const SILVER = 0xa8d0ff;
/** It forms this long before the outcome, so that the blow lands on it. */
const WARNING = 0.3;
const SECONDS = 1.45;

/** The coat closes over its wearer and turns the blow, then lifts off him, spent. */
export function mithril(animator: Animator, tile: Figure, time: number): void {
  const { timeline, stance } = animator;
  const actor = animator.actor(tile);
  const chest = animator.chestOf(actor);
  const { right, up, front } = screenOf(stance);
  timeline.sound(time, 'mithril', { at: chest });
  animator.shine(actor, time - WARNING, SECONDS, COLOURS.steel);
  ripple(timeline, time, chest, SILVER, 4, 0.8);
  sparks(timeline, time, chest, SILVER, { count: 26, glare: 0.35, reach: 1.5, duration: 0.6 });
  lantern(
    timeline,
    time - WARNING,
    SECONDS,
    (t) => plus(plus(chest, front, 1.3), right, 2 * t - 1),
    SILVER,
    1,
  );
  timeline.overlay(actor, time - WARNING, SECONDS, (pose, t, { miniatures, sprites, vapours }) => {
    const [shed, at] = [smooth(phase(t, 0.55, 1)), middleOf(pose)];
    const formed = phase(t, 0, 0.14) * phase(t, 1, 0.8);
    miniatures.push({
      model: MAIL_SHIRT,
      at,
      rotation: about(Y_AXIS, 0.5 * wobble(phase(t, 0.16, 0.9))),
      scale: evenly(mix(1.1, 0.78, smooth(phase(t, 0, 0.16)))),
      formed,
      aura: SILVER,
      facing: [0.03, 0.75 * shed - 0.08, 0.6],
    });
    vapours.push({ kind: 'halo', at, size: 3.6, colour: SILVER, age: t, heat: 1.5 * formed, behind: 0.3 });
    for (let glint = 0; glint < 7; glint++) {
      const where = plus(
        plus(at, right, 0.3 * Math.cos(glint * 2.4)),
        up,
        0.3 * Math.sin(glint * 1.7) + 0.75 * shed,
      );
      const size = 0.42 * arch(phase(t, 0.15 + glint * 0.08, 0.4 + glint * 0.08));
      sprites.push({ shape: 'spark', at: where, size, colour: 0xffffff, light: 1 });
    }
  });
}
