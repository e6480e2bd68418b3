import { generateArmy } from '../../ai/armies.ts';
import type { Level } from '../../ai/levels.ts';
import { Player } from '../../ai/player.ts';
import { STYLES } from '../../ai/styles.ts';
import {
  createGame,
  makeAction,
  play,
  seededRandom,
  startingPosition,
  viewOf,
  HUNT_RULES,
  rulesIn,
} from '../../engine/index.ts';
import { type Army, type Game, type Mode, type Side, type Step } from '../../engine/index.ts';
import { RECORD_FORMAT, versionFor, type GameRecord } from '../../host/record.ts';

/** A game of the computer against itself, as far as it has come. */
export interface SelfPlay {
  readonly mode: Mode;
  readonly armies: Readonly<Record<Side, Army>>;
  readonly game: Game;
  readonly steps: readonly Step[];
}

export function deal(mode: Mode, seed: number): SelfPlay {
  const [random, rules] = [seededRandom(seed), rulesIn(mode, HUNT_RULES)];
  const armies = {
    good: generateArmy('good', mode, random, rules.stakes),
    evil: generateArmy('evil', mode, random, rules.stakes),
  };
  return { mode, armies, game: createGame(startingPosition(mode, armies, rules)), steps: [] };
}

/** An audience would groan at the wildest mistakes of the low levels. */
const ON_STAGE = { hunches: 1.3, misjudges: 1.7, whim: 1 };

export interface Playing {
  readonly level: Level;
  readonly seed: number;
  /** The number of actions at which to stop, if the game has not ended. */
  readonly until?: number;
  readonly onAction?: () => void;
}

/** Each side is a player of its own, which sees its own view and the public history. */
export function playOn(from: SelfPlay, { level, seed, until = Infinity, onAction }: Playing): SelfPlay {
  const style = { ...STYLES[level], ...ON_STAGE };
  const players = { good: new Player(style, seed), evil: new Player(style, seed + 1) };
  const steps = [...from.steps];
  let { game } = from;
  while (game.turn && steps.length < until) {
    const action = players[game.turn].act(viewOf(game, game.turn), steps);
    const played = play(game, action);
    if (!played.ok) throw new Error(`The computer chose ${makeAction(action)}: ${played.refusal.code}.`);
    game = played.game;
    steps.push(played.step);
    onAction?.();
  }
  return { ...from, game, steps };
}

export const recordOfPlay = ({ mode, armies, game, steps }: SelfPlay): GameRecord => ({
  format: RECORD_FORMAT,
  version: versionFor(rulesIn(mode, HUNT_RULES)),
  mode,
  rules: rulesIn(mode, HUNT_RULES),
  players: { good: '', evil: '' },
  start: { armies },
  actions: steps.map((step) => makeAction(step.action)),
  result: game.result,
  takebacks: 0,
});
