import { bearerOf, fallenRing, isKnown } from '../engine/index.ts';
import type { Figure, KnownTile, Square, View } from '../engine/index.ts';
import type { Recording } from '../playback/recording.ts';

export interface Waypoint {
  readonly ply: number;
  readonly square: Square;
  /** `null` where the Ring lies with nobody to bear it. */
  readonly bearer: Pick<Figure, 'id' | 'side' | 'character'> | null;
}

/** Whoever has the Ring, or Frodo in a game without it, if this view shows which tile he is. */
const travellerIn = (view: View): KnownTile | undefined =>
  view.ring ? bearerOf(view) : view.tiles.filter(isKnown).find((tile) => tile.character === 'frodo');

/** Whether these eyes can tell, at this moment, where the journey has come to. */
export const knowsJourney = (view: View): boolean =>
  travellerIn(view) !== undefined ||
  (view.ring ? view.ring.bearer === null : view.removed.some((tile) => tile.character === 'frodo'));

/** The Ring's way over the whole game, through every hand that bore it. */
export function journeyOf({ steps, viewAt }: Recording): Waypoint[] {
  const start = viewAt(0, 'all');
  const first = travellerIn(start) ?? null;
  const square = first?.square ?? fallenRing(start);
  if (square === null) return [];
  const journey: Waypoint[] = [{ ply: 0, square, bearer: first }];
  for (const [index, { events }] of steps.entries())
    for (const event of events) {
      const { bearer } = journey[journey.length - 1];
      const ply = index + 1;
      if (event.type === 'move' && event.id === bearer?.id) journey.push({ ply, square: event.to, bearer });
      if (event.type === 'ring-fell') journey.push({ ply, square: event.square, bearer: null });
      if (event.type === 'ring-passed') journey.push({ ply, square: event.to.square, bearer: event.to });
      if (event.type === 'ring-picked') journey.push({ ply, square: event.tile.square, bearer: event.tile });
    }
  return journey;
}

/** The journey cut into its bearers' parts. Each begins where the Ring was before he had it. */
export function legsOf(
  journey: readonly Waypoint[],
): { bearer: NonNullable<Waypoint['bearer']>; squares: Square[] }[] {
  const legs: ReturnType<typeof legsOf> = [];
  for (const [index, { square, bearer }] of journey.entries()) {
    const before = journey[index - 1];
    if (!bearer) continue;
    if (bearer.id !== before?.bearer?.id) legs.push({ bearer, squares: [before?.square ?? square] });
    legs[legs.length - 1].squares.push(square);
  }
  return legs;
}
