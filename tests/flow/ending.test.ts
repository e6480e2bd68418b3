import { describe, expect, it } from 'vitest';
import { createGame, defeatsIn, parsePosition, playAll } from '../../src/engine/index.ts';
import { deleteGame } from '../../src/storage/games.ts';
import { readResults } from '../../src/storage/results.ts';
import { endingWords } from '../../src/text/ending.ts';
import { stepLines } from '../../src/text/narration.ts';
import { bestTile, deedsOf } from '../../src/ui/game/best-tile.ts';
import { startFlow } from '../support/flow.ts';
import { army } from '../support/positions.ts';

function stepsOf(good: string, evil: string, actions: string[], turn = 'good') {
  const position = parsePosition({ mode: 'ring', turn, good: army(good), evil: army(evil) }).value;
  const played = playAll(createGame(position), actions);
  expect(played.ok).toBe(true);
  return played.steps;
}
const told = (steps) =>
  defeatsIn(steps).map(({ victor, victim }) => `${victor.character}>${victim.character}`);

describe('defeats', () => {
  it('count a striker once, however many outrank him', () =>
    expect(
      told(stepsOf('e4 gimli, a1 sam', 'e5 orc, f5 saruman, f4 witch-king', ['axe e4 e5 f4 f5'])),
    ).toEqual(['gimli>orc', 'witch-king>gimli']));

  it('leave out a Frodo whom the coat saves', () =>
    expect(told(stepsOf('e4 frodo', 'e5 lurtz', ['e5-e4'], 'evil'))).toEqual([]));
});

describe('the tile of the game', () => {
  it('is the one that felled above its rank, in the words of the story', () => {
    const actions = ['e4-e5', 'j10-j9', 'a4-a5'];
    const steps = stepsOf('e4 eowyn, a4 aragorn', 'e5 witch-king, a5 lurtz, j10 orc', actions);
    const tile = bestTile(steps, ['good']);
    expect(tile).toEqual({ side: 'good', character: 'eowyn', felled: ['witch-king'], finish: null });
    expect(endingWords.en.deeds(deedsOf(tile))).toBe('Felled the Witch-king.');
    expect(endingWords.lv.deeds(deedsOf(tile))).toBe('Pieveica Raganu karali.');
    expect(stepLines('en', steps[0])[0]).toMatch(/^Éowyn .* e5, .* no man could slay/);
    expect(bestTile(steps, ['evil'])).toBeNull();
  });

  it('has its victims counted by kind', () => {
    const felled = ['gimli', 'elf', 'elf', 'soldier', 'soldier', 'rider', 'rider'] as const;
    const deeds = deedsOf({ side: 'evil', character: 'saruman', felled, finish: null });
    expect(endingWords.en.deeds(deeds)).toBe('Felled Gimli, 2 Elves, 2 Soldiers and 2 others.');
    expect(endingWords.lv.deeds(deeds)).toBe('Pieveica Gimli, 2 elfus, 2 kareivjus un vēl 2.');
  });

  it('is the one that ended the quest, where that wins', () => {
    const [good, evil] = [army('e4 frodo, a4 boromir, j1 soldier'), army('e5 berserker, a5 lurtz')];
    const start = {
      mode: 'ring',
      turn: 'evil',
      good,
      evil,
      ring: { mithril: false },
      rules: { stakes: 'all' },
    };
    const { steps } = playAll(createGame(parsePosition(start).value), ['a5-a4', 'j1-j2', 'e5-e4']);
    expect(bestTile(steps, ['evil'])).toMatchObject({ character: 'berserker', finish: 'bearer' });
  });

  it('is the bearer who climbed', () => {
    const steps = stepsOf('e10 frodo, a4 aragorn', 'a5 lurtz, j10 orc', ['a4-a5', 'j10-j9', 'climb e10']);
    expect(bestTile(steps, ['good'])).toMatchObject({ character: 'frodo', finish: 'climb' });
  });
});

describe('a game against the computer', () => {
  it('is counted once, outlasts its save, and leads to the next level on the same side', async () => {
    const flow = startFlow();
    await flow.startAt('a1 sam', 'a2 flag, j10 orc', { side: 'good', level: 2, opponent: 'computer' });
    flow.tap('a1', 'a2');
    flow.settle();
    const { id } = flow.context.shown;
    flow.command({ type: 'guess', side: 'good', tile: 99, guess: '3' });
    flow.command({ type: 'next-level' });
    expect(flow.context.shown).toMatchObject({ level: 3, mine: ['good'], stage: 'setup' });
    deleteGame(flow.storage, id);
    expect([...readResults(flow.storage)]).toMatchObject([[id, { outcome: 'won', level: 2, side: 'good' }]]);
  });

  it('is the only kind that counts', async () => {
    const flow = startFlow();
    await flow.start({ opponent: 'local', side: 'good', autoSetup: true });
    flow.command({ type: 'resign', side: 'good' });
    expect([flow.state, readResults(flow.storage).size]).toEqual(['game.victory', 0]);
  });
});
