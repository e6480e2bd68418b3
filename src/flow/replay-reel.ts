import { endGame, isKnown, isMobile, playAll, rankOf, TOP_RANK, viewOf } from '../engine/index.ts';
import type { Eyes, Figure, Game, Result, Side, Square, Step, View } from '../engine/index.ts';

/** A game is kept every so many actions, so that any moment of a long one is near at hand. */
const KEYFRAME_GAP = 32;
const BATTLES_MARKED = 5;

export type Strength = Readonly<Record<Side, number>>;

/** `ply` counts the actions played once it has happened. */
export type TurningPoint = { readonly ply: number } & (
  | { readonly kind: 'loss'; readonly fallen: readonly Figure[] }
  | { readonly kind: 'mithril' | 'ring-passed' | 'ring-lost' }
);

export interface Waypoint {
  readonly ply: number;
  readonly square: Square;
}

/** A finished game, laid out for watching. */
export interface Reel {
  readonly result: Result;
  readonly steps: readonly Step[];
  /** At the start and after each action: the ranks of each side's fighting tiles, added up. */
  readonly strength: readonly Strength[];
  readonly turningPoints: readonly TurningPoint[];
  /** Frodo's way over the whole game, and on from there with Sam if he takes the Ring. */
  readonly journey: readonly Waypoint[];
  viewAt(ply: number, eyes: Eyes): View;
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
  const ringPoints = steps.flatMap((step, index) =>
    step.events.flatMap(({ type }): TurningPoint[] =>
      type === 'mithril' || type === 'ring-passed' || type === 'ring-lost'
        ? [{ ply: index + 1, kind: type }]
        : [],
    ),
  );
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

function journeyOf(start: View, steps: readonly Step[]): Waypoint[] {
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

interface Played {
  readonly actions: readonly string[];
  readonly result: Result | null;
}

/** `null` for a game that is not over or does not play: a reel can show every tile. */
export function makeReel(start: Game, { actions, result }: Played): Reel | null {
  if (!result) return null;
  const keyframes = [start];
  const steps: Step[] = [];
  for (let at = 0; at < actions.length; at += KEYFRAME_GAP) {
    const played = playAll(keyframes[keyframes.length - 1], actions.slice(at, at + KEYFRAME_GAP));
    if (!played.ok) return null;
    keyframes.push(played.game);
    steps.push(...played.steps);
  }
  const first = viewOf(start, 'all');
  return {
    result,
    steps,
    strength: strengthOf(first, steps),
    turningPoints: turningPointsOf(steps),
    journey: journeyOf(first, steps),
    viewAt(ply, eyes) {
      const keyframe = Math.floor(ply / KEYFRAME_GAP);
      const since = steps.slice(keyframe * KEYFRAME_GAP, ply).map((step) => step.action);
      const { game } = playAll(keyframes[keyframe], since);
      return viewOf(ply === steps.length ? endGame(game, result) : game, eyes);
    },
  };
}
