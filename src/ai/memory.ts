import { NONE, teamOf, type Team } from '../engine/core/index.ts';
import {
  ADJACENT,
  armyOf,
  isHunt,
  isKnown,
  rankOf,
  RIDER_RANK,
  SAPPER_RANK,
  SIDES,
  SPY_RANK,
  TOP_RANK,
  WITHIN_REACH,
  type GameEvent,
  type Square,
  type Step,
  type TileId,
  type View,
} from '../engine/index.ts';
import { Conduct } from './conduct.ts';
import { Reputation } from './reputation.ts';
import { RingClues } from './ring-clues.ts';
import { beats, countByRank, rankMoves, RANKS, WALK } from './tables.ts';

const TRAIL_LENGTH = 24;
/** How far behaviour might be trusted, from a player who bluffs at every turn to one who never does. */
const CANDOURS = [0.2, 0.7, 1.3, 2];
const [DECLINED, FLED, NEARED, CONFRONTED, SHIELDED, TURNED, BACKED] = [1, 2, 4, 8, 16, 32, 64];

/** What a spectator would remember of a game. It holds nothing secret, so it serves for both armies. */
export class Memory {
  /** By tile: its rank once revealed, even after it is removed. */
  readonly rank = new Int8Array(100).fill(NONE);
  /** By tile: the step since which it has had room to move. */
  readonly freedAt = new Int32Array(100).fill(NONE);
  /** At `hunter * 100 + prey`: how often the prey has lately slipped away. */
  readonly escapes = new Float32Array(100 * 100);
  /** For each team, the squares lately left, as `id * 100 + square`. */
  readonly trails: [number[], number[]] = [[], []];
  /** Only in the Hunt. */
  readonly clues: RingClues | null;
  readonly conduct: Conduct;
  readonly reputation: Reputation;
  readonly history: Step[] = [];

  private readonly evidence = new Float32Array(100 * RANKS);
  private readonly board = new Int8Array(100).fill(NONE);
  private readonly team = new Uint8Array(100);
  private readonly walked = new Uint16Array(100);
  /** Each kind of behaviour towards one enemy counts once, or a long bluff would convince us. */
  private readonly noted = new Uint8Array(100 * 100);
  /** For each team, how well each of `CANDOURS` has foretold the tiles revealed so far. */
  private readonly candours = [CANDOURS.map(() => 1), CANDOURS.map(() => 1)];
  /** For each team, by rank: how many it started with. */
  private readonly armies: readonly (readonly number[])[];
  private lastMover: TileId = NONE;

  /** A tile's id is its starting square, so the start follows from the view and the tiles since removed. */
  constructor(view: View, history: readonly Step[]) {
    this.clues = isHunt(view) ? new RingClues() : null;
    this.conduct = new Conduct({ board: this.board, team: this.team, rank: this.rank });
    this.reputation = new Reputation(this.conduct);
    this.armies = SIDES.map((side) => countByRank(armyOf(side, view.rules.roster)));
    for (const tile of view.tiles) {
      this.enlist(tile.id, teamOf(tile.side));
      if (tile.revealed && isKnown(tile)) this.rank[tile.id] = rankOf(tile.character);
    }
    const events = history.flatMap((step) => step.events);
    for (const event of events)
      if (event.type === 'remove') {
        this.enlist(event.tile.id, teamOf(event.tile.side));
        this.rank[event.tile.id] = rankOf(event.tile.character);
      }
    for (const event of events) if (event.type === 'reveal') this.rank[event.tile.id] = NONE;
    for (let square = 0; square < 100; square++) if (this.board[square] === NONE) this.vacate(square);
    for (const step of history) this.observe(step);
  }

  observe(step: Step): void {
    const { side, action, events } = step;
    const actor = 'from' in action ? this.board[action.from] : NONE;
    const [first] = events;
    if (first?.type === 'move') {
      this.readStep(teamOf(side), first.id, first.from, first.to);
      this.conduct.observe(first.id, first.from, first.to, this.steps);
    }
    for (const event of events) this.follow(event);
    this.clues?.observe(step, actor, this.board, (id) => this.rank[id] === NONE);
    this.history.push(step);
  }

  get steps(): number {
    return this.history.length;
  }

  /** How far this team's behaviour has proved to give its tiles away. It starts near 1. */
  candour(team: Team): number {
    const odds = this.candours[team];
    return (
      odds.reduce((sum, chance, i) => sum + chance * CANDOURS[i], 0) /
      odds.reduce((sum, chance) => sum + chance)
    );
  }

  private judgeCandour(id: TileId): void {
    const odds = this.candours[this.team[id]];
    const army = this.armies[this.team[id]];
    const size = army.reduce((sum, count) => sum + count);
    CANDOURS.forEach((candour, i) => {
      const likelihood = (rank: number): number => Math.exp(candour * this.evidenceFor(id, rank));
      const usual = army.reduce((sum, count, rank) => sum + count * likelihood(rank), 0) / size;
      odds[i] *= likelihood(this.rank[id]) / usual;
    });
  }

