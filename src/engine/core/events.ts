import type { Result } from '../result.ts';
import type { Character, Power, Side } from '../roster.ts';
import type { Square } from '../square.ts';
import type { TileId } from '../view.ts';

/** A tile whose face everyone has seen, and where it stands at that moment. */
export interface Figure {
  readonly id: TileId;
  readonly side: Side;
  readonly square: Square;
  readonly character: Character;
}

export type Fallen = 'attacker' | 'defender' | 'both' | 'neither';
/** The rule that decided a battle. `spared`: a safe Longbow met an equal or higher rank. */
export type BattleRule = 'rank' | 'equal' | 'spy' | 'stronghold' | 'sapper' | 'flag' | 'immune' | 'spared';

/** Given the manners of battle, and the powers that move their user. */
export type EventWith<Fighting, Moving> =
  | { readonly type: 'power'; readonly power: Power; readonly user: Figure; readonly aims: readonly Square[] }
  | { readonly type: 'reveal'; readonly tile: Figure }
  | {
      readonly type: 'battle';
      readonly manner: Fighting;
      readonly attacker: Figure;
      readonly defender: Figure;
      /** Who lost, before the mithril coat has its say; `remove` events tell who really leaves. */
      readonly fallen: Fallen;
      readonly rule: BattleRule;
    }
  | { readonly type: 'mithril'; readonly tile: Figure }
  | { readonly type: 'remove'; readonly tile: Figure }
  | {
      readonly type: 'move';
      /** `advance`: a winning attacker takes the defender's square. */
      readonly manner: 'step' | 'slide' | 'advance' | Moving;
      readonly id: TileId;
      readonly side: Side;
      readonly from: Square;
      readonly to: Square;
    }
  | { readonly type: 'ring-passed'; readonly from: Square; readonly to: Figure }
  | { readonly type: 'ring-lost'; readonly square: Square }
  | { readonly type: 'ring-fell'; readonly square: Square }
  | { readonly type: 'ring-picked'; readonly tile: Figure }
  | { readonly type: 'ring-felt'; readonly nazgul: Figure; readonly bearer: Figure }
  | { readonly type: 'end'; readonly result: Result };

/** The core lies below the powers' modules, so it cannot tell which of them fight or move. */
export type CoreEvent = EventWith<'attack' | Power, Power>;
