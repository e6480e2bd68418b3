import { kindFor, NONE, teamOf, type Kind } from '../engine/core/index.ts';
import {
  ADJACENT,
  ARMY_SIZE,
  armyIndex,
  armyOf,
  CHARACTERS,
  countOf,
  isGate,
  isKnown,
  STRONGHOLD_RANK,
  type Side,
  type TileId,
  type View,
  type ViewTile,
} from '../engine/index.ts';
import type { Memory } from './memory.ts';
import { FLAG, KINDS, MOBILE, RANK, STRONGHOLD } from './tables.ts';
import type { Weights } from './weights.ts';

/** What the public record says of one side's hidden tiles. */
export interface Beliefs {
  /** The kinds that are still hidden somewhere. */
  readonly kinds: readonly Kind[];
  /** At `id * KINDS + kind`. Each hidden tile's odds sum to 1, and each kind's to the number hidden. */
  readonly odds: Float32Array;
  /** By kind: how many stand on the board, hidden or not. */
  readonly standing: Uint8Array;
  /** By kind: how many are hidden. */
  readonly left: Uint8Array;
  readonly hidden: number;
}

/** By rank, the percentage set up in each row from the front: people's habits, smoothed. */
export const ROW_SHARES: readonly (readonly number[])[] = [
  [1, 2, 7, 90],
  [12, 38, 40, 10],
  [33, 28, 21, 18],
  [10, 16, 30, 44],
  [15, 20, 30, 35],
  [28, 25, 27, 20],
  [42, 24, 22, 12],
  [27, 35, 27, 11],
  [32, 40, 22, 6],
  [33, 49, 15, 3],
  [34, 45, 18, 3],
  [11, 17, 32, 40],
];
export const FLAG_COLUMNS = [1.3, 0.6, 0.9, 1.3, 0.9, 0.9, 1.3, 0.9, 0.6, 1.3];
const WALLED_SHARE = 0.65;
/** In place of 0, so that a position that breaks the usual rules still gets odds. */
const NEVER = 1e-9;
const BALANCING_ROUNDS = 8;

function prior(view: View, tile: ViewTile, kind: Kind): number {
  const place = armyIndex(tile.side, tile.id);
  const onGate = view.mode === 'ring' && tile.side === 'evil' && isGate(tile.id);
  if (!MOBILE[kind] && (tile.moved || onGate)) return NEVER;
  if (place === null) return 1;
  const share = ROW_SHARES[RANK[kind]][Math.floor(place / 10)] / 25;
  if (onGate) return RANK[kind] >= 4 ? share * 3 : share * 0.5;
  if (kind === FLAG) return share * FLAG_COLUMNS[place % 10];
  return kind === STRONGHOLD && place < 10 && (place % 10) % 4 < 2 ? share * 0.6 : share;
}

/** Scales rows and columns in turn until the odds fit both the tiles and the counts. */
export function balance(
  odds: Float32Array,
  ids: readonly TileId[],
  kinds: readonly Kind[],
  left: Uint8Array,
): void {
  for (let round = 0; round < BALANCING_ROUNDS; round++) {
    for (const kind of kinds) {
      let sum = 0;
      for (const id of ids) sum += odds[id * KINDS + kind];
      const scale = left[kind] / sum;
      for (const id of ids) odds[id * KINDS + kind] *= scale;
    }
    for (const id of ids) {
      let sum = 0;
      for (const kind of kinds) sum += odds[id * KINDS + kind];
      for (const kind of kinds) odds[id * KINDS + kind] /= sum;
    }
  }
}

/**
 * Most Flags are walled in, so a place whose wall could still be whole is likelier, and so is its wall.
 * `perForty` is how many of forty such tiles would be Strongholds.
 */
function favourWalls(
  odds: Float32Array,
  tiles: readonly ViewTile[],
  side: Side,
  memory: Memory,
  perForty: number,
): void {
  const chanceOfWall = (id: TileId): number =>
    memory.rank[id] === NONE ? odds[id * KINDS + STRONGHOLD] : Number(memory.rank[id] === STRONGHOLD_RANK);
  const places = tiles
    .filter((tile) => !tile.moved)
    .map(({ id }) => {
      let walled = WALLED_SHARE;
      let partly = 1 - WALLED_SHARE;
      for (const next of ADJACENT[id]) {
        const place = armyIndex(side, next);
        const usual =
          place === null ? 1 : (ROW_SHARES[STRONGHOLD_RANK][Math.floor(place / 10)] * perForty) / 1000;
        walled *= chanceOfWall(next) / usual;
        partly *= 0.75 + (0.25 * chanceOfWall(next)) / usual;
      }
      return {
        id,
        walled: walled * odds[id * KINDS + FLAG],
        all: (walled + partly) * odds[id * KINDS + FLAG],
      };
    });
  const total = places.reduce((sum, place) => sum + place.all, 0);
  if (total < NEVER) return;
  for (const { id, walled, all } of places) {
    odds[id * KINDS + FLAG] = all / total + NEVER;
    const share = Math.min(0.9, walled / total);
    for (const next of ADJACENT[id])
      if (odds[next * KINDS + STRONGHOLD] > 1e-4) odds[next * KINDS + STRONGHOLD] += share / (1 - share);
  }
}

/**
 * Uses only what both players know, so it also tells what the enemy can believe of our own tiles. The one
 * addition is what our own Nazgûl or bearer have learnt of the enemy's.
 */
export function believe(view: View, side: Side, memory: Memory, weights: Weights): Beliefs {
  const { roster } = view.rules;
  const standing = Uint8Array.from(CHARACTERS, (c) => countOf(side, c, roster));
  for (const gone of view.removed) if (gone.side === side) standing[kindFor(gone.character)]--;
  const left = standing.slice();
  const tiles: ViewTile[] = [];
  for (const tile of view.tiles) {
    if (tile.side !== side) continue;
    if (tile.revealed && isKnown(tile)) left[kindFor(tile.character)]--;
    else tiles.push(tile);
  }
  const kinds = [...left.keys()].filter((kind) => left[kind] > 0);
  const stillOnesAreFixed = tiles.filter((tile) => !tile.moved).length <= left[FLAG] + left[STRONGHOLD];

  const trust = weights.trust * memory.candour(teamOf(side));
  const isRuledOut = memory.clues?.rulesOut(view);
  const odds = new Float32Array(100 * KINDS);
  for (const tile of tiles) {
    const freedAt = memory.freedAt[tile.id];
    const idleSteps = tile.moved || freedAt === NONE ? 0 : memory.steps - freedAt;
    const restless = !tile.moved && stillOnesAreFixed ? NEVER : 1 / (1 + (weights.idle * idleSteps) / 100);
    for (const kind of kinds) {
      const evidence = memory.evidenceFor(tile.id, RANK[kind]);
      const behaviour = evidence === 0 ? 1 : Math.exp(trust * evidence);
      odds[tile.id * KINDS + kind] = isRuledOut?.(tile, kind)
        ? NEVER
        : prior(view, tile, kind) * behaviour * (MOBILE[kind] ? restless : 1);
    }
  }
  const ids = tiles.map((tile) => tile.id);
  balance(odds, ids, kinds, left);
  const perForty = (countOf(side, 'stronghold', roster) * ARMY_SIZE) / armyOf(side, roster).length;
  if (left[FLAG] > 0 && perForty > 0) {
    favourWalls(odds, tiles, side, memory, perForty);
    balance(odds, ids, kinds, left);
  }
  return { kinds, odds, standing, left, hidden: tiles.length };
}
