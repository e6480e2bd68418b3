import { markerSquare } from '../campaign/battle.ts';
import { BATTLES } from '../campaign/battles.ts';
import { armyOf, armySquare, draftTiles, HOME_SQUARES, opposite, SIDES } from '../engine/index.ts';
import type { Draft, KnownTile, Roster, Side, ViewTile } from '../engine/index.ts';
import { generateArmy } from '../table/armies.ts';
import type { FlowContext } from './context.ts';
import type { Board, Presentation } from './frame.ts';

type Presented = Pick<FlowContext, 'frame' | 'view' | 'mode' | 'seat'>;

/** The context's changes for showing a presentation next. */
export function present(context: Pick<FlowContext, 'frame'>, presentation: Presentation): Presented {
  const { board, mode, seat, events = [], entrance = 'cut' } = presentation;
  const frame = { serial: context.frame.serial + 1, board, events, entrance };
  return { frame, view: 'ply' in board ? board : null, mode, seat };
}

export const boardOf = (tiles: readonly ViewTile[], eyes: Board['eyes'] = 'public'): Board => ({
  eyes,
  tiles: tiles.toSorted((a, b) => a.square - b.square),
  removed: [],
  ring: null,
  result: null,
});

const homeSquares = (side: Side): number[] =>
  Array.from({ length: HOME_SQUARES }, (_, i) => armySquare(side, i));

/** An army's tiles with nothing on their faces, from the front row back. */
const facelessArmy = (side: Side, roster?: Roster): ViewTile[] =>
  homeSquares(side)
    .slice(0, armyOf(side, roster).length)
    .map((square) => ({ id: square, side, square, moved: false, revealed: false }));

export const facelessBoard = (roster?: Roster): Board =>
  boardOf(SIDES.flatMap((side) => facelessArmy(side, roster)));

/** A tile keeps the id that it had in `before`, so that the scene can carry it to its new square. */
export function draftBoard(side: Side, draft: Draft, before: Board | null, roster?: Roster): Board {
  const placed = draftTiles(draft, side);
  const spare = (before?.tiles ?? []).filter(
    (tile): tile is KnownTile => tile.side === side && 'character' in tile,
  );
  const claim = (matches: (tile: KnownTile) => boolean): number | undefined => {
    const index = spare.findIndex(matches);
    return index < 0 ? undefined : spare.splice(index, 1)[0].id;
  };
  const kept = placed
    .map((tile) => claim((old) => old.square === tile.square && old.character === tile.character))
    .map((id, index) => id ?? claim((old) => old.character === placed[index].character));
  const unused = homeSquares(side).filter((id) => !kept.includes(id));
  const tiles = placed.map((tile, index) => ({ ...tile, id: kept[index] ?? unused.shift() ?? tile.square }));
  return boardOf([...tiles, ...facelessArmy(opposite(side), roster)], side);
}

/** The table behind the menu. */
export const menuPresentation = (random: () => number): Presentation => ({
  board: draftBoard('good', generateArmy('good', 'ring', random), null),
  mode: 'ring',
  seat: 'good',
  entrance: 'rise',
});

/** Each battle's hero stands where it was fought. */
export function mapPresentation(): Presentation {
  const tiles = Object.values(BATTLES).map((battle): KnownTile => {
    const { side, marker } = battle;
    const square = markerSquare(battle);
    return { id: square, square, side, character: marker.character, moved: false, revealed: side === 'evil' };
  });
  return { board: boardOf(tiles, 'good'), mode: 'classic', seat: 'good', entrance: 'rise' };
}
