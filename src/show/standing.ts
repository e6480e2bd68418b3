import type { Side, View } from '../engine/index.ts';
import { visibleBearer, wayToGate } from '../flow/journey.ts';
import type { Caption } from './script.ts';

export const tilesLeft = ({ tiles }: Pick<View, 'tiles'>): Record<Side, number> => ({
  good: tiles.filter((tile) => tile.side === 'good').length,
  evil: tiles.filter((tile) => tile.side === 'evil').length,
});

/** Where the quest stands, if it goes on. */
export function questOf(view: View): Extract<Caption, { kind: 'quest' }> | null {
  const bearer = visibleBearer(view);
  const way = bearer ? wayToGate(view, bearer.square) : [];
  return bearer && way.length > 0
    ? { kind: 'quest', bearer, steps: way.length - 1, isHidden: !bearer.revealed }
    : null;
}
