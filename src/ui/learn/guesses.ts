import {
  armyWithout,
  charactersOf,
  isKnown,
  isMobile,
  makeRank,
  rankOf,
  type Character,
  type HiddenTile,
  type Side,
  type View,
} from '../../engine/index.ts';
import type { FlowContext } from '../../flow/context.ts';
import type { SceneProps } from '../../scene/props.ts';
import { cardWords } from '../../text/cards.ts';
import type { Language } from '../../text/catalog.ts';
import { names } from '../../text/names.ts';

/** In roster order, the strongest first. */
export const RANKS = [...new Set(charactersOf('good').map(rankOf))];
/** Of all the tiles that share a rank, only Frodo is worth a guess of his own. */
const FRODO = 'Fr';
const NO_GUESSES = {};

/** The guesses of whoever is looking. The public view has none. */
export const guessesOf = ({ shown, viewer }: Pick<FlowContext, 'shown' | 'viewer'>): SceneProps['guesses'] =>
  ((viewer === 'good' || viewer === 'evil') && shown?.guesses[viewer]) || NO_GUESSES;

/** The side's tiles that the opponent has not seen: public knowledge, by subtraction. */
export const hiddenOf = (view: View, side: Side): Character[] =>
  armyWithout(
    side,
    [...view.removed, ...view.tiles.filter(isKnown).filter((tile) => tile.revealed)].flatMap((tile) =>
      tile.side === side ? tile.character : [],
    ),
    view.rules.roster,
  );

export function guessName(language: Language, guess: string | undefined): string | null {
  if (guess === FRODO) return names[language].character('frodo');
  const rank = RANKS.find((each) => makeRank(each) === guess);
  return rank === undefined ? null : cardWords[language].rank(rank);
}

/** Each guess, with how many hidden tiles it fits. One that has moved is no Stronghold or Flag. */
export function guessesFor(view: View, tile: HiddenTile): { guess: string; count: number }[] {
  const possible = hiddenOf(view, tile.side).filter((character) => !tile.moved || isMobile(character));
  const byRank = RANKS.map((rank) => ({
    guess: makeRank(rank),
    count: possible.filter((character) => rankOf(character) === rank).length,
  }));
  return view.ring && possible.includes('frodo') ? [...byRank, { guess: FRODO, count: 1 }] : byRank;
}
