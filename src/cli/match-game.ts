import { setImmediate } from 'node:timers/promises';
import {
  applyMove,
  coreOfView,
  listCandidates,
  listMoves,
  MAX_MOVES,
  moveOf,
  viewOfCore,
} from '../engine/core/index.ts';
import {
  createGame,
  makeAction,
  opposite,
  seededRandom,
  SIDES,
  startingPosition,
  viewOf,
  type Draft,
  type GameEvent,
  type Mode,
  type Reason,
  type Rules,
  type Side,
  type Step,
} from '../engine/index.ts';
import { entrantOf, loadBuild } from './match-players.ts';
import { programSeat } from './match-program.ts';
import { Forfeit, ownSeat, type Seat } from './match-seat.ts';

export interface Terms {
  /** Each is `random`, a level such as `3`, one with a budget such as `4@50000` or `5@15ms`, or a program's path. */
  readonly players: readonly [string, string];
  readonly mode: Mode;
  readonly rules: Rules;
  readonly seed: number;
  /** Seconds for which a program may be silent. */
  readonly timeout: number;
  /** Each two games have the same armies. */
  readonly paired?: boolean;
  /** The folder of the build that plays second. */
  readonly build?: string;
}

export interface Outcome {
  readonly winner: Side | null;
  readonly reason: Reason | 'forfeit';
  /** Why a seat forfeited. */
  readonly cause?: string;
  readonly plies: number;
  /** Processor time for each action, in milliseconds. */
  readonly ms: Readonly<Record<Side, number>>;
  readonly armies: Readonly<Partial<Record<Side, Draft>>>;
  readonly actions: readonly string[];
}

export interface GameReport extends Outcome {
  readonly game: number;
  /** The side that the first player had. */
  readonly first: Side;
}

/** Ends a game that the `quiet` rule, switched off, would not. */
const LONGEST_GAME = 10_000;
const listed = new Int32Array(MAX_MOVES);

/** Referees one game. Where a program takes part, the repetition rules are left to each player's conscience. */
export async function playSeats(
  seats: Readonly<Record<Side, Seat>>,
  mode: Mode,
  rules: Rules,
): Promise<Outcome> {
  const history: Step[] = [];
  const armies: Partial<Record<Side, Draft>> = {};
  const free = SIDES.some((side) => seats[side].isProgram);
  let side: Side = 'evil';

  async function play(): Promise<Pick<Outcome, 'winner' | 'reason'>> {
    const evil = (armies.evil = await seats[side].army());
    side = 'good';
    const good = (armies.good = await seats[side].army());
    const core = coreOfView(viewOf(createGame(startingPosition(mode, { good, evil }, rules)), 'all'));
    while (!core.result) {
      if (history.length >= LONGEST_GAME) return { winner: null, reason: 'agreed' };
      // Lets a signal to stop be heard in the middle of a game.
      await setImmediate();
      side = SIDES[core.turn];
      const action = await seats[side].act(viewOfCore(core, side), history, free);
      const move = moveOf(action);
      const count = free ? listCandidates(core, listed) : listMoves(core, listed);
      if (move === null || !listed.subarray(0, count).includes(move))
        throw new Forfeit('forfeit', `illegal action ${makeAction(action)}`);
      const events: GameEvent[] = (core.events = []);
      applyMove(core, move);
      history.push({ side, action, events });
      const end = events.at(-1);
      if (free && end?.type === 'end' && end.result.reason === 'no-moves' && listCandidates(core, listed) > 0)
        core.result = null;
    }
    return core.result;
  }

  const spent = { good: 0, evil: 0 };
  const ending = await play()
    .catch((error: unknown) => {
      if (!(error instanceof Forfeit)) throw error;
      return { winner: opposite(side), reason: error.reason, cause: error.message };
    })
    .finally(() => {
      for (const each of SIDES) spent[each] = seats[each].leave();
    });
  const perAction = (each: Side): number =>
    Number((spent[each] / Math.max(1, history.filter((step) => step.side === each).length)).toFixed(2));
  return {
    ...ending,
    plies: history.length,
    ms: { good: perAction('good'), evil: perAction('evil') },
    armies,
    actions: history.map((step) => makeAction(step.action)),
  };
}

/** Game number `game` of a match. The players change sides from one game to the next. */
export async function playGame(
  { players, mode, rules, seed, timeout, paired, build }: Terms,
  game: number,
): Promise<GameReport> {
  const first = SIDES[game % 2];
  const builds = await Promise.all([loadBuild(), loadBuild(build)]);
  const seat = (side: Side): Seat => {
    const place = side === first ? 0 : 1;
    const entrant = entrantOf(players[place]);
    if (entrant === undefined) return programSeat(players[place], side, timeout);
    const own = Math.floor(seededRandom(seed, paired ? game >> 1 : game, SIDES.indexOf(side))() * 2 ** 32);
    if (!entrant) return ownSeat(null, side, mode, own, { rules });
    const { Player, STYLES } = builds[place];
    const style = { ...STYLES[entrant.level], work: entrant.work ?? STYLES[entrant.level].work };
    // Paired games need armies that favour neither player, and another build never chose its own this way.
    const chooser = paired || (place === 1 && build) ? undefined : entrant.level;
    return ownSeat(style, side, mode, own, { ms: entrant.ms, Computer: Player, rules, chooser });
  };
  return { game, first, ...(await playSeats({ good: seat('good'), evil: seat('evil') }, mode, rules)) };
}
