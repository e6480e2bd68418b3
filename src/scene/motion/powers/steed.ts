import { ADJACENT, stepsBetween, type Figure, type Square } from '../../../engine/index.ts';
import { centreOf } from '../../layout.ts';
import { horse, SADDLE } from '../../miniatures/horse.ts';
import { aimed, evenly } from '../../miniatures/miniature.ts';
import type { Point } from '../../scenery/landmarks.ts';
import type { Recipe } from '../../sound/take.ts';
import { strike, thud } from '../../sound/voices.ts';
import { bearing, COLOURS } from '../../sprites/sprite.ts';
import { about, combine, pointOn, rotated, screenOf, Y_AXIS, Z_AXIS, type Pose } from '../../tiles/pose.ts';
import type { Animator } from '../animator.ts';
import { melee } from '../battles.ts';
import { arch, between, direction, easeOut, mix, phase, plateau, plus, raised, smooth } from '../curves.ts';
import { lantern, onGround, sigil } from '../effects.ts';
import { dust, haze, motes } from '../particles.ts';
import type { Path } from '../paths.ts';
import { trail } from '../ribbons.ts';
import type { PowerAnimation, PowerMotion } from './power.ts';

/** Three strides of hooves. */
const sound: Recipe = (take) => {
  for (const stride of [0, 0.3, 0.6])
    [0, 0.075, 0.15].forEach((at, hoof) => {
      strike(take, 'stone', { at: stride + at, gain: 0.2 + hoof * 0.05, pitch: 1.7 - hoof * 0.25 });
      thud(take, 120, 0.1, 0.07 + hoof * 0.04, stride + at);
    });
};

/** Seconds: for the rider to mount while the horse rears, for each square, for a stride, and to alight. */
const [MOUNT, SQUARE, STRIDE, ALIGHT] = [0.45, 0.42, 0.3, 0.3];
const SIZE = 1.25;
const LIGHT = 0x78b0f4;

/** The free square through which a Swift Steed rides. */
function squareBetween(animator: Animator, rider: Figure, to: Square): Square {
  const ways = ADJACENT[rider.square].filter((via) => stepsBetween(via, to) === 1);
  return ways.find((via) => animator.canReach(animator.actor(rider), centreOf(via))) ?? ways[0];
}

/** Shoes of light, and dust, along the way. */
function hoofprints({ timeline }: Animator, route: Path, start: number, squares: number): void {
  const count = 4 * squares;
  for (let print = 0; print < count; print++) {
    const [here, next] = [route(print / count), route((print + 1) / count)];
    const [dx, , dz] = direction(here, next);
    const at = onGround(plus(here, [dz, 0, -dx], print % 2 ? 0.14 : -0.14));
    timeline.show(start + (SQUARE * print) / 4, 1.2, (t, { sprites }) => {
      sprites.push({
        shape: 'hoof',
        at,
        size: 0.32,
        colour: LIGHT,
        light: 0.6,
        alpha: 3 * (1 - t),
        level: true,
        angle: bearing(here, next),
      });
    });
  }
  dust(timeline, start, SQUARE * squares, route, { count: 12 * squares, reach: 0.6 });
}

