import { expect, it } from 'vitest';
import { believe } from '../../src/ai/beliefs.ts';
import { Memory } from '../../src/ai/memory.ts';
import { KINDS } from '../../src/ai/tables.ts';
import { WEIGHTS } from '../../src/ai/weights.ts';
import { kindFor } from '../../src/engine/core/index.ts';
import { createGame, parseSquare, viewOf } from '../../src/engine/index.ts';
import { fullStart, situation } from './support.ts';

function oddsIn({ view, history }) {
  const { odds } = believe(view, 'evil', new Memory(view, history), WEIGHTS);
  return (start: string, character) => odds[parseSquare(start) * KINDS + kindFor(character)];
}

it('fits the counts, and looks for the Flag on the back row', () => {
  const view = viewOf(createGame(fullStart('classic', 1)), 'good');
  const { odds } = believe(view, 'evil', new Memory(view, []), WEIGHTS);
  const total = (character, from = 60) =>
    Array.from({ length: 100 - from }, (_, i) => odds[(from + i) * KINDS + kindFor(character)]).reduce(
      (a, b) => a + b,
    );
  expect(total('stronghold')).toBeCloseTo(6, 1);
  expect(total('warg')).toBeCloseTo(8, 1);
  expect(total('flag')).toBeCloseTo(1, 1);
  expect(total('flag', 90)).toBeGreaterThan(0.8);
});

it('knows that a tile that moved is no Stronghold, and so which ones are fixed', () => {
  const odds = oddsIn(situation('classic', 'a1 elf', 'e8 orc~, a10 flag, j10 stronghold'));
  expect(odds('e8', 'orc')).toBeCloseTo(1);
  expect(odds('a10', 'orc')).toBeCloseTo(0);
});

it('takes a tile that walks up to a known one for stronger, and one that runs for weaker', () => {
  const [good, evil] = ['e4 eomer*, a1 elf', 'e6 orc~, j8 saruman~, a8 warg~'];
  const before = oddsIn(situation('classic', good, evil))('e6', 'saruman');
  const came = oddsIn(situation('classic', good, evil, ['a1-a2', 'e6-e5']))('e6', 'saruman');
  const ran = oddsIn(situation('classic', good, evil, ['e4-e5', 'e6-e7']))('e6', 'saruman');
  expect(came).toBeGreaterThan(before * 1.5);
  expect(ran).toBeLessThan(before / 1.5);
});

it('suspects the Flag behind known Strongholds', () => {
  const odds = oddsIn(
    situation('classic', 'e1 elf', 'a10 flag, b10 stronghold*, a9 stronghold*, j10 orc, e10 warg'),
  );
  expect(odds('a10', 'flag')).toBeGreaterThan(0.8);
});

it('trusts behaviour less once a bluff is called', () => {
  const candour = (bluffer: string) => {
    const { view, history } = situation('classic', 'e4 eomer*, a1 elf', `e6 ${bluffer}~, j8 warg~`, [
      'a1-a2',
      'e6-e5',
      'e4-e5',
    ]);
    return new Memory(view, history).candour(1);
  };
  expect(candour('orc')).toBeLessThan(0.9);
  expect(candour('saruman')).toBeGreaterThan(1.1);
});
