import {
  cellId,
  cellKind,
  hasMove,
  listCandidates,
  MAX_MOVES,
  mayRepeat,
  moveAim,
  moveFrom,
  NONE,
  packMove,
  repeatsItself,
  REVEALED,
  RUN_LIMIT,
  STOP,
  UNKNOWN,
  type Core,
  type Move,
} from '../engine/core/index.ts';
import { WIN, type Fights } from './fights.ts';
import type { Focus } from './focus.ts';
import { SearchNode } from './search-node.ts';
import type { Assessment } from './assessment.ts';
import { isFight, isTravel, onlyReveals, staysPut, winsAtOnce } from './powers.ts';
import type { RingPlay } from './ring-play.ts';
import { Shortlist } from './shortlist.ts';
import { EXACT, LOWER, Transpositions, UPPER } from './transpositions.ts';

const MAX_PLY = 40;
/** How many battles are followed past the search's depth. */
const AFTERMATH = 4;
const PASS = packMove(STOP, 0, 0);
const LONGEST_CHASE = 20;
const TRIFLE = 0.5;
export const NARROW = 0.01;
/** With no more tiles than this to move, having to move can be the undoing, so waiting is not assumed. */
const FEW_TILES = 2;

const table = new Transpositions();
const moves = Array.from({ length: MAX_PLY }, () => new Int32Array(MAX_MOVES + 1));
const ranks = Array.from({ length: MAX_PLY }, () => new Float32Array(MAX_MOVES + 1));

const reachesRing = ({ fallen }: Core, move: Move): boolean =>
  fallen !== NONE && moveAim(move) === fallen && !staysPut(move);

function countMobile({ mobile, turn }: Core): number {
  let count = 0;
  for (let word = 0; word < 4; word++)
    for (let bits = mobile[turn * 4 + word]; bits; bits &= bits - 1) count++;
  return count;
}

/**
 * Alpha-beta over expected gains. A position's value is what the side to act will still gain from it, later
 * gains counting for less. Either side may wait, so only moves that bear on a fight are tried.
 */
export class Search {
  work = 0;
  /** Set when the budget has run out. Values found after that mean nothing. */
  stopped = false;
  isSpent: (work: number) => boolean = () => false;
  private readonly nodes: SearchNode[];
  private readonly assessment: Assessment;
  private readonly fights: Fights;
  private readonly focus: Focus;
  private readonly shortlist: Shortlist;
  private readonly ring: RingPlay | null;
  private readonly discount: number;
  private readonly killers = new Int32Array(MAX_PLY);

  constructor(assessment: Assessment, fights: Fights, focus: Focus, root: SearchNode, ring: RingPlay | null) {
    this.nodes = [root];
    this.assessment = assessment;
    this.fights = fights;
    this.focus = focus;
    this.shortlist = new Shortlist(assessment);
    this.ring = ring;
    this.discount = 1 - assessment.weights.patience;
    table.clear();
  }

  /** Plays a move from `node` into `next`, and gives what it gains at once. */
  play(node: SearchNode, move: Move, next: SearchNode): number {
    next.copyFrom(node);
    if (winsAtOnce(move)) return WIN;
    if (move === PASS) {
      next.endTurn();
      return 0;
    }
    const gain = isFight(node.core, move)
      ? this.fights.wage(node, move, next)
      : this.travel(node, move, next);
    return this.ring && gain < WIN / 2 ? gain + this.ring.follow(node, move, next) : gain;
  }

  private travel(node: SearchNode, move: Move, next: SearchNode): number {
    const cell = node.core.cells[moveFrom(move)];
    next.travel(move);
    const shows = node.core.turn === this.assessment.us && next.core.cells[moveAim(move)] & REVEALED;
    return shows ? -this.assessment.exposure(cell) : 0;
  }

  /** Whether a move at the root is far from every fight, so that little but the plans can speak for it. */
  isIdle(move: Move, depth: number): boolean {
    const [root] = this.nodes;
    if (!isTravel(root.core, move)) return false;
    this.focus.survey(root, depth, 0);
    return this.focus.urgency(root, move, depth, 0) === 0;
  }

