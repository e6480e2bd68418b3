import { isKnown, type Square } from '../engine/index.ts';
import type { Recording } from '../playback/recording.ts';

export interface Waypoint {
  readonly ply: number;
  readonly square: Square;
}

/** Frodo's way over the whole game, and on from there with Sam if he takes the Ring. */
export function journeyOf({ steps, viewAt }: Recording): Waypoint[] {
  const start = viewAt(0, 'all');
  const first = start.tiles
    .filter(isKnown)
    .find((tile) => tile.character === (start.ring?.bearer ?? 'frodo'));
  if (!first) return [];
  const journey = [{ ply: 0, square: first.square }];
  let { id } = first;
  for (const [index, { events }] of steps.entries())
    for (const event of events) {
      if (event.type === 'move' && event.id === id) journey.push({ ply: index + 1, square: event.to });
      if (event.type !== 'ring-passed') continue;
      id = event.to.id;
      journey.push({ ply: index + 1, square: event.to.square });
    }
  return journey;
}
