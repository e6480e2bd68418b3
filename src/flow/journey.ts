import { ADJACENT, isGate, isKnown, isMobile, knownTileAt } from '../engine/index.ts';
import type { KnownTile, Square, Step, TileId, View } from '../engine/index.ts';

/** The Ringbearer, if this view shows which tile he is. */
export const visibleBearer = (view: View): KnownTile | undefined =>
  view.tiles.filter(isKnown).find((tile) => tile.character === view.ring?.bearer);

/** Every square that a tile has stood on, from its start. */
const trailOf = (id: TileId, history: readonly Step[]): Square[] => [
  id,
  ...history.flatMap((step) =>
    step.events.flatMap((event) => (event.type === 'move' && event.id === id ? [event.to] : [])),
  ),
];

/** The shortest walk to a gate around whatever is known never to move, `from` included. */
export function wayToGate(view: View, from: Square): Square[] {
  const ways = new Map<Square, Square[]>([[from, [from]]]);
  for (const [square, way] of ways) {
    if (isGate(square)) return way;
    // Of equally short ways, the one that goes forward first reads best.
    for (const next of ADJACENT[square].toSorted((a, b) => b - a)) {
      const tile = knownTileAt(view, next);
      if (!ways.has(next) && (!tile || isMobile(tile.character))) ways.set(next, [...way, next]);
    }
  }
  return [];
}

/** The bearer's trail and his way on, for whoever may see him. */
export function journeyOf(view: View, history: readonly Step[]): { trail: Square[]; way: Square[] } {
  const bearer = visibleBearer(view);
  if (!bearer) return { trail: [], way: [] };
  return {
    trail: history.length < view.ply ? [] : trailOf(bearer.id, history),
    way: view.result ? [] : wayToGate(view, bearer.square),
  };
}
