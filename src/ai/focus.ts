import {
  cellId,
  cellKind,
  moveAim,
  moveFrom,
  moveType,
  NONE,
  PLAIN,
  UNKNOWN,
  type Move,
  type Team,
} from '../engine/core/index.ts';
import { GATES, isGate, type Square, type TileId } from '../engine/index.ts';
import { GONE, type SearchNode } from './search-node.ts';
import type { Matchups } from './matchups.ts';
import type { Assessment, Piece } from './assessment.ts';
import { TURNS_TO_HIT } from './powers.ts';
import type { Shortlist } from './shortlist.ts';
import { TAKERS, TO_GATES, WALK } from './tables.ts';

/** A smaller gain is no reason to look at a move. */
const WORTHWHILE = 2;
const HORIZON = 6;

/** Picks the quiet moves that bear on a fight: closing in, getting away, covering and making room. */
export class Focus {
  private readonly matchups: Matchups;
  /** By tile: the enemies near it that it would gain by attacking. */
  private readonly prey: TileId[][] = Array.from({ length: 100 }, () => []);
  /** At `hunter * 100 + prey`: turns apart at the root. Prey are sorted by it, so far ones are skipped at once. */
  private readonly start = new Uint8Array(100 * 100);
  /** By hunter: that of its first prey. Hunters are sorted by it. */
  private readonly nearest = new Uint8Array(100);
  private readonly range: Uint8Array[] = Array<Uint8Array>(100).fill(WALK);
  private readonly hunters: [TileId[], TileId[]] = [[], []];
  /** By square, for the position last surveyed: what its tile stands to lose. */
  private readonly danger = new Float32Array(100);
  private readonly endangered = new Uint8Array(100);
  private endangeredCount = 0;
  /** The squares of tiles that can be attacked at once. */
  private readonly pressed = new Uint8Array(40 * 40);
  private pressedCount = 0;
  /** By team: the tiles that can take up the Ring. */
  private readonly takers: [TileId[], TileId[]] = [[], []];
  private bearerIsNear = false;

  constructor(assessment: Assessment, matchups: Matchups) {
    this.matchups = matchups;
    const { ours, theirs, us, core } = assessment;
    const enlist = (team: Team, hunters: readonly Piece[], foes: readonly Piece[]): void => {
      for (const { id, square, kind } of hunters) {
        if (core.mode !== 'classic' && kind !== UNKNOWN) this.range[id] = TURNS_TO_HIT[kind];
        if (core.isHunt && TAKERS[team][kind]) this.takers[team].push(id);
        for (const foe of foes)
          if (
            matchups.gain[id * 100 + foe.id] > WORTHWHILE &&
            this.range[id][square * 100 + foe.square] <= HORIZON
          )
            this.prey[id].push(foe.id);
        for (const foe of foes) this.start[id * 100 + foe.id] = this.range[id][square * 100 + foe.square];
        this.prey[id].sort((a, b) => this.start[id * 100 + a] - this.start[id * 100 + b]);
        if (this.prey[id].length === 0) continue;
        this.hunters[team].push(id);
        this.nearest[id] = this.start[id * 100 + this.prey[id][0]];
      }
      this.hunters[team].sort((a, b) => this.nearest[a] - this.nearest[b]);
    };
    enlist(us, ours, theirs);
    enlist(1 - us, theirs, ours);
  }

  /** Finds which tiles of the side to act are in danger within the depth that is left. */
  survey({ core, at, spent, bearer }: SearchNode, depth: number, ply: number): void {
    const { danger, pressed, matchups } = this;
    const turns = depth >= 3 ? 2 : 1;
    for (let i = 0; i < this.endangeredCount; i++) danger[this.endangered[i]] = 0;
    this.endangeredCount = this.pressedCount = 0;
    const hunters = this.hunters[1 - core.turn];
    for (let h = 0; h < hunters.length && this.nearest[hunters[h]] <= turns + ply; h++) {
      const hunter = hunters[h];
      if (at[hunter] === GONE || spent[hunter]) continue;
      const range = this.range[hunter];
      const from = at[hunter] * 100;
      const preys = this.prey[hunter];
      for (let i = 0; i < preys.length && this.start[hunter * 100 + preys[i]] <= turns + ply; i++) {
        const prey = preys[i];
        const square = at[prey];
        if (square === GONE || range[from + square] > turns) continue;
        const gain = matchups.gain[hunter * 100 + prey];
        const now = range[from + square] === 1;
        // A small loss that is still a turn away can wait.
        if (!now && gain < 4 * WORTHWHILE) continue;
        if (danger[square] === 0) this.endangered[this.endangeredCount++] = square;
        danger[square] = Math.max(danger[square], now ? gain : gain / 4);
        if (now && gain > 2 * WORTHWHILE) pressed[this.pressedCount++] = square;
      }
    }
    const bearerAt = bearer === NONE ? GONE : at[bearer];
    const wears = core.carrier === NONE ? core.wears : 0;
    this.bearerIsNear =
      bearerAt !== GONE && TO_GATES[bearerAt] <= 1 + (depth >> 1) + 2 * Math.min(wears, depth);
  }

