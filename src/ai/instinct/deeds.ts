// The signs of an action itself, as against those of where it leaves a tile.
import { moveAim, MOVED, moveType, PLAIN, REVEALED, UNKNOWN, type Move } from '../../engine/core/index.ts';
import type { Piece } from '../assessment.ts';
import type { Fights } from '../fights.ts';
import { KNOWN, roomAt, sortOf, STILL, UNIT, units } from '../inputs.ts';
import { isStrike } from '../powers.ts';
import { GONE, WHOLE, type SearchNode } from '../search-node.ts';
import { advanceOf, ATTACKER_FALLS, DEFENDER_FALLS, FLAG, KINDS, STRONGHOLD, WALK } from '../tables.ts';
import type { Friend, Land } from './land.ts';
import { AT, CLASS, CLASSES } from './signs.ts';

export function tellTravel(signs: Float32Array, { assessment }: Land, mover: Friend, move: Move): void {
  const { memory, us, core } = assessment;
  const { piece, rank, isHidden } = mover;
  const to = moveAim(move);
  signs[AT.mover + CLASS[rank] * 2 + Number(isHidden)] = 1;
  if (moveType(move) !== PLAIN) signs[AT.travel + moveType(move) * 2 + Number(isHidden)] = 1;
  else if (WALK[piece.square * 100 + to] > 1) signs[AT.travel + Number(isHidden)] = 1;
  if (!(piece.cell & (MOVED | REVEALED))) {
    const at = AT.firstMove + CLASSES;
    const { odds } = assessment.foeBeliefs;
    signs[AT.firstMove + CLASS[rank]] = 1;
    signs[at + Math.min(3, advanceOf(us, piece.square))] = 1;
    signs[at + 4] = 4 * odds[piece.id * KINDS + STRONGHOLD];
    signs[at + 5] = 10 * odds[piece.id * KINDS + FLAG];
    signs[at + 6] = mover.threat;
    return;
  }
  const rested = memory.steps - memory.conduct.lastMoved[piece.id];
  if (rested <= 2) signs[AT.rhythm] = 1;
  if (rested <= 8) signs[AT.rhythm + 1] = 1;
  if (rested <= 30) signs[AT.rhythm + 2] = 1;
  if (memory.trails[us].at(-1) === piece.id * 100 + to) signs[AT.rhythm + 3] = 1;
  if (memory.trails[us].includes(piece.id * 100 + to)) signs[AT.rhythm + 4] = 1;
  if (rested <= 2 && core.runLength[us] >= 3) signs[AT.rhythm + 5] = 1;
  signs[AT.rhythm + 6] = mover.threat;
}

/** The parts of a battle's expected gain, each apart, and what else is known of its target. */
function tellOdds(
  signs: Float32Array,
  land: Land,
  fights: Fights,
  mover: Friend,
  move: Move,
  target: Piece,
): void {
  const { assessment } = land;
  const { beliefs, price, foeWorth, memory, us } = assessment;
  const { piece, rank, isHidden, value } = mover;
  const outcomes = fights.outcomes[moveType(move)];
  const sort = sortOf(target);
  const at = AT.odds + sort * 8;
  for (const kind of target.kind === UNKNOWN ? beliefs.kinds : [target.kind]) {
    const chance = assessment.chance(target, kind);
    const outcome = outcomes[piece.kind * KINDS + kind];
    if (kind === FLAG) signs[at] += 5 * chance;
    else if (outcome === DEFENDER_FALLS) signs[at + 1] += chance * units(price[target.id * KINDS + kind]);
    else if (outcome === ATTACKER_FALLS) signs[at + (kind === STRONGHOLD ? 2 : 3)] += chance * value;
    else if (outcome !== 0) signs[at + 4] += chance * value;
    if (target.kind === UNKNOWN && !(outcome & DEFENDER_FALLS))
      signs[at + 5] += 5 * chance * units(foeWorth.secret[kind]);
  }
  signs[at + 6] = 5 * units(assessment.exposure(piece.cell));
  signs[at + 7] = 1;
  signs[AT.attacker + (sort * CLASSES + CLASS[rank]) * 2 + Number(isHidden)] = 1;
  const depth = Math.min(3, advanceOf(1 - us, target.square));
  if (sort === STILL) signs[AT.target + depth] = value;
  else if (memory.conduct.lastMoved[target.id] === memory.steps - 1) {
    signs[AT.target + (sort === KNOWN ? 4 : 5)] = value;
    signs[AT.target + 6] = 1;
  } else signs[AT.target + 7] = value;
  signs[AT.target + 8] = mover.threat;
  signs[AT.target + 9] = land.foeAt[target.square]?.menace ?? 0;
  if (rank >= land.topRank) signs[AT.target + 10] = value;
  if (roomAt(assessment.core, target.square) === 0) signs[AT.target + 11] = 1;
}

/** What awaits a tile that has won its battle. */
function tellSequel(signs: Float32Array, land: Land, mover: Friend, after: SearchNode, sort: number): void {
  const { id } = mover.piece;
  const square = after.at[id];
  if (square === GONE) return;
  const { gain, wins } = land.matchups;
  const at = AT.sequel + sort * 9;
  const lives = after.presence[id] / WHOLE;
  const stake = lives * mover.value;
  for (const foe of land.assessment.theirs) {
    const steps = after.at[foe.id] === GONE ? Infinity : WALK[square * 100 + foe.square];
    if (steps > 4) continue;
    const beats = wins[foe.id * 100 + id];
    const its = sortOf(foe);
    if (steps <= 2) signs[at] = Math.max(signs[at], lives * units(gain[id * 100 + foe.id]));
    if (its === KNOWN) signs[at + (steps <= 2 ? 1 : 2)] += stake * beats;
    else if (steps > 1) signs[at + 3] += (3 * stake * beats) / steps;
    else if (beats > 0) {
      signs[at + 4 + its] += 3 * stake * beats;
      signs[at + 6 + its] = stake;
    }
  }
  if (roomAt(after.core, square) <= 1) signs[at + 8] = stake;
}

/** `gain` is what the fight is expected to bring, and `after` its likeliest outcome. */
export function tellFight(
  signs: Float32Array,
  land: Land,
  fights: Fights,
  mover: Friend,
  move: Move,
  gain: number,
  after: SearchNode,
): void {
  const target = isStrike(move)
    ? undefined
    : land.assessment.theirs.find(({ square }) => square === moveAim(move));
  if (target) tellOdds(signs, land, fights, mover, move, target);
  tellSequel(signs, land, mover, after, target ? sortOf(target) : KNOWN);
  if (moveType(move) === PLAIN) return;
  const at = AT.power + 3 * moveType(move);
  signs[at] = 1;
  signs[at + 1] = Math.max(-3, Math.min(3, gain / UNIT));
  signs[at + 2] = Number(mover.isHidden);
}
