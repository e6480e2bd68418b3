import type { Side } from '../../engine/index.ts';
import { signOf } from '../layout.ts';
import type { Frame } from '../props.ts';
import type { Actor } from '../tiles/actor.ts';
import { castOf } from './cast.ts';
import { arch, distance, easeOut, raised } from './curves.ts';
import type { Timeline } from './timeline.ts';
import { Troupe } from './troupe.ts';

/** A wave runs from the middle of the board outwards. */
const delayOf = ({ at: [x, , z] }: Actor): number => 0.11 * Math.abs(z) + 0.045 * Math.abs(x);

function rise(troupe: Troupe, newcomers: readonly Actor[], staggered: boolean): void {
  const first = Math.min(...newcomers.map(delayOf));
  for (const actor of newcomers) {
    const start = staggered ? delayOf(actor) - first : 0;
    troupe.timeline.change(actor, 0, 0, (pose) => (pose.scale = 0));
    const end = troupe.timeline.change(actor, start, staggered ? 0.45 : 0.22, (pose, t) => {
      pose.scale = easeOut(t);
      pose.at = raised(actor.at, 0.45 * arch(t));
      pose.tip = -0.7 * (1 - easeOut(t)) * signOf(troupe.seat);
    });
    if (Math.abs(actor.at[0]) < 1 || !staggered) troupe.timeline.sound(end, 'land');
  }
}

/** The animation of a frame that has no events. `before` is the table as it was last drawn. */
export function entrance(frame: Frame, seat: Side, before: readonly Actor[]): Timeline {
  const cast = castOf(frame.board, seat);
  const troupe = new Troupe(cast, seat);
  const tiles = cast.filter(({ id }) => id !== null);
  const earlier = (actor: Actor): Actor | undefined =>
    before.find(({ id, side }) => id === actor.id && side === actor.side);
  const newcomers = tiles.filter((actor) => !earlier(actor));

  if (frame.entrance === 'rise') rise(troupe, newcomers, true);
  if (frame.entrance === 'glide') {
    rise(troupe, newcomers, false);
    for (const actor of tiles) {
      const [from, to] = [earlier(actor)?.at, actor.at];
      if (!from || distance(from, to) === 0) continue;
      actor.at = from;
      // Of two tiles that swap, one passes over the other.
      const height = distance(from, to) < 0.6 ? 0 : from[0] + from[2] * 10 < to[0] + to[2] * 10 ? 1.25 : 0.55;
      const arrival = troupe.travel(actor, 0, height ? 0.34 : 0.12, to, height);
      troupe.land(actor, arrival, 0.8);
    }
  }
  if (frame.entrance === 'unveil')
    for (const actor of tiles) {
      const [was, face] = [earlier(actor), actor.face];
      if (!was || !face || was.revealed || !actor.revealed) continue;
      actor.revealed = false;
      actor.face = was.face && face;
      if (was.face && actor.side === seat) actor.revealed = true;
      else troupe.turnOver(actor, face, delayOf(actor), 0.6);
      if (Math.abs(actor.at[0]) < 1) troupe.timeline.sound(delayOf(actor), 'flip');
    }
  return troupe.timeline;
}
