// What is known of a hidden tile. Each clue has a learned factor for each rank.
import type { Team } from '../../engine/core/index.ts';
import { ADJACENT, fileOf, STRONGHOLD_RANK, TOP_RANK, type TileId } from '../../engine/index.ts';
import { Layout } from '../network.ts';
import { advanceOf } from '../tables.ts';
import { bands } from './bag.ts';
import { rowsIn } from './circuit.ts';
import { NOBODY, type Ledger } from './ledger.ts';
import { axisOf, IDS, placeOf, teamOfId } from './terms.ts';

export const CLUE_ROWS = new Layout();
export const CLUE = rowsIn(CLUE_ROWS, {
  place: 2 * 20,
  walked: 7,
  firstMoved: 5,
  chased: 11,
  neared: 11,
  backed: 11,
  dared: 4,
  shied: 4,
  furthest: 10,
  fled: 12,
  spared: 2 * 12,
  idle: 6,
  wall: 2 * 3 * 4,
  keep: 5,
  besideKeep: 3 * 5,
  besideRank: 2 * 12,
  wingOfLeader: 2 * 2,
});

const walkedBand = bands(2, 3, 5, 9, 17, 33);
const plyBand = bands(48, 128, 256, 480);
const idleBand = bands(0, 16, 56, 120, 248);
const keepsBand = bands(2, 3, 4, 6);

/** A keep is a tile of the back row that may be a Flag with its wall whole. Each comes with its Strongholds seen. */
export type Keeps = ReadonlyMap<TileId, number>;

export function keepsOf(ledger: Ledger, team: Team): Keeps {
  const keeps = new Map<TileId, number>();
  for (const id of IDS[team]) {
    if (advanceOf(team, id) > 0 || !ledger.isHidden(id) || ledger.roves(id)) continue;
    const wall = ADJACENT[id];
    const unseen = wall.filter((next) => ledger.isHidden(next)).length;
    if (!wall.some((next) => ledger.roves(next)) && unseen <= ledger.hidden[team][STRONGHOLD_RANK])
      keeps.set(id, wall.length - unseen);
  }
  return keeps;
}

function conductOf(ledger: Ledger, id: TileId): number[] {
  return [
    CLUE.walked + walkedBand(ledger.walked[id]),
    CLUE.firstMoved + plyBand(ledger.firstMoved[id]),
    CLUE.chased + ledger.chased[id],
    CLUE.neared + ledger.neared[id],
    CLUE.backed + ledger.backed[id],
    CLUE.fled + ledger.fled[id],
    CLUE.dared + Math.min(3, ledger.dared[id]),
    CLUE.shied + Math.min(3, ledger.shied[id]),
    CLUE.furthest + ledger.furthest[id],
  ];
}

function stillnessOf(ledger: Ledger, id: TileId, around: readonly TileId[], keeps: Keeps): number[] {
  const gaps = around.filter((next) => ledger.roves(next)).length;
  const bricks = around.filter((next) => ledger.shown[next] === STRONGHOLD_RANK).length;
  const isBack = advanceOf(teamOfId(id), id) === 0;
  const clues = [
    CLUE.idle + (ledger.freedAt[id] < 0 ? 0 : idleBand(ledger.ply - ledger.freedAt[id])),
    CLUE.wall + 12 * Number(isBack) + 4 * Math.min(2, gaps) + Math.min(3, bricks),
  ];
  if (keeps.has(id)) clues.push(CLUE.keep + keepsBand(keeps.size));
  const seen = Math.max(...around.map((next) => keeps.get(next) ?? -1));
  if (seen >= 0) clues.push(CLUE.besideKeep + 5 * Math.min(2, seen) + keepsBand(keeps.size));
  return clues;
}

/** By tile: those that were set up beside it. */
const AROUND = ADJACENT.map((squares, id) => squares.filter((next) => IDS[teamOfId(id)].includes(next)));

export function cluesOf(ledger: Ledger, id: TileId, keeps: Keeps): number[] {
  const [team, moved] = [teamOfId(id), Number(ledger.walked[id] > 0)];
  const clues = moved ? conductOf(ledger, id) : stillnessOf(ledger, id, AROUND[id], keeps);
  clues.push(CLUE.place + 20 * moved + placeOf(team, id));
  if (ledger.spared[id] !== NOBODY) clues.push(CLUE.spared + 12 * moved + ledger.spared[id]);
  for (const next of AROUND[id])
    if (!ledger.isHidden(next)) clues.push(CLUE.besideRank + 12 * axisOf(id, next) + ledger.shown[next]);
  for (const leader of IDS[team]) {
    const grade = ledger.shown[leader] - (TOP_RANK - 1);
    if (grade === 0 || grade === 1)
      clues.push(CLUE.wingOfLeader + 2 * grade + Number(fileOf(leader) < 5 === fileOf(id) < 5));
  }
  return clues;
}
