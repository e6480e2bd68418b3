import type { Action } from '../action.ts';
import { NEIGHBOURS, type Square } from '../square.ts';

/** An action in an integer: start (7 bits), aim (8 bits) and type. The Axe's aim is a mask of neighbours. */
export type Move = number;

export const MOVE_TYPES = [
  'move',
  'fly',
  'detect',
  'bow',
  'axe',
  'rampage',
  'steed',
  'ring',
  'climb',
  'stop',
] as const;
export const [PLAIN, FLY, DETECT, BOW, AXE, RAMPAGE, STEED, RING, CLIMB, STOP] = MOVE_TYPES.keys();

/** More than any position allows: 144 slides, 144 shots, 92 sweeps of the Axe, and the rest. */
export const MAX_MOVES = 768;

export const packMove = (type: number, from: Square, aim: number): Move => from | (aim << 7) | (type << 15);
export const moveFrom = (move: Move): Square => move & 127;
export const moveAim = (move: Move): number => (move >> 7) & 255;
export const moveType = (move: Move): number => move >> 15;

export const maskedNeighbours = (from: Square, mask: number): Square[] =>
  NEIGHBOURS[from].filter((_, index) => mask & (1 << index));

export function actionOf(move: Move): Action {
  const type = MOVE_TYPES[moveType(move)];
  const from = moveFrom(move);
  if (type === 'stop') return { type };
  if (type === 'rampage' || type === 'climb') return { type, from };
  if (type === 'axe') return { type, from, targets: maskedNeighbours(from, moveAim(move)) };
  return { type, from, to: moveAim(move) };
}

/** `null` when no position could allow it: an Axe target that is doubled, or is no neighbour. */
export function moveOf(action: Action): Move | null {
  const type = MOVE_TYPES.indexOf(action.type);
  if (action.type === 'stop') return packMove(type, 0, 0);
  if (action.type !== 'axe') return packMove(type, action.from, 'to' in action ? action.to : 0);
  let mask = 0;
  for (const target of action.targets) {
    const index = NEIGHBOURS[action.from].indexOf(target);
    if (index < 0 || mask & (1 << index)) return null;
    mask |= 1 << index;
  }
  return packMove(type, action.from, mask);
}
