import { describe, expect, it } from 'vitest';
import { featuresOf } from '../../src/ai/chance-features.ts';
import { CHANCE_WEIGHTS } from '../../src/ai/chance-weights.ts';
import { chanceOf } from '../../src/ai/chance.ts';
import { createGame, HUNT_RULES, MODES, seededRandom, viewOf } from '../../src/engine/index.ts';
import { gameOptions } from '../../src/flow/launch.ts';
import { startFlow, tick } from '../support/flow.ts';
import { after, army, randomGame, randomPosition } from '../support/positions.ts';
import { fullStart } from './support.ts';

describe('the chance of winning', () => {
  it('is even at the start of Classic', () => {
    expect(chanceOf(viewOf(createGame(fullStart('classic', 1)), 'public'), 'good')).toBeCloseTo(0.5, 2);
  });

  it.each(MODES)('falls more for a lost 10 than for a lost 2, in %s', (mode) => {
    const start = fullStart(mode, 1);
    const [whole, noRider, noGandalf] = [null, 'rider', 'gandalf'].map((character) => {
      const gone = start.tiles.find((tile) => tile.character === character);
      const tiles = start.tiles.filter((tile) => tile !== gone);
      return chanceOf(viewOf(createGame({ ...start, tiles }), 'good'), 'good');
    });
    expect(noRider).toBeLessThan(whole);
    expect(noGandalf).toBeLessThan(noRider - 0.05);
  });

  it('is certain once the bearer can climb', () => {
    expect(chanceOf(after('ring', 'e10 frodo', 'a1 witch-king').view, 'evil')).toBe(0);
  });

  it('has a weight for all that it reads, from every view of a Hunt', () => {
    const read = new Set<string>();
    for (let seed = 1; seed <= 6; seed++) {
      const random = seededRandom(seed);
      for (const { game } of randomGame(randomPosition('ring', random, 25, HUNT_RULES), random, 120))
        for (const eyes of ['good', 'evil', 'public']) {
          const view = viewOf(game, eyes);
          expect(chanceOf(view, 'good') + chanceOf(view, 'evil')).toBeCloseTo(1);
          if (!view.result) Object.keys(featuresOf(view)).forEach((name) => read.add(name));
        }
    }
    expect(Object.keys(CHANCE_WEIGHTS)).toEqual(expect.arrayContaining([...read]));
  });
});

describe('a computer with a lone Orc', () => {
  const STRONG = 'a1 gandalf, c1 aragorn, e1 legolas, f1 gimli, g1 faramir, h1 boromir, j1 flag';
  const WALK = 'a1-a2 j10-j9 a2-a3 j9-j8 a3-b3 j8-i8 b3-b2 i8-i9 b2-b1 i9-i10'.split(' ');

  function hopeless(good = STRONG, options = {}) {
    const position = { mode: 'classic', turn: 'good', good: army(good), evil: army('j10 orc, a10 flag') };
    const all = gameOptions({ seed: 1 }, { mode: 'classic', side: 'good', ...options });
    return startFlow().open({ type: 'new', options: all, from: { start: { position }, actions: WALK } });
  }

  it('offers to resign, and loses when that is accepted', async () => {
    const flow = await hopeless();
    expect(flow.context.shown.offersToResign).toBe(true);
    flow.command({ type: 'accept-resignation' });
    expect(flow.context.view.result).toEqual({ winner: 'good', reason: 'resigned' });
  });

  it.each(['a button', 'an action'])(
    'does not ask again at once when the player plays on by %s',
    async (how) => {
      const flow = await hopeless();
      if (how === 'a button') flow.command({ type: 'play-on' });
      flow.tap('b1', 'b2');
      flow.settle();
      await tick();
      await tick();
      flow.settle();
      flow.command({ type: 'accept-resignation' });
      expect([flow.context.view.ply, flow.context.shown.stage]).toEqual([12, 'play']);
    },
  );

  it('fights on against one Soldier, and in a short game', async () => {
    for (const flow of [
      await hopeless('a1 soldier, j1 flag'),
      await hopeless(STRONG, { scenario: 'skirmish' }),
    ])
      expect([flow.context.view.ply, flow.context.shown.offersToResign]).toEqual([10, false]);
  });
});
