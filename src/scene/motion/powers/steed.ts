import { ADJACENT, stepsBetween, type Figure, type Square } from '../../../engine/index.ts';
import { centreOf, signOf, withinBoard } from '../../layout.ts';
import type { Recipe } from '../../sound/take.ts';
import { strike, thud } from '../../sound/voices.ts';
import { bearing, COLOURS } from '../../sprites/sprite.ts';
import { tip } from '../../tiles/pose.ts';
import type { Animator } from '../animator.ts';
import { melee } from '../battles.ts';
import { arch, between, direction, easeOut, mix, plateau, plus, raised } from '../curves.ts';
import { onGround } from '../effects.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** Three strides of hooves. */
const sound: Recipe = (take) => {
  for (const stride of [0, 0.3, 0.6])
    [0, 0.075, 0.15].forEach((at, hoof) => {
      strike(take, 'stone', { at: stride + at, gain: 0.2 + hoof * 0.05, pitch: 1.7 - hoof * 0.25 });
      thud(take, 120, 0.1, 0.07 + hoof * 0.04, stride + at);
    });
};

/** The free square through which a Swift Steed rides. */
function squareBetween(animator: Animator, rider: Figure, to: Square): Square {
  const ways = ADJACENT[rider.square].filter((via) => stepsBetween(via, to) === 1);
  return ways.find((via) => animator.canReach(animator.actor(rider), centreOf(via))) ?? ways[0];
}

const animate: PowerAnimation = (animator, { user, aims, battles }, start) => {
  const { timeline } = animator;
  const rider = animator.actor(user);
  const via = squareBetween(animator, user, aims[0]);
  let time = start;
  timeline.sound(start, sound);
  for (const square of battles.length > 0 ? [via] : [via, aims[0]]) {
    const [from, to] = [animator.placeOf(rider), centreOf(square)];
    const stride = 0.48;
    timeline.overlay(rider, time, stride, (pose, t) =>
      tip(pose, direction(from, to), -0.1 * Math.sin(t * Math.PI * 4)),
    );
    for (const share of [0, 0.25, 0.5, 0.75]) {
      const [dx, , dz] = direction(from, to);
      const at = onGround(plus(between(from, to, share), [dz, 0, -dx], share % 0.5 ? 0.15 : -0.15));
      const print = {
        shape: 'hoof',
        at,
        size: 0.46,
        colour: COLOURS.gold,
        level: true,
        angle: bearing(from, to),
      } as const;
      timeline.show(time + stride * share, 0.7, (t, { sprites }) =>
        sprites.push({ ...print, alpha: 3 * (1 - t) }),
      );
      timeline.show(time + stride * share + 0.1, 0.55, (t, { sprites }) => {
        const cloud = {
          at: raised(at, 0.2 + 0.4 * t),
          size: mix(0.7, 1.7, easeOut(t)),
          alpha: 0.7 * (1 - t),
        };
        sprites.push({ shape: 'glow', colour: COLOURS.dust, ...cloud });
      });
    }
    time = animator.follow(rider, time, stride, (t) => raised(between(from, to, t), 0.3 * arch((t * 2) % 1)));
  }
  // The horse is seen from the side, and heads the way that the ride goes across the table.
  const facing = Math.sign(centreOf(aims[0])[0] - centreOf(user.square)[0]) * signOf(animator.seat) || 1;
  timeline.overlay(rider, start, time - start, (pose, t, { sprites }) => {
    const mounted = plateau(t, 0.16);
    const shape = (t * (time - start)) % 0.24 < 0.12 ? 'horseStretched' : 'horseGathered';
    const inwards = withinBoard(pose.at[0], 1.1) - pose.at[0];
    const at = plus(pose.at, [inwards, 1.3, 0.2 * signOf(animator.seat)], mounted);
    const length = 2.5 * mounted;
    sprites.push({ shape, at, size: facing * length, length, colour: COLOURS.painted, behind: 0.1 });
  });
  return battles.length > 0 ? melee(animator, battles[0], time, via) : animator.land(rider, time);
};

export const steed: PowerMotion = { animate, sound };
