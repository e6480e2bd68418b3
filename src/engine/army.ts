import { createGame } from './game.ts';
import { freshRing, surplusOf, type PlacedTile, type Position } from './position.ts';
import type { Problem } from './problem.ts';
import {
  armyOf,
  fullArmy,
  isCharacter,
  isMobile,
  opposite,
  serves,
  SIDES,
  type Character,
  type Roster,
  type Side,
} from './roster.ts';
import { DEFAULT_RULES, type Mode, type Rules } from './rules.ts';
import { isGate, rowOf, type Square } from './square.ts';

/** The tiles of a full army. */
export const ARMY_SIZE = 40;
/** The squares of a side's four rows. */
export const HOME_SQUARES = 40;

/** Forty characters as their owner sees them: front row first, left to right. Good's first is a4, Evil's j7. */
export type Army = readonly Character[];
/** A side's home squares in that order, where `null` is an empty one: an army being set up, or a smaller one. */
export type Draft = readonly (Character | null)[];

export function armySquare(side: Side, index: number): Square {
  const asGood = (3 - rowOf(index)) * 10 + (index % 10);
  return side === 'good' ? asGood : 99 - asGood;
}

/** A square's place in the side's army, or `null` outside its four rows. */
export function armyIndex(side: Side, square: Square): number | null {
  const asGood = side === 'good' ? square : 99 - square;
  return asGood < HOME_SQUARES ? armySquare('good', asGood) : null;
}

export const mayStandOn = (mode: Mode, character: Character, square: Square): boolean =>
  mode !== 'ring' || isMobile(character) || !isGate(square);

/** What keeps a draft from becoming an army, apart from its empty places. */
export function draftProblem(
  draft: readonly unknown[],
  side: Side,
  mode: Mode,
  roster?: Roster,
): Problem | null {
  if (draft.length !== HOME_SQUARES) return { code: 'army-size', count: draft.length };
  const characters: Character[] = [];
  let onGate: Problem | null = null;
  for (const [index, found] of draft.entries()) {
    const square = armySquare(side, index);
    if (found === null) continue;
    if (typeof found !== 'string' || !isCharacter(found)) return { code: 'bad-tile', square, found };
    if (!serves(found, side)) return { code: 'wrong-side', square, side, character: found };
    if (!mayStandOn(mode, found, square)) onGate ??= { code: 'on-gate', square, character: found };
    characters.push(found);
  }
  return surplusOf(side, characters, roster) ?? onGate;
}

/** `null` for a whole, legal army. */
export function armyProblem(
  army: readonly unknown[],
  side: Side,
  mode: Mode,
  roster?: Roster,
): Problem | null {
  const count = army.filter((place) => place !== null).length;
  if (!roster && count !== ARMY_SIZE) return { code: 'army-size', count };
  const unplaced = armyOf(side, roster).length - count;
  return (
    draftProblem(army, side, mode, roster) ??
    (unplaced > 0 ? { code: 'unplaced', side, count: unplaced } : null)
  );
}

export const draftTiles = (draft: Draft, side: Side): PlacedTile[] =>
  draft.flatMap((character, index) =>
    character ? [{ side, square: armySquare(side, index), character, revealed: false, moved: false }] : [],
  );

/** The start of a game from setup. Tiles on the `revealed` squares begin face up, as a handicap. */
export function startingPosition(
  mode: Mode,
  armies: Readonly<Record<Side, Draft>>,
  rules: Rules = DEFAULT_RULES,
  revealed: readonly Square[] = [],
): Position {
  const tiles = SIDES.flatMap((side) => draftTiles(armies[side], side)).map((tile) => ({
    ...tile,
    revealed: revealed.includes(tile.square),
  }));
  return { mode, rules, turn: 'evil', tiles, ring: mode === 'ring' ? freshRing(tiles) : null };
}

export function hasFirstMove(army: Draft, side: Side, mode: Mode): boolean {
  const other = fullArmy(opposite(side));
  const armies = side === 'good' ? { good: army, evil: other } : { good: other, evil: army };
  return createGame({ ...startingPosition(mode, armies), turn: side }).result === null;
}