  /** The log-likelihood of a tile's behaviour, were it of this rank. It is never quite conclusive. */
  evidenceFor(id: TileId, rank: number): number {
    return Math.max(-3, Math.min(3, this.evidence[id * RANKS + rank]));
  }

  private enlist(id: TileId, team: Team): void {
    this.board[id] = id;
    this.team[id] = team;
  }

  private vacate(square: Square): void {
    this.board[square] = NONE;
    for (const next of ADJACENT[square]) {
      const id = this.board[next];
      if (id !== NONE && this.freedAt[id] === NONE) this.freedAt[id] = this.steps;
    }
  }

  private follow(event: GameEvent): void {
    if (event.type === 'reveal') {
      this.rank[event.tile.id] = rankOf(event.tile.character);
      this.judgeCandour(event.tile.id);
      this.reputation.judge(teamOf(event.tile.side), event.tile.id, this.rank[event.tile.id]);
    } else if (event.type === 'remove') {
      this.vacate(event.tile.square);
      for (const trail of this.trails) trail.splice(0, trail.length >> 1);
      for (let at = 0; at < this.escapes.length; at++) this.escapes[at] *= 0.75;
    } else if (event.type === 'move') {
      const { id, from, to } = event;
      if (
        WITHIN_REACH[from].some((square) => this.board[square] === this.lastMover) &&
        this.lastMover !== NONE
      )
        this.escapes[this.lastMover * 100 + id]++;
      this.lastMover = id;
      this.board[to] = id;
      this.vacate(from);
      const trail = this.trails[this.team[id]];
      if (trail.push(id * 100 + from) > TRAIL_LENGTH) trail.shift();
    }
  }

  /** The tile on a square, if it is of this team and known. */
  private knownTile(square: Square, team: Team): TileId {
    const id = this.board[square];
    return id !== NONE && this.team[id] === team && this.rank[id] !== NONE ? id : NONE;
  }

  /** Shifts the odds that `id` would beat `foe`. An equal rank gets a part of the shift. */
  private note(sign: number, id: TileId, foe: TileId, shift: number): void {
    if (this.noted[id * 100 + foe] & sign) return;
    this.noted[id * 100 + foe] |= sign;
    const foeRank = this.rank[foe];
    for (let rank = SPY_RANK; rank <= TOP_RANK; rank++) {
      // Little but the Spy has any reason to go near a rank 10.
      const share = beats(rank, foeRank) ? (foeRank === TOP_RANK ? 1.8 : 1) : rank === foeRank ? 0.6 : 0;
      this.evidence[id * RANKS + rank] += shift * share;
    }
  }

  /** Reads a plain step, before it is made: what it went for, ran from, covered and passed up. */
  private readStep(team: Team, mover: TileId, from: Square, to: Square): void {
    for (let square = 0; square < 100; square++) {
      const foe = this.knownTile(square, 1 - team);
      if (foe === NONE) continue;
      for (const next of rankMoves(this.rank[foe]) ? ADJACENT[square] : []) {
        const id = this.board[next];
        if (id === NONE || this.team[id] !== team) continue;
        if (this.rank[id] === NONE)
          this.note(id === mover ? FLED : DECLINED, id, foe, id === mover ? -1.5 : -1.1);
        else if (id !== mover && WALK[to * 100 + next] === 1 && beats(this.rank[foe], this.rank[id]))
          this.note(SHIELDED, mover, foe, 1);
        // A tile that can run and stays is often a bait.
        if (id === mover || this.walked[id] === 0) continue;
        for (const behind of ADJACENT[next]) {
          const guard = behind === to ? mover : behind === from ? NONE : this.board[behind];
          if (guard !== NONE && this.team[guard] === team) this.note(BACKED, guard, foe, 0.6);
        }
      }
      const [before, after] = [WALK[from * 100 + square], WALK[to * 100 + square]];
      if (after === 1) this.note(CONFRONTED, mover, foe, 1.4);
      else if (after === 2 && before === 3) this.note(NEARED, mover, foe, 0.5);
      else if (after === 3 && before === 4) this.note(TURNED, mover, foe, 0.25);
    }
    // Riders seldom walk far, and the Spy and the sappers seldom set out early.
    const walked = ++this.walked[mover];
    if (walked <= 8) this.evidence[mover * RANKS + RIDER_RANK] -= 0.15;
    if (walked <= 3) this.evidence[mover * RANKS + SPY_RANK] -= 0.15;
    if (walked === 1 && this.steps < 100) this.evidence[mover * RANKS + SAPPER_RANK] -= 0.3;
  }
}
