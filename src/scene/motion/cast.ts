import { isKnown, type Figure, type RemovedTile, type Side, type ViewTile } from '../../engine/index.ts';
import { centreOf, PILE_LIMIT, pilesOf, placeInPile, TRAY_SCALE } from '../layout.ts';
import type { Board, Frame } from '../props.ts';
import { makeActor, type Actor } from '../tiles/actor.ts';

function standing(tile: ViewTile, board: Board): Actor {
  const { id, side, square, moved, revealed } = tile;
  const face = isKnown(tile) ? tile.character : null;
  const bearsRing = face !== null && face === board.ring?.bearer;
  return makeActor({ id, side, square, moved, revealed, face, bearsRing, at: centreOf(square) });
}

const fallen = (removed: readonly RemovedTile[], seat: Side): Actor[] =>
  pilesOf(removed, seat).flatMap((pile) => {
    const shown = Math.min(pile.count, PILE_LIMIT);
    return Array.from({ length: shown }, (_, level) =>
      makeActor({
        side: pile.side,
        face: pile.character,
        revealed: true,
        at: placeInPile(pile, level, seat),
        lying: 1,
        scale: TRAY_SCALE,
        pileCount: level === shown - 1 ? pile.count : 0,
      }),
    );
  });

/** The table at rest. Eyes that see everything read every tile from both seats. */
export const castOf = (board: Board, seat: Side): Actor[] => [
  ...board.tiles.map((tile) => ({
    ...standing(tile, board),
    revealed: tile.revealed || board.eyes === 'all',
  })),
  ...fallen(board.removed, seat),
];

export const removalsOf = ({ events }: Frame): Figure[] =>
  events.flatMap((event) => (event.type === 'remove' ? [event.tile] : []));

export function removedBefore(frame: Frame): RemovedTile[] {
  const removed = [...frame.board.removed];
  for (const { side, character } of removalsOf(frame)) {
    const index = removed.findIndex((tile) => tile.side === side && tile.character === character);
    if (index >= 0) removed.splice(index, 1);
  }
  return removed;
}

/**
 * The table before a frame's events, found by undoing them. Nothing is taken over from the last frame but what
 * it hid, so a frame that was dropped or shown to other eyes can neither confuse nor leak into this one.
 */
export function openingCast(frame: Frame, seat: Side, before: readonly Actor[]): Actor[] {
  const { board, events } = frame;
  const leavers = removalsOf(frame).map((tile) => ({ ...tile, moved: false, revealed: true }));
  const lostRing = events.flatMap((event) =>
    event.type === 'ring-passed' ? [event.from] : event.type === 'ring-lost' ? [event.square] : [],
  );
  const tiles = [...board.tiles, ...leavers].map((tile) => {
    const actor = standing(tile, board);
    const earlier = before.find(({ id }) => id === tile.id);
    for (const event of events) {
      if (event.type === 'move' && event.id === tile.id) actor.at = centreOf(event.from);
      if (event.type === 'reveal' && event.tile.id === tile.id) actor.revealed = false;
      if (event.type === 'ring-passed' && event.to.id === tile.id) actor.bearsRing = false;
    }
    const wasSeen = board.eyes === 'all' ? earlier?.face !== null : board.eyes === tile.side;
    // A face that the board shows though it is still a secret, as Frodo's to an audience, was seen before too.
    if (!actor.revealed && !wasSeen && (tile.revealed || board.eyes === 'all')) actor.face = null;
    if (board.eyes === 'all' && (earlier?.revealed ?? true)) actor.revealed = true;
    if (leavers.some((leaver) => leaver === tile) && lostRing.includes(tile.square)) actor.bearsRing = true;
    actor.moved = earlier?.moved ?? actor.moved;
    return actor;
  });
  return [...tiles, ...fallen(removedBefore(frame), seat)];
}
