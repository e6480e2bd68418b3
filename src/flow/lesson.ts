import {
  aimsOf,
  knownTileAt,
  legalActions,
  POWERS,
  powersOf,
  tileAt,
  traitsOf,
  wayToGates,
} from '../engine/index.ts';
import type { Action, KnownTile, Power, Square, View } from '../engine/index.ts';
import type { Choice } from './context.ts';

export { CHAPTER_NAMES, type ChapterName, type LessonProgress } from '../table/lesson-progress.ts';

/** The one tap or button that brings the learner nearer to an action. */
export type Pointer =
  | { readonly type: 'select' | 'tap' | 'unpick'; readonly square: Square }
  | { readonly type: 'power'; readonly power: Power }
  | { readonly type: 'pick'; readonly squares: readonly Square[] }
  | { readonly type: 'fire' | 'stop' | 'cancel' };

export function pointerTo(action: Action, { selected, power, picked, pending }: Choice): Pointer {
  if (pending) return { type: 'fire' };
  if (action.type === 'stop') return { type: 'stop' };
  if (selected !== action.from) return { type: 'select', square: action.from };
  if (action.type === 'move') return power ? { type: 'cancel' } : { type: 'tap', square: action.to };
  if (power !== action.type) return power ? { type: 'cancel' } : { type: 'power', power: action.type };
  if ('to' in action) return { type: 'tap', square: action.to };
  const aims = aimsOf(action);
  const stray = picked.find((square) => !aims.includes(square));
  if (stray !== undefined) return { type: 'unpick', square: stray };
  const squares = aims.filter((square) => !picked.includes(square));
  return squares.length > 0 ? { type: 'pick', squares } : { type: 'fire' };
}

export interface UsablePower {
  readonly power: Power;
  readonly user: KnownTile;
}

/** Each power that this view's owner could use now. Flight, which nearly always can wait, comes last. */
export function usablePowers(view: View): UsablePower[] {
  const users = new Map<string, KnownTile>();
  const isNearGate = (wayToGates(view)?.length ?? Infinity) <= 3;
  for (const action of legalActions(view)) {
    const user = action.type === 'stop' ? undefined : knownTileAt(view, action.from);
    // Told of it at the start, a beginner wears the Ring into the midst of the enemy.
    if (!user || (action.type === 'ring' && !isNearGate)) continue;
    const attacks = action.type === 'move' && tileAt(view, action.to);
    const followUp = powersOf(view, user.character, user.square).find(
      (power) => traitsOf(power).aim === 'follow-up',
    );
    users.set((attacks && followUp) || action.type, user);
  }
  return POWERS.toReversed().flatMap((power) => {
    const user = users.get(power);
    return user ? [{ power, user }] : [];
  });
}
