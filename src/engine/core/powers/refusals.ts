import type { RefusalCode } from '../../refusal-codes.ts';
import type { Square } from '../../square.ts';
import { tileAt, type View } from '../../view.ts';

/** Why a square holds no enemy to aim at, or `null` if it holds one. */
export function noEnemyAt(view: View, square: Square): RefusalCode | null {
  const tile = tileAt(view, square);
  return !tile ? 'no-target' : tile.side === view.turn ? 'own-tile' : null;
}
