import { powerAction, type Action } from '../action.ts';
import { NEIGHBOURS, type Square } from '../square.ts';
import type { Core } from './core.ts';
import { maskedNeighbours, MOVE_TYPES, moveAim, moveFrom, moveType, packMove, type Move } from './move.ts';
import { RULE_OF_TYPE } from './powers/index.ts';

export function actionOf(move: Move): Action {
  const type = MOVE_TYPES[moveType(move)];
  const [from, aim] = [moveFrom(move), moveAim(move)];
  if (type === 'stop') return { type };
  if (type === 'move') return { type, from, to: aim };
  const how = RULE_OF_TYPE[moveType(move)]?.aim;
  const aims = how === 'square' ? [aim] : how === 'squares' ? maskedNeighbours(from, aim) : [];
  const action = powerAction(type, from, aims);
  if (!action) throw new Error(`${move} is no move.`);
  return action;
}

/** `null` when no position could allow it: one of several targets is doubled, or is no neighbour. */
export function moveOf(action: Action): Move | null {
  const type = MOVE_TYPES.indexOf(action.type);
  if (action.type === 'stop') return packMove(type, 0, 0);
  if (!('targets' in action)) return packMove(type, action.from, 'to' in action ? action.to : 0);
  let mask = 0;
  for (const target of action.targets) {
    const index = NEIGHBOURS[action.from].indexOf(target);
    if (index < 0 || mask & (1 << index)) return null;
    mask |= 1 << index;
  }
  return packMove(type, action.from, mask);
}

/** The squares that a move other than `stop` acts on. */
export function targetsOfMove(core: Core, move: Move): Square[] {
  const rule = RULE_OF_TYPE[moveType(move)];
  return !rule || rule.aim === 'square' ? [moveAim(move)] : rule.targets(core, moveFrom(move), moveAim(move));
}
