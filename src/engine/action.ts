import { byFileThenRow, makeSquare, parseSquare, type Square } from './square.ts';

const AIMED = ['fly', 'detect', 'bow', 'steed', 'ring'] as const;
const UNAIMED = ['rampage', 'climb'] as const;

export type Action =
  | { readonly type: 'move' | (typeof AIMED)[number]; readonly from: Square; readonly to: Square }
  | { readonly type: 'axe'; readonly from: Square; readonly targets: readonly Square[] }
  | { readonly type: (typeof UNAIMED)[number]; readonly from: Square }
  | { readonly type: 'stop' };

export type ActionType = Action['type'];

/** The squares that an action is aimed at. */
export const aimsOf = (action: Action): readonly Square[] =>
  'to' in action ? [action.to] : action.type === 'axe' ? [...action.targets].sort(byFileThenRow) : [];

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
  if (word === 'axe')
    return aims.length > 0 ? { type: 'axe', from, targets: aims.sort(byFileThenRow) } : null;
  const unaimed = UNAIMED.find((type) => type === word);
  if (unaimed) return aims.length === 0 ? { type: unaimed, from } : null;
  const aimed = word === '-' ? 'move' : AIMED.find((type) => type === word);
  return aimed && aims.length === 1 ? { type: aimed, from, to: aims[0] } : null;
}
