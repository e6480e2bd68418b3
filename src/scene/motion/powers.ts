import type { Figure, Power } from '../../engine/index.ts';
import { centreOf, signOf, withinBoard } from '../layout.ts';
import type { Point } from '../scenery/landmarks.ts';
import { bearing, COLOURS } from '../sprites/sprite.ts';
import { tip, twist, X_AXIS } from '../tiles/pose.ts';
import { BEAT, melee, reel, squareBetween, struck } from './battles.ts';
import {
  arch,
  between,
  direction,
  distance,
  easeOut,
  mix,
  phase,
  plateau,
  plus,
  raised,
  smooth,
} from './curves.ts';
import { duel, DUEL_REACH } from './duel.ts';
import { onGround, ripple, shake, sparks, wake } from './effects.ts';
import type { PowerAnimation, Use } from './performance.ts';
import { climb, wearRing } from './ring.ts';
import type { Animator } from './animator.ts';

const revealAll = (animator: Animator, tiles: readonly Figure[], start: number): number =>
  Math.max(start, ...tiles.map((tile) => animator.reveal(tile, start)));

const defendersOf = ({ battles }: Use): Figure[] => battles.map(({ defender }) => defender);

const fly: PowerAnimation = (animator, { user, aims }, start) => {
  const actor = animator.actor(user);
  const [from, to] = [animator.placeOf(actor), centreOf(aims[0])];
  const duration = 0.7 + 0.05 * distance(from, to);
  const height = 1.7 + 0.1 * distance(from, to);
  const path = (t: number): Point => raised(between(from, to, smooth(t)), height * arch(t) ** 0.8);
  const colour = user.side === 'good' ? 0xfff6dc : 0x8d78c9;
  animator.timeline.sound(start, 'fly');
  wake(animator.timeline, start + 0.12, duration * 0.85, (t) => raised(path(t * 0.85), 0.3), colour, 30);
  animator.timeline.overlay(actor, start, duration, (pose, t, { sprites }) => {
    tip(pose, direction(from, to), 0.35 * Math.sin(t * Math.PI * 2));
    const [size, at] = [3.3 * plateau(t), raised(pose.at, 0.55)];
    sprites.push({
      shape: 'wings',
      at,
      size,
      length: size * (0.62 + 0.24 * Math.sin(t * 19)),
      colour,
      behind: 0.45,
    });
  });
  const arrival = animator.follow(actor, start, duration, path);
  ripple(animator.timeline, arrival, to, colour, 3, 0.35);
  return animator.land(actor, arrival, 1.5);
};

const detect: PowerAnimation = (animator, { user, aims, reveals }, start) => {
  const seer = centreOf(user.square);
  const goal = centreOf(aims[0]);
  const eye = raised(seer, 1.9);
  const colour = user.side === 'good' ? COLOURS.gaze : COLOURS.fire;
  animator.timeline.sound(start, 'detect');
  ripple(animator.timeline, start, seer, colour, 5.6, 0.7);
  animator.timeline.show(start, 1.25, (t, { sprites }) => {
    const open = plateau(t, 0.16);
    // The gaze swings round the seer, and comes to rest on its aim.
    const angle = bearing(seer, goal) - 3.6 * (1 - easeOut(phase(t, 0.05, 0.6)));
    const spot = plus(seer, [Math.sin(angle), 0, -Math.cos(angle)], distance(seer, goal));
    const gaze = raised(spot, 0.4);
    for (let i = 1; i <= 9; i++) {
      const [at, size] = [between(eye, gaze, i / 9), mix(0.35, 1.3, i / 9)];
      sprites.push({ shape: 'glow', at, size, colour, alpha: 0.4 * open, light: 0.9 });
    }
    sprites.push({ shape: 'wave', at: onGround(spot), size: 1.6, colour, alpha: open, level: true });
    sprites.push({ shape: 'glow', at: eye, size: 2.6, length: 1.8, colour: 0x000000, alpha: 0.9 * open });
    sprites.push({ shape: 'eye', at: eye, size: 1.6, length: 1.6 * open, colour, light: 0.3 });
  });
  return revealAll(animator, reveals, start + 0.7);
};

