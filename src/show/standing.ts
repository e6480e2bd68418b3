import { bearerOf, fallenRing, stepsToGates, type Side, type View } from '../engine/index.ts';
import type { RingStanding } from './script.ts';

export const tilesLeft = ({ tiles }: Pick<View, 'tiles'>): Record<Side, number> => ({
  good: tiles.filter((tile) => tile.side === 'good').length,
  evil: tiles.filter((tile) => tile.side === 'evil').length,
});

/** What everyone knows of the Ring, while it is in play. It is the same for any eyes. */
export function ringStanding(view: View): RingStanding | null {
  if (view.result || !view.ring) return null;
  const [bearer, square] = [bearerOf(view), fallenRing(view)];
  if (square !== null) return { state: 'fallen', square };
  if (bearer?.revealed) return { state: 'borne', bearer, steps: stepsToGates(bearer.square) };
  return view.ring.bearer && { state: 'hidden' };
}
