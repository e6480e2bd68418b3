import {
  cellId,
  cellKind,
  cellTeam,
  coreOfView,
  HOBBIT,
  holdsTile,
  MOVED,
  NONE,
  REVEALED,
  UNKNOWN,
  type Cell,
  type Core,
  type Kind,
  type Team,
} from '../engine/core/index.ts';
import {
  ADJACENT,
  DEFAULT_RULES,
  SIDES,
  SQUARES,
  type Square,
  type TileId,
  type View,
} from '../engine/index.ts';
import { believe, type Beliefs } from './beliefs.ts';
import type { Memory } from './memory.ts';
import type { Network } from './network.ts';
import { read } from './reading.ts';
import { ATTACKER_FALLS, DEFENDER_FALLS, FLAG, KINDS, MELEE, MOBILE, STRONGHOLD } from './tables.ts';
import type { Weights } from './weights.ts';
import { appraise, type Worth } from './worth.ts';

export interface Piece {
  readonly id: TileId;
  readonly square: Square;
  readonly cell: Cell;
  /** `UNKNOWN` for a hidden enemy. */
  readonly kind: Kind;
  /** The chance that it can move. */
  readonly mobility: number;
}

/** Below this chance of being able to move, a hidden enemy is taken to stand still. */
export const FIXED = 0.12;
/** The price of a tile that is neither dear nor cheap. */
const MIDDLING = 15;

/** All that the side to act knows and believes at one moment, and what each tile is worth to it. */
export class Assessment {
  /** Hidden enemies stay `UNKNOWN` on it: the computer never plays on a guess. */
  readonly core: Core;
  readonly us: Team;
  readonly memory: Memory;
  readonly weights: Weights;
  readonly ours: Piece[] = [];
  readonly theirs: Piece[] = [];
  /** What we believe of the enemy. */
  readonly beliefs: Beliefs;
  /** What the enemy can believe of us. */
  readonly foeBeliefs: Beliefs;
  readonly ownWorth: Worth;
  readonly foeWorth: Worth;
  /** At `id * KINDS + kind`: what removing that tile is worth, were it of that kind. Plans add to it. */
  readonly price = new Float32Array(100 * KINDS);
  /** Points for any battle that we start. It grows while nothing happens, so that games get finished. */
  readonly urge: number;
  /** By kind of ours: a gamble can wait for better knowledge, so its stake counts for this much more than a sure loss. */
  readonly prudence: Float32Array;
  private readonly daring = new Float32Array(200 * KINDS);

  constructor(view: View, memory: Memory, weights: Weights, reader?: Network) {
    this.core = coreOfView(view);
    this.us = this.core.turn;
    this.memory = memory;
    this.weights = weights;
    const beliefs = SIDES.map((side, team) =>
      reader && team !== this.us ? read(view, side, memory, reader) : believe(view, side, memory, weights),
    );
    const worth = appraise(view, this.us, beliefs, weights);
    [this.foeBeliefs, this.beliefs] = [beliefs[this.us], beliefs[1 - this.us]];
    [this.ownWorth, this.foeWorth] = [worth[this.us], worth[1 - this.us]];
    for (const square of SQUARES) if (holdsTile(this.core.cells[square])) this.enlist(square);
    this.priceWalls();

    const lead = this.ownWorth.strength / this.foeWorth.strength;
    const care = weights.prudence * weights.leadPrudence ** Math.tanh(Math.log(lead));
    this.prudence = this.ownWorth.value.map(
      (value) => care * weights.richPrudence ** Math.tanh(Math.log(value / MIDDLING)),
    );
    const spent = Math.min(1.5, view.quiet / (view.rules.quiet || DEFAULT_RULES.quiet));
    const eagerness = Math.min(2, lead * lead);
    this.urge = weights.urge + eagerness * (weights.urgeGrowth * 200 * spent + 80 * spent ** 4);
  }

