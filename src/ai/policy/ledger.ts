import { NONE, teamOf, type Team } from '../../engine/core/index.ts';
import {
  ADJACENT,
  FORBIDDEN,
  rankOf,
  STRONGHOLD_RANK,
  type GameEvent,
  type Square,
  type Step,
  type TileId,
} from '../../engine/index.ts';
import { advanceOf, FULL_ARMY, rankMoves, WALK } from '../tables.ts';
import { IDS, teamOfId } from './terms.ts';

/** On the board, where a square is neither empty nor held. */
const CLOSED = -2;
const TRAIL_LENGTH = 4;
/** In place of the lowest rank that a tile has fled from or spared. */
export const NOBODY = STRONGHOLD_RANK;

const byTile = (start = 0): Int32Array => new Int32Array(100).fill(start);

/** What everyone has seen of a game between two full armies, in ranks. */
export class Ledger {
  readonly board = byTile(NONE);
  /** By tile, as are those that follow. `NONE` once it is removed. */
  readonly at = byTile(NONE);
  /** Its rank, or `NONE` while it is hidden. */
  readonly shown = byTile(NONE);
  readonly walked = byTile();
  readonly firstMoved = byTile();
  readonly lastMoved = byTile();
  /** The ply since which it has had room to move. */
  readonly freedAt = byTile(NONE);
  readonly furthest = byTile();
  /** The squares that it last left, the latest first. */
  readonly trails: Square[][] = Array.from({ length: 100 }, () => []);
  /** The highest known rank that it stepped up to, came within two steps of, and covered a friend against. */
  readonly chased = byTile();
  readonly neared = byTile();
  readonly backed = byTile();
  /** The lowest known rank that it ran from, and stood beside without attacking. */
  readonly fled = byTile(NOBODY);
  readonly spared = byTile(NOBODY);
  /** How often it stepped up to a hidden enemy, and away from one. */
  readonly dared = byTile();
  readonly shied = byTile();
  /** How often it has slipped away from a pursuer since the last battle. */
  readonly slips = byTile();

  /** By team, and then by rank. */
  readonly standing = [[...FULL_ARMY], [...FULL_ARMY]];
  readonly hidden = [[...FULL_ARMY], [...FULL_ARMY]];
  /** By team: the tile that moved last, and how many turns running it has moved, gone to and fro, and threatened. */
  readonly mover = [NONE, NONE];
  readonly streak = [0, 0];
  readonly run = [0, 0];
  readonly chase = [0, 0];
  /** By team: the longest run to and fro that it may make. */
  readonly shuttle = [2, 2];
  ply = 0;

  /** The teams of which the latest step changed the counts, and the tiles of which it changed only the conduct. */
  readonly shaken = new Set<Team>();
  readonly stirred = new Set<TileId>();

  constructor() {
    for (const square of FORBIDDEN) this.board[square] = CLOSED;
    for (const id of IDS.flat()) this.board[id] = this.at[id] = id;
    for (const id of IDS.flat()) if (this.exitsAt(id) > 0) this.freedAt[id] = 0;
  }

  isFree(square: Square): boolean {
    return this.board[square] === NONE;
  }

  /** The tile on a square if it is of this team, or `NONE`. */
  tileOf(team: Team, square: Square): TileId {
    const id = this.board[square];
    return id >= 0 && teamOfId(id) === team ? id : NONE;
  }

  /** Free squares beside this one, up to 3. */
  exitsAt(square: Square): number {
    let exits = 0;
    for (const next of ADJACENT[square]) if (this.isFree(next)) exits++;
    return Math.min(3, exits);
  }

  isHidden(id: TileId): boolean {
    return this.shown[id] === NONE;
  }

  /** Whether it is known to be able to move. */
  roves(id: TileId): boolean {
    return this.walked[id] > 0 || (!this.isHidden(id) && rankMoves(this.shown[id]));
  }

  cameFrom(id: TileId): Square {
    return this.trails[id][0] ?? NONE;
  }

