import { seededRandom } from '../../engine/index.ts';
import type { Frame } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Actor } from '../tiles/actor.ts';
import { place, ROOM, spotOf, type Stance } from '../tiles/pose.ts';
import { restingActors } from './actors.ts';
import { Animator } from './animator.ts';
import { distance, phase, raised } from './curves.ts';
import { highOver, over } from './paths.ts';
import type { Timeline } from './timeline.ts';

/** A wave runs from the middle of the board outwards. */
function delayOf(actor: Actor): number {
  const [x, , z] = spotOf(actor);
  return 0.11 * Math.abs(z) + 0.045 * Math.abs(x);
}

/** Tiles appear above their squares and drop onto them, in a wave if they are many. */
function drop(animator: Animator, tiles: readonly Actor[]): void {
  const first = Math.min(...tiles.map(delayOf));
  const height = 0.25 + 0.3 * ROOM[animator.stance.posture].height;
  for (const actor of tiles) {
    const spot = spotOf(actor);
    const start = tiles.length > 2 ? delayOf(actor) - first : 0;
    animator.timeline.change(actor, 0, 0, (pose) => (pose.fade = 1));
    animator.timeline.change(actor, start, 0.12, (pose, t) => (pose.fade = 1 - t));
    const landed = animator.follow(actor, start, 0.26, (t) =>
      raised(spot, height * (1 - phase(t, 0.2, 1) ** 2)),
    );
    animator.land(actor, landed, tiles.length > 2 ? 0.6 : 1);
  }
}

interface Journey {
  readonly actor: Actor;
  readonly from: Point;
  readonly to: Point;
}

/** One tile goes to its new square. Of two that swap, the one in the hand passes over the other. */
function glide(animator: Animator, journeys: readonly Journey[]): void {
  const { posture } = animator.stance;
  for (const { actor, from } of journeys) place(actor, from);
  const [upper, lower] = journeys.toSorted((a, b) => b.from[1] - a.from[1]);
  if (!lower) return void animator.step(upper.actor, 0, upper.to);
  const [high, low] = [highOver(upper.from, upper.to, posture), over(lower.from, lower.to, posture, 0.4)];
  animator.land(upper.actor, animator.follow(upper.actor, 0, 0.52, high));
  animator.land(lower.actor, animator.follow(lower.actor, 0.07, 0.38, low));
}

/** The animation of a frame that has no events. `before` is the table as it was last drawn. */
export function entrance(frame: Frame, stance: Stance, before: readonly Actor[]): Timeline {
  const actors = restingActors(frame.board, stance);
  const animator = new Animator(actors, stance, seededRandom(frame.board.removed.length));
  const tiles = actors.filter(({ id }) => id !== null);
  const earlier = (actor: Actor): Actor | undefined =>
    before.find(({ id, side }) => id === actor.id && side === actor.side);
  const newcomers = tiles.filter((actor) => !earlier(actor));

  if (frame.entrance === 'rise') drop(animator, newcomers);
  if (frame.entrance === 'glide') {
    const journeys = tiles
      .map((actor): Journey => ({ actor, from: spotOf(earlier(actor) ?? actor), to: spotOf(actor) }))
      .filter(({ from, to }) => distance(from, to) > 0.05);
    // A crowd could not change places without passing through each other, so it is set out afresh.
    if (journeys.length > 2 || newcomers.length > 0)
      drop(animator, [...newcomers, ...journeys.map(({ actor }) => actor)]);
    else if (journeys.length > 0) glide(animator, journeys);
  }
  if (frame.entrance === 'unveil')
    for (const actor of tiles) {
      const [was, face] = [earlier(actor), actor.face];
      if (!was || !face || was.revealed || !actor.revealed || (was.face && actor.side === stance.seat))
        continue;
      actor.revealed = false;
      actor.face = was.face && face;
      const landed = animator.turnOver(actor, face, delayOf(actor));
      animator.knock(actor, landed, 'land', 0.4);
    }
  return animator.timeline;
}
