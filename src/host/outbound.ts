import { viewOf, type Side, type Step } from '../engine/index.ts';
import { recordOf, type Match } from './match.ts';
import type { Snapshot } from './messages.ts';
import { packView } from './packed-view.ts';
import {
  isNeeded,
  isPresent,
  otherSeat,
  seatOfSide,
  sideOf,
  stageOf,
  type Room,
  type SeatNumber,
} from './room.ts';

/** The three names of a room. Only `watch` is safe to show to everyone. */
export interface RoomIds {
  readonly game: string;
  readonly watch: string;
  readonly code: string;
}

export interface Audience {
  readonly seat: SeatNumber | null;
  /** How many of this round's steps the connection already has. */
  readonly told: number;
}

/** What the server adds to every snapshot. */
export interface ServerInfo {
  readonly address: string | null;
  readonly claimAfter: number;
}

function stepsSince({ game, trail: latest }: Match, told: number): Step[] {
  const steps: Step[] = [];
  const wanted = (game?.ply ?? 0) - told;
  for (let trail = latest; trail && steps.length < wanted; trail = trail.earlier) steps.push(trail.step);
  return steps.reverse();
}

/** The one outbound filter: nothing about a room reaches a visitor but through here. */
export function snapshotFor(room: Room, ids: RoomIds, { seat, told }: Audience, info: ServerInfo): Snapshot {
  const { match, terms } = room;
  const stage = stageOf(room);
  const side = seat === null ? null : sideOf(room, seat);
  const describe = (who: Side): Snapshot['seats'][Side] => {
    const found = room.seats[seatOfSide(room, who)];
    return found && { name: found.name, present: isPresent(found), ready: who in match.entrants };
  };
  const seats = { good: describe('good'), evil: describe('evil') };
  const awaited = seat !== null && isNeeded(room, otherSeat(seat)) ? room.seats[otherSeat(seat)] : null;
  const invites = seat !== null || (terms.bigTable && stage === 'waiting');
  const army = side && stage === 'setup' ? (match.entrants[side]?.army ?? null) : null;
  return {
    terms,
    watch: ids.watch,
    invitation: invites ? { game: ids.game, code: ids.code } : null,
    address: info.address,
    round: room.round,
    stage,
    you: seat === null ? null : { side, host: seat === 0, army },
    seats,
    opened: room.opened,
    view: match.game && packView(viewOf(match.game, stage === 'over' ? 'all' : (side ?? 'public'))),
    steps: stepsSince(match, told),
    clocks: room.clocks,
    drawOffer: match.drawOffer,
    rematchOffer: room.rematchOffer === null ? null : sideOf(room, room.rematchOffer),
    claimAfter: info.claimAfter,
    claimIn: awaited && !isPresent(awaited) ? Math.max(0, info.claimAfter - awaited.missed) : null,
    record:
      stage === 'over'
        ? recordOf(match, { good: seats.good?.name ?? '', evil: seats.evil?.name ?? '' })
        : null,
  };
}
