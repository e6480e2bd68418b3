import { kindFor, NONE, teamOf, type Kind } from '../engine/core/index.ts';
import {
  ADJACENT,
  armyIndex,
  isGate,
  isHunt,
  isKnown,
  rowOf,
  SIDES,
  SQUARES,
  stepsBetween,
  type Side,
  type View,
  type ViewTile,
} from '../engine/index.ts';
import { balance, believe, type Beliefs } from './beliefs.ts';
import { TALLIES } from './conduct.ts';
import type { Memory } from './memory.ts';
import { Layout, type Network, type Shape } from './network.ts';
import { CLAIMS } from './reputation.ts';
import { advanceOf, DEFENDER_FALLS, KINDS, MELEE, MOBILE, RANK, rankMoves, RANKS, WALK } from './tables.ts';
import { WEIGHTS } from './weights.ts';

/** Counts of steps are told apart by the power of two that they reach. */
const SPANS = 9;
const spanOf = (steps: number): number => Math.min(SPANS - 1, 32 - Math.clz32(steps >> 1));
/** A tile set up nearby is known by rank, or else it has moved or has not. */
const STATES = RANKS + 2;

const layout = new Layout();
const ALWAYS = layout.take(1);
const CONDUCT = layout.take(TALLIES);
const PLACE = layout.take(20);
/** By row, for Good and Evil with powers, then in the Ring's mode, then in the Hunt. */
const ROW_IN_MODE = layout.take(6 * 4);
const ON_GATE = layout.take(1);
/** In front, beside, behind, two steps off, and three or four. */
const NEIGHBOUR = layout.take(5 * STATES);
/** One, two and three steps from a known enemy, by its rank. */
const FACING = layout.take(3 * RANKS);
const ADVANCE = layout.take(10);
const [AGE, SHUT_IN, IDLE, FIRST_MOVED, RESTED] = Array.from({ length: 5 }, () => layout.take(SPANS));
/** By rank: what the written rules make of its moves, and how far they have proved right of this player. */
const EVIDENCE = layout.take(RANKS);
const CANDOUR = layout.take(1);
/** By claim: whether it has made it. Then its player's record of each, alone and beside each claim made. */
const CLAIMED = layout.take(CLAIMS);
const RECORD = layout.take(2 * CLAIMS);
const CREDIT = layout.take(CLAIMS * CLAIMS);

/** It has an output for each rank, and one for each kind, which is added when the powers are on. */
export const READER: Shape = { inputs: layout.size, hidden: 48, outputs: RANKS + KINDS };

const NEARBY = SIDES.map((side) =>
  SQUARES.map((id) =>
    SQUARES.filter(
      (other) => other !== id && stepsBetween(id, other) <= 4 && armyIndex(side, other) !== null,
    ),
  ),
);

function describeStart(view: View, { id, side }: ViewTile, memory: Memory, input: Float32Array): void {
  const place = armyIndex(side, id);
  if (place === null) return;
  const [team, row] = [teamOf(side), rowOf(place)];
  input[PLACE + row * 5 + Math.min(place % 10, 9 - (place % 10))] = 1;
  const mode = isHunt(view) ? 2 : view.mode === 'ring' ? 1 : 0;
  if (view.mode !== 'classic') input[ROW_IN_MODE + (mode * 2 + team) * 4 + row] = 1;
  if (view.mode === 'ring' && isGate(id)) input[ON_GATE] = 1;
  for (const other of NEARBY[team][id]) {
    const steps = stepsBetween(id, other);
    const rank = memory.rank[other];
    if (rank === NONE && steps > 2) continue;
    const group = steps === 1 ? 1 + (rowOf(id) - rowOf(other)) * (1 - 2 * team) : Math.min(4, steps + 1);
    const state = rank !== NONE ? rank : RANKS + Number(memory.conduct.firstMoved[other] !== NONE);
    input[NEIGHBOUR + group * STATES + state] += steps === 1 ? 1 : rank === NONE ? 0.2 : 1.2 / steps;
  }
}

/** A player who has been caught bluffing is read less closely. */
function describeClaims({ id, side, moved }: ViewTile, memory: Memory, input: Float32Array): void {
  const team = teamOf(side);
  const { kept, broken } = memory.reputation;
  for (let rank = 0; rank < RANKS; rank++) input[EVIDENCE + rank] = memory.evidenceFor(id, rank) / 3;
  if (!moved) return;
  input[CANDOUR] = 2 * (memory.candour(team) - 1);
  const claims = memory.reputation.claimsOf(id);
  for (let claim = 0; claim < CLAIMS; claim++) {
    const [yes, no] = [kept[team * CLAIMS + claim], broken[team * CLAIMS + claim]];
    input[CLAIMED + claim] = Number(claims[claim] !== 0);
    input[RECORD + 2 * claim] = yes / (yes + no + 2);
    input[RECORD + 2 * claim + 1] = (2 * no) / (yes + no + 2);
    for (let made = 0; made < CLAIMS; made++)
      if (claims[made] !== 0) input[CREDIT + made * CLAIMS + claim] = (yes / 2 - no) / (yes + no + 2);
  }
}

