// Armies in other tastes than the computer's own, so that what it learns does not hold for its own alone.
import { FLAG_COLUMNS, ROW_SHARES } from '../../src/ai/beliefs.ts';
import {
  ADJACENT,
  armyIndex,
  armySquare,
  fullArmy,
  hasFirstMove,
  HOME_SQUARES,
  isMobile,
  mayStandOn,
  rankOf,
  shuffled,
  type Character,
  type Draft,
  type Mode,
  type Random,
  type Side,
} from '../../src/engine/index.ts';

const PLACES = Array.from({ length: HOME_SQUARES }, (_, place) => place);

/** It follows people's habits by row, some armies closely and some hardly, and walls in half of its Flags. */
export function otherArmy(side: Side, mode: Mode, random: Random): Draft {
  const places: (Character | null)[] = PLACES.map(() => null);
  const care = 0.5 + random();
  const fits = (character: Character, place: number): boolean =>
    !places[place] && mayStandOn(mode, character, armySquare(side, place));
  const order = (character: Character): number => (character === 'flag' ? 0 : isMobile(character) ? 2 : 1);
  const wall: number[] = [];
  for (const character of shuffled(fullArmy(side), random).sort((a, b) => order(a) - order(b))) {
    const weights = PLACES.map((place) => {
      if (!fits(character, place)) return 0;
      const row = ROW_SHARES[rankOf(character)][Math.floor(place / 10)];
      if (character === 'flag') return row * FLAG_COLUMNS[place % 10];
      const blocksLane = character === 'stronghold' && place < 10 && (place % 10) % 4 < 2;
      return row ** care * (blocksLane ? 0.5 : 1);
    });
    let draw = random() * weights.reduce((sum, weight) => sum + weight);
    const place = wall.pop() ?? weights.findIndex((weight) => (draw -= weight) < 0);
    places[place] = character;
    if (character !== 'flag') continue;
    const share = random() < 0.45 ? 1 : 0.45;
    for (const next of ADJACENT[armySquare(side, place)].map((square) => armyIndex(side, square)))
      if (next !== null && fits('stronghold', next) && random() < share) wall.push(next);
  }
  return hasFirstMove(places, side, mode) ? places : otherArmy(side, mode, random);
}
