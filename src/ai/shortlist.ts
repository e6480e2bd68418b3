import {
  listCandidates,
  NONE,
  RULES_IN_HUNT,
  RULES_OF_KIND,
  STEP,
  teamBit,
  UNKNOWN,
  type ActingRule,
  type Cell,
} from '../engine/core/index.ts';
import { RIDER_RANK, SQUARES, type Square, type TileId } from '../engine/index.ts';
import type { Assessment, Piece } from './assessment.ts';
import { GONE, type SearchNode } from './search-node.ts';
import { add, addAll, addAround, emptySet, setOf, type SquareSet } from './square-set.ts';
import { RANK, WALK } from './tables.ts';

/** By steps, then by square: the squares that are no further from it. */
const NEAR = [0, 1, 2].map((steps) =>
  SQUARES.map((from) => setOf(SQUARES.filter((to) => WALK[from * 100 + to] <= steps))),
);

interface Army {
  /** Where its tiles stood that the search never moves. */
  readonly fixed: SquareSet;
  readonly sliders: readonly TileId[];
  /** Those with a power that hurts, and the squares that it covers. */
  readonly armed: readonly { readonly id: TileId; readonly reach: readonly SquareSet[] }[];
  /** Those that can go further than a step. */
  readonly leapers: readonly TileId[];
}

const hurts = ({ combat }: ActingRule): boolean => combat !== 'none' && combat !== 'reveal';

const [REACH_OF_KIND, REACH_IN_HUNT] = [RULES_OF_KIND, RULES_IN_HUNT].map((byKind) =>
  byKind.map((rules) =>
    rules.some(hurts)
      ? SQUARES.map((from) => setOf(rules.filter(hurts).flatMap(({ reach }) => reach[from])))
      : null,
  ),
);

function muster({ core }: Assessment, pieces: readonly Piece[]): Army {
  const known = pieces.filter(({ kind }) => kind !== UNKNOWN);
  const powered = core.mode === 'classic' ? [] : known;
  const sliders = known.filter(({ kind }) => RANK[kind] === RIDER_RANK);
  const movers = powered.filter(({ kind }) =>
    (core.isHunt ? RULES_IN_HUNT : RULES_OF_KIND)[kind].some(({ moves }) => moves),
  );
  const isMobile = (square: Square): boolean =>
    ((core.mobile[square >> 5] | core.mobile[4 + (square >> 5)]) & (1 << square)) !== 0;
  return {
    fixed: setOf(pieces.map(({ square }) => square).filter((square) => !isMobile(square))),
    sliders: sliders.map(({ id }) => id),
    armed: powered.flatMap(({ id, kind }) => {
      const reach = (core.isHunt ? REACH_IN_HUNT : REACH_OF_KIND)[kind];
      return reach ? [{ id, reach }] : [];
    }),
    leapers: [...sliders, ...movers].map(({ id }) => id),
  };
}

function slidesAtEnemy(cells: Int32Array, from: Square, enemy: Cell): boolean {
  for (let direction = 0; direction < 4; direction++) {
    let to = STEP[from * 4 + direction];
    while (cells[to] === 0) to = STEP[to * 4 + direction];
    if (cells[to] & enemy) return true;
  }
  return false;
}

/**
 * The tiles whose moves the search lists in one position. Most of an army is far from any fight, and listing its moves
 * only to drop them is wasted time. It may hold too many tiles, but never too few.
 */
export class Shortlist {
  private readonly squares = emptySet();
  private readonly armies: readonly Army[];
  /** By tile: whether it can go further than a step. */
  readonly leaps = new Uint8Array(100);

  constructor(assessment: Assessment) {
    const { us, ours, theirs } = assessment;
    this.armies = [0, 1].map((team) => muster(assessment, team === us ? ours : theirs));
    for (const { leapers } of this.armies) for (const id of leapers) this.leaps[id] = 1;
  }

  /** Starts again, with the tiles that can fight, climb or reach the fallen Ring at once. */
  start(node: SearchNode): void {
    const { core, at, bearer } = node;
    const { cells, mobile, turn } = core;
    const { squares } = this;
    const { sliders, armed } = this.armies[turn];
    const { fixed } = this.armies[1 - turn];
    const foe = 4 - 4 * turn;
    const a = mobile[foe] | fixed[0];
    const b = mobile[foe + 1] | fixed[1];
    const c = mobile[foe + 2] | fixed[2];
    const d = mobile[foe + 3] | fixed[3];
    squares[0] = squares[1] = squares[2] = squares[3] = 0;
    addAround(squares, a, b, c, d);
    for (let i = 0; i < sliders.length; i++) {
      const from = at[sliders[i]];
      if (from !== GONE && slidesAtEnemy(cells, from, teamBit(1 - turn))) add(squares, from);
    }
    for (let i = 0; i < armed.length; i++) {
      const from = at[armed[i].id];
      if (from === GONE) continue;
      const reach = armed[i].reach[from];
      if ((reach[0] & a) | (reach[1] & b) | (reach[2] & c) | (reach[3] & d)) add(squares, from);
    }
    if (bearer !== NONE) this.addTile(node, bearer);
    if (core.fallen !== NONE) this.addComers(node, core.fallen, 0);
  }

  addSquare(square: Square): void {
    add(this.squares, square);
  }

  addTile({ at }: SearchNode, id: TileId): void {
    if (at[id] !== GONE) add(this.squares, at[id]);
  }

  /** Adds those that can end a move within `steps` of a square, which is 0 or 1. */
  addComers(node: SearchNode, square: Square, steps: number): void {
    addAll(this.squares, NEAR[steps + 1][square]);
    const { leapers } = this.armies[node.core.turn];
    for (let i = 0; i < leapers.length; i++) this.addTile(node, leapers[i]);
  }

  list({ core }: SearchNode, out: Int32Array): number {
    return listCandidates(core, out, this.squares);
  }
}
