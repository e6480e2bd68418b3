import { opposite, type Draft, type Side } from '../engine/index.ts';
import { credited } from './clock.ts';
import { judge, type Command } from './match.ts';
import type { Notes } from './notes.ts';
import {
  isNeeded,
  isPresent,
  newRoom,
  otherSeat,
  outOfTime,
  roomAt,
  sideOf,
  stageOf,
  withSeat,
  type Room,
  type Seat,
  type SeatNumber,
} from './room.ts';
import { MOVE_CODE_MINUTES, type Hand, type OnlineProblem, type OnlineProblemCode } from './terms.ts';

/** Keeps a record well inside the size that a record file may have. */
const MAX_ACTIONS = 50_000;

/** What a seated player asks for. Chance and settings are filled in, so that a replay needs neither. */
export type LoggedOrder =
  | { readonly type: 'pick-hand'; readonly hand: Hand; readonly side: Side }
  | { readonly type: 'army'; readonly army: Draft; readonly handicap?: number }
  | { readonly type: 'act'; readonly ply: number; readonly action: string }
  | { readonly type: 'resign' | 'offer-draw' | 'decline-draw' | 'rematch' | 'decline-rematch' }
  | { readonly type: 'cancel' }
  | { readonly type: 'notes'; readonly notes: Notes }
  | { readonly type: 'claim'; readonly after: number }
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'offer-seat'; readonly key: string };

export type NewEntry =
  | {
      readonly type: 'sit';
      readonly seat: SeatNumber;
      readonly key: string;
      readonly name: string;
      /** The process that the player came through. Without it they are away until they arrive. */
      readonly node?: string;
    }
  | { readonly type: 'move-seat'; readonly seat: SeatNumber; readonly key: string; readonly code: string }
  | { readonly type: 'arrive' | 'leave'; readonly seat: SeatNumber; readonly node: string }
  | { readonly type: 'time-up' }
  /** These two come from the screen of a big table, which has no seat. */
  | { readonly type: 'free-seat'; readonly seat: SeatNumber }
  | { readonly type: 'close-table' }
  | {
      readonly type: 'order';
      readonly seat: SeatNumber;
      readonly id: string;
      readonly round: number;
      readonly deed: LoggedOrder;
    };

/** One line of a room's log. The room is rebuilt by replaying them. */
export type Entry = NewEntry & { readonly at: number };

export type Advanced =
  { readonly ok: true; readonly room: Room } | { readonly ok: false; readonly problem: OnlineProblem };

const accepted = (room: Room): Advanced => ({ ok: true, room });
const refused = (code: OnlineProblemCode): Advanced => ({ ok: false, problem: { code } });

function judged(room: Room, command: Command): Advanced {
  const verdict = judge(room.match, command);
  return verdict.ok
    ? accepted({ ...room, match: verdict.match })
    : { ok: false, problem: { code: 'objection', objection: verdict.problem } };
}

function act(room: Room, side: Side, ply: number, action: string): Advanced {
  if ((room.match.game?.ply ?? 0) >= MAX_ACTIONS) return refused('too-long');
  const played = judged(room, { type: 'act', side, ply, action });
  const { clocks, terms } = room;
  // A Repeat Attack is one turn, and earns one increment.
  if (!played.ok || !clocks || !terms.clock || played.room.match.game?.turn !== opposite(side)) return played;
  return accepted({ ...played.room, clocks: credited(clocks, side, terms.clock) });
}

function rematch(room: Room, number: SeatNumber): Room {
  if (room.rematchOffer !== otherSeat(number)) return { ...room, rematchOffer: number };
  const [host, guest] = room.seats.map(
    (seat) => seat && { ...seat, missed: 0, offeredAt: null, notes: null },
  );
  const { round, at } = room;
  return { ...newRoom(room.terms), seats: [host, guest], hostSide: sideOf(room, 1), round: round + 1, at };
}

/** An army leaves with its player, or the next to sit down would be shown it. */
function vacated(room: Room, number: SeatNumber): Room {
  const side = sideOf(room, number);
  const entrants = { ...room.match.entrants };
  if (side) delete entrants[side];
  return withSeat({ ...room, match: { ...room.match, entrants } }, number, null);
}

/** Before both armies stand there is no game to win, so the leaver's seat is freed for somebody else. */
const claim = (room: Room, number: SeatNumber): Advanced =>
  room.match.game
    ? judged(room, { type: 'end', result: { winner: sideOf(room, number), reason: 'abandoned' } })
    : accepted(vacated(room, otherSeat(number)));

