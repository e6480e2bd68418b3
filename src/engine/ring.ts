import { wearRing } from './core/powers/ring.ts';
import type { Side } from './roster.ts';
import { ADJACENT, GATES, isGate, SQUARES, type Square } from './square.ts';
import { isKnown, tileAt, type KnownTile, type View, type ViewTile } from './view.ts';

// What a view tells of the Ring. Each answer is as secret as the view that it is given.

export type RingView = Pick<View, 'ring' | 'hiddenCarrier'>;

/** False for a tile whose face this view does not show. Of the two Ringwraiths, only one bears it. */
export const isBearer = ({ ring, hiddenCarrier }: RingView, tile: ViewTile): boolean =>
  isKnown(tile) &&
  tile.character === ring?.bearer &&
  (tile.side === 'good' || tile.square === (ring.at ?? hiddenCarrier));

/** Whoever has the Ring, if this view shows which tile he is. */
export const bearerOf = (view: RingView & Pick<View, 'tiles'>): KnownTile | undefined =>
  view.tiles.filter(isKnown).find((tile) => isBearer(view, tile));

/** The square where the Ring lies with nobody to bear it. A tile may stand over it. */
export const fallenRing = ({ ring }: Pick<View, 'ring'>): Square | null =>
  ring && ring.bearer === null ? (ring.at ?? null) : null;

const GATE_STEPS = new Map(GATES.map((gate) => [gate, 0]));
for (const [square, steps] of GATE_STEPS)
  for (const next of ADJACENT[square]) if (!GATE_STEPS.has(next)) GATE_STEPS.set(next, steps + 1);

/** Steps to the nearest gate on an empty board, round the Forbidden Zone. */
export const stepsToGates = (square: Square): number => GATE_STEPS.get(square) ?? Infinity;

/**
 * The bearer's way to a gate over squares that are empty now, from his own on, or `null` if there is none or
 * this view does not show him. It spends as few wearings as it can, and then as few turns.
 */
export function wayToGates(view: RingView & Pick<View, 'tiles'>): Square[] | null {
  const bearer = bearerOf(view);
  if (!bearer) return null;
  const isEmpty = SQUARES.map((square) => !tileAt(view, square));
  const wears = bearer.side === 'good' ? (view.ring?.wears ?? 0) : 0;
  for (let allowed = 0; allowed <= wears; allowed++) {
    const queue = [{ way: [bearer.square], left: allowed }];
    const seen = new Set([allowed * 100 + bearer.square]);
    for (const { way, left } of queue) {
      const here = way[way.length - 1];
      if (isGate(here)) return way;
      const visit = (squares: readonly Square[], after: number): void => {
        // Of equally short ways, the one that goes forward first reads best.
        for (const next of squares.toSorted((a, b) => b - a)) {
          if (!isEmpty[next] || seen.has(after * 100 + next)) continue;
          seen.add(after * 100 + next);
          queue.push({ way: [...way, next], left: after });
        }
      };
      visit(ADJACENT[here], left);
      if (left > 0) visit(wearRing.reach[here], left - 1);
    }
  }
  return null;
}

/** Whether everyone can see that this side may win by a climb on its next turn. Every view gives the same answer. */
export function threatensToClimb(view: RingView & Pick<View, 'tiles' | 'result'>, side: Side): boolean {
  const bearer = bearerOf(view);
  return !view.result && bearer?.side === side && bearer.revealed && isGate(bearer.square);
}