  isPressed(square: Square): boolean {
    for (let i = 0; i < this.pressedCount; i++) if (this.pressed[i] === square) return true;
    return false;
  }

  /** Adds every tile that may have a move with some urgency in the position last surveyed. */
  nominate(node: SearchNode, depth: number, ply: number, shortlist: Shortlist): void {
    const { core, at, spent } = node;
    if (this.bearerIsNear) for (const gate of GATES) shortlist.addComers(node, gate, 0);
    if (core.fallen !== NONE) for (const id of this.takers[core.turn]) shortlist.addTile(node, id);
    for (let i = 0; i < this.endangeredCount; i++) shortlist.addSquare(this.endangered[i]);
    for (let i = 0; i < this.pressedCount; i++) shortlist.addComers(node, this.pressed[i], 1);
    if (depth < 2) return;
    const turns = Math.min(3, depth >> 1);
    const hunters = this.hunters[core.turn];
    for (let h = 0; h < hunters.length; h++) {
      const id = hunters[h];
      if (at[id] === GONE || spent[id]) continue;
      if (shortlist.leaps[id] || id === node.bearer || this.mayCloseIn(at, id, turns, ply))
        shortlist.addSquare(at[id]);
    }
  }

  /** Whether one step could bring a tile within `turns` of a prey that is worth it. */
  private mayCloseIn(at: Uint8Array, id: TileId, turns: number, ply: number): boolean {
    const range = this.range[id];
    const preys = this.prey[id];
    for (let i = 0; i < preys.length && this.start[id * 100 + preys[i]] <= 1 + turns + ply; i++) {
      const square = at[preys[i]];
      if (square === GONE) continue;
      const after = range[at[id] * 100 + square] - 1;
      if (after <= turns && this.matchups.gain[id * 100 + preys[i]] > WORTHWHILE * after * after) return true;
    }
    return false;
  }

  dangerAt(square: Square): number {
    return this.danger[square];
  }

  /** How pressing a quiet move looks in the position last surveyed; 0 if it can be left out. */
  urgency({ core, at, spent }: SearchNode, move: Move, depth: number, ply: number): number {
    const from = moveFrom(move);
    const to = moveAim(move);
    const cell = core.cells[from];
    const id = cellId(cell);
    if (this.bearerIsNear) {
      if (core.bears(cell) && TO_GATES[to] < TO_GATES[from] - Number(moveType(move) !== PLAIN && !isGate(to)))
        return 100 - TO_GATES[to];
      const isBearersTurn = core.turn === Number(core.carrier !== NONE);
      if (isGate(isBearersTurn ? from : to)) return 20;
    }
    if (core.fallen !== NONE) {
      const steps = WALK[to * 100 + core.fallen];
      const nears = steps <= depth >> 1 && steps < WALK[from * 100 + core.fallen];
      if (steps === 0 || (nears && TAKERS[core.turn][cellKind(cell)])) return 60 - steps;
      if (from === core.fallen) return 10;
    }
    let urgency = this.danger[from];
    for (let i = 0; i < this.pressedCount; i++) {
      const square = this.pressed[i];
      if (WALK[to * 100 + square] === 1 || (depth > 2 && WALK[from * 100 + square] === 1)) urgency += 2;
    }
    if (depth < 2 || spent[id]) return urgency;
    const range = this.range[id];
    const turns = Math.min(3, depth >> 1);
    const preys = this.prey[id];
    const longest = WALK[from * 100 + to] + turns + ply;
    for (let i = 0; i < preys.length && this.start[id * 100 + preys[i]] <= longest; i++) {
      const prey = preys[i];
      const square = at[prey];
      if (square === GONE) continue;
      const after = range[to * 100 + square];
      if (after > turns || after >= range[from * 100 + square]) continue;
      const gain = this.matchups.gain[id * 100 + prey] / (after * after);
      if (gain > WORTHWHILE) urgency += gain / 2;
    }
    return urgency;
  }
}
