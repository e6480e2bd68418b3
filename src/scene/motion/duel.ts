import type { GameEvent } from '../../engine/index.ts';
import { signOf, SLAB, withinBoard } from '../layout.ts';
import type { Point } from '../scenery/landmarks.ts';
import { COLOURS } from '../sprites/sprite.ts';
import { between, phase, plus, raised, smooth } from './curves.ts';
import { onGround } from './effects.ts';
import type { Animator } from './animator.ts';

export type Battle = Extract<GameEvent, { type: 'battle' }>;

/** Clear of the tiles that stand below. */
const HEIGHT = 1;
const RISE = 0.32;
const DESCENT = 0.24;
/** From the middle of a raised tile to its edge. */
export const DUEL_REACH = SLAB.width / 2;

export interface Duel {
  /** Halfway between the two faces. */
  readonly middle: Point;
  /** From the attacker towards the defender. */
  readonly across: Point;
  /** The time at which both are up and known. */
  readonly ready: number;
  readonly blow: number;
}

/**
 * Turns two fighters over and holds them up, side by side, with `gap` between their middles. They sink
 * back to their places after the blow, which falls `hold` seconds after they are ready.
 */
export function duel(
  animator: Animator,
  { attacker, defender }: Battle,
  start: number,
  { gap, hold }: Readonly<Record<'gap' | 'hold', number>>,
): Duel {
  const { timeline } = animator;
  const fighters = [animator.actor(attacker), animator.actor(defender)];
  const [from, to] = fighters.map((actor) => animator.placeOf(actor));
  // Along a file, the attacker takes the viewer's left.
  const across: Point = [Math.sign(Math.round(to[0] - from[0])) || signOf(animator.seat), 0, 0];
  const [x, , z] = between(from, to, 0.5);
  const feet: Point = [withinBoard(x, gap / 2 + DUEL_REACH + 0.3), HEIGHT, withinBoard(z, 1.2)];
  const middle = raised(feet, 0.55);

  const turned = [attacker, defender].map((tile) => animator.reveal(tile, start, { lands: false }));
  const ready = Math.max(start + RISE, ...turned);
  const blow = ready + hold;
  const length = blow + 0.06 + DESCENT - start;
  const height = (t: number): number =>
    smooth(phase(t * length, 0, RISE) * phase(t * length, length, length - DESCENT));

  fighters.forEach((actor, index) => {
    const spot = plus(feet, across, (index - 0.5) * gap);
    timeline.overlay(actor, start, length, (pose, t) => {
      pose.at = between(pose.at, spot, height(t));
    });
  });
  timeline.show(start, length, (t, picture) => {
    const ground = { at: onGround(feet), alpha: 0.6 * height(t), level: true };
    picture.sprites.push({ shape: 'glow', size: gap + 3, colour: COLOURS.fire, light: 0.8, ...ground });
    picture.shot = { target: middle, span: gap + 3.2 };
  });
  return { middle, across, ready, blow };
}
