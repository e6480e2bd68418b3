import { BATTLE_NAMES, type BattleName } from '../../campaign/battles.ts';
import type { KeyValueStorage } from '../../storage/key-value.ts';
import { bestStars, readResults, starCount } from '../../storage/results.ts';

export const STARS_EACH = 3;

export interface Progress {
  readonly stars: Readonly<Record<BattleName, readonly boolean[]>>;
  readonly earned: number;
  readonly all: number;
  /** The first battle that is not won yet. */
  readonly next: BattleName | null;
}

export function readProgress(storage: KeyValueStorage): Progress {
  const results = [...readResults(storage).values()];
  const entries = BATTLE_NAMES.map((name) => [name, bestStars(results, name)]);
  const stars = Object.fromEntries(entries) as Progress['stars'];
  return {
    stars,
    earned: starCount(Object.values(stars).flat()),
    all: BATTLE_NAMES.length * STARS_EACH,
    next: BATTLE_NAMES.find((name) => !stars[name][0]) ?? null,
  };
}
