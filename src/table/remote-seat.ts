import { draftProblem, opposite } from '../engine/index.ts';
import type { Snapshot } from '../host/messages.ts';
import { generateDraft, secureRandom } from './armies.ts';
import type { KeptSeat } from './online-seats.ts';
import type { TableState } from './table.ts';

/** What this browser should keep of its seat, once `snapshot` has led to `state`. */
export function seatAfter(kept: KeptSeat, snapshot: Snapshot, state: TableState): KeptSeat {
  const { you, stage, round, terms, notes, rematchOffer } = snapshot;
  let seat = kept.round === round ? kept : { ...kept, round, draft: null, handicap: 0, guesses: {} };
  if (notes && notes.id !== seat.notesTaken) {
    const { id, ...left } = notes;
    seat = { ...seat, ...left, notesTaken: id };
  }
  // At a big table a player may leave, and come back to the other side.
  if (
    you?.side &&
    stage === 'setup' &&
    (!seat.draft || draftProblem(seat.draft, you.side, terms.mode, terms.rules.roster))
  )
    seat = { ...seat, draft: generateDraft(you.side, terms.mode, secureRandom, terms.rules) };
  const place = you && (you.side ?? (you.host ? 'good' : 'evil'));
  // A game stays listed as unfinished until its record is here to take its place.
  const isFinished = state.record !== null;
  return {
    ...seat,
    listing: place && !isFinished ? { mode: terms.mode, opponent: state.players[opposite(place)] } : null,
    ended: place && isFinished ? { at: seat.ended?.at ?? Date.now(), offered: rematchOffer !== null } : null,
  };
}
