import type { Character, GameEvent } from '../engine/index.ts';

/** Battles that the story itself has words for: who fells whom. */
const MOMENTS = {
  eowyn: ['eowyn', 'witch-king'],
  grima: ['grima', 'gandalf'],
  staffBroken: ['gandalf', 'saruman'],
  lurtzAvenged: ['aragorn', 'lurtz'],
  boromirFalls: ['lurtz', 'boromir'],
  theodenFalls: ['witch-king', 'theoden'],
  treebeardFelled: ['saruman', 'treebeard'],
  wormtongueOut: ['theoden', 'grima'],
} as const satisfies Record<string, readonly [victor: Character, victim: Character]>;

export type Moment = keyof typeof MOMENTS | 'tens';

export function momentOf({
  attacker,
  defender,
  fallen,
}: Extract<GameEvent, { type: 'battle' }>): Moment | null {
  const [victor, victim] = (fallen === 'attacker' ? [defender, attacker] : [attacker, defender]).map(
    (tile) => tile.character,
  );
  if (fallen === 'neither') return null;
  if (fallen === 'both')
    return [victor, victim].includes('gandalf') && [victor, victim].includes('witch-king') ? 'tens' : null;
  const named = Object.keys(MOMENTS) as (keyof typeof MOMENTS)[];
  return named.find((name) => MOMENTS[name][0] === victor && MOMENTS[name][1] === victim) ?? null;
}
