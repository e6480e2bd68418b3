import {
  defeatsIn,
  isMobile,
  powerOf,
  rankOf,
  TOP_RANK,
  traitsOf,
  type Character,
  type Figure,
  type Side,
  type Step,
} from '../../engine/index.ts';
import type { Deeds } from '../../text/en/ending.ts';

export interface BestTile {
  readonly side: Side;
  readonly character: Character;
  /** The worthiest first, without the Flag. */
  readonly felled: readonly Character[];
  /** How it won the game, if it did. `bearer` is felling the last who could bear the Ring. */
  readonly finish: 'flag' | 'bearer' | 'climb' | null;
}

const STRONGHOLD_WORTH = 5;
/** A climb ends a whole journey, while the Flag falls to whoever is near. */
const FINISH_WORTH = { flag: TOP_RANK, bearer: 2 * TOP_RANK, climb: 3 * TOP_RANK };

const worthOf = (victim: Character): number => (isMobile(victim) ? rankOf(victim) : STRONGHOLD_WORTH);

function scoreOf({ character, felled, finish }: BestTile): number {
  // Felling a higher rank is the greater deed.
  const deeds = felled.map((victim) => worthOf(victim) + Math.max(0, worthOf(victim) - rankOf(character)));
  return deeds.reduce((sum, deed) => sum + deed, finish ? FINISH_WORTH[finish] : 0);
}

/** The tile of these sides that did most, or `null` if none did anything. */
export function bestTile(history: readonly Step[], sides: readonly Side[]): BestTile | null {
  const tiles = new Map<number, BestTile>();
  const entryOf = ({ id, side, character }: Figure): BestTile =>
    tiles.get(id) ?? { side, character, felled: [], finish: null };
  for (const { victor, victim } of defeatsIn(history)) {
    const entry = entryOf(victor);
    const felled = [...entry.felled, victim.character].sort((a, b) => worthOf(b) - worthOf(a));
    tiles.set(victor.id, victim.character === 'flag' ? { ...entry, finish: 'flag' } : { ...entry, felled });
  }
  const last = history.at(-1);
  const power = last && powerOf(last.action);
  const used = last?.events.find((event) => event.type === 'power');
  if (power && traitsOf(power).wins && used)
    tiles.set(used.user.id, { ...entryOf(used.user), finish: 'climb' });
  else if (last?.events.some((event) => event.type === 'end' && event.result.reason === 'ring-taken'))
    for (const { victor, victim } of defeatsIn([last]))
      if (victim.character === 'frodo' || victim.character === 'sam')
        tiles.set(victor.id, { ...entryOf(victor), finish: 'bearer' });
  const ours = [...tiles.values()].filter(({ side }) => sides.includes(side));
  return ours.sort((a, b) => scoreOf(b) - scoreOf(a)).at(0) ?? null;
}

const KINDS_NAMED = 3;

export function deedsOf({ side, felled, finish }: BestTile): Deeds {
  const named = [...new Set(felled)].slice(0, KINDS_NAMED);
  return {
    side,
    felled: named.map((kind) => [kind, felled.filter((each) => each === kind).length]),
    more: felled.filter((each) => !named.includes(each)).length,
    finish,
  };
}