const bow: PowerAnimation = (animator, { user, battles: [battle] }, start) => {
  const { timeline } = animator;
  const [archer, target] = [animator.actor(user), animator.actor(battle.defender)];
  const [gap, flight] = [4.6, 0.34];
  const { middle, across, blow } = duel(animator, battle, start, { gap, hold: BEAT + flight });
  const loosed = blow - flight;
  const [from, to] = [plus(middle, across, DUEL_REACH + 0.6 - gap / 2), plus(middle, across, gap / 2 - 1)];
  const path = (t: number): Point => raised(between(from, to, t), 0.35 * arch(t));
  const arrow = { shape: 'arrow', size: 2.2, colour: COLOURS.painted } as const;
  const headingAt = (t: number): Point => plus(path(t + 0.02), path(t), -1);
  timeline.overlay(archer, loosed - BEAT - 0.1, BEAT + 0.1, (pose, t, { sprites }) => {
    tip(pose, across, -0.15 * smooth(t));
    sprites.push({ ...arrow, at: plus(from, across, 0.3 * (1 - t)), heading: headingAt(0), alpha: t * 4 });
  });
  timeline.sound(loosed, 'arrow');
  wake(timeline, loosed, flight, (t) => plus(path(t), across, -0.6), COLOURS.gold, 10);
  timeline.show(loosed, flight, (t, { sprites }) =>
    sprites.push({ ...arrow, at: path(t), heading: headingAt(t) }),
  );
  const { fallen } = battle;
  const colour = fallen === 'neither' ? COLOURS.steel : COLOURS.gold;
  timeline.sound(blow, 'clash');
  sparks(timeline, blow, plus(to, across, 0.6), colour, { glare: 0.5, duration: 0.35 });
  reel(animator, target, blow, across);
  // An arrow that does no harm glances off.
  if (fallen === 'neither' || fallen === 'attacker')
    timeline.show(blow, 0.4, (t, { sprites }) => {
      const at = raised(plus(to, across, -0.9 * t), 0.8 * arch(t));
      sprites.push({ ...arrow, at, heading: headingAt(1), angle: t * 9, alpha: 2 * (1 - t) });
    });
  if (fallen === 'attacker' || fallen === 'both') animator.shine(archer, blow, 0.35, COLOURS.attack);
  return blow + 0.1;
};

const axe: PowerAnimation = (animator, use, start) => {
  const { timeline } = animator;
  const dwarf = animator.actor(use.user);
  const centre = centreOf(use.user.square);
  const swing = revealAll(animator, defendersOf(use), start) + BEAT / 2;
  const duration = 0.62;
  const first = bearing(centre, centreOf(use.aims[0])) - 1.3;
  const circle = 2 * Math.PI;
  timeline.sound(swing, 'axe');
  timeline.overlay(dwarf, swing, duration, (pose, t, { sprites }) => {
    const angle = first + (circle + 1) * t;
    const [at, alpha] = [raised(centre, 0.6), plateau(t, 0.1)];
    twist(pose, -circle * smooth(t));
    pose.at = raised(pose.at, 0.1 * arch(t));
    sprites.push({
      shape: 'sweep',
      at,
      size: 4.2,
      colour: COLOURS.steel,
      alpha: 0.35 * alpha,
      light: 0.5,
      level: true,
      angle,
    });
    const haft = plus(at, [Math.sin(angle), 0, -Math.cos(angle)], 1.25);
    sprites.push({ shape: 'axe', at: haft, size: 1.8, colour: COLOURS.painted, alpha, level: true, angle });
  });
  for (const defender of defendersOf(use)) {
    const round = (((bearing(centre, centreOf(defender.square)) - first) % circle) + circle) % circle;
    const hit = swing + (duration * round) / (circle + 1);
    timeline.sound(hit, 'clash');
    struck(animator, animator.actor(defender), hit, centre, COLOURS.gold);
  }
  return swing + duration - 0.08;
};

