import { expect, it } from 'vitest';
import { Player } from '../../src/ai/player.ts';
import { STYLES } from '../../src/ai/styles.ts';
import { BotBoard } from '../../src/cli/bot-board.ts';
import { makeMove, makeOutcome, makeSetup, parseMove, parseSetup } from '../../src/cli/bot-protocol.ts';
import { confidenceInterval } from '../../src/cli/match-score.ts';
import {
  createGame,
  makeAction,
  parseSquare,
  playAll,
  rankOf,
  seededRandom,
  startingPosition,
  viewOf,
} from '../../src/engine/index.ts';
import { generateArmy } from '../../src/ai/armies.ts';
import { randomGame } from '../support/positions.ts';
import { situation } from './support.ts';

const armies = {
  good: generateArmy('good', 'classic', seededRandom(1)),
  evil: generateArmy('evil', 'classic', seededRandom(2)),
};

it('writes and reads moves with y counted from the top', () => {
  const move = { from: parseSquare('a7'), to: parseSquare('a5') };
  expect(makeMove(move)).toBe('0 3 DOWN 2');
  expect(makeMove({ from: parseSquare('j1'), to: parseSquare('i1') })).toBe('9 9 LEFT');
  expect(parseMove('0 3 DOWN 2 DIES 9 B')).toEqual({ ...move, rest: ['DIES', '9', 'B'] });
  for (const line of ['0 0 UP', '0 3 DOWN 0', 'NO_MOVE', '3 3 down']) expect(parseMove(line)).toBeNull();
});

it('writes both setups from the top, and reads only whole armies', () => {
  const flagAt = (side) => makeSetup(armies[side], side).findIndex((line) => line.includes('F'));
  expect([flagAt('evil'), flagAt('good')]).toEqual([0, 3]);
  const lines = makeSetup(armies.evil, 'evil');
  expect(parseSetup(lines, 'evil').map(rankOf)).toEqual(armies.evil.map(rankOf));
  expect(parseSetup(lines.with(0, 'BBBBBBBBBB'), 'evil')).toBeNull();
});

it('rebuilds its view of a whole game from result lines alone', () => {
  const byRank = ({ tiles, removed, repetition, quiet }) => ({
    tiles: tiles.map((tile) => ({ ...tile, character: tile.character && rankOf(tile.character) })),
    removed: removed.map(({ side, character }) => `${side} ${rankOf(character)}`),
    repetition,
    quiet,
  });
  const board = new BotBoard('good', armies.good);
  for (const { game, step } of randomGame(startingPosition('classic', armies), seededRandom(3), 400)) {
    if (step && game.turn) board.follow(`${makeMove(step.action)} ${makeOutcome(step)}`);
    if (game.turn && game.ply % 10 === 0) expect(byRank(board.view)).toEqual(byRank(viewOf(game, 'good')));
  }
  expect(board.view.removed.length).toBeGreaterThan(10);
});

it('accepts a rival that goes back and forth for ever', () => {
  const game = createGame(startingPosition('classic', armies));
  const [red, blue] = [
    [0, 1, 4, 5, 8, 9].find((x) => playAll(game, [`${'abcdefghij'[x]}7-${'abcdefghij'[x]}6`]).ok),
    [9, 8, 5, 4].find((x) => armies.good[x] !== 'stronghold'),
  ];
  const board = new BotBoard('good', armies.good);
  for (let turn = 0; turn < 8; turn++) {
    board.follow(turn % 2 ? `${red} 4 UP OK` : `${red} 3 DOWN OK`);
    board.follow(turn % 2 ? `${blue} 5 DOWN OK` : `${blue} 6 UP OK`);
  }
  expect(board.history).toHaveLength(16);
});

it('breaks the repetition rules against a program only when nothing else is left', () => {
  const { view, history } = situation('classic', 'a1 elf, b1 stronghold, b2 stronghold, a3 flag', 'j10 orc', [
    'a1-a2',
    'j10-j9',
  ]);
  const stuck = { ...view, rules: { ...view.rules, shuttle: 1 } };
  expect(makeAction(new Player(STYLES[1], 1).actFreely(stuck, history))).toBe('a2-a1');
});

it("gives Wilson's interval", () => {
  const [low, high] = confidenceInterval(0.9, 100);
  expect(low).toBeCloseTo(0.8256, 3);
  expect(high).toBeCloseTo(0.9448, 3);
});
