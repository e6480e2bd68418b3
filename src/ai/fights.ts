import {
  cellId,
  cellKind,
  cellTeam,
  mayAttackAgain,
  moveAim,
  MOVED,
  moveFrom,
  moveType,
  PLAIN,
  REVEALED,
  STEP,
  targetsOfMove,
  teamBit,
  UNKNOWN,
  type Cell,
  type Kind,
  type Move,
} from '../engine/core/index.ts';
import type { Square } from '../engine/index.ts';
import { GONE, WHOLE, type SearchNode } from './search-node.ts';
import type { Assessment } from './assessment.ts';
import { isStrike, outcomesByType } from './powers.ts';
import {
  ATTACKER_FALLS,
  DEFENDER_FALLS,
  FLAG,
  FRODO,
  GLANCE,
  KINDS,
  MELEE,
  MOBILE,
  RANK,
  STRIKE,
  type Outcomes,
} from './tables.ts';

export const WIN = 3000;
/** The coat's worth, as a share of Frodo's. */
const COAT = 0.35;
const LIKELY = 0.4;
const SURE = 0.98;

const MEMO_BITS = 11;
/** Six numbers for each battle weighed: two that tell it from others, its three chances and its gain. */
const memo = new Float64Array(6 << MEMO_BITS);
let ages = 0;

/** In nine bits, all of a cell that can differ within one search. */
const brief = (cell: Cell): number =>
  (cellId(cell) << 2) | (cell & MOVED ? 2 : 0) | (cell & REVEALED ? 1 : 0);

/** Which battle, if any, an enemy of each kind can start. */
export type Reach = (kind: Kind) => Outcomes | null;

/** Works out what battles are expected to bring. Each call leaves its details in the fields. */
export class Fights {
  /** The chances that the defender falls, that the attacker does, and that the game is won. */
  kills = 0;
  dies = 0;
  ends = 0;
  /** By move type. */
  readonly outcomes: readonly Outcomes[];
  private readonly assessment: Assessment;
  /** Marks its own entries in the memo. */
  private readonly age = ++ages * 2 ** 18;

  constructor(assessment: Assessment) {
    this.assessment = assessment;
    this.outcomes = outcomesByType(assessment.core.rules);
  }

  /** Our expected gain from one battle, leaving aside the attacker's secret. */
  ours(node: SearchNode, outcomes: Outcomes, attacker: Cell, defender: Cell): number {
    const { price, beliefs, foeWorth } = this.assessment;
    const row = cellKind(attacker) * KINDS;
    const at = cellId(defender) * KINDS;
    const known = cellKind(defender);
    const prudence =
      known === UNKNOWN && outcomes !== STRIKE ? this.assessment.prudence[cellKind(attacker)] : 1;
    const stake = price[cellId(attacker) * KINDS + cellKind(attacker)] * prudence;
    const shown = (defender & REVEALED) !== 0;
    const floor = node.floor[cellId(defender)];
    const count = known === UNKNOWN ? beliefs.kinds.length : 1;
    let gain = 0;
    let total = 1e-9;
    let kills = 0;
    let dies = 0;
    let ends = 0;
    for (let i = 0; i < count; i++) {
      const kind = known === UNKNOWN ? beliefs.kinds[i] : known;
      if (known === UNKNOWN && (RANK[kind] < floor || (defender & MOVED && !MOBILE[kind]))) continue;
      const chance = known === UNKNOWN ? beliefs.odds[at + kind] : 1;
      const outcome = outcomes[row + kind];
      const coated = kind === FRODO && node.core.mithril;
      let points = shown ? 0 : foeWorth.secret[kind];
      if (outcome & DEFENDER_FALLS) points += coated ? price[at + kind] * COAT : price[at + kind];
      if (outcome & ATTACKER_FALLS) points -= stake;
      total += chance;
      // A tile unmasked earlier in this line is attacked only if it turns out to be worth it.
      if (shown && known === UNKNOWN && points < 0) continue;
      gain += chance * points;
      if (outcome & DEFENDER_FALLS && !coated) kills += chance;
      if (outcome & ATTACKER_FALLS) dies += chance;
      if (kind === FLAG && outcome & DEFENDER_FALLS) ends += chance;
    }
    this.kills = kills / total;
    this.dies = dies / total;
    this.ends = ends / total;
    return gain / total;
  }

