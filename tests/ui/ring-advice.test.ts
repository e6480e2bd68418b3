import { expect, it } from 'vitest';
import { playAll, viewOf } from '../../src/engine/index.ts';
import { ringAdvice } from '../../src/ui/game/ring-advice.ts';
import { army, gameOf } from '../support/positions.ts';

const start = gameOf({
  mode: 'ring',
  turn: 'evil',
  ring: { mithril: false },
  rules: { stakes: 'hunt' },
  good: army('e4 frodo, a1 soldier'),
  evil: army('e5 lurtz, f4 ringwraith, j10 orc'),
});
const ACTIONS = ['e5-e4', 'a1-a2', 'e4-e3', 'a2-a3', 'f4-e4', 'a3-a4', 'j10-j9', 'a4-a5', 'j9-j8'];

it.each([
  [0, /^null/],
  [1, /Bring a hobbit/],
  [2, /Bring a Nazgûl/],
  [5, /Stop its bearer/],
  [6, /The Ring is yours/],
  [9, /^null/],
])('after %i actions, advises %s', (ply, advice) => {
  const { game, steps } = playAll(start, ACTIONS.slice(0, ply));
  expect(String(ringAdvice(viewOf(game, game.turn), steps, 'en'))).toMatch(advice);
});
