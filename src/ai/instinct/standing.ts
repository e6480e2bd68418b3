import { STEP } from '../../engine/core/index.ts';
import { RIDER_RANK, rowOf, SPY_RANK, TOP_RANK, type Square } from '../../engine/index.ts';
import { KNOWN, roomAt, SORTS, STILL, units } from '../inputs.ts';
import { advanceOf, FLAG, NEARNESS, TO_GATES, WALK } from '../tables.ts';
import { FELT, NOBODY, stepsTo, type Foe, type Friend, type Land } from './land.ts';
import { AT, BAND, BANDS, CLASS, CLASSES, PLACES, SHAPES, TIER } from './signs.ts';

const filesApart = (a: Square, b: Square): number => Math.abs((a % 10) - (b % 10));

/** One of `SHAPES`, or -1 for squares that are further apart. */
function shapeOf(a: Square, b: Square): number {
  const steps = WALK[a * 100 + b];
  return steps > 3 ? -1 : steps === 2 && filesApart(a, b) === 1 ? 1 : steps === 1 ? 0 : steps;
}

const [prey, peril, company] = Array.from({ length: 3 }, () => new Float32Array(SORTS * BANDS));

/** Tells what it would mean for one of our tiles to stand on a square, with all others where they are. */
export class Standing {
  private readonly land: Land;
  private readonly flag: Square | undefined;
  private readonly bearer: Friend | undefined;
  /** For the tile and square being told: the enemy that threatens it most, and by how much. */
  private hunter: Foe | null = null;
  private threat = 0;

  constructor(land: Land) {
    const { ours, core } = land.assessment;
    this.land = land;
    this.flag = ours.find(({ kind }) => kind === FLAG)?.square;
    this.bearer = land.friends.find(({ piece }) => core.bears(piece.cell));
  }

  /** Adds the signs to `signs`. */
  tell(signs: Float32Array, mover: Friend, square: Square): void {
    this.tellFoes(signs, mover, square);
    this.tellFriends(signs, mover, square);
    this.tellLines(signs, mover, square);
    this.tellPlace(signs, mover, square);
  }

  private tellFoes(signs: Float32Array, mover: Friend, square: Square): void {
    const { foes, matchups, assessment } = this.land;
    const { id, square: home } = mover.piece;
    const shown = Number(!mover.isHidden);
    for (let i = 0; i < SORTS * BANDS; i++) prey[i] = peril[i] = company[i] = 0;
    let quarry: Foe | null = null;
    let lure = 0;
    this.hunter = null;
    this.threat = 0;
    for (const foe of foes) {
      const steps = stepsTo(foe, square, home);
      if (foe.sort !== STILL && this.land.stops(mover, foe)) this.tellMark(signs, mover, square, foe, steps);
      const out = mover.range ? Math.min(steps, mover.range[square * 100 + foe.square]) : steps;
      const gain = units(matchups.gain[id * 100 + foe.id]);
      if (out < BAND.length && gain > prey[foe.sort * BANDS + BAND[out]])
        prey[foe.sort * BANDS + BAND[out]] = gain;
      if (foe.sort !== STILL && steps < FELT.length && gain * FELT[steps] > lure) {
        quarry = foe;
        lure = gain * FELT[steps];
      }
      const back = foe.range ? Math.min(steps, foe.range[foe.square * 100 + square]) : steps;
      if (back >= BAND.length) continue;
      const beats = matchups.wins[foe.id * 100 + id];
      peril[foe.sort * BANDS + BAND[back]] += beats;
      company[foe.sort * BANDS + BAND[back]]++;
      const felt = back < FELT.length ? units(matchups.gain[foe.id * 100 + id]) * FELT[back] : 0;
      if (felt > this.threat) {
        this.hunter = foe;
        this.threat = felt;
      }
      if (foe.sort !== KNOWN) continue;
      const bluffs = mover.isHidden && beats > 0;
      if (!bluffs && foe.rank !== mover.rank) continue;
      const at = bluffs ? AT.bluff : AT.peer + shown * BANDS;
      for (let band = BAND[back]; band < BANDS; band++) signs[at + band] += foe.value;
    }
    for (let sort = 0; sort < SORTS; sort++) {
      let best = 0;
      let risk = 0;
      let count = 0;
      for (let i = sort * BANDS; i < (sort + 1) * BANDS; i++) {
        const at = shown * SORTS * BANDS + i;
        signs[AT.prey + at] += best = Math.max(best, prey[i]);
        signs[AT.peril + at] += mover.value * Math.min(1, (risk += peril[i]) * (sort === KNOWN ? 1 : 3));
        signs[AT.company + at] += Math.min(2, (count += company[i])) / 2;
      }
    }
    if (quarry) tellShape(signs, AT.preyShape, quarry, square, lure, quarry.room);
    const room = roomAt(assessment.core, square) + Number(WALK[home * 100 + square] === 1);
    if (this.hunter) tellShape(signs, AT.perilShape, this.hunter, square, this.threat, room);
  }

  /** How near the first and the second of our tiles are that could stop an enemy, and how the first stands to it. */
  private tellMark(signs: Float32Array, { piece }: Friend, square: Square, foe: Foe, steps: number): void {
    const [a, b, c] = foe.markers;
    const isFirst = a !== NOBODY && a % 128 === piece.id;
    const first = (isFirst ? b : a) >> 7;
    const second = (isFirst || (b !== NOBODY && b % 128 === piece.id) ? c : b) >> 7;
    const at = AT.marks + (foe.sort === KNOWN ? 7 : 0);
    const { us } = this.land.assessment;
    const nearest = NEARNESS[Math.min(steps, first)];
    signs[at] += 3 * foe.menace * nearest;
    if (us === 0 ? foe.square < 50 : foe.square >= 50) signs[at + 1] += 3 * foe.value * nearest;
    signs[at + 2] += 3 * foe.value * NEARNESS[Math.max(first, Math.min(steps, second))];
    if (steps > first) return;
    const stake = (foe.menace + foe.value / 2) * NEARNESS[steps];
    const behind = (rowOf(foe.square) - rowOf(square)) * (1 - 2 * us);
    if (behind > 0) signs[at + 3] += stake;
    if (behind < 0) signs[at + 4] += stake;
    signs[at + 5] += stake / (1 + filesApart(square, foe.square));
    if (steps % 2 === 0) signs[at + 6] += stake;
  }