  /**
   * The enemy's expected gain from one battle. A hidden attacker knows its own rank, and strikes a known tile
   * only when that pays; against our hidden tiles it goes by what it can know. `avenger` is our tile that
   * would strike back.
   */
  theirs(node: SearchNode, how: Outcomes | Reach, attacker: Cell, defender: Cell, avenger: Cell): number {
    const { assessment } = this;
    const { price, beliefs, foeWorth } = assessment;
    const target = cellKind(defender);
    const coated = target === FRODO && node.core.mithril;
    const prize = price[cellId(defender) * KINDS + target] * (coated ? COAT : 1);
    const news = assessment.exposure(defender);
    const at = cellId(attacker) * KINDS;
    const known = cellKind(attacker);
    const floor = node.floor[cellId(attacker)];
    const count = known === UNKNOWN ? beliefs.kinds.length : 1;
    let gain = 0;
    let total = 1e-9;
    let kills = 0;
    let dies = 0;
    for (let i = 0; i < count; i++) {
      const kind = known === UNKNOWN ? beliefs.kinds[i] : known;
      if (RANK[kind] < floor) continue;
      let chance = known === UNKNOWN ? beliefs.odds[at + kind] : 1;
      total += chance;
      const outcomes = typeof how === 'function' ? how(kind) : how;
      if (!MOBILE[kind] || outcomes === null) continue;
      const outcome = outcomes[kind * KINDS + target];
      let points = attacker & REVEALED ? news : news - foeWorth.secret[kind];
      if (outcome & DEFENDER_FALLS) points += prize;
      if (outcome & ATTACKER_FALLS) points -= price[at + kind];
      else if (avenger !== 0 && MELEE[cellKind(avenger) * KINDS + kind] === DEFENDER_FALLS)
        points -= price[at + kind] - assessment.exposure(avenger);
      if (!(defender & REVEALED))
        chance *= assessment.dares(kind, outcomes === MELEE ? defender : defender | MOVED);
      else if (known === UNKNOWN && points <= 0) continue;
      gain += chance * points;
      if (outcome & DEFENDER_FALLS && !coated) kills += chance;
      if (outcome & ATTACKER_FALLS) dies += chance;
    }
    this.kills = kills / total;
    this.dies = dies / total;
    this.ends = 0;
    const { ambush, hiddenPeril } = assessment.weights;
    // The search's enemy picks its victims as if it saw them, so it would gain too much from hidden ones.
    const luck = defender & REVEALED || target === FLAG ? 1 : hiddenPeril;
    return (gain / total) * (known === UNKNOWN ? ambush : 1) * luck;
  }

  /** The expected gain of a fight for the side to act. With `next`, it is played there too. Prices must be final. */
  wage(node: SearchNode, move: Move, next: SearchNode | null): number {
    const from = moveFrom(move);
    return isStrike(move)
      ? this.strike(node, moveType(move), from, targetsOfMove(node.core, move), next)
      : this.duel(node, moveType(move), from, moveAim(move), next);
  }

  /** As `ours` or `theirs`. The search meets the same few battles again and again, so each is weighed once. */
  private recall(node: SearchNode, type: number, attacker: Cell, defender: Cell, avenger: Cell): number {
    const isOurs = cellTeam(attacker) === this.assessment.us;
    const floor = node.floor[cellId(isOurs ? defender : attacker)];
    const setting =
      (((avenger && brief(avenger) + 1) * 16 + floor) * 32 + type) * 2 + Number(node.core.mithril);
    const pair = (brief(attacker) << 9) | brief(defender);
    const at = (Math.imul(pair ^ (setting << 13), 0x9e3779b1) >>> (32 - MEMO_BITS)) * 6;
    if (memo[at] === pair + this.age && memo[at + 1] === setting) {
      this.kills = memo[at + 2];
      this.dies = memo[at + 3];
      this.ends = memo[at + 4];
      return memo[at + 5];
    }
    const gain = isOurs
      ? this.ours(node, this.outcomes[type], attacker, defender)
      : this.theirs(node, this.outcomes[type], attacker, defender, avenger);
    memo[at] = pair + this.age;
    memo[at + 1] = setting;
    memo[at + 2] = this.kills;
    memo[at + 3] = this.dies;
    memo[at + 4] = this.ends;
    return (memo[at + 5] = gain);
  }

  private duel(node: SearchNode, type: number, from: Square, to: Square, next: SearchNode | null): number {
    const outcomes = this.outcomes[type];
    const { assessment } = this;
    const attacker = node.core.cells[from];
    const defender = node.core.cells[to];
    const isOurs = cellTeam(attacker) === assessment.us;
    let gain: number;
    if (isOurs) {
      gain = this.recall(node, type, attacker, defender, 0) - assessment.exposure(attacker);
      if (this.ends > SURE) gain = WIN;
      else if (outcomes !== GLANCE) gain += assessment.urge * Math.min(1, this.kills + this.dies);
    } else {
      gain = this.recall(node, type, attacker, defender, 0);
      // An unlikely attack is not played out on the board, so our answer to it is counted here.
      const avenger = outcomes === MELEE && this.kills < LIKELY ? this.avengerOf(node, to) : 0;
      if (avenger !== 0) gain = this.recall(node, type, attacker, defender, avenger);
    }
    if (next) this.settle(next, outcomes, from, to, isOurs);
    return (gain * node.presence[cellId(attacker)] * node.presence[cellId(defender)]) / (WHOLE * WHOLE);
  }

