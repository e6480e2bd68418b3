import { POWER_RULES, type PowerWith } from './core/powers/index.ts';
import { POWERS, type Power } from './roster.ts';
import { byFileThenRow, makeSquare, parseSquare, type Square } from './square.ts';

export type Action =
  | { readonly type: 'move' | PowerWith<{ aim: 'square' }>; readonly from: Square; readonly to: Square }
  | {
      readonly type: PowerWith<{ aim: 'squares' }>;
      readonly from: Square;
      readonly targets: readonly Square[];
    }
  | { readonly type: PowerWith<{ aim: 'none' }>; readonly from: Square }
  | { readonly type: 'stop' };

export type ActionType = Action['type'];

const isAimed = <Aim extends string>(power: Power, aim: Aim): power is PowerWith<{ aim: Aim }> =>
  POWER_RULES[power].aim === aim;

/** The action that uses a power on these squares, or `null` if it is not aimed at so many. It may be illegal. */
export function powerAction(type: Power, from: Square, aims: readonly Square[]): Action | null {
  if (isAimed(type, 'square')) return aims.length === 1 ? { type, from, to: aims[0] } : null;
  if (isAimed(type, 'squares')) return aims.length > 0 ? { type, from, targets: aims } : null;
  return isAimed(type, 'none') && aims.length === 0 ? { type, from } : null;
}

/** The power that an action uses. A repeated attack is an ordinary one, so it has none. */
export const powerOf = ({ type }: Action): Power | null => (type === 'move' || type === 'stop' ? null : type);

/** The squares that an action is aimed at. */
export const aimsOf = (action: Action): readonly Square[] =>
  'to' in action ? [action.to] : 'targets' in action ? [...action.targets].sort(byFileThenRow) : [];

/** Its start, then its aims. */
export const squaresOf = (action: Action | null | undefined): Square[] =>
  !action || action.type === 'stop' ? [] : [action.from, ...aimsOf(action)];

export function makeAction(action: Action): string {
  if (action.type === 'stop') return 'stop';
  const squares = squaresOf(action).map(makeSquare);
  return action.type === 'move' ? squares.join('-') : [action.type, ...squares].join(' ');
}

export function parseAction(text: string): Action | null {
  const lower = text.trim().toLowerCase();
  const ends = lower.split('-');
  const [word, ...rest] = ends.length === 2 ? ['-', ...ends] : lower.split(/\s+/);
  const squares = rest.map(parseSquare);
  if (!squares.every((square) => square !== null)) return null;
  const [from, ...aims] = squares;
  if (squares.length === 0) return word === 'stop' ? { type: 'stop' } : null;
  if (word === '-') return aims.length === 1 ? { type: 'move', from, to: aims[0] } : null;
  const power = POWERS.find((name) => name === word);
  return power ? powerAction(power, from, aims.sort(byFileThenRow)) : null;
}
