import { POWERS, type Power } from '../roster.ts';
import { NEIGHBOURS, type Square } from '../square.ts';

/** An action in an integer: start (7 bits), aim (8 bits) and type. An aim at several squares is a mask of neighbours. */
export type Move = number;

export const MOVE_TYPES = ['move', 'stop', ...POWERS] as const;
export const PLAIN = 0;
export const STOP = 1;
export const typeFor = (power: Power): number => MOVE_TYPES.indexOf(power);

/** More than any position allows: 144 slides, 144 shots, 92 sweeps of the Axe, and the rest. */
export const MAX_MOVES = 768;

export const packMove = (type: number, from: Square, aim: number): Move => from | (aim << 7) | (type << 15);
export const moveFrom = (move: Move): Square => move & 127;
export const moveAim = (move: Move): number => (move >> 7) & 255;
export const moveType = (move: Move): number => move >> 15;

export const maskedNeighbours = (from: Square, mask: number): Square[] =>
  NEIGHBOURS[from].filter((_, index) => mask & (1 << index));
