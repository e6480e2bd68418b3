import { opposite, type Side } from '../engine/index.ts';
import { charged, startClocks, type Clocks } from './clock.ts';
import { newMatch, type Match } from './match.ts';
import type { Notes } from './notes.ts';
import type { Hand, Terms } from './terms.ts';

/** The host's seat, then the guest's. A player keeps the seat when a rematch swaps the sides. */
export const SEATS = [0, 1] as const;
export type SeatNumber = (typeof SEATS)[number];
export const otherSeat = (seat: SeatNumber): SeatNumber => (seat === 0 ? 1 : 0);

export interface Seat {
  /** The digest of the secret token that holds the seat. */
  readonly key: string;
  readonly name: string;
  /** The server processes that the player is connected to, and since when. */
  readonly links: Readonly<Record<string, number>>;
  /** How long the opponent has waited at the board for this player to act, since they left. */
  readonly missed: number;
  /** The id of the latest accepted order, so that one sent again is not carried out twice. */
  readonly lastOrder: string | null;
  /** The ply of the latest draw offer. */
  readonly offeredAt: number | null;
  /** The digest of the one-time code that moves the seat, and when it runs out. */
  readonly move: { readonly key: string; readonly until: number } | null;
  /** What goes with the seat when it moves, and the key of the browser that left it. */
  readonly notes: (Notes & { readonly key: string }) | null;
}

/** Two seats and the games played from them. Times count only the milliseconds in which a server ran. */
export interface Room {
  readonly terms: Terms;
  readonly seats: readonly [Seat | null, Seat | null];
  /** Grows by one with each rematch. */
  readonly round: number;
  /** The side of seat 0. `null` until the team draw. */
  readonly hostSide: Side | null;
  readonly opened: { readonly hand: Hand; readonly side: Side } | null;
  readonly match: Match;
  readonly clocks: Clocks | null;
  readonly rematchOffer: SeatNumber | null;
  /** Nothing happens in a cancelled room, and nobody may enter it. */
  readonly cancelled: boolean;
  /** The moment that `clocks` and `missed` describe. */
  readonly at: number;
}

export const STAGES = ['waiting', 'draw', 'setup', 'play', 'over'] as const;
export type RoomStage = (typeof STAGES)[number];

export const newRoom = (terms: Terms): Room => ({
  terms,
  seats: [null, null],
  round: 0,
  hostSide: terms.bigTable ? 'good' : terms.side,
  opened: null,
  match: newMatch(terms.mode, terms.rules),
  clocks: terms.clock && startClocks(terms.clock),
  rematchOffer: null,
  cancelled: false,
  at: 0,
});

export function stageOf({ seats, hostSide, match: { game } }: Room): RoomStage {
  if (game) return game.result ? 'over' : 'play';
  return seats.includes(null) ? 'waiting' : hostSide ? 'setup' : 'draw';
}

export const sideOf = ({ hostSide }: Room, seat: SeatNumber): Side | null =>
  hostSide && (seat === 0 ? hostSide : opposite(hostSide));

/** Before the team draw, the host is listed as Good. */
export const seatOfSide = (room: Room, side: Side): SeatNumber =>
  side === (room.hostSide ?? 'good') ? 0 : 1;

export const seatOfKey = (room: Room, key: string | null): SeatNumber | null =>
  SEATS.find((seat) => room.seats[seat]?.key === key) ?? null;

export const isPresent = (seat: Seat | null): boolean => seat !== null && Object.keys(seat.links).length > 0;

/** Whether the game waits for this player: to pick a hand, to hand in an army, or to act. */
export function isNeeded(room: Room, seat: SeatNumber): boolean {
  const [stage, side] = [stageOf(room), sideOf(room, seat)];
  if (!side) return stage === 'draw' && seat === 1;
  return stage === 'setup' ? !room.match.entrants[side] : room.match.game?.turn === side;
}

export function withSeat(room: Room, number: SeatNumber, seat: Seat | null): Room {
  return { ...room, seats: number === 0 ? [seat, room.seats[1]] : [room.seats[0], seat] };
}

/** The room at a later moment: the clock has run, and so has the wait for an absent player. */
export function roomAt(room: Room, at: number): Room {
  const elapsed = at - room.at;
  if (elapsed <= 0) return room;
  const turn = room.match.game?.turn;
  let later: Room = { ...room, at };
  for (const number of SEATS) {
    const seat = room.seats[number];
    if (seat && !isPresent(seat) && isPresent(room.seats[otherSeat(number)]) && isNeeded(room, number))
      later = withSeat(later, number, { ...seat, missed: seat.missed + elapsed });
  }
  return turn && room.clocks ? { ...later, clocks: charged(room.clocks, turn, elapsed) } : later;
}

/** The side whose time has run out by `at`. */
export function outOfTime({ match, clocks, at: since }: Room, at: number): Side | null {
  const turn = match.game?.turn;
  return turn && clocks && clocks[turn] <= Math.max(0, at - since) ? turn : null;
}
