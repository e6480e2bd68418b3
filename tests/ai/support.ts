import { generateArmy } from '../../src/ai/armies.ts';
import { Player } from '../../src/ai/player.ts';
import { STYLES } from '../../src/ai/styles.ts';
import {
  createGame,
  makeAction,
  play,
  playAll,
  seededRandom,
  startingPosition,
  viewOf,
} from '../../src/engine/index.ts';
import { army, gameOf } from '../support/positions.ts';

export const quick = (level, work = 1500) => ({ ...STYLES[level], work: Math.min(work, STYLES[level].work) });

export function fullStart(mode, seed: number) {
  const random = seededRandom(seed);
  return startingPosition(mode, {
    good: generateArmy('good', mode, random),
    evil: generateArmy('evil', mode, random),
  });
}

/** What the side to act knows after some actions. It is Good's turn at first unless `extra` says otherwise. */
export function situation(mode, good: string, evil: string, actions: string[] = [], extra = {}) {
  const played = playAll(
    gameOf({ mode, turn: 'good', good: army(good), evil: army(evil), ...extra }),
    actions,
  );
  if (!played.ok) throw new Error(`Action ${played.at} was refused: ${played.refusal.code}`);
  return { view: viewOf(played.game, played.game.turn), history: played.steps, seed: 1 };
}

export const choice = ({ view, history, seed }, level = 5) =>
  makeAction(new Player(quick(level, 4000), seed).act(view, history));

/** Plays on with a chooser for each side, and fails on a refusal. */
export function playOut(position, choosers, limit = Infinity) {
  let game = createGame(position);
  const history = [];
  while (game.turn && game.ply < limit) {
    const played = play(game, choosers[game.turn](viewOf(game, game.turn), history));
    if (!played.ok) throw new Error(`Refused: ${JSON.stringify(played.refusal)}`);
    history.push(played.step);
    game = played.game;
  }
  return { game, history };
}

export function chooser(style, seed: number) {
  const player = new Player(style, seed);
  return (view, history) => player.act(view, history);
}
