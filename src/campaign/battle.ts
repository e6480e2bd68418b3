import type { Level } from '../ai/levels.ts';
import {
  DEFAULT_RULES,
  isCharacter,
  parseSquare,
  rulesIn,
  seededRandom,
  shuffled,
  type Character,
  type Mode,
  type PositionJson,
  type Roster,
  type Rules,
  type Side,
  type Square,
} from '../engine/index.ts';
import type { Language } from '../text/catalog.ts';
import type { Feat } from './feats.ts';

/** Tiles that are dealt at random onto some of these squares. Both are lists with spaces, in `referee`'s notation. */
export interface Deal {
  readonly tiles: string;
  readonly squares: string;
}

export interface BattleWords {
  readonly name: string;
  readonly story: string;
  /** What wins it. */
  readonly goal: string;
  /** The idea to find. It is told to a player who has lost. */
  readonly idea: string;
  readonly feats: readonly [string, string];
}

/** One battle of the War of the Ring. The player acts first. */
export interface Battle {
  /** The tile that stands for it on the map, and where. */
  readonly marker: { readonly character: Character; readonly square: string };
  readonly side: Side;
  /** The computer's. */
  readonly level: Level;
  readonly mode: Mode;
  /** In Ring mode. The Hunt, unless it says otherwise. */
  readonly stakes?: Rules['stakes'];
  readonly ring?: PositionJson['ring'];
  /** The player's tiles, by square. */
  readonly own: Readonly<Record<string, string>>;
  readonly enemy: readonly Deal[];
  readonly feats: readonly [Feat, Feat];
  readonly words: Readonly<Record<Language, BattleWords>>;
}

/** A battle in which nothing falls for this long is a draw. */
const QUIET_TURNS = 80;
/** Apart from the streams that a game on this device takes from the same seed. */
const LAYOUT_STREAM = 4;

function countTiles(tiles: readonly string[]): Roster[Side] {
  const counts: Partial<Record<Character, number>> = {};
  for (const name of tiles.map((tile) => tile.replace(/[*~]$/, '')))
    if (isCharacter(name)) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

const bySide = <Value>({ side }: Battle, own: Value, enemy: Value): Record<Side, Value> =>
  side === 'good' ? { good: own, evil: enemy } : { good: enemy, evil: own };

export function markerSquare({ marker }: Battle): Square {
  const square = parseSquare(marker.square);
  if (square === null) throw new Error(`A battle is marked on "${marker.square}", which is no square.`);
  return square;
}

export function rulesOfBattle(battle: Battle): Rules {
  const enemy = battle.enemy.flatMap(({ tiles }) => tiles.split(' '));
  const roster = bySide(battle, countTiles(Object.values(battle.own)), countTiles(enemy));
  return rulesIn(battle.mode, {
    ...DEFAULT_RULES,
    stakes: battle.stakes ?? 'hunt',
    quiet: QUIET_TURNS,
    roster,
  });
}

/** The start of one try. */
export function layoutOf(battle: Battle, seed: number): PositionJson {
  const random = seededRandom(seed, LAYOUT_STREAM);
  const enemy: Record<string, string> = {};
  for (const { tiles, squares } of battle.enemy) {
    const free = shuffled(squares.split(' '), random).filter((square) => !(square in enemy));
    tiles.split(' ').forEach((tile, index) => (enemy[free[index]] = tile));
  }
  const { mode, side, ring, own } = battle;
  return { mode, turn: side, ...(ring && { ring }), ...bySide(battle, own, enemy) };
}