  /** A move's value to the side that makes it, looking `depth` turns past it. */
  valueOf(move: Move, ply: number, depth: number, alpha: number, beta: number): number {
    const node = this.nodes[ply];
    const next = (this.nodes[ply + 1] ??= new SearchNode(node.core));
    let gain = this.play(node, move, next);
    if (gain >= WIN / 2) return gain;
    const { us, weights } = this.assessment;
    if (weights.snare > 0 && node.core.turn === us && next.core.turn !== us) gain -= this.fights.snares(next);
    const { discount } = this;
    if (next.core.turn === node.core.turn)
      return gain + this.best(ply + 1, depth, alpha - gain, beta - gain, false);
    const waited = move === PASS && node.core.repeat === NONE;
    return (
      gain - discount * this.best(ply + 1, depth, (gain - beta) / discount, (gain - alpha) / discount, waited)
    );
  }

  private best(ply: number, depth: number, alpha: number, beta: number, afterWait: boolean): number {
    if ((++this.work & 63) === 0 && this.isSpent(this.work)) this.stopped = true;
    if (this.stopped || ply >= MAX_PLY - 1) return 0;
    if (depth <= 0) return this.aftermath(ply, depth, alpha, beta);
    // If both sides wait, nothing more happens.
    if (afterWait && beta <= 0) return 0;

    const node = this.nodes[ply];
    const key = node.key() + Number(afterWait);
    const slot = table.find(key);
    if (slot !== NONE && table.settles(slot, depth, alpha, beta)) return table.valueAt(slot);
    const count = this.gather(ply, depth, alpha, slot === NONE ? NONE : table.moveAt(slot));
    if (count === 0) return -this.assessment.weights.flag;
    // A chase is forced, and often ends at a wall many turns on, so running from one costs no depth.
    const { runs, runLength, turn } = node.core;
    const chased = runLength[1 - turn] >= 2 && runLength[turn] >= 1 && ply < LONGEST_CHASE;
    const fugitive =
      chased && this.focus.isPressed(moveAim(runs[turn * RUN_LIMIT]))
        ? moveAim(runs[turn * RUN_LIMIT])
        : NONE;

    let best = -Infinity;
    let bestMove = NONE;
    for (let i = 0; i < count && best < beta; i++) {
      const move = this.takeNext(ply, i, count);
      const floor = Math.max(alpha, best);
      const quiet = !isFight(node.core, move) && !winsAtOnce(move) && !reachesRing(node.core, move);
      const deeper = quiet && move !== PASS && moveFrom(move) === fugitive ? depth : depth - 1;
      let value: number;
      if (move === PASS && afterWait) value = 0;
      else if (quiet && depth === 1 && floor >= 0) value = 0;
      else if (i === 0) value = this.valueOf(move, ply, deeper, floor, beta);
      else {
        const reduction = quiet && i > 3 && depth > 3 ? 2 : 0;
        value = this.valueOf(move, ply, deeper - reduction, floor, floor + NARROW);
        if (value > floor && (reduction > 0 || value < beta))
          value = this.valueOf(move, ply, deeper, floor, beta);
      }
      if (value <= best) continue;
      best = value;
      bestMove = move;
    }
    if (best >= beta) this.killers[ply] = bestMove;
    if (!this.stopped)
      table.store(key, depth, best, best >= beta ? LOWER : best <= alpha ? UPPER : EXACT, bestMove);
    return best;
  }

