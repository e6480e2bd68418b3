import { isKnown, isMobile, rankOf, TOP_RANK } from '../engine/index.ts';
import type { Figure, Side, Step, View } from '../engine/index.ts';
import type { Recording } from '../playback/recording.ts';
import { ringEventOf, type RingEvent } from '../text/ring-events.ts';

const BATTLES_MARKED = 5;

export type Strength = Readonly<Record<Side, number>>;

/** `ply` counts the actions played once it has happened. */
export type TurningPoint = { readonly ply: number } & (
  | { readonly kind: 'loss'; readonly fallen: readonly Figure[] }
  | { readonly kind: 'ring'; readonly event: RingEvent }
);

/** What can be said of a finished game as a whole. */
export interface Summary {
  /** At the start and after each action: the ranks of each side's fighting tiles, added up. */
  readonly strength: readonly Strength[];
  readonly turningPoints: readonly TurningPoint[];
}

const weightOf = (tiles: readonly Pick<Figure, 'side' | 'character'>[], side: Side, power = 1): number =>
  tiles
    .filter((tile) => tile.side === side && isMobile(tile.character))
    .reduce((sum, tile) => sum + rankOf(tile.character) ** power, 0);

const fallenIn = (step: Step): Figure[] =>
  step.events.flatMap((event) => (event.type === 'remove' ? [event.tile] : []));

function strengthOf(start: View, steps: readonly Step[]): Strength[] {
  const tiles = start.tiles.filter(isKnown);
  let now = { good: weightOf(tiles, 'good'), evil: weightOf(tiles, 'evil') };
  const first = now;
  const later = steps.map(fallenIn).map((fallen) => {
    if (fallen.length > 0)
      now = { good: now.good - weightOf(fallen, 'good'), evil: now.evil - weightOf(fallen, 'evil') };
    return now;
  });
  return [first, ...later];
}

function turningPointsOf(steps: readonly Step[]): TurningPoint[] {
  const ringPoints = steps.flatMap((step, index): TurningPoint[] => {
    const event = ringEventOf(step);
    return event ? [{ ply: index + 1, kind: 'ring', event }] : [];
  });
  const losses = steps
    .map((step, index) => {
      const fallen = fallenIn(step).sort((a, b) => rankOf(b.character) - rankOf(a.character));
      // Squared, since a rank 10 matters far more than five rank 2s. An even trade counts for a third.
      const [good, evil] = [weightOf(fallen, 'good', 2), weightOf(fallen, 'evil', 2)];
      const swing = Math.abs(good - evil) + Math.min(good, evil) / 3;
      const isTop = fallen.some((tile) => rankOf(tile.character) === TOP_RANK);
      return { ply: index + 1, fallen, swing, isTop };
    })
    .filter(({ ply, swing }) => swing > 0 && !ringPoints.some((point) => point.ply === ply))
    // The fall of a rank 10 changes what every other tile may dare, even in an even trade.
    .sort((a, b) => Number(b.isTop) - Number(a.isTop) || b.swing - a.swing)
    .slice(0, BATTLES_MARKED)
    .map(({ ply, fallen }): TurningPoint => ({ ply, kind: 'loss', fallen }));
  return [...ringPoints, ...losses].sort((a, b) => a.ply - b.ply);
}

export const summaryOf = ({ steps, viewAt }: Recording): Summary => ({
  strength: strengthOf(viewAt(0, 'all'), steps),
  turningPoints: turningPointsOf(steps),
});
