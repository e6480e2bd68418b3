import { CHARACTERS, isHobbit, isNazgul } from '../roster.ts';
import { WITHIN_REACH, type Square } from '../square.ts';
import { cellId, cellKind, EVIL, GOOD, kindFor, REVEALED, UNKNOWN, type Cell } from './cell.ts';
import { NONE, type Core } from './core.ts';

// How the Ring changes hands.

const FRODO = kindFor('frodo');
const SAM = kindFor('sam');

const byKind = (test: typeof isHobbit | typeof isNazgul): Uint8Array =>
  Uint8Array.from({ length: UNKNOWN + 1 }, (_, kind) =>
    Number(kind < CHARACTERS.length && test(CHARACTERS[kind])),
  );
export const HOBBIT = byKind(isHobbit);
export const NAZGUL = byKind(isNazgul);

const findGood = (core: Core, near: Square, kind: number): Square | undefined =>
  WITHIN_REACH[near].find((square) => core.cells[square] & GOOD && cellKind(core.cells[square]) === kind);

/** Call once all of an action's tiles are removed. `dropped` is where the bearer stood, if he was among them. */
export function passRing(core: Core, dropped: Square): void {
  if (dropped === NONE) return;
  const sam = core.bearer === FRODO ? findGood(core, dropped, SAM) : undefined;
  if (sam !== undefined) {
    core.bearer = SAM;
    core.reveal(sam);
    core.events?.push({ type: 'ring-passed', from: dropped, to: core.figure(sam) });
    return;
  }
  core.bearer = core.carrier = NONE;
  if (core.isHunt) core.fallen = dropped;
  core.events?.push({ type: core.isHunt ? 'ring-fell' : 'ring-lost', square: dropped });
  if (core.rules.stakes === 'all') core.result = { winner: 'evil', reason: 'ring-taken' };
}

/** A hobbit or a Nazgûl who stands on the fallen Ring takes it. Returns whether one did. */
export function pickUpRing(core: Core): boolean {
  const square = core.fallen;
  if (square === NONE) return false;
  const cell = core.cells[square];
  const kind = cellKind(cell);
  if (!(cell & GOOD ? HOBBIT[kind] : cell & EVIL && NAZGUL[kind])) return false;
  core.bearer = kind;
  core.carrier = cell & EVIL ? cellId(cell) : NONE;
  core.fallen = NONE;
  core.reveal(square);
  core.events?.push({ type: 'ring-picked', tile: core.figure(square) });
  return true;
}

/** A Nazgûl who has just acted from `from` upon `aim` feels a hidden hobbit who bears it. Returns whether he did. */
export function feelRing(core: Core, actor: Cell, from: Square, aim: Square): boolean {
  if (!NAZGUL[cellKind(actor)] || core.bearer === NONE || !HOBBIT[core.bearer]) return false;
  const square = core.cells[from] === 0 ? aim : from;
  const cell = core.cells[square];
  if (!(cell & EVIL) || cellId(cell) !== cellId(actor)) return false;
  const bearer = findGood(core, square, core.bearer);
  if (bearer === undefined || core.cells[bearer] & REVEALED) return false;
  core.reveal(square);
  core.reveal(bearer);
  core.events?.push({ type: 'ring-felt', nazgul: core.figure(square), bearer: core.figure(bearer) });
  return true;
}
