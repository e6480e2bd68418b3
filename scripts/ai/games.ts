// Quick games for training, and the file of JSON lines that keeps them.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { generateDraft } from '../../src/ai/armies.ts';
import { chanceOf } from '../../src/ai/chance.ts';
import { Memory } from '../../src/ai/memory.ts';
import type { Style } from '../../src/ai/styles.ts';
import { playSeats } from '../../src/cli/match-game.ts';
import { ownSeat } from '../../src/cli/match-seat.ts';
import {
  actionOf,
  applyMove,
  coreOfView,
  kindFor,
  moveOf,
  viewOfCore,
  type Core,
  type Kind,
  type Move,
} from '../../src/engine/core/index.ts';
import {
  createGame,
  makeAction,
  parseAction,
  startingPosition,
  viewOf,
  type GameEvent,
  type Step,
  type View,
  DEFAULT_RULES,
  seededRandom,
  SIDES,
  type Draft,
  type Mode,
  type Position,
  type Rules,
  type Side,
} from '../../src/engine/index.ts';
import { otherArmy } from './other-armies.ts';
import { personsArmy } from './people.ts';

export interface Start {
  readonly mode: Mode;
  readonly stakes: Rules['stakes'];
  readonly seed: number;
  readonly armies: Readonly<Record<Side, Draft>>;
}

export interface Played extends Start {
  readonly actions: readonly string[];
}

export interface StoredGame extends Played {
  readonly version: 1;
  /** `null` also for a game that was broken off. */
  readonly winner: Side | null;
  readonly isSparring?: boolean;
}

export const ROTA: readonly Pick<Start, 'mode' | 'stakes'>[] = [
  { mode: 'classic', stakes: 'quest' },
  { mode: 'powers', stakes: 'quest' },
  { mode: 'ring', stakes: 'quest' },
  { mode: 'ring', stakes: 'hunt' },
];
const OTHER_ARMIES = 0.3;
const PEOPLES_ARMIES = 0.5;

export const rulesOf = ({ stakes }: Pick<Start, 'stakes'>): Rules => ({ ...DEFAULT_RULES, stakes });

/** The modes take turns. `setups` are people's, if any are at hand. */
export function startOf(seed: number, setups: readonly string[] = []): Start {
  const { mode, stakes } = ROTA[seed % ROTA.length];
  const random = seededRandom(seed, 7);
  const [good, evil] = SIDES.map((side) => {
    const draw = random();
    if (setups.length > 0 && mode !== 'ring') {
      if (draw < PEOPLES_ARMIES) return personsArmy(setups, side, random);
    } else if (draw < OTHER_ARMIES) return otherArmy(side, mode, random);
    return generateDraft(side, mode, random, rulesOf({ stakes }));
  });
  return { mode, stakes, seed, armies: { good, evil } };
}

export async function playFrom(start: Start, styles: Readonly<Record<Side, Style>>): Promise<StoredGame> {
  const [good, evil] = SIDES.map((side, team) => ({
    ...ownSeat(styles[side], side, start.mode, 2 * start.seed + team),
    army: async () => start.armies[side],
  }));
  const { winner, actions } = await playSeats({ good, evil }, start.mode, rulesOf(start));
  return { version: 1, ...start, winner, actions };
}

/** A game that is this nearly decided teaches little. */
const DECIDED = 0.02;

/** Plays until a game is as good as decided. `choose` has the referee's position, and must take its own view of it. */
export function playWhileOpen(
  start: Start,
  longest: number,
  choose: (core: Core, memory: Memory) => Move,
): { actions: string[]; score: number } {
  const game = createGame(positionOf(start));
  const core = coreOfView(viewOf(game, 'all'));
  const memory = new Memory(viewOf(game, 'public'), []);
  const standing = (): number => chanceOf(viewOfCore(core, 'all'), 'good');
  const actions: string[] = [];
  for (let score = 0.5; !core.result && core.ply < longest && Math.min(score, 1 - score) > DECIDED;) {
    const move = choose(core, memory);
    const step = { side: SIDES[core.turn], action: actionOf(move), events: (core.events = []) };
    applyMove(core, move);
    memory.observe(step);
    actions.push(makeAction(step.action));
    if (step.events.length > 1) score = standing();
  }
  return { actions, score: standing() };
}

export const storeGame = (path: string, game: StoredGame): void =>
  appendFileSync(path, `${JSON.stringify(game)}\n`);

/** A line that was cut short by a crash is left out. */
export function readGames(path: string): StoredGame[] {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  return lines.flatMap((line) => {
    try {
      const game = JSON.parse(line) as StoredGame;
      return game.version === 1 ? [game] : [];
    } catch {
      return [];
    }
  });
}

export const positionOf = (start: Start): Position =>
  startingPosition(start.mode, start.armies, rulesOf(start));

/** By tile: what it really is. */
export function kindsOf(start: Start): Kind[] {
  const kinds: Kind[] = [];
  for (const { square, character } of positionOf(start).tiles) kinds[square] = kindFor(character);
  return kinds;
}

/** Gives each action with the position before it. Its events are filled in once the next one is asked for. */
export function* replay(game: Played): Generator<{ core: Core; move: Move; step: Step }> {
  const core = coreOfView(viewOf(createGame(positionOf(game)), 'all'));
  for (const text of game.actions) {
    const action = parseAction(text);
    const move = action && moveOf(action);
    if (!action || move === null) throw new Error(`Game ${game.seed} holds "${text}", which is no action.`);
    const events: GameEvent[] = (core.events = []);
    yield { core, move, step: { side: SIDES[core.turn], action, events } };
    applyMove(core, move);
  }
}

export const stepsOf = (game: Played): Step[] => Array.from(replay(game), ({ step }) => step);

export interface Moment {
  readonly side: Side;
  /** That of `side`, which is about to play `move`. */
  readonly view: View;
  readonly memory: Memory;
  readonly move: Move;
}

export function* moments(game: Played, isWanted: (ply: number) => boolean): Generator<Moment> {
  const memory = new Memory(viewOf(createGame(positionOf(game)), 'public'), []);
  let last: Step | undefined;
  for (const { core, move, step } of replay(game)) {
    if (last) memory.observe(last);
    last = step;
    if (isWanted(core.ply)) yield { side: step.side, view: viewOfCore(core, step.side), memory, move };
  }
}
