import { bearerOf, wayToGates, type Square, type Step, type TileId, type View } from '../engine/index.ts';

/** Every square that a tile has stood on, from its start. */
const trailOf = (id: TileId, history: readonly Step[]): Square[] => [
  id,
  ...history.flatMap((step) =>
    step.events.flatMap((event) => (event.type === 'move' && event.id === id ? [event.to] : [])),
  ),
];

/** The bearer's trail and his way on if one is open, for whoever may see him. */
export function journeyOf(view: View, history: readonly Step[]): { trail: Square[]; way: Square[] } {
  const bearer = bearerOf(view);
  if (!bearer) return { trail: [], way: [] };
  return {
    trail: history.length < view.ply ? [] : trailOf(bearer.id, history),
    way: view.result ? [] : (wayToGates(view) ?? []),
  };
}
