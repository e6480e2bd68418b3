import { bearerOf, fallenRing, type Step, type View } from '../../engine/index.ts';
import type { Language } from '../../text/catalog.ts';
import { playWords } from '../../text/play.ts';

/** About two turns of each side. */
const FRESH_ACTIONS = 4;

/** What the side to act should do about a Ring that has just fallen or been taken up. All of that is public. */
export function ringAdvice(view: View, history: readonly Step[], language: Language): string | null {
  const words = playWords[language];
  const isFresh = history
    .slice(-FRESH_ACTIONS)
    .some(({ events }) => events.some(({ type }) => type === 'ring-fell' || type === 'ring-picked'));
  if (!isFresh || !view.turn) return null;
  if (fallenRing(view) !== null) return words.fetchRing[view.turn];
  return bearerOf(view)?.side === view.turn ? words.carryRing : words.stopCarrier;
}