/** A white horse rears under the rider, gallops the way with him, and runs on into nothing. */
const animate: PowerAnimation = (animator, { user, aims, battles }, start) => {
  const { timeline, stance, near } = animator;
  const { up, front } = screenOf(stance);
  const isFlat = stance.posture === 'flat';
  const rider = animator.actor(user);
  const via = squareBetween(animator, user, aims[0]);
  const [from, corner, goal] = [animator.placeOf(rider), centreOf(via), centreOf(aims[0])];
  const squares = battles.length > 0 ? 1 : 2;
  const route: Path = (t) =>
    t * squares <= 1 ? between(from, corner, t * squares) : between(corner, goal, 2 * t - 1);
  const [off, reined] = [start + MOUNT, start + MOUNT + squares * SQUARE];
  const seconds = reined + ALIGHT + 0.15 - start;
  const bob = (time: number): number =>
    0.09 * arch(((time - off) / STRIDE) % 1) * Number(time > off && time < reined);

  // A horse is known by its flank, so it never runs straight up or down the screen.
  const inwards = (from[0] > 0 ? -1 : 1) * (Math.sign((from[2] - goal[2]) * near[2]) || 1);
  const aside: Point = [Math.sign(goal[0] - from[0]) || inwards, 0, 0];
  animator.swing = 12 * aside[0] * near[2] * (Math.sign((from[2] - goal[2]) * near[2]) || 1);
  const poseAt = (time: number): Pose => {
    const run = phase(time, off, reined);
    const way = between(
      direction(from, corner),
      direction(corner, goal),
      smooth(phase(run * squares, 0.6, 1.3)),
    );
    const forward = direction([0, 0, 0], plus(way, aside, isFlat ? 2.4 : 1.4));
    const rear = 0.5 * Math.sin(Math.PI * phase(time, start, off + 0.08)) + 1.2 * bob(time + 0.07) - 0.05;
    const rotation = combine(aimed(forward, isFlat ? up : Y_AXIS), about(Z_AXIS, rear));
    // From overhead it lies on its side, as the tiles do.
    const saddle = plus(
      raised(route(run), bob(time)),
      isFlat ? [0, 0.7, 0.42 * near[2]] : [0, SIZE * SADDLE, 0],
    );
    const onwards = plus(saddle, forward, 1.2 * phase(time, reined, start + seconds) ** 1.3);
    return { at: plus(onwards, rotated([0.13, -SADDLE, 0], rotation), SIZE), rotation };
  };
  timeline.sound(off, sound, { at: from });
  timeline.show(start, seconds, (t, { miniatures, vapours }) => {
    const time = start + t * seconds;
    const stride = (time - off) / (time < off ? 1.6 * STRIDE : STRIDE);
    miniatures.push(
      ...horse({ ...poseAt(time), scale: evenly(SIZE), formed: plateau(t, 0.15), aura: LIGHT }, stride),
    );
    const heart = pointOn(poseAt(time), [0, 0.65, 0]);
    vapours.push({
      kind: 'halo',
      at: heart,
      size: 3.8,
      colour: LIGHT,
      age: 2 * t,
      heat: plateau(t, 0.15),
      behind: 0.5,
    });
  });
  const seat = isFlat ? 0.6 : SIZE * SADDLE - 0.04;
  const down = animator.follow(rider, start, reined + ALIGHT - start, (t) => {
    const time = mix(start, reined + ALIGHT, t);
    const aloft =
      easeOut(phase(time, start, start + 0.25)) * (1 - phase(time, reined + 0.08, reined + ALIGHT) ** 2);
    return raised(route(phase(time, off, reined)), t < 1 ? seat * aloft + bob(time) : 0);
  });
  hoofprints(animator, route, off, squares);
  lantern(
    timeline,
    start,
    seconds,
    (t) => plus(raised(route(phase(start + t * seconds, off, reined)), 0.9), front, 1.1),
    COLOURS.steel,
    1.6,
  );
  for (const height of [0.3, 0.55, 0.8])
    trail(timeline, off, reined - off, (t) => raised(route(t), height), {
      colour: LIGHT,
      width: 0.3,
      hangs: 0.6,
      alpha: 0.8,
    });
  motes(
    timeline,
    start,
    reined - start,
    (t) => pointOn(poseAt(mix(start, reined, t)), [-0.3, 0.7, 0]),
    LIGHT,
    { count: 110, spread: 0.5 },
  );
  for (const place of [
    [-0.7, 0.7, 0],
    [-0.2, 0.15, 0],
    [0.3, 1, 0],
  ] as const)
    haze(
      timeline,
      start + 0.1,
      reined - start,
      (t) => pointOn(poseAt(mix(start, reined, t) + 0.1), place),
      LIGHT,
      { count: 18, spread: 0.12, size: 0.6 },
    );
  sigil(timeline, start, MOUNT + 0.5, from, LIGHT, 'sunwheel');
  animator.land(rider, down);
  if (battles.length === 0) {
    animator.span = 3.5;
    return down;
  }
  animator.reveal(battles[0].defender, start);
  animator.span = 3.1;
  return melee(animator, battles[0], down - animator.beat + 0.05, {
    from: via,
    blow: { colour: LIGHT, force: 1 },
  });
};

export const steed: PowerMotion = { animate, sound };