/** Writes all that is public about a hidden tile as the reader's input. */
export function describeHidden(view: View, tile: ViewTile, memory: Memory, input: Float32Array): void {
  const { id, side, square } = tile;
  const { conduct, steps } = memory;
  input.fill(0);
  input[ALWAYS] = 1;
  for (let i = 0; i < TALLIES; i++) {
    const tally = conduct.tallies[id * TALLIES + i];
    if (tally !== 0) input[CONDUCT + i] = (2 * tally) / (1.5 + Math.abs(tally));
  }
  describeStart(view, tile, memory, input);
  describeClaims(tile, memory, input);
  for (const other of view.tiles) {
    const apart = WALK[square * 100 + other.square];
    if (apart <= 3 && other.side !== side && memory.rank[other.id] !== NONE)
      input[FACING + (apart - 1) * RANKS + memory.rank[other.id]] = tile.moved ? 1 : 0.3;
  }
  input[AGE + spanOf(steps)] = 1;
  if (tile.moved) input[ADVANCE + advanceOf(teamOf(side), square)] = 1;
  if (conduct.firstMoved[id] !== NONE) {
    input[FIRST_MOVED + spanOf(conduct.firstMoved[id])] = 1;
    input[RESTED + spanOf(steps - conduct.lastMoved[id])] = 1;
  } else if (memory.freedAt[id] === NONE) input[SHUT_IN + spanOf(steps)] = 1;
  else input[IDLE + spanOf(steps - memory.freedAt[id])] = 1;
}

/** The log of the factor on a kind's odds, for the tile last fed. */
export const leaningOf = (reader: Network, kind: Kind, hasPowers: boolean): number =>
  reader.output(RANK[kind]) + (hasPowers ? reader.output(RANKS + kind) : 0);

/** In held-out games the network's odds on a guard behind a bait were too low by about this factor. */
const BAITED = 2;
/** A tile above this rank beats most hidden ones. */
const BIG = 6;

/** A tile that could have kept clear of a known enemy who beats it, and did not, often has a guard beside it. */
function suspectBaits(view: View, side: Side, memory: Memory, { odds, kinds }: Beliefs): void {
  const tiles: (ViewTile | undefined)[] = [];
  for (const tile of view.tiles) tiles[tile.square] = tile;
  for (const bait of view.tiles) {
    if (bait.side !== side || !(bait.revealed ? rankMoves(memory.rank[bait.id]) : bait.moved)) continue;
    const around = ADJACENT[bait.square].flatMap((square) => tiles[square] ?? []);
    const hasCome = bait.moved && memory.conduct.lastMoved[bait.id] === memory.steps - 1;
    const hasStayed = bait.revealed && around.length < ADJACENT[bait.square].length;
    const hunter = around.find(
      ({ id, side: other }) =>
        other !== side &&
        rankMoves(memory.rank[id]) &&
        memory.rank[id] > (bait.revealed ? memory.rank[bait.id] : BIG),
    );
    if (!hunter || !isKnown(hunter) || !(hasCome || hasStayed)) continue;
    for (const guard of around.filter((tile) => tile.side === side && !tile.revealed))
      for (const kind of kinds)
        if (MOBILE[kind] && MELEE[kind * KINDS + kindFor(hunter.character)] === DEFENDER_FALLS)
          odds[guard.id * KINDS + kind] *= BAITED;
  }
}

const input = new Float32Array(READER.inputs);

const UNREAD = { ...WEIGHTS, trust: 0 };

/** What the network starts from: the counts, the starting squares and the walls, and nothing of how tiles moved. */
export const believeUnread = (view: View, side: Side, memory: Memory): Beliefs =>
  believe(view, side, memory, UNREAD);

/** Beliefs about one side's hidden tiles, as a network reads them. */
export function read(view: View, side: Side, memory: Memory, reader: Network): Beliefs {
  const beliefs = believeUnread(view, side, memory);
  const { odds, kinds, left } = beliefs;
  const tiles = view.tiles.filter((tile) => tile.side === side && !tile.revealed);
  for (const tile of tiles) {
    describeHidden(view, tile, memory, input);
    reader.feed(input);
    const at = tile.id * KINDS;
    let total = 0;
    for (const kind of kinds)
      total += odds[at + kind] *= Math.exp(leaningOf(reader, kind, view.mode !== 'classic'));
    for (const kind of kinds) odds[at + kind] /= total;
  }
  suspectBaits(view, side, memory, beliefs);
  balance(
    odds,
    tiles.map(({ id }) => id),
    kinds,
    left,
  );
  return beliefs;
}
