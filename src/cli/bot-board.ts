import {
  applyMove,
  cellCharacter,
  cellId,
  cellRank,
  cellTeam,
  coreOfView,
  holdsTile,
  makeCell,
  MOVED,
  packMove,
  PLAIN,
  REVEALED,
  teamOf,
  viewOfCore,
  type Core,
} from '../engine/core/index.ts';
import {
  createGame,
  DEFAULT_RULES,
  fullArmy,
  opposite,
  RIDER_RANK,
  SIDES,
  SQUARES,
  startingPosition,
  stepsBetween,
  viewOf,
  type Army,
  type Character,
  type GameEvent,
  type Side,
  type Square,
  type Step,
  type View,
} from '../engine/index.ts';
import { parseMove, RANK_LETTERS } from './bot-protocol.ts';

/**
 * Follows a game from the manager's result lines. The rival's tiles get stand-in characters, which are swapped
 * about as its ranks come out; the view hides the stand-ins like any hidden tile.
 */
export class BotBoard {
  readonly history: Step[] = [];
  private readonly core: Core;
  private readonly side: Side;

  constructor(side: Side, army: Army) {
    this.side = side;
    const standIns = fullArmy(opposite(side));
    const armies = side === 'good' ? { good: army, evil: standIns } : { good: standIns, evil: army };
    this.core = coreOfView(viewOf(createGame(startingPosition('classic', armies, DEFAULT_RULES)), 'all'));
    this.core.result = null;
  }

  get view(): View {
    return viewOfCore(this.core, this.side);
  }

  follow(line: string): void {
    const { core } = this;
    const move = parseMove(line);
    const mover = SIDES[core.turn];
    if (line.endsWith('ILLEGAL') || line.startsWith('NO_MOVE')) return void (core.turn = 1 - core.turn);
    if (!move || !holdsTile(core.cells[move.from]) || cellTeam(core.cells[move.from]) !== core.turn)
      throw new Error(`"${line}" is not the result of a move that ${mover} could make.`);
    const { from, to, rest } = move;
    const ranks = rest.slice(1, 3).map((letter) => RANK_LETTERS.indexOf(letter));
    if (core.cells[to] !== 0 && (ranks.length !== 2 || cellTeam(core.cells[to]) === core.turn))
      throw new Error(`"${line}" does not fit the board: that square is not empty.`);
    if (core.cells[to] !== 0) [from, to].forEach((square, index) => this.learn(square, ranks[index], line));
    else if (stepsBetween(from, to) > 1) this.learn(from, RIDER_RANK, line);

    const events: GameEvent[] = [];
    core.events = events;
    applyMove(core, packMove(PLAIN, from, to));
    // Only the manager ends the game.
    core.result = null;
    this.history.push({
      side: mover,
      action: { type: 'move', from, to },
      events: events.filter(({ type }) => type !== 'end'),
    });
  }

  private learn(square: Square, rank: number, line: string): void {
    const { cells } = this.core;
    if (cellRank(cells[square]) === rank) return;
    const isStandIn = (at: Square): boolean =>
      holdsTile(cells[at]) && cellTeam(cells[at]) !== teamOf(this.side) && !(cells[at] & REVEALED);
    const other = SQUARES.find((at) => isStandIn(at) && cellRank(cells[at]) === rank);
    if (other === undefined || !isStandIn(square))
      throw new Error(`"${line}" names a rank that cannot be there.`);
    const [first, second] = [cellCharacter(cells[square]), cellCharacter(cells[other])];
    this.recast(square, second);
    this.recast(other, first);
  }

  private recast(square: Square, character: Character): void {
    const cell = this.core.take(square);
    const parts = {
      id: cellId(cell),
      side: opposite(this.side),
      revealed: false,
      moved: (cell & MOVED) !== 0,
    };
    this.core.put(square, makeCell(parts, character));
  }
}
