import { viewOf, type Side, type Step } from '../engine/index.ts';
import { recordOf, type Match } from './match.ts';
import type { Snapshot } from './messages.ts';
import { notesSchema } from './notes.ts';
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
  /** Whether this is the connection's first snapshot. */
  readonly isNew?: boolean;
  /** Whether the client asks for older steps by itself. */
  readonly pages?: boolean;
}

/** What the server adds to every snapshot. */
export interface ServerInfo {
  readonly address: string | null;
  readonly claimAfter: number;
}

/** About 10 kB, which a link of 400 kbit/s carries in a fifth of a second. */
const LATEST_STEPS = 60;
/** About as much again, once deflated. */
const PAGE_STEPS = 1000;

function stepsBetween({ game, trail: latest }: Match, from: number, to: number): Step[] {
  const steps: Step[] = [];
  let ply = game?.ply ?? 0;
  for (let trail = latest; trail && ply > from; trail = trail.earlier)
    if (ply-- <= to) steps.push(trail.step);
  return steps.reverse();
}

/** One page of history. Steps are public, so every visitor may have it. */
export const stepsBefore = ({ match }: Room, before: number): Step[] =>
  stepsBetween(match, before - PAGE_STEPS, before);

/** The one outbound filter: nothing else about a room reaches a visitor but through here. */
export function snapshotFor(
  room: Room,
  ids: RoomIds,
  { seat, told, isNew, pages }: Audience,
  info: ServerInfo,
): Snapshot {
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
  const { key, move, notes } = (seat !== null && room.seats[seat]) || {};
  const ply = match.game?.ply ?? 0;
  const players = { good: seats.good?.name ?? '', evil: seats.evil?.name ?? '' };
  const record = stage === 'over' ? recordOf(pages ? { ...match, trail: null } : match, players) : null;
  return {
    terms,
    watch: ids.watch,
    invitation: invites ? { game: ids.game, code: ids.code } : null,
    address: info.address,
    round: room.round,
    stage,
    you: seat === null ? null : { side, host: seat === 0, army },
    ...(move && move.until >= room.at && { moving: true }),
    ...(isNew && notes && notes.key !== key && { notes: notesSchema.parse(notes) }),
    seats,
    opened: room.opened,
    view: match.game && packView(viewOf(match.game, stage === 'over' ? 'all' : (side ?? 'public'))),
    steps: stepsBetween(match, pages ? Math.max(told, ply - LATEST_STEPS) : told, ply),
    clocks: room.clocks,
    drawOffer: match.drawOffer,
    rematchOffer: room.rematchOffer === null ? null : sideOf(room, room.rematchOffer),
    claimAfter: info.claimAfter,
    claimIn: awaited && !isPresent(awaited) ? Math.max(0, info.claimAfter - awaited.missed) : null,
    ...(pages && record ? { record: null, recordHead: record } : { record }),
  };
}
