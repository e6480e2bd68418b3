import {
  knownTileAt,
  legalActions,
  rankOf,
  rowOf,
  seededRandom,
  tileAt,
  type Action,
} from '../engine/index.ts';
import type { Hint, HintRequest, ThinkRequest } from './request.ts';

export type { Hint, HintReason, HintRequest, ThinkRequest } from './request.ts';

export function think({ view, seed }: ThinkRequest): Action {
  const random = seededRandom(seed, view.ply);
  const score = (action: Action): number => {
    if (action.type === 'climb') return 100;
    if (!('to' in action)) return 0;
    const [tile, target] = [action.from, action.to].map((square) => knownTileAt(view, square));
    if (tile && target) return rankOf(tile.character) - rankOf(target.character) > 0 ? 10 : -10;
    if (tileAt(view, action.to)) return 2;
    return Math.sign(rowOf(action.to) - rowOf(action.from)) * (view.turn === 'good' ? 1 : -1);
  };
  const scored = legalActions(view).map((action) => ({ action, score: score(action) + 2 * random() }));
  if (scored.length === 0) throw new Error('This view has no action to choose.');
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).action;
}

export const suggest = (request: HintRequest): Hint => ({
  action: think({ ...request, level: 4 }),
  reason: { code: 'develop' },
});