  runOf(id: TileId): number {
    return this.mover[teamOfId(id)] === id ? this.run[teamOfId(id)] : 0;
  }

  /** How often a team may still go back, up to 2. */
  returnsLeft(team: Team): number {
    return Math.max(0, Math.min(2, this.shuttle[team] - this.run[team]));
  }

  follow({ side, action, events }: Step): void {
    this.ply++;
    this.shaken.clear();
    this.stirred.clear();
    const isQuiet = !events.some(({ type }) => type === 'battle');
    const path = action.type === 'move' ? action : events.find((event) => event.type === 'move');
    if (path) this.noteMove(teamOf(side), path.from, path.to, isQuiet);
    if (!isQuiet) {
      this.chase.fill(0);
      this.slips.fill(0);
      this.shaken.add(0).add(1);
    }
    for (const event of events) this.apply(event);
  }

  private apply(event: GameEvent): void {
    if (event.type === 'move') {
      this.vacate(event.from);
      this.board[event.to] = event.id;
      this.at[event.id] = event.to;
    } else if (event.type === 'reveal' || event.type === 'remove') {
      const { id, square, character } = event.tile;
      const [team, rank] = [teamOfId(id), rankOf(character)];
      if (this.isHidden(id)) this.hidden[team][rank]--;
      this.shown[id] = rank;
      this.shaken.add(team);
      if (event.type === 'reveal') return;
      this.vacate(square);
      this.at[id] = NONE;
      this.standing[team][rank]--;
    }
  }

  private vacate(square: Square): void {
    this.board[square] = NONE;
    for (const next of ADJACENT[square]) {
      const id = this.board[next];
      if (id !== NONE && this.freedAt[id] === NONE) this.freedAt[id] = this.ply;
    }
  }

  private noteMove(team: Team, from: Square, to: Square, isQuiet: boolean): void {
    const id = this.board[from];
    if (isQuiet) this.readConduct(team, id, from, to);
    this.run[team] = !isQuiet ? 0 : this.cameFrom(id) === to ? this.runOf(id) + 1 : 1;
    this.streak[team] = this.mover[team] === id ? this.streak[team] + 1 : 1;
    this.mover[team] = id;
    if (this.walked[id]++ === 0) {
      this.firstMoved[id] = this.ply;
      this.shaken.add(team);
    }
    this.lastMoved[id] = this.ply;
    this.trails[id] = [from, ...this.trails[id].slice(0, TRAIL_LENGTH - 1)];
    this.furthest[id] = Math.max(this.furthest[id], advanceOf(team, to));
    this.stirred.add(id);
  }

  private readConduct(team: Team, id: TileId, from: Square, to: Square): void {
    let threatens = false;
    for (const foe of IDS[1 - team]) {
      const square = this.at[foe];
      if (square === NONE || !this.roves(foe)) continue;
      const [before, after, rank] = [WALK[from * 100 + square], WALK[to * 100 + square], this.shown[foe]];
      if (after === 1) threatens = true;
      if (before <= 2 && after > before && this.mover[1 - team] === foe) this.slips[id]++;
      if (rank === NONE) {
        if (after === 1) this.dared[id]++;
        if (before === 1) this.shied[id]++;
        continue;
      }
      if (after === 1) this.chased[id] = Math.max(this.chased[id], rank);
      if (after === 2 && before === 3) this.neared[id] = Math.max(this.neared[id], rank);
      if (before === 1) this.fled[id] = Math.min(this.fled[id], rank);
      for (const next of ADJACENT[square]) {
        const friend = this.tileOf(team, next);
        if (friend === NONE || friend === id) continue;
        if (WALK[next * 100 + to] === 1) this.backed[id] = Math.max(this.backed[id], rank);
        if (rank >= this.spared[friend]) continue;
        this.spared[friend] = rank;
        this.stirred.add(friend);
      }
    }
    this.chase[team] = threatens ? this.chase[team] + 1 : 0;
  }
}
