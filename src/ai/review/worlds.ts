import { coreOfView, type Core } from '../../engine/core/index.ts';
import {
  CHARACTERS,
  isKnown,
  isMobile,
  shuffled,
  stepsBetween,
  armyWithout,
  opposite,
  type Character,
  type HiddenTile,
  type Random,
  type Side,
  type Square,
  type View,
} from '../../engine/index.ts';

export interface Guessing {
  readonly count: number;
  /** The squares that matter most. Tiles near them are dealt first, and so follow their odds most closely. */
  readonly focus: readonly Square[];
  readonly random: Random;
  odds(tile: HiddenTile, character: Character): number;
}

/** The item at `share` of the way through the weights. */
function weighted<Item>(items: readonly Item[], weights: readonly number[], share: number): Item {
  let left = share * weights.reduce((sum, weight) => sum + weight, 0);
  return items.find((_, index) => (left -= weights[index]) < 0) ?? items[items.length - 1];
}

/** Whole positions that `side`'s view could be of, each with its own guess at every hidden enemy. */
export function worldsOf(view: View, side: Side, { count, focus, random, odds }: Guessing): Core[] {
  const foe = opposite(side);
  const distance = ({ square }: HiddenTile): number =>
    Math.min(99, ...focus.map((to) => stepsBetween(square, to)));
  const hidden = view.tiles.filter((tile) => !isKnown(tile)).sort((a, b) => distance(a) - distance(b));
  const seen = [...view.removed, ...view.tiles.filter(isKnown)].filter((tile) => tile.side === foe);
  const unseen = armyWithout(
    foe,
    seen.map((tile) => tile.character),
    view.rules.roster,
  );
  const characters = CHARACTERS.filter((character) => unseen.includes(character));
  const totals = characters.map((character) => unseen.filter((each) => each === character).length);
  const chances = hidden.map((tile) => characters.map((character) => odds(tile, character) + 1e-9));
  // Each tile meets every part of its odds once, which is far steadier than drawing freely.
  const strata = Array.from({ length: count }, (_, index) => (index + 0.5) / count);
  const shares = hidden.map(() => shuffled(strata, random));

  return strata.map((_, world) => {
    const left = [...totals];
    const guesses = new Map<number, Character>();
    let spare = hidden.filter((tile) => !tile.moved).length - unseen.filter((each) => !isMobile(each)).length;
    hidden.forEach((tile, at) => {
      // The Flag and the Strongholds must all find a tile that has not moved.
      const fits = (index: number): boolean =>
        left[index] > 0 && (isMobile(characters[index]) ? tile.moved || spare > 0 : !tile.moved);
      const options = [...characters.keys()].filter(fits);
      const weights = options.map((index) => (chances[at][index] * left[index]) / totals[index]);
      const index = weighted(options, weights, shares[at][world]) ?? left.findIndex((each) => each > 0);
      left[index]--;
      if (!tile.moved && isMobile(characters[index])) spare--;
      guesses.set(tile.id, characters[index]);
    });
    return coreOfView(view, (tile) => guesses.get(tile.id));
  });
}
