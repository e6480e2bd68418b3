import type { Figure, Square } from '../../engine/index.ts';
import { centreOf } from '../layout.ts';
import type { Point } from '../scenery/landmarks.ts';
import { COLOURS } from '../sprites/sprite.ts';
import type { Animator } from './animator.ts';
import { arch, between, easeOut, mix, phase, plateau, plus, raised, smooth } from './curves.ts';
import { ripple, wake } from './effects.ts';

const RING_HEIGHT = 0.95;

/** The coat flares, and the blow comes to nothing. */
export function mithril(animator: Animator, tile: Figure, time: number): number {
  const actor = animator.actor(tile);
  animator.timeline.sound(time, 'mithril');
  animator.shine(actor, time, 0.9, COLOURS.steel);
  ripple(animator.timeline, time, animator.placeOf(actor), COLOURS.steel, 3.4, 0.7);
  return animator.timeline.overlay(actor, time, 0.9, (pose, t, { sprites }) => {
    const at = raised(pose.at, 0.45);
    const alpha = plateau(t, 0.15);
    sprites.push({
      shape: 'mail',
      at,
      size: mix(1.1, 1.75, easeOut(t)),
      colour: COLOURS.steel,
      alpha,
    });
    for (let i = 0; i < 6; i++) {
      const glint = plus(at, [Math.cos(i * 2.4), Math.sin(i * 1.7), Math.sin(i * 2.4)], 0.55);
      const size = 0.7 * arch(phase(t, i * 0.1, i * 0.1 + 0.45));
      sprites.push({ shape: 'spark', at: glint, size, colour: 0xffffff, light: 1 });
    }
  });
}

/** Sam turns over, and the Ring flies to him from where Frodo fell. */
export function passRing(animator: Animator, from: Square, sam: Figure, start: number): number {
  const { timeline } = animator;
  const actor = animator.actor(sam);
  const [source, goal] = [centreOf(from, RING_HEIGHT), centreOf(sam.square, RING_HEIGHT)];
  const thrown = Math.max(animator.reveal(sam, start + 0.35), start + 0.6);
  const path = (t: number): Point => raised(between(raised(source, 0.5), goal, smooth(t)), 0.8 * arch(t));
  timeline.show(start, thrown - start, (t, picture) => {
    picture.looseRing = { at: raised(source, 0.5 * smooth(t)), scale: 1 + smooth(t) };
  });
  timeline.sound(thrown, 'ring');
  wake(timeline, thrown, 0.6, path, COLOURS.gold, 14);
  const caught = timeline.show(thrown, 0.6, (t, picture) => {
    picture.looseRing = { at: path(t), scale: 2 - t };
  });
  timeline.change(actor, caught, 0, (pose) => (pose.bearsRing = true));
  ripple(timeline, caught, goal, COLOURS.gold, 3);
  return animator.shine(actor, caught, 0.45, COLOURS.gold);
}

/** With nobody to catch it, the Ring drops, bounces and is gone. */
export function loseRing({ timeline }: Animator, square: Square, start: number): number {
  timeline.sound(start + 0.3, 'ring');
  ripple(timeline, start + 0.8, centreOf(square), COLOURS.attack, 4, 0.6);
  return timeline.show(start, 1.3, (t, picture) => {
    const height = 0.2 + 1.3 * (1 - t) ** 2 * Math.abs(Math.cos(t * 9 - 1));
    picture.looseRing = {
      at: centreOf(square, height),
      scale: mix(1, 1.8, phase(t, 0, 0.2)) * phase(t, 1, 0.7),
    };
  });
}
