import type { Action } from './action.ts';
import { coreOfView } from './core/convert.ts';
import { moveOf, targetsOfMove } from './core/packing.ts';
import { POWER_RULES, powersInHunt, powersWithRing, type PowerWith } from './core/powers/index.ts';
import type { PowerTraits } from './core/powers/rule.ts';
import type { BattleManner } from './event.ts';
import { isHobbit, ROSTER, type Character, type Power } from './roster.ts';
import type { Square } from './square.ts';
import type { View } from './view.ts';

export type { PowerTraits, PowerWith };

/** How a power is aimed and what it does. Ask this, never which power it is. */
export const traitsOf = (power: Power): PowerTraits => POWER_RULES[power];

/** The power behind a turn that goes on after a won attack (`View.repeat`). */
export const FOLLOW_UP_POWER: PowerWith<{ aim: 'follow-up' }> = 'repeat';

/** Whether a battle is fought one against one from afar. */
export const isShot = (manner: BattleManner): boolean =>
  manner !== 'attack' && traitsOf(manner).combat === 'shot';

/** The squares that a power covers from `from` on an empty board. */
export const reachOf = (power: Power, from: Square): readonly Square[] => POWER_RULES[power].reach[from];

/** The squares that an action would act on: its aims, or those that its place decides. */
export function targetsOf(view: View, action: Action): Square[] {
  const move = moveOf(action);
  return move === null || action.type === 'stop' ? [] : targetsOfMove(coreOfView(view), move);
}

/** The squares that a Rampage of the tile on `from` would strike. */
export const struckByRampage = (view: View, from: Square): Square[] =>
  targetsOf(view, { type: 'rampage', from });

export { powersInHunt };

/** The powers that a character has in this game, the Ringbearer's included. `square` tells the Ringwraiths apart. */
export function powersOf(
  view: Pick<View, 'mode' | 'ring' | 'hiddenCarrier'>,
  character: Character,
  square?: Square,
): readonly Power[] {
  if (view.mode === 'classic') return [];
  const bears =
    character === view.ring?.bearer &&
    (square === undefined || isHobbit(character) || square === (view.ring.at ?? view.hiddenCarrier));
  if (bears) return powersWithRing(character);
  // Only the Hunt's Ring has a place.
  return view.ring?.at === undefined ? ROSTER[character].powers : powersInHunt(character);
}