const rampage: PowerAnimation = (animator, use, start) => {
  const { timeline } = animator;
  const berserker = animator.actor(use.user);
  const centre = centreOf(use.user.square);
  const leap = Math.max(revealAll(animator, defendersOf(use), start), start + 0.2);
  const slam = leap + 0.36;
  timeline.sound(leap, 'rampage');
  timeline.overlay(berserker, start, slam - start, (pose, t) => {
    tip(pose, X_AXIS, 0.13 * t * Math.sin(t * 50));
    pose.glow = t;
    pose.glowColour = COLOURS.attack;
  });
  timeline.overlay(berserker, leap, slam - leap, (pose, t) => {
    const height = easeOut(phase(t, 0, 0.7)) * (1 - phase(t, 0.7, 1) ** 2);
    pose.at = raised(pose.at, 1.3 * height);
  });
  animator.land(berserker, slam, 2);
  shake(timeline, slam, 0.35, 0.08);
  for (const delay of [0, 0.1]) ripple(timeline, slam + delay, centre, COLOURS.attack, 4.8);
  for (const defender of defendersOf(use)) {
    // Low and to the viewer's right, clear of the rank.
    const at = plus(centreOf(defender.square, 0.3), [0.14, 0, 0.1], signOf(animator.seat));
    struck(animator, animator.actor(defender), slam + 0.04, centre, COLOURS.fire);
    timeline.show(slam, 0.45, (t, { sprites }) =>
      sprites.push({
        shape: 'gashes',
        at,
        size: mix(0.45, 0.75, easeOut(t)),
        colour: 0xe01808,
        alpha: 3 * (1 - t),
      }),
    );
  }
  return slam + 0.2;
};

const steed: PowerAnimation = (animator, { user, aims, battles }, start) => {
  const { timeline } = animator;
  const rider = animator.actor(user);
  const via = squareBetween(animator, user.square, aims[0]);
  let time = start;
  timeline.sound(start, 'gallop');
  for (const square of battles.length > 0 ? [via] : [via, aims[0]]) {
    const [from, to] = [animator.placeOf(rider), centreOf(square)];
    const stride = 0.48;
    timeline.overlay(rider, time, stride, (pose, t) =>
      tip(pose, direction(from, to), -0.3 * Math.sin(t * Math.PI * 4)),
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
    pose.at = plus(at, [0, 0.3, -0.55 * signOf(animator.seat)], mounted);
  });
  return battles.length > 0 ? melee(animator, battles[0], time, via) : animator.land(rider, time);
};

/** The Uruk-hai stamps, hot for more, and attacks again. */
const repeat: PowerAnimation = (animator, { user, battles }, start) => {
  const actor = animator.actor(user);
  const at = centreOf(user.square);
  const roused = animator.timeline.overlay(actor, start, 0.44, (pose, t) => {
    pose.at = raised(pose.at, 0.28 * arch((t * 2) % 1));
  });
  for (const stamp of [start + 0.22, roused]) {
    animator.land(actor, stamp);
    ripple(animator.timeline, stamp, at, COLOURS.attack, 3);
  }
  animator.shine(actor, start, 1.3, COLOURS.attack);
  for (const { defender } of battles) {
    const heading = direction(at, centreOf(defender.square));
    // Beside the pair and towards the middle of the board, so that neither face is covered.
    const aside: Point = heading[2] ? [at[0] > 0 ? -1 : 1, 0, 0] : [0, 0, at[2] > 0 ? -1 : 1];
    animator.timeline.show(start, 0.6, (t, { sprites }) => {
      const where = plus(plus(raised(at, 0.5), aside, 1.1), heading, t);
      sprites.push({
        shape: 'blades',
        at: where,
        heading,
        size: 1.7,
        colour: COLOURS.painted,
        alpha: plateau(t),
      });
    });
  }
  return battles.length > 0 ? melee(animator, battles[0], roused) : roused;
};

export const PERFORMANCES: Readonly<Record<Power, PowerAnimation>> = {
  fly,
  detect,
  bow,
  axe,
  rampage,
  steed,
  repeat,
  ring: wearRing,
  climb,
};