  /**
   * What we stand to lose to hidden enemies next to our known tiles, with the enemy to act on `node`. One that wins
   * strikes, and one that does not leaves the turn free. So this risk comes on top of the enemy's best move, and the
   * risks from several add up. An attack that is likely is left for the search to play out.
   */
  snares(node: SearchNode): number {
    const { ours, us, weights } = this.assessment;
    const { at, presence, tried, spent } = node;
    const { cells } = node.core;
    let loss = 0;
    for (let i = 0; i < ours.length; i++) {
      const { id, kind, mobility } = ours[i];
      const square = at[id];
      if (mobility === 0 || square === GONE || !(cells[square] & REVEALED)) continue;
      for (let direction = 0; direction < 4; direction++) {
        const foe = cells[STEP[square * 4 + direction]];
        if (!(foe & teamBit(1 - us)) || cellKind(foe) !== UNKNOWN) continue;
        if (spent[cellId(foe)] || node.hasTried(foe, cells[square])) continue;
        const points = this.recall(node, PLAIN, foe, cells[square], this.avengerOf(node, square));
        if (points <= 0 || this.kills >= LIKELY) continue;
        loss += (points * presence[cellId(foe)] * presence[id]) / (WHOLE * WHOLE);
        presence[id] *= 1 - this.kills;
        tried[cellId(foe)] = RANK[kind];
        node.salt += (cellId(foe) * 101 + id + 1) * 3_497_861;
      }
    }
    return weights.snare * loss;
  }

  private avengerOf({ core: { cells } }: SearchNode, square: Square): Cell {
    let best = 0;
    for (let direction = 0; direction < 4; direction++) {
      const cell = cells[STEP[square * 4 + direction]];
      if (!(cell & teamBit(this.assessment.us)) || !MOBILE[cellKind(cell)]) continue;
      if (best === 0 || RANK[cellKind(cell)] > RANK[cellKind(best)]) best = cell;
    }
    return best;
  }

  /** Puts the likeliest outcome of the battle just weighed on the board. */
  private settle(next: SearchNode, outcomes: Outcomes, from: Square, to: Square, isOurs: boolean): void {
    const { core } = next;
    const { kills, dies } = this;
    const attacker = core.cells[from];
    const defender = core.cells[to];
    next.salt += (cellId(attacker) * 101 + cellId(defender) + 1) * 2_750_159;
    const attackerFalls = dies > 1 - LIKELY;
    if (!isOurs && kills < LIKELY && !attackerFalls) {
      if (cellKind(defender) === FRODO && defender & REVEALED && cellKind(attacker) !== UNKNOWN)
        core.mithril = false;
      else next.spent[cellId(attacker)] = 1;
      return next.endTurn();
    }
    if (cellKind(defender) === FRODO && outcomes[cellKind(attacker) * KINDS + FRODO] & DEFENDER_FALLS)
      core.mithril = false;
    core.cells[from] |= REVEALED;
    core.cells[to] |= REVEALED;
    const defenderFalls = kills >= (attackerFalls ? 1 - LIKELY : LIKELY);
    if (defenderFalls) next.remove(to);
    else {
      next.presence[cellId(defender)] *= 1 - kills;
      if (attackerFalls && cellKind(defender) === UNKNOWN)
        next.floor[cellId(defender)] = RANK[cellKind(attacker)] + 1;
    }
    if (attackerFalls) next.remove(from);
    else
      next.presence[cellId(attacker)] *=
        isOurs || !defenderFalls ? 1 - dies : Math.max(0, kills - dies) + 1e-6;
    const advances = defenderFalls && !attackerFalls && outcomes === MELEE;
    if (advances) next.shift(from, to);
    if (advances && cellKind(attacker) === UNKNOWN)
      next.floor[cellId(attacker)] = RANK[cellKind(defender)] % 11;
    next.endTurn();
    if (!advances) return;
    core.turn = 1 - core.turn;
    if (mayAttackAgain(core, to)) core.repeat = to;
    else core.turn = 1 - core.turn;
  }

  private strike(
    node: SearchNode,
    type: number,
    from: Square,
    targets: readonly Square[],
    next: SearchNode | null,
  ): number {
    const { assessment } = this;
    const striker = node.core.cells[from];
    const isOurs = cellTeam(striker) === assessment.us;
    const stake = assessment.price[cellId(striker) * KINDS + cellKind(striker)];
    let gain = isOurs ? assessment.urge - assessment.exposure(striker) : 0;
    let survives = 1;
    for (const to of targets) {
      const target = node.core.cells[to];
      const points = this.recall(node, type, striker, target, 0);
      // The striker can fall only once, so its loss is taken out here and counted below.
      gain += ((points + this.dies * stake) * node.presence[cellId(target)]) / WHOLE;
      survives *= 1 - this.dies;
      if (next && this.kills >= 0.5) next.remove(to);
      else if (next) next.core.cells[to] |= REVEALED;
    }
    if (next) {
      next.salt += (cellId(striker) + 1) * 32_452_843 + targets.length;
      next.core.cells[from] |= REVEALED;
      next.presence[cellId(striker)] *= survives;
      next.spent[cellId(striker)] = Number(!isOurs);
      if (survives < LIKELY) next.remove(from);
      next.endTurn();
    }
    this.dies = 1 - survives;
    return ((gain - this.dies * stake) * node.presence[cellId(striker)]) / WHOLE;
  }
}