function carryOut(room: Room, number: SeatNumber, seat: Seat, deed: LoggedOrder): Advanced {
  const stage = stageOf(room);
  if (deed.type === 'rename') return accepted(withSeat(room, number, { ...seat, name: deed.name }));
  if (deed.type === 'offer-seat') {
    const move = { key: deed.key, until: room.at + MOVE_CODE_MINUTES * 60_000 };
    return accepted(withSeat(room, number, { ...seat, move }));
  }
  if (deed.type === 'notes')
    return accepted(withSeat(room, number, { ...seat, notes: { ...deed.notes, key: seat.key } }));
  if (deed.type === 'claim') return claim(room, number);
  if (deed.type === 'cancel') {
    if (room.match.game) return refused('not-now');
    // A big table outlasts its players.
    return accepted(room.terms.bigTable ? vacated(room, number) : { ...room, cancelled: true });
  }
  if (deed.type === 'pick-hand')
    return stage === 'draw' && number === 1
      ? accepted({ ...room, hostSide: opposite(deed.side), opened: { hand: deed.hand, side: deed.side } })
      : refused('not-now');
  const side = sideOf(room, number);
  if (!side || stage === 'waiting') return refused('not-now');
  switch (deed.type) {
    case 'army':
      return judged(room, { type: 'army', side, army: deed.army, handicap: deed.handicap ?? 0 });
    case 'act':
      return act(room, side, deed.ply, deed.action);
    case 'resign':
    case 'decline-draw':
      return judged(room, { type: deed.type, side });
    case 'offer-draw': {
      const ply = room.match.game?.ply ?? 0;
      const accepts = room.match.drawOffer === opposite(side);
      if (stage === 'play' && seat.offeredAt === ply && !accepts) return refused('offered-already');
      return judged(withSeat(room, number, { ...seat, offeredAt: ply }), { type: 'offer-draw', side });
    }
    case 'rematch':
      return stage === 'over' ? accepted(rematch(room, number)) : refused('not-now');
    case 'decline-rematch':
      return stage === 'over' ? accepted({ ...room, rematchOffer: null }) : refused('not-now');
  }
}

/** Gives the room after a new entry, or why the entry cannot stand. Pure. */
export function advance(before: Room, entry: Entry): Advanced {
  const room = roomAt(before, entry.at);
  if (entry.type === 'order' && entry.deed.type === 'claim' && entry.round === room.round) {
    const stage = stageOf(room);
    const other = otherSeat(entry.seat);
    if (stage !== 'play' && !isNeeded(room, other)) return refused('not-now');
    if ((room.seats[other]?.missed ?? 0) < entry.deed.after) return refused('too-early');
  }
  return replay(room, entry);
}

/** The same for a stored entry. A claim is not timed again: it was granted by the rule of its day. */
export function replay(before: Room, entry: Entry): Advanced {
  const room = roomAt(before, entry.at);
  if (room.cancelled) return refused('cancelled');
  const isOpenTable = room.terms.bigTable && !room.match.game;
  if (entry.type === 'close-table')
    return isOpenTable && !room.seats.some(isPresent)
      ? accepted({ ...room, cancelled: true })
      : refused('not-now');
  if (entry.type === 'time-up') {
    const loser = outOfTime(room, room.at);
    if (!loser) return refused('too-early');
    return judged(room, { type: 'end', result: { winner: opposite(loser), reason: 'time' } });
  }
  const seat = room.seats[entry.seat];
  const seated = (changed: Seat): Advanced => accepted(withSeat(room, entry.seat, changed));
  if (entry.type === 'sit') {
    const { key, name, node } = entry;
    if (seat) return refused('not-now');
    const links = node ? { [node]: room.at } : {};
    return seated({ key, name, links, missed: 0, lastOrder: null, offeredAt: null, move: null, notes: null });
  }
  if (!seat) return refused('not-seated');
  switch (entry.type) {
    case 'move-seat':
      if (seat.move?.key !== entry.code || seat.move.until < room.at) return refused('bad-code');
      return seated({ ...seat, key: entry.key, move: null });
    case 'free-seat':
      return isOpenTable && !isPresent(seat) ? accepted(vacated(room, entry.seat)) : refused('not-now');
    case 'arrive':
      return seated({ ...seat, links: { ...seat.links, [entry.node]: room.at }, missed: 0 });
    case 'leave': {
      const links = Object.entries(seat.links).filter(([node]) => node !== entry.node);
      return seated({ ...seat, links: Object.fromEntries(links) });
    }
    case 'order': {
      if (entry.round !== room.round)
        return { ok: false, problem: { code: 'objection', objection: { code: 'stale' } } };
      const noted = { ...seat, lastOrder: entry.id };
      return carryOut(withSeat(room, entry.seat, noted), entry.seat, noted, entry.deed);
    }
  }
}
