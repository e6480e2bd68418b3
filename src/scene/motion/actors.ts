import {
  isBearer,
  isKnown,
  type Figure,
  type RemovedTile,
  type Side,
  type ViewTile,
} from '../../engine/index.ts';
import { centreOf, PILE_LIMIT, traySpot } from '../layout.ts';
import type { Board, Frame } from '../props.ts';
import { makeActor, type Actor } from '../tiles/actor.ts';
import { leaning, leanOf, place, poseOn, type Pose, type Stance } from '../tiles/pose.ts';
import { aftermath } from './endings/topple.ts';

function onBoard(tile: ViewTile, board: Board, stance: Stance): Actor {
  const { id, side, square, moved, revealed } = tile;
  const face = isKnown(tile) ? tile.character : null;
  const bearsRing = face !== null && isBearer(board, tile);
  const pose = poseOn(centreOf(square), leaning(leanOf(stance), side));
  return makeActor({ id, side, square, moved, revealed, face, bearsRing, ...pose });
}

export const sameKind = (a: RemovedTile, b: RemovedTile): boolean =>
  a.side === b.side && a.character === b.character;

/** Face up, and the right way round for the seat. */
export const trayPose = (tile: RemovedTile, level: number, seat: Side): Pose =>
  poseOn(traySpot(tile, level, seat), leaning(leanOf({ seat, posture: 'flat' }), seat));

const fallen = (removed: readonly RemovedTile[], seat: Side): Actor[] =>
  removed.flatMap((tile, index) => {
    const count = removed.filter((other) => sameKind(tile, other)).length;
    const level = removed.slice(0, index).filter((other) => sameKind(tile, other)).length;
    if (level >= PILE_LIMIT) return [];
    const pileCount = level === Math.min(count, PILE_LIMIT) - 1 ? count : 0;
    const { side, character: face } = tile;
    return [makeActor({ side, face, revealed: true, pileCount, ...trayPose(tile, level, seat) })];
  });

/** The table at rest. Eyes that see everything read every tile from both seats. */
export const restingActors = (board: Board, stance: Stance): Actor[] => [
  ...board.tiles.map((tile) => ({
    ...onBoard(tile, board, stance),
    revealed: tile.revealed || board.eyes === 'all',
    ...aftermath(tile, board, stance),
  })),
  ...fallen(board.removed, stance.seat),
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
export function openingActors(frame: Frame, stance: Stance, before: readonly Actor[]): Actor[] {
  const { board, events } = frame;
  const leavers = removalsOf(frame).map((tile) => ({ ...tile, moved: false, revealed: true }));
  const lostRing = events.flatMap((event) =>
    event.type === 'ring-passed'
      ? [event.from]
      : event.type === 'ring-lost' || event.type === 'ring-fell'
        ? [event.square]
        : [],
  );
  const tiles = [...board.tiles, ...leavers].map((tile) => {
    const actor = onBoard(tile, board, stance);
    const earlier = before.find(({ id }) => id === tile.id);
    for (const event of events) {
      if (event.type === 'move' && event.id === tile.id) place(actor, centreOf(event.from));
      if (event.type === 'reveal' && event.tile.id === tile.id) actor.revealed = false;
      if (event.type === 'ring-passed' && event.to.id === tile.id) actor.bearsRing = false;
      if (event.type === 'ring-picked' && event.tile.id === tile.id) actor.bearsRing = false;
    }
    const wasSeen = board.eyes === 'all' ? earlier?.face !== null : board.eyes === tile.side;
    // A face that the board shows though it is still a secret, as Frodo's to an audience, was seen before too.
    if (!actor.revealed && !wasSeen && (tile.revealed || board.eyes === 'all')) actor.face = null;
    if (board.eyes === 'all' && (earlier?.revealed ?? true)) actor.revealed = true;
    if (leavers.some((leaver) => leaver === tile) && lostRing.includes(tile.square)) actor.bearsRing = true;
    actor.moved = earlier?.moved ?? actor.moved;
    return actor;
  });
  return [...tiles, ...fallen(removedBefore(frame), stance.seat)];
}
