import { isCharacter, isKnown, SIDES, type Side, type View, type ViewTile } from '../engine/index.ts';
import type { PackedView } from './messages.ts';
import type { Terms } from './terms.ts';

const EVIL = 1;
const MOVED = 2;
const REVEALED = 4;

function packTile(tile: ViewTile): string {
  const marks = (tile.side === 'evil' ? EVIL : 0) | (tile.moved ? MOVED : 0) | (tile.revealed ? REVEALED : 0);
  return `${tile.id},${tile.square},${marks}${isKnown(tile) ? `,${tile.character}` : ''}`;
}

function unpackTile(text: string): ViewTile {
  const [id, square, marks, character = ''] = text.split(',');
  const has = (mark: number): boolean => (Number(marks) & mark) !== 0;
  const side: Side = has(EVIL) ? 'evil' : 'good';
  const tile = { id: Number(id), side, square: Number(square), moved: has(MOVED), revealed: has(REVEALED) };
  return isCharacter(character) ? Object.assign(tile, { character }) : tile;
}

export function packView(view: View): PackedView {
  const { eyes, turn, result, ring, quiet, repeat, repetition, ply } = view;
  const removed: PackedView['removed'] = { good: [], evil: [] };
  for (const { side, character } of view.removed) removed[side].push(character);
  const tiles = view.tiles.map(packTile).join(' ');
  return { eyes, tiles, removed, turn, result, ring, quiet, repeat, repetition, ply };
}

export const unpackView = (packed: PackedView, { mode, rules }: Pick<Terms, 'mode' | 'rules'>): View => ({
  ...packed,
  mode,
  rules,
  tiles: packed.tiles ? packed.tiles.split(' ').map(unpackTile) : [],
  removed: SIDES.flatMap((side) => packed.removed[side].map((character) => ({ side, character }))),
});
