import { series } from '../miniatures/modelling.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Ribbon } from '../sprites/ribbon.ts';
import type { Actor } from '../tiles/actor.ts';
import { pointOn, rotated, Y_AXIS, Z_AXIS } from '../tiles/pose.ts';
import { signOf, SLAB } from '../layout.ts';
import type { Animator } from './animator.ts';
import { arch, mix, phase, plus } from './curves.ts';
import type { Path } from './paths.ts';
import type { Timeline } from './timeline.ts';

interface Trail extends Pick<Ribbon, 'colour' | 'normal'> {
  readonly grain?: Ribbon['grain'];
  readonly width: number;
  /** Seconds for which each part of it hangs in the air. */
  readonly hangs: number;
  readonly alpha?: number;
}

/** A ribbon of light behind whatever travels a path. */
export function trail(timeline: Timeline, start: number, duration: number, path: Path, look: Trail): void {
  const { width, hangs, alpha = 1, grain = 'streak', ...rest } = look;
  timeline.show(start, duration + hangs, (t, { ribbons }) => {
    const now = t * (duration + hangs);
    const knots = series(40, (along) => {
      const passed = mix(Math.max(now - hangs, 0), Math.min(now, duration), along);
      const fresh = 1 - (now - passed) / hangs;
      const blunt = Math.min(1, 9 * along, 14 * (1 - along));
      return { at: path(passed / duration), width: width * mix(0.3, 1, fresh), alpha: alpha * fresh * blunt };
    });
    ribbons.push({ grain, knots, flow: -2 * now, ...rest });
  });
}

/** Rays of light that rise from a circle on the board. */
export function curtain(
  middle: Point,
  radius: number,
  colour: number,
  alpha: number,
  seconds: number,
): Ribbon {
  const knots = series(33, (turns) => ({
    at: plus(middle, [Math.cos(2 * Math.PI * turns), 0, Math.sin(2 * Math.PI * turns)], radius),
    width: 0.85 * alpha,
    alpha,
  }));
  return { grain: 'curtain', knots, colour, flow: seconds };
}

interface Scar {
  readonly colour: number;
  readonly width: number;
  /** Seconds for which it is being cut, and after which it has cooled and gone. */
  readonly cutting: number;
  readonly lasts: number;
}

function scarAt(t: number, line: Path, normal: Point, { colour, width, cutting, lasts }: Scar): Ribbon {
  const [cut, alpha] = [phase(t * lasts, 0, cutting), phase(t, 1, 0.75)];
  const knots = series(13, (along) => ({
    at: line(along * cut),
    width: width * arch(along * cut) ** 0.7,
    alpha,
  }));
  return { grain: 'scar', knots, colour, normal, heat: (1 - t) ** 0.8 };
}

/** A cut in the board, which glows and cools. */
export function gouge(timeline: Timeline, start: number, line: Path, look: Scar): void {
  const onBoard: Path = (t) => [line(t)[0], 0.016, line(t)[2]];
  timeline.show(start, look.lasts, (t, { ribbons }) => ribbons.push(scarAt(t, onBoard, Y_AXIS, look)));
}

/** A place on a tile's face as the seat sees it: to the right of its middle, and up from its keel. */
type OnFace = readonly [x: number, y: number];

/** A cut across both sides of a tile, which goes where the tile goes. Write the tile's own moves first. */
export function gash(
  animator: Animator,
  actor: Actor,
  start: number,
  [from, to]: readonly OnFace[],
  look: Scar,
): void {
  animator.timeline.overlay(actor, start, look.lasts, (pose, t, { ribbons }) => {
    for (const side of [signOf(animator.seat), -signOf(animator.seat)]) {
      const end = ([x, y]: OnFace): Point =>
        pointOn(pose, [side * x, y, side * (SLAB.thickness / 2 + 0.014)]);
      const ragged: Path = (along) =>
        end([
          mix(from[0], to[0], along),
          mix(from[1], to[1], along) + 0.03 * arch(along) + 0.006 * Math.sin(23 * along),
        ]);
      ribbons.push(scarAt(t, ragged, rotated(Z_AXIS, pose.rotation), look));
    }
  });
}
