import { isMobile, rankOf, type GameEvent } from '../../engine/index.ts';
import type { Frame } from '../props.ts';

const STRONG_RANK = 8;

/** What is great only the first time that it happens in a game. */
function firstsOf(event: GameEvent): string[] {
  if (event.type === 'power') return [event.power];
  if (event.type !== 'battle') return [];
  return [event.attacker, event.defender]
    .filter(({ character }) => isMobile(character) && rankOf(character) >= STRONG_RANK)
    .map(({ id }) => `tile ${id}`);
}

const isAlwaysGreat = (event: GameEvent): boolean =>
  event.type.startsWith('ring-') ||
  event.type === 'mithril' ||
  (event.type === 'battle' && event.rule === 'flag');

/** Tells a strong tile's first battle, a power's first use, the Ring and the Flag from the rest, by events alone. */
export class GreatMoments {
  private readonly seen = new Set<string>();

  /** Answers whether the frame holds one, and remembers it. */
  note({ board, events, entrance }: Frame): boolean {
    const isNewGame = entrance === 'rise' || !board.tiles.some(({ moved, revealed }) => moved || revealed);
    if (events.length === 0 && isNewGame) this.seen.clear();
    const firsts = events.flatMap(firstsOf).filter((first) => !this.seen.has(first));
    for (const first of firsts) this.seen.add(first);
    return firsts.length > 0 || events.some(isAlwaysGreat);
  }
}
