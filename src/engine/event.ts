import type { Action } from './action.ts';
import type { EventWith } from './core/events.ts';
import type { PowerWith } from './core/powers/index.ts';
import type { Side } from './roster.ts';

export type { BattleRule, Fallen, Figure } from './core/events.ts';

export type BattleManner = 'attack' | PowerWith<{ combat: 'shot' | 'strike' }>;

/**
 * Events are public: everyone is sent the same ones. One action gives, in this order and as they apply:
 * `power`, `reveal` for each tile that turns, `battle` for each defender, `mithril`, `remove`, `move`,
 * `ring-passed` (after Sam's `reveal`), `ring-lost` or `ring-fell`, then `ring-picked` or `ring-felt`, each
 * after its own `reveal`s, and `end`. The last three kinds of Ring event come only in the Hunt.
 */
export type GameEvent = EventWith<BattleManner, PowerWith<{ moves: true }>>;

/** One action and what everyone saw of it. A list of steps is the public history. */
export interface Step {
  readonly side: Side;
  readonly action: Action;
  readonly events: readonly GameEvent[];
}
