import { seededRandom } from '../random.ts';
import type { Result } from '../result.ts';
import { FLAG_RANK, SIDES, STRONGHOLD_RANK } from '../roster.ts';
import { isHunt, type Mode, type Rules } from '../rules.ts';
import { FORBIDDEN, type Square } from '../square.ts';
import type { TileId } from '../view.ts';
import {
  cellCharacter,
  cellId,
  cellKind,
  cellRank,
  cellTeam,
  MOVED,
  REVEALED,
  WALL,
  type Cell,
  type Kind,
  type Team,
} from './cell.ts';
import type { CoreEvent, Figure } from './events.ts';
import { OUTSIDE, STEP } from './geometry.ts';

export const NONE = -1;
/** The longest run that any `shuttle` count looks back over. */
export const RUN_LIMIT = 5;

/** A list that copies of a core can share. */
export interface Chase {
  readonly fingerprint: number;
  readonly earlier: Chase | null;
}

const keyRandom = seededRandom(1);
// 46 bits each, so that the sum over 80 tiles is exact in a double.
const KEYS = Float64Array.from(
  { length: 100 * 100 },
  () => Math.floor(keyRandom() * 2 ** 23) * 2 ** 23 + Math.floor(keyRandom() * 2 ** 23),
);
export const placeKey = (cell: Cell, square: Square): number => KEYS[cellId(cell) * 100 + square];

/** A mutable position, cheap to copy. The referee and the computer's search both play on it. */
export class Core {
  private readonly memory = new Int32Array(125);
  readonly cells = this.memory.subarray(0, 101);
  /** For each team, four words with a bit for each square that holds a tile able to move. */
  readonly mobile = this.memory.subarray(101, 109);
  /** For each team, its latest run of quiet moves by one tile, newest first. */
  readonly runs = this.memory.subarray(109, 119);
  readonly runLength = this.memory.subarray(119, 121);
  /** The repetition switches are per team, since other programs may not obey them. */
  readonly shuttle = this.memory.subarray(121, 123);
  readonly chaseOn = this.memory.subarray(123, 125);
  readonly chase: (Chase | null)[] = [null, null];

  mode: Mode;
  rules: Rules;
  turn: Team = 1;
  result: Result | null = null;
  /** Tells apart positions in which any one tile stands elsewhere. */
  fingerprint = 0;
  quiet = 0;
  ply = 0;
  repeat: Square = NONE;
  bearer: Kind = NONE;
  /** Which tile the bearer is, when he is a Nazgûl. */
  carrier: TileId = NONE;
  /** Where the Ring lies with nobody to bear it. */
  fallen: Square = NONE;
  isHunt: boolean;
  wears = 0;
  mithril = false;
  /** Set to an array to be told what happens. Search leaves it `null`. */
  events: CoreEvent[] | null = null;

  constructor(mode: Mode, rules: Rules) {
    this.mode = mode;
    this.rules = rules;
    this.isHunt = isHunt({ mode, rules });
    for (const square of [...FORBIDDEN, OUTSIDE]) this.cells[square] = WALL;
    this.shuttle.fill(rules.shuttle);
    this.chaseOn.fill(Number(rules.chase));
  }

  copyFrom(other: Core): this {
    this.memory.set(other.memory);
    this.chase[0] = other.chase[0];
    this.chase[1] = other.chase[1];
    this.mode = other.mode;
    this.rules = other.rules;
    this.turn = other.turn;
    this.result = other.result;
    this.fingerprint = other.fingerprint;
    this.quiet = other.quiet;
    this.ply = other.ply;
    this.repeat = other.repeat;
    this.bearer = other.bearer;
    this.carrier = other.carrier;
    this.fallen = other.fallen;
    this.isHunt = other.isHunt;
    this.wears = other.wears;
    this.mithril = other.mithril;
    return this;
  }

  clone(): Core {
    return new Core(this.mode, this.rules).copyFrom(this);
  }

  put(square: Square, cell: Cell): void {
    this.cells[square] = cell;
    this.fingerprint += placeKey(cell, square);
    const rank = cellRank(cell);
    if (rank !== FLAG_RANK && rank !== STRONGHOLD_RANK)
      this.mobile[cellTeam(cell) * 4 + (square >> 5)] |= 1 << square;
  }

  take(square: Square): Cell {
    const cell = this.cells[square];
    this.cells[square] = 0;
    this.fingerprint -= placeKey(cell, square);
    this.mobile[cellTeam(cell) * 4 + (square >> 5)] &= ~(1 << square);
    return cell;
  }

  relocate(from: Square, to: Square, manner: Extract<CoreEvent, { type: 'move' }>['manner']): void {
    const cell = this.take(from);
    this.put(to, cell | MOVED);
    this.events?.push({ type: 'move', manner, id: cellId(cell), side: SIDES[cellTeam(cell)], from, to });
  }

  reveal(square: Square): void {
    if (this.cells[square] & REVEALED) return;
    this.cells[square] |= REVEALED;
    this.events?.push({ type: 'reveal', tile: this.figure(square) });
  }

  /** Whether the tile in this cell has the Ring. */
  bears(cell: Cell): boolean {
    return cellKind(cell) === this.bearer && (cellTeam(cell) === 0 || cellId(cell) === this.carrier);
  }

  /** Whether an adjacent square holds a tile with this team bit. */
  touches(square: Square, bit: number): boolean {
    const { cells } = this;
    const at = square * 4;
    return ((cells[STEP[at]] | cells[STEP[at + 1]] | cells[STEP[at + 2]] | cells[STEP[at + 3]]) & bit) !== 0;
  }

  figure(square: Square): Figure {
    const cell = this.cells[square];
    return { id: cellId(cell), side: SIDES[cellTeam(cell)], square, character: cellCharacter(cell) };
  }
}
