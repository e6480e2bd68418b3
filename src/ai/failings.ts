import { seededRandom, type View } from '../engine/index.ts';
import type { Memory } from './memory.ts';
import type { Assessment } from './assessment.ts';
import type { Style } from './styles.ts';
import { FLAG, KINDS } from './tables.ts';

// The lower levels' mistakes. They follow from the seed, so each lasts the whole game, as a person's would.

const REMEMBERED_STEPS = 8;

/** The view with some enemies that were revealed a while ago hidden again. */
export function forget(view: View, memory: Memory, style: Style, seed: number): View {
  if (style.forgets === 0) return view;
  const tiles = view.tiles.map((tile) => {
    const { id, side, square, moved } = tile;
    const slips =
      side !== view.turn &&
      tile.revealed &&
      'character' in tile &&
      tile.character !== 'flag' &&
      tile.character !== view.ring?.bearer &&
      memory.steps - memory.revealedAt[id] > REMEMBERED_STEPS &&
      seededRandom(seed, id, memory.revealedAt[id])() < style.forgets;
    return slips ? { id, side, square, moved, revealed: false } : tile;
  });
  return { ...view, tiles };
}

/** Makes some tiles seem dearer than they are, and others cheaper. */
export function misjudge({ ours, theirs, price }: Assessment, style: Style, seed: number): void {
  if (style.misjudges === 1) return;
  for (const { id } of [...ours, ...theirs]) {
    const error = style.misjudges ** (2 * seededRandom(seed, id)() - 1);
    for (let kind = 0; kind < KINDS; kind++) if (kind !== FLAG) price[id * KINDS + kind] *= error;
  }
}