  /** The chance that an enemy is of this kind. */
  chance({ id, kind: known }: Piece, kind: Kind): number {
    return known === UNKNOWN ? this.beliefs.odds[id * KINDS + kind] : Number(known === kind);
  }

  /** The chance that an enemy is of a kind that passes the test. */
  chanceOf(piece: Piece, test: (kind: Kind) => boolean): number {
    if (piece.kind !== UNKNOWN) return Number(test(piece.kind));
    let sum = 0;
    for (const kind of this.beliefs.kinds) if (test(kind)) sum += this.beliefs.odds[piece.id * KINDS + kind];
    return sum;
  }

  /** How likely an enemy of this kind is to attack one of our hidden tiles, judging by what it can know. */
  dares(kind: Kind, target: Cell): number {
    const moved = target & MOVED ? 1 : 0;
    const at = (cellId(target) * 2 + moved) * KINDS + kind;
    return (
      this.daring[at] || ((this.daring[at] = this.weighDaring(kind, cellId(target), moved)), this.daring[at])
    );
  }

  private weighDaring(attacker: Kind, id: TileId, moved: number): number {
    const { foeBeliefs, ownWorth, foeWorth, weights } = this;
    let [gain, total] = [0, 1e-9];
    for (const kind of foeBeliefs.kinds) {
      if (moved && !MOBILE[kind]) continue;
      const chance = foeBeliefs.odds[id * KINDS + kind];
      const outcome = MELEE[attacker * KINDS + kind];
      const won = outcome & DEFENDER_FALLS ? ownWorth.value[kind] : 0;
      gain +=
        chance * (ownWorth.secret[kind] + won - (outcome & ATTACKER_FALLS ? foeWorth.value[attacker] : 0));
      total += chance;
    }
    const keenness = gain / total / weights.caution;
    return weights.boldness + (1 - weights.boldness) * (0.5 + (0.5 * keenness) / (1 + Math.abs(keenness)));
  }

  private enlist(square: Square): void {
    const cell = this.core.cells[square];
    const [id, kind, isOurs] = [cellId(cell), cellKind(cell), cellTeam(cell) === this.us];
    const { odds } = this.beliefs;
    const mobility =
      kind === UNKNOWN ? 1 - odds[id * KINDS + FLAG] - odds[id * KINDS + STRONGHOLD] : MOBILE[kind];
    (isOurs ? this.ours : this.theirs).push({ id, square, cell, kind, mobility });
    this.price.set((isOurs ? this.ownWorth : this.foeWorth).value, id * KINDS);
    if (mobility < FIXED && !isOurs) this.core.mobile[(1 - this.us) * 4 + (square >> 5)] &= ~(1 << square);
  }

  /** A Stronghold matters for the Flag behind it. */
  private priceWalls(): void {
    const { cells } = this.core;
    for (const piece of [...this.ours, ...this.theirs]) {
      const isOurs = cellTeam(piece.cell) === this.us;
      const share = isOurs ? Number(piece.kind === FLAG) : this.chance(piece, FLAG);
      if (share === 0) continue;
      for (const next of ADJACENT[piece.square])
        if (holdsTile(cells[next]) && cellTeam(cells[next]) === cellTeam(piece.cell))
          this.price[cellId(cells[next]) * KINDS + STRONGHOLD] +=
            share * this.weights[isOurs ? 'ownWall' : 'wall'];
    }
  }

  /** What it costs us to show this tile of ours. */
  exposure(cell: Cell): number {
    return cell & REVEALED ? 0 : this.ownWorth.secret[cellKind(cell)];
  }

  /** Whether we are Evil and count the turns to the gates. In the Hunt, the Nazgûl meet the bearer in the field. */
  get keepsGarrison(): boolean {
    return this.us === 1 && this.hasQuest && !this.core.isHunt && this.weights.garrison > 0;
  }

  /** Whether a hobbit has the Ring. */
  get hasQuest(): boolean {
    return this.core.bearer !== NONE && HOBBIT[this.core.bearer] === 1;
  }
}
