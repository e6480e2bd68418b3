import { describe, expect, it, vi } from 'vitest';
import { Player } from '../../src/ai/player.ts';
import { STYLES } from '../../src/ai/styles.ts';
import { suggest, think } from '../../src/ai/think.ts';
import {
  createGame,
  DEFAULT_RULES,
  GATES,
  legalActions,
  MODES,
  parsePosition,
  pick,
  seededRandom,
  SHUTTLE_COUNTS,
  SIDES,
  stepsBetween,
  viewOf,
} from '../../src/engine/index.ts';
import { SCENARIOS } from '../../src/campaign/scenarios.ts';
import { computerWords } from '../../src/text/computer.ts';
import { randomPosition } from '../support/positions.ts';
import { chooser, fullStart, playOut, quick, situation } from './support.ts';

const atRandom = (seed: number) => {
  const random = seededRandom(seed);
  return (view) => pick(legalActions(view), random);
};

describe.each(MODES)('in %s', (mode) => {
  it('plays only legal actions, from odd positions and under any switches', () => {
    const random = seededRandom(MODES.indexOf(mode));
    let actions = 0;
    for (let seed = 0; seed < 16; seed++) {
      const rules = {
        shuttle: pick(SHUTTLE_COUNTS, random),
        chase: random() < 0.5,
        quiet: pick([0, 12, 200], random),
        bow: pick(['duel', 'safe'], random),
        stakes: pick(['quest', 'all', 'hunt'], random),
      };
      const start = randomPosition(mode, random, pick([1, 3, 8, 25], random), rules);
      const tiles = start.tiles.map((tile) => ({ ...tile, moved: random() < 0.3 }));
      const choosers = {
        good: chooser(quick(1 + (seed % 5), 200), seed),
        evil: chooser(quick(5, 200), seed),
      };
      actions += playOut({ ...start, tiles }, choosers, 16).history.length;
    }
    expect(actions).toBeGreaterThan(100);
  });

  it.each(SIDES)('beats random play as %s', (side) => {
    const choosers = { good: atRandom(1), evil: atRandom(1), [side]: chooser(quick(5, 100), 1) };
    expect(playOut(fullStart(mode, 1), choosers).game.result.winner).toBe(side);
  });

  it('gives the same action afresh as when it has followed the game', () => {
    const follower = new Player(STYLES[2], 7);
    const checked = (view, history) => {
      const action = follower.act(view, history);
      expect(think(structuredClone({ view, history, level: 2, seed: 7 }))).toEqual(action);
      return action;
    };
    const { history } = playOut(fullStart(mode, 2), { good: checked, evil: chooser(STYLES[1], 3) }, 80);
    expect(history.some(({ events }) => events.some(({ type }) => type === 'remove'))).toBe(true);
  });
});

it('plays differently with another seed', () => {
  const view = viewOf(createGame(fullStart('classic', 1)), 'evil');
  const actions = [1, 2, 3, 4, 5, 6].map((seed) =>
    JSON.stringify(think({ view, history: [], level: 1, seed })),
  );
  expect(new Set(actions).size).toBeGreaterThan(1);
});

it('ends its search at the cut-off, and otherwise keeps to its budget', () => {
  const request = { view: viewOf(createGame(fullStart('classic', 1)), 'evil'), history: [], seed: 1 };
  let readings = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => 1000 * readings++);
  expect(legalActions(request.view)).toContainEqual(think({ ...request, level: 5, cutOff: 3000 }));
  expect(readings).toBe(4);
  clock.mockRestore();
  expect(think({ ...request, level: 3, cutOff: 1e9 })).toEqual(think({ ...request, level: 3 }));
});

it('refuses a view that shows more than its own side may see', () => {
  const view = viewOf(createGame(fullStart('classic', 1)), 'all');
  expect(() => think({ view, history: [], level: 1, seed: 1 })).toThrow(/view of the side/);
});

it('hunts down the last enemy in a won game', () => {
  const { view } = situation('classic', 'a1 flag, e2 gandalf*, f2 aragorn*', 'e8 orc*, j10 stronghold*');
  const start = { mode: 'classic', rules: DEFAULT_RULES, turn: 'good', tiles: view.tiles, ring: null };
  const { game } = playOut(start, { good: chooser(quick(5), 1), evil: chooser(quick(5), 2) });
  expect(game.result.winner).toBe('good');
});

it('lets a newcomer walk Frodo to the mountain in The Last March at level 1', () => {
  const toGates = (square) => Math.min(...GATES.map((gate) => stepsBetween(square, gate)));
  const newcomer = (seed) => (view) => {
    const bearer = view.tiles.find((tile) => tile.character === view.ring.bearer);
    const own = legalActions(view).filter((action) => action.from === bearer?.square);
    const cost = (action) =>
      action.type === 'climb'
        ? -1
        : toGates(action.to) + (view.tiles.some((tile) => tile.square === action.to) ? 2 : 0);
    return own.sort((a, b) => cost(a) - cost(b))[0] ?? atRandom(seed)(view);
  };
  const start = parsePosition(SCENARIOS['last-march'].position).value;
  for (let seed = 0; seed < 10; seed++) {
    const { game } = playOut(start, { good: newcomer(seed), evil: chooser(STYLES[1], seed) });
    expect(game.result.reason).toBe('ring-destroyed');
  }
});

it('words a hint with the tiles that it is about', () => {
  const hint = suggest(situation('classic', 'e5 aragorn, a1 flag', 'e6 ringwraith*, j10 orc~'));
  expect(computerWords.en.hint(hint)).toBe('Aragorn beats Ringwraith.');
  expect(computerWords.lv.hint(hint)).toBe('Aragorns uzveic Nazgulu.');
});