  private tellFriends(signs: Float32Array, mover: Friend, square: Square): void {
    const { wins } = this.land.matchups;
    const { hunter, threat } = this;
    const shown = Number(!mover.isHidden);
    let guarded = 0;
    for (const friend of this.land.friends) {
      const shape = friend === mover ? -1 : shapeOf(square, friend.piece.square);
      if (shape < 0) continue;
      if (friend.hunter) {
        const avenges = wins[mover.piece.id * 100 + friend.hunter.id];
        const at = AT.covers + shape;
        signs[at + shown * SHAPES] += friend.threat * avenges;
        signs[at + (2 + shown) * SHAPES] += friend.threat * (1 - avenges);
        if (mover.isHidden && friend.hunter.sort === KNOWN)
          signs[at + 4 * SHAPES] += (avenges * friend.hunter.value) / 2;
      }
      if (hunter) {
        const avenges = wins[friend.piece.id * 100 + hunter.id] > 0.7;
        // Each sort of guard counts once.
        const sign = (Number(avenges) * 2 + Number(friend.isHidden)) * SHAPES + shape;
        if (!(guarded & (1 << sign))) signs[AT.covered + sign] += threat;
        guarded |= 1 << sign;
      }
      if (shape === 0) {
        const room = friend.room + Number(WALK[mover.piece.square * 100 + friend.piece.square] === 1);
        signs[AT.crowds] += 0.5;
        signs[AT.crowds + (room <= 2 ? 1 : 2)] += friend.threat;
      }
      const [low, high] = [Math.min(mover.rank, friend.rank), Math.max(mover.rank, friend.rank)];
      if (low === SPY_RANK && high >= TOP_RANK - 2 && high < TOP_RANK && this.land.topRank === TOP_RANK)
        signs[AT.spy + shape] += 1;
    }
  }

  /** What it could slide at, and what could slide at it. */
  private tellLines(signs: Float32Array, { piece, rank, isHidden }: Friend, square: Square): void {
    const { foeAt, matchups, assessment } = this.land;
    const { cells } = assessment.core;
    let [best, slider] = [0, 0];
    for (let direction = 0; direction < 4; direction++) {
      let end = STEP[square * 4 + direction];
      if (cells[end] !== 0 && end !== piece.square) continue;
      while (cells[end] === 0 || end === piece.square) end = STEP[end * 4 + direction];
      const foe = foeAt[end];
      if (!foe) continue;
      best = Math.max(best, units(matchups.gain[piece.id * 100 + foe.id]));
      slider = Math.max(slider, foe.rank === RIDER_RANK ? 2 : foe.rank === 0 ? 1 : 0);
    }
    if (rank === RIDER_RANK) signs[AT.lines] += 5 * best;
    if (slider === 0) return;
    signs[AT.lines + slider] += isHidden ? 5 * units(assessment.exposure(piece.cell)) : 0;
    if (rank === SPY_RANK) signs[AT.lines + 2 + slider] += 1;
  }

  private tellPlace(signs: Float32Array, mover: Friend, square: Square): void {
    const { assessment, topRank } = this.land;
    const { rank, isHidden } = mover;
    const row = advanceOf(assessment.us, square);
    tellGround(signs, AT.place + (CLASS[rank] * 2 + Number(isHidden)) * PLACES, row, square % 10);
    if (rank >= topRank) tellGround(signs, AT.place + 2 * CLASSES * PLACES, row, square % 10);
    const at = AT.posts + (mover === this.bearer ? 3 : TIER[rank]) * 5;
    if (this.flag !== undefined) signs[at] += 3 * NEARNESS[WALK[square * 100 + this.flag]];
    if (assessment.core.mode !== 'ring') return;
    signs[at + 1] += 3 * NEARNESS[TO_GATES[square]];
    if (TO_GATES[square] <= 1) signs[at + 2 + TO_GATES[square]] += 1;
    if (this.bearer && mover !== this.bearer)
      signs[at + 4] += 3 * NEARNESS[WALK[square * 100 + this.bearer.piece.square]];
  }
}

/** How a hunter and its prey stand to each other, and how little room the prey has. */
function tellShape(
  signs: Float32Array,
  group: number,
  foe: Foe,
  square: Square,
  points: number,
  room: number,
): void {
  const at = group + (foe.sort === KNOWN ? SHAPES + 3 : 0);
  const shape = shapeOf(square, foe.square);
  if (shape >= 0) signs[at + shape] += points;
  for (let most = Math.max(1, room); most <= 3; most++) signs[at + SHAPES + most - 1] += points;
}

/** `row` counts from our own back row. */
function tellGround(signs: Float32Array, at: number, row: number, file: number): void {
  signs[at] += Math.min(3, row);
  signs[at + 1] += Math.max(0, Math.min(2, row - 3));
  if (row >= 6) signs[at + 2] += 1;
  if (row >= 7) signs[at + 3] += row - 6;
  signs[at + 4] += Math.min(file, 9 - file) / 2;
  if (file % 4 < 2) signs[at + 5] += 1;
}
