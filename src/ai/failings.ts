import { UNKNOWN } from '../engine/core/index.ts';
import { seededRandom } from '../engine/index.ts';
import type { Assessment } from './assessment.ts';
import type { Style } from './styles.ts';
import { FLAG, KINDS, MOBILE, RANK } from './tables.ts';

// The lower levels' mistakes. They follow from the seed, so each lasts the whole game, as a person's would.

const MIDDLE_RANK = 5;

/** Takes some hidden enemies for stronger than the signs say, and others for weaker. */
export function misguess({ theirs, beliefs }: Assessment, style: Style, seed: number): void {
  if (style.hunches === 1) return;
  const kinds = beliefs.kinds.filter((kind) => MOBILE[kind]);
  for (const { id, kind: known, mobility } of theirs) {
    if (known !== UNKNOWN) continue;
    const lean = style.hunches ** (2 * seededRandom(seed, id, 1)() - 1);
    const odds = kinds.map((kind) => beliefs.odds[id * KINDS + kind] * lean ** (RANK[kind] - MIDDLE_RANK));
    const total = odds.reduce((sum, chance) => sum + chance, 1e-20);
    kinds.forEach((kind, i) => (beliefs.odds[id * KINDS + kind] = (Math.max(0, mobility) * odds[i]) / total));
  }
}

/** Makes some tiles seem dearer than they are, and others cheaper. */
export function misjudge({ ours, theirs, price }: Assessment, style: Style, seed: number): void {
  if (style.misjudges === 1) return;
  for (const { id } of [...ours, ...theirs]) {
    const error = style.misjudges ** (2 * seededRandom(seed, id)() - 1);
    for (let kind = 0; kind < KINDS; kind++) if (kind !== FLAG) price[id * KINDS + kind] *= error;
  }
}
