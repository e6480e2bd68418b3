import { CHARACTERS, rankOf, SIDES, type Character, type Side } from '../roster.ts';
import type { TileId } from '../view.ts';

/** One square's content in an integer: rank (4 bits), five flags, kind (6 bits) and tile id. 0 is empty. */
export type Cell = number;
/** 0 is Good and 1 is Evil. */
export type Team = number;
/** A character's index in the roster. */
export type Kind = number;

export const RANK_BITS = 15;
export const GOOD = 1 << 4;
export const EVIL = 1 << 5;
export const WALL = 1 << 6;
export const REVEALED = 1 << 7;
export const MOVED = 1 << 8;
/** The kind of a hidden tile that nobody has guessed at. */
export const UNKNOWN: Kind = 63;

export const teamOf = (side: Side): Team => SIDES.indexOf(side);
export const teamBit = (team: Team): number => GOOD << team;
export const kindFor = (character: Character): Kind => CHARACTERS.indexOf(character);

export const cellRank = (cell: Cell): number => cell & RANK_BITS;
export const cellTeam = (cell: Cell): Team => (cell >> 5) & 1;
export const cellKind = (cell: Cell): Kind => (cell >> 9) & 63;
export const cellId = (cell: Cell): TileId => cell >> 15;
export const cellCharacter = (cell: Cell): Character => CHARACTERS[cellKind(cell)];
export const holdsTile = (cell: Cell): boolean => (cell & (GOOD | EVIL)) !== 0;

export interface CellParts {
  readonly id: TileId;
  readonly side: Side;
  readonly revealed: boolean;
  readonly moved: boolean;
}

export const makeCell = (tile: CellParts, character: Character | undefined): Cell =>
  (character ? rankOf(character) | (kindFor(character) << 9) : RANK_BITS | (UNKNOWN << 9)) |
  teamBit(teamOf(tile.side)) |
  (tile.revealed ? REVEALED : 0) |
  (tile.moved ? MOVED : 0) |
  (tile.id << 15);
