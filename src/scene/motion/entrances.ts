import type { Frame } from '../props.ts';
import type { Actor } from '../tiles/actor.ts';
import { place, spotOf, type Stance } from '../tiles/pose.ts';
import { restingActors } from './actors.ts';
import { distance, easeOut, raised } from './curves.ts';
import type { Timeline } from './timeline.ts';
import { Animator } from './animator.ts';

/** A wave runs from the middle of the board outwards. */
const delayOf = ({ at: [x, , z] }: Actor): number => 0.11 * Math.abs(z) + 0.045 * Math.abs(x);

function rise(animator: Animator, newcomers: readonly Actor[], staggered: boolean): void {
  const first = Math.min(...newcomers.map(delayOf));
  for (const actor of newcomers) {
    const start = staggered ? delayOf(actor) - first : 0;
    animator.timeline.change(actor, 0, 0, (pose) => (pose.fade = 1));
    const end = animator.timeline.change(actor, start, staggered ? 0.45 : 0.22, (pose, t) => {
      pose.fade = 1 - easeOut(t);
      pose.at = raised(actor.at, 0.45 * (1 - t * t));
    });
    if (Math.abs(actor.at[0]) < 1 || !staggered) animator.timeline.sound(end, 'land');
  }
}

/** The animation of a frame that has no events. `before` is the table as it was last drawn. */
export function entrance(frame: Frame, stance: Stance, before: readonly Actor[]): Timeline {
  const actors = restingActors(frame.board, stance);
  const animator = new Animator(actors, stance);
  const tiles = actors.filter(({ id }) => id !== null);
  const earlier = (actor: Actor): Actor | undefined =>
    before.find(({ id, side }) => id === actor.id && side === actor.side);
  const newcomers = tiles.filter((actor) => !earlier(actor));

  if (frame.entrance === 'rise') rise(animator, newcomers, true);
  if (frame.entrance === 'glide') {
    rise(animator, newcomers, false);
    for (const actor of tiles) {
      const was = earlier(actor);
      const [from, to] = [was && spotOf(was), spotOf(actor)];
      if (!from || distance(from, to) < 0.001) continue;
      place(actor, from);
      // Of two tiles that swap, one passes over the other.
      const height = distance(from, to) < 0.6 ? 0 : from[0] + from[2] * 10 < to[0] + to[2] * 10 ? 1.25 : 0.55;
      const arrival = animator.travel(actor, 0, height ? 0.34 : 0.12, to, height);
      animator.land(actor, arrival, 0.8);
    }
  }
  if (frame.entrance === 'unveil')
    for (const actor of tiles) {
      const [was, face] = [earlier(actor), actor.face];
      if (!was || !face || was.revealed || !actor.revealed) continue;
      actor.revealed = false;
      actor.face = was.face && face;
      if (was.face && actor.side === stance.seat) actor.revealed = true;
      else animator.turnOver(actor, face, delayOf(actor), 0.6);
      if (Math.abs(actor.at[0]) < 1) animator.timeline.sound(delayOf(actor), 'flip');
    }
  return animator.timeline;
}