  /** Past the depth, a side only fights or lets things stand. */
  private aftermath(ply: number, depth: number, alpha: number, beta: number): number {
    if (beta <= 0 || depth <= -AFTERMATH) return 0;
    const node = this.nodes[ply];
    const { core } = node;
    const list = moves[ply];
    this.shortlist.start(node);
    const listed = this.shortlist.list(node, list);
    if (listed === 0 && !hasMove(core)) return -this.assessment.weights.flag;
    let count = 0;
    let best = 0;
    for (let i = 0; i < listed; i++) {
      const move = list[i];
      if (winsAtOnce(move)) return WIN;
      const fights = isFight(core, move);
      if (fights ? !this.mayFight(node, move) : !reachesRing(core, move)) continue;
      const gain = this.glance(ply, move, fights);
      if (gain < TRIFLE) continue;
      // No answer can add to a gain, so one that falls short of alpha needs no search.
      if (gain <= alpha) best = Math.max(best, gain);
      else {
        ranks[ply][count] = gain;
        list[count++] = move;
      }
    }
    for (let i = 0; i < count && best < beta; i++) {
      const move = this.takeNext(ply, i, count);
      if (ranks[ply][i] <= best) break;
      best = Math.max(best, this.valueOf(move, ply, depth - 1, Math.max(alpha, best), beta));
    }
    return best;
  }

  /** What a move gains at once. Only one onto the fallen Ring has to be played to tell. */
  private glance(ply: number, move: Move, fights: boolean): number {
    const node = this.nodes[ply];
    if (fights && !reachesRing(node.core, move)) return this.fights.wage(node, move, null);
    return this.play(node, move, (this.nodes[ply + 1] ??= new SearchNode(node.core)));
  }

  private mayFight(node: SearchNode, move: Move): boolean {
    const { cells } = node.core;
    const attacker = cells[moveFrom(move)];
    if (onlyReveals(move) || node.spent[cellId(attacker)]) return false;
    return cellKind(attacker) !== UNKNOWN || !node.hasTried(attacker, cells[moveAim(move)]);
  }

  /** Lists the moves worth trying, each with a guess at its merit. */
  private gather(ply: number, depth: number, alpha: number, remembered: Move): number {
    const node = this.nodes[ply];
    const { core } = node;
    const list = moves[ply];
    const merits = ranks[ply];
    const mustMove = core.repeat === NONE && countMobile(core) <= FEW_TILES;
    const restricted = mayRepeat(core);
    this.focus.survey(node, depth, ply);
    this.shortlist.start(node);
    // On the last turn a quiet move gains nothing, so it matters only as a way out of a loss.
    if (depth > 1 || alpha < 0) this.focus.nominate(node, depth, ply, this.shortlist);
    const listed = mustMove ? listCandidates(core, list) : this.shortlist.list(node, list);
    let count = 0;
    for (let i = 0; i < listed; i++) {
      const move = list[i];
      let merit: number;
      if (move === PASS) continue;
      if (winsAtOnce(move)) merit = WIN;
      else if (isFight(core, move)) {
        if (!mustMove && !this.mayFight(node, move)) continue;
        const gain = this.glance(ply, move, true);
        if (!mustMove && gain < 0 && !this.isDesperate(node, move, gain)) continue;
        merit = gain > 1 ? 200 + gain : gain;
      } else {
        merit = this.focus.urgency(node, move, depth, ply);
        if ((merit === 0 && !mustMove) || (restricted && repeatsItself(core, move))) continue;
      }
      merits[count] = move === remembered ? 2 * WIN : move === this.killers[ply] ? merit + 30 : merit;
      list[count++] = move;
    }
    if (mustMove || (listed === 0 && !hasMove(core))) return count;
    merits[count] = remembered === PASS ? 2 * WIN : 8;
    list[count] = PASS;
    return count + 1;
  }

  /** A losing battle is still tried when it is nearly even, or when the attacker stands to be lost anyway. */
  private isDesperate(node: SearchNode, move: Move, gain: number): boolean {
    const cell = node.core.cells[moveFrom(move)];
    return (
      cellKind(cell) !== UNKNOWN && (this.fights.kills > 0.9 || this.focus.dangerAt(moveFrom(move)) > -gain)
    );
  }

  /** Brings the best of the remaining moves to place `i`. */
  private takeNext(ply: number, i: number, count: number): Move {
    const list = moves[ply];
    const merits = ranks[ply];
    let top = i;
    for (let j = i + 1; j < count; j++) if (merits[j] > merits[top]) top = j;
    const move = list[top];
    const merit = merits[top];
    list[top] = list[i];
    merits[top] = merits[i];
    list[i] = move;
    merits[i] = merit;
    return move;
  }
}
