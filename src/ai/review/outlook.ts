import {
  applyMove,
  cellCharacter,
  cellKind,
  cellTeam,
  holdsTile,
  listMoves,
  MAX_MOVES,
  moveAim,
  moveFrom,
  NONE,
  REVEALED,
  targetsOfMove,
  teamOf,
  viewOfCore,
  type Core,
  type Move,
  type Team,
} from '../../engine/core/index.ts';
import { isGate, stepsBetween, type Side, type Square } from '../../engine/index.ts';
import { chanceOf } from '../chance.ts';
import { isFight, isTravel, onlyReveals, winsAtOnce } from '../powers.ts';

/** How many actions are followed after the one that is judged. */
const DEPTH = 4;
/** A prime that leaves a key room to be multiplied within a double. */
const KEY_RANGE = 4_398_046_511_093;

const listed = new Int32Array(MAX_MOVES);
const movesIn = (core: Core): Move[] => [...listed.subarray(0, listMoves(core, listed))];

function after(core: Core, move: Move | null): Core {
  const next = core.clone();
  if (move !== null) applyMove(next, move);
  else [next.turn, next.repeat] = [1 - core.turn, NONE];
  return next;
}

/** What one action leads to in one world. */
export interface Outcome {
  readonly chance: number;
  /** The position straight after it. */
  readonly position: Core;
  /** The enemy's best answer, or `null` if it has none better than waiting. */
  readonly answer: Move | null;
}

/**
 * Follows the fights that an action leaves in plain sight, and reads the chance of winning once they are over.
 * Neither side attacks a hidden tile here, so neither gains by what the world has guessed for it.
 */
export class Outlook {
  private readonly side: Side;
  private readonly us: Team;
  /** Most worlds look alike to the player, so they share their chances. */
  private readonly chances = new Map<number, number>();

  constructor(side: Side) {
    this.side = side;
    this.us = teamOf(side);
  }

  /** `null` stands for doing nothing. */
  of(world: Core, move: Move | null): Outcome {
    const position = after(world, move);
    if (position.result || position.turn === this.us)
      return { chance: this.settle(position, DEPTH, 0, 1), position, answer: null };
    const waited = after(position, null);
    const threatened = this.forcing(waited).flatMap((each) => targetsOfMove(waited, each));
    const escapes = movesIn(position).filter(
      (each) => isTravel(position, each) && threatened.includes(moveFrom(each)),
    );
    let best: Outcome = { chance: this.settle(waited, DEPTH - 1, 0, 1), position, answer: null };
    for (const answer of [...escapes, ...this.forcing(position)]) {
      const chance = this.settle(after(position, answer), DEPTH - 1, 0, best.chance);
      if (chance < best.chance) best = { chance, position, answer };
    }
    return best;
  }

  /** Alpha-beta in which the side to act may always let things stand. */
  private settle(core: Core, depth: number, alpha: number, beta: number): number {
    if (core.result) return this.chanceIn(core);
    const isOurs = core.turn === this.us;
    let best = this.chanceIn(after(core, null));
    for (const move of depth > 0 ? this.forcing(core) : []) {
      if (isOurs ? best >= beta : best <= alpha) break;
      const next = after(core, move);
      best = isOurs
        ? Math.max(best, this.settle(next, depth - 1, Math.max(alpha, best), beta))
        : Math.min(best, this.settle(next, depth - 1, alpha, Math.min(beta, best)));
    }
    return best;
  }

  /** Wins, fights with tiles in plain sight, and steps onto the fallen Ring or, for its bearer, a gate. */
  private forcing(core: Core): Move[] {
    const { cells } = core;
    const isTheirs = core.turn !== this.us;
    // An enemy does try a tile that has come to its gates, and the Flag once it stands next to it.
    const isPlain = (from: Square, square: Square): boolean =>
      (cells[square] & REVEALED) !== 0 ||
      (isTheirs && core.bears(cells[square]) && isGate(square)) ||
      (isTheirs && cellCharacter(cells[square]) === 'flag' && stepsBetween(from, square) === 1);
    return movesIn(core).filter((move) => {
      const [from, to] = [moveFrom(move), moveAim(move)];
      if (winsAtOnce(move)) return true;
      if (isTravel(core, move)) return to === core.fallen || (isGate(to) && core.bears(cells[from]));
      if (!isFight(core, move) || onlyReveals(move)) return false;
      const enemies = targetsOfMove(core, move).filter((square) => cellTeam(cells[square]) !== core.turn);
      return enemies.every((square) => isPlain(from, square));
    });
  }

  private chanceIn(core: Core): number {
    if (core.result) return core.result.winner ? Number(core.result.winner === this.side) : 0.5;
    const key = this.keyOf(core);
    const chance = this.chances.get(key) ?? chanceOf(viewOfCore(core, this.side), this.side);
    this.chances.set(key, chance);
    return chance;
  }

  /** One number for all that the player would see of a position. */
  private keyOf({ cells, turn, wears, mithril, bearer, fallen, quiet }: Core): number {
    let [key, unseen] = [0, 0];
    for (let square = 0; square < 100; square++) {
      const cell = cells[square];
      const isHidden = holdsTile(cell) && cellTeam(cell) !== this.us && !(cell & REVEALED);
      if (isHidden) unseen += (cellKind(cell) + 7) ** 5;
      key = (key * 1021 + (isHidden ? cell & 0x1f0 : cell)) % KEY_RANGE;
    }
    const rest = [unseen, turn, wears, Number(mithril), bearer + 1, fallen + 1, quiet];
    return rest.reduce((sum, part) => (sum * 1021 + part) % KEY_RANGE, key);
  }
}
