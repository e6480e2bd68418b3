import { parseAction, type Action } from './action.ts';
import { applyMove, checkEnd } from './core/apply.ts';
import { makeCell, teamOf } from './core/cell.ts';
import { setRing, viewOfCore } from './core/convert.ts';
import { Core, NONE } from './core/core.ts';
import { moveOf } from './core/packing.ts';
import type { GameEvent, Step } from './event.ts';
import type { Position } from './position.ts';
import { refusalOnCore, type Refusal } from './refusal.ts';
import type { Result } from './result.ts';
import { SIDES, type Side } from './roster.ts';
import type { Eyes, View } from './view.ts';

const CORE = Symbol('core');

/** The whole truth at one moment. It never changes, and shows its tiles only through `viewOf`. */
export interface Game {
  readonly [CORE]: Core;
  /** `null` once the game is over. */
  readonly turn: Side | null;
  readonly result: Result | null;
  /** How many actions have been played. */
  readonly ply: number;
}

export type Played =
  | { readonly ok: true; readonly game: Game; readonly step: Step }
  | { readonly ok: false; readonly refusal: Refusal };

export type Replayed =
  | { readonly ok: true; readonly game: Game; readonly steps: Step[] }
  | { readonly ok: false; readonly at: number; readonly refusal: Refusal; readonly game: Game };

const sealed = (core: Core): Game => ({
  [CORE]: core,
  turn: core.result ? null : SIDES[core.turn],
  result: core.result,
  ply: core.ply,
});

export function createGame(position: Position): Game {
  const core = new Core(position.mode, position.rules);
  for (const tile of position.tiles)
    core.put(tile.square, makeCell({ ...tile, id: tile.square }, tile.character));
  core.turn = teamOf(position.turn);
  setRing(core, position.ring);
  checkEnd(core);
  return sealed(core);
}

export const viewOf = (game: Game, eyes: Eyes): View => viewOfCore(game[CORE], eyes);

/** Plays an action, given as a value or as text such as `e4-e5`. */
export function play(game: Game, input: Action | string): Played {
  const action = typeof input === 'string' ? parseAction(input) : input;
  if (!action) return { ok: false, refusal: { code: 'unreadable' } };
  const side = SIDES[game[CORE].turn];
  const refusal = refusalOnCore(game[CORE], action, () => viewOf(game, side));
  const move = moveOf(action);
  if (refusal || move === null) return { ok: false, refusal: refusal ?? { code: 'unreadable' } };
  const core = game[CORE].clone();
  const events: GameEvent[] = [];
  core.events = events;
  applyMove(core, move);
  core.events = null;
  return { ok: true, game: sealed(core), step: { side, action, events } };
}

/** Plays actions in order. A refusal comes with its index and the game as it stood before it. */
export function playAll(start: Game, actions: readonly (Action | string)[]): Replayed {
  let game = start;
  const steps: Step[] = [];
  for (const [at, action] of actions.entries()) {
    const played = play(game, action);
    if (!played.ok) return { ...played, at, game };
    game = played.game;
    steps.push(played.step);
  }
  return { ok: true, game, steps };
}

/** Ends a game from outside the board: by resignation, agreement or the clock. */
export function endGame(game: Game, result: Result): Game {
  if (game.result) return game;
  const core = game[CORE].clone();
  core.result = result;
  core.repeat = NONE;
  return sealed(core);
}
