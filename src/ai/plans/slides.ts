import { cellId, holdsTile, STEP, teamBit } from '../../engine/core/index.ts';
import { RIDER_RANK, type Square, type TileId } from '../../engine/index.ts';
import type { Assessment, Piece } from '../assessment.ts';
import { GONE, type SearchNode } from '../search-node.ts';
import { FAR, holdsFixed, RANK, WALK, walkFrom } from '../tables.ts';

/** By the slides that a Rider needs to get in line with the Flag: how much of his threat is felt. */
const FELT = [1, 0.65, 0.4, 0.25];
const DIRECTIONS = [0, 1, 2, 3];

/** By a guard's head start in turns: the chance that he fails to bar the line. Even a late guard should run. */
const missing = (lead: number): number => (lead >= 0 ? 0.15 * 0.5 ** lead : 1 - 0.3 * 0.8 ** (-lead - 1));

/** The empty squares that a Rider passes, and the square that stops him. */
function slide(cells: Int32Array, from: Square, direction: number): { open: Square[]; end: Square } {
  const open: Square[] = [];
  let end = STEP[from * 4 + direction];
  for (; cells[end] === 0; end = STEP[end * 4 + direction]) open.push(end);
  return { open, end };
}

/** The Flag's open rows and files. A Rider crosses the board in a turn or two, so a guard must stay near them. */
export class Slides {
  /** For each side of the Flag that has no wall: the steps to that gap from every square. */
  private readonly gaps: { direction: number; steps: Uint8Array }[] = [];
  /** By enemy: the chance that it is a Rider. */
  private readonly riders = new Float32Array(100);
  private readonly guards: readonly Piece[];
  private readonly flag: Square;
  private readonly enemy: number;

  constructor(assessment: Assessment, flag: Square) {
    const { core, ours, theirs, us } = assessment;
    this.flag = flag;
    this.enemy = teamBit(1 - us);
    this.guards = ours.filter(({ kind, mobility }) => mobility > 0 && RANK[kind] >= RIDER_RANK);
    for (const foe of theirs)
      this.riders[foe.id] = assessment.chanceOf(foe, (kind) => RANK[kind] === RIDER_RANK);
    const isWall = (square: Square): boolean => holdsFixed(core.cells[square]);
    for (const direction of DIRECTIONS) {
      const gap = STEP[flag * 4 + direction];
      if (core.cells[gap] === 0 || (holdsTile(core.cells[gap]) && !isWall(gap)))
        this.gaps.push({ direction, steps: walkFrom(gap, isWall) });
    }
  }

  /** The share of the Flag that stands to be lost to a slide, with the enemy to act. */
  threatOn(node: SearchNode): number {
    const { cells } = node.core;
    let safe = 1;
    for (const { direction, steps } of this.gaps) {
      const { open: line, end } = slide(cells, this.flag, direction);
      // A guard in the gap bars the line, and an enemy there is left to the search.
      if (line.length === 0) continue;
      const seen = new Set<TileId>();
      const meet = (square: Square, turns: number, share: number): void => {
        const id = cellId(cells[square]);
        if (!(cells[square] & this.enemy) || seen.has(id)) return;
        seen.add(id);
        safe *= 1 - this.riders[id] * FELT[turns] * share;
      };
      meet(end, 0, 1);
      let corners = this.barring(node, line, steps);
      const reached = new Set(line);
      for (let turns = 1; turns < FELT.length; turns++) {
        const next: typeof corners = [];
        for (const { square, barredIn } of corners)
          for (const way of DIRECTIONS) {
            const leg = slide(cells, square, way);
            meet(leg.end, turns, missing(turns - barredIn));
            for (const corner of leg.open) if (!reached.has(corner)) next.push({ square: corner, barredIn });
            for (const corner of leg.open) reached.add(corner);
          }
        corners = next;
      }
    }
    return 1 - safe;
  }

  /** For each square of a line: the steps in which a guard can be there, or between it and the Flag. */
  private barring(
    { at }: SearchNode,
    line: readonly Square[],
    toGap: Uint8Array,
  ): { square: Square; barredIn: number }[] {
    const posts = this.guards.map(({ id }) => at[id]).filter((post) => post !== GONE);
    let barredIn = FAR;
    return line.map((square, out) => {
      for (const post of posts)
        barredIn = Math.min(barredIn, Math.max(WALK[post * 100 + square], toGap[post] - out));
      return { square, barredIn };
    });
  }
}
