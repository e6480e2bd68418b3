import { describe, expect, it } from 'vitest';
import { judge } from '../../src/ai/review/judge.ts';
import { reviewGame } from '../../src/ai/review/review.ts';
import { worldsOf } from '../../src/ai/review/worlds.ts';
import { viewOfCore } from '../../src/engine/core/index.ts';
import {
  createGame,
  isKnown,
  isMobile,
  makeAction,
  MODES,
  parseSquare,
  playAll,
  seededRandom,
  shuffled,
  viewOf,
} from '../../src/engine/index.ts';
import { army, gameOf } from '../support/positions.ts';
import { chooser, fullStart, playOut, quick } from './support.ts';

/** Every look is a quick one, since the thorough ones take most of the time. */
function review(start, actions, progress = undefined) {
  const { steps } = playAll(start, actions);
  expect(steps).toHaveLength(actions.length);
  const viewAt = (ply) => viewOf(playAll(start, actions.slice(0, ply)).game, 'good');
  return reviewGame(
    { side: 'good', steps, viewAt },
    { judge: (request) => judge({ ...request, effort: 'quick' }), progress },
  );
}

/** Small armies that are all there is, so that the odds of a hidden tile can be counted. */
function skirmish(good: string, evil: string, mode = 'classic') {
  const [own, enemy] = [army(good), army(evil)];
  const count = (tiles) => {
    const names = Object.values(tiles).map((name: string) => name.replace(/[*~]$/, ''));
    return Object.fromEntries(names.map((name) => [name, names.filter((each) => each === name).length]));
  };
  return gameOf({
    mode,
    turn: 'good',
    ...(mode === 'ring' && { ring: { mithril: false } }),
    good: own,
    evil: enemy,
    rules: { roster: { good: count(own), evil: count(enemy) } },
  });
}

describe('a planted blunder', () => {
  it.each(MODES)('is the costliest choice of a game of %s', async (mode) => {
    const dealt = fullStart(mode, 1);
    const tiles = dealt.tiles.map((tile) => ({ ...tile }));
    for (const [name, character] of Object.entries(army('e4 aragorn, e7 stronghold, a7 orc'))) {
      const there = tiles.find(({ square }) => square === parseSquare(name));
      const wanted = tiles.find((tile) => tile.character === character && tile.side === there.side);
      [there.square, wanted.square] = [wanted.square, there.square];
      wanted.revealed = character === 'stronghold';
    }
    // Aragorn walks into a Stronghold that stands face up, and the computer plays on for both.
    const planted = ['a7-a6', 'e4-e5', 'a6-b6', 'e5-e6', 'b6-b5', 'e6-e7'];
    const sound = (view, history) => planted[view.ply] ?? chooser(quick(5, 300), 1)(view, history);
    const start = { ...dealt, tiles };
    const { history } = playOut(start, { good: sound, evil: sound }, 14);
    const [worst] = await review(
      createGame(start),
      history.map(({ action }) => action),
    );
    expect(worst).toMatchObject({
      kind: 'mistake',
      ply: 5,
      better: { fault: { code: 'doomed', tile: 'aragorn' } },
    });
  });

  it('that leaves a tile to be taken names the tile and its enemy, and a way out', async () => {
    const start = skirmish(
      'e4 aragorn*, a1 boromir, b1 gimli, j1 flag',
      'e5 witch-king*, a10 orc, b10 lurtz, j10 flag',
    );
    const [worst] = await review(start, ['a1-a2', 'e5-e4']);
    expect(worst.better).toMatchObject({
      action: { from: parseSquare('e4') },
      fault: { code: 'exposed', tile: 'aragorn', by: 'witch-king' },
    });
  });

  it('that passes up a climb is told so', async () => {
    const start = skirmish('e10 frodo*, a1 soldier', 'e9 uruk-hai*, d10 lurtz*', 'ring');
    const [worst] = await review(start, ['a1-a2']);
    expect(makeAction(worst.better.action)).toBe('climb e10');
  });
});

it('gives the gates as the reason for wearing the Ring towards them', () => {
  const start = skirmish('e6 frodo, a1 soldier, j1 flag', 'e7 lurtz*, j9 orc, a10 flag', 'ring');
  const action = { type: 'ring', from: parseSquare('e6'), to: parseSquare('c8') } as const;
  const { merit } = judge({ view: viewOf(start, 'good'), history: [], seed: 1, action, effort: 'quick' });
  expect(merit.code).toBe('quest');
});

describe('a gamble', () => {
  const GOOD = 'a1 aragorn, b1 boromir, c1 soldier, d1 soldier, j1 flag';
  // Off the home rows, where a tile started says nothing of its rank.
  const OTHERS = 'a6 lurtz~, b6 gothmog~, i6 uruk-hai~, j6 uruk-hai~, a5 berserker~, j10 flag';

  it('that was sound and lost is bad luck, and no mistake', async () => {
    const start = skirmish(`e4 gimli*, ${GOOD}`, `e5 saruman~, j5 sharku~, ${OTHERS}`);
    const findings = await review(start, ['e4-e5']);
    expect(findings).toMatchObject([{ kind: 'unlucky', ply: 0, gamble: { tile: 'gimli' } }]);
    expect(findings[0].gamble.risk).toBeCloseTo(1 / 7, 1);
  });

  it('that was rash and won is still a mistake', async () => {
    const walls = 'a7 stronghold, b7 stronghold, i7 stronghold, j7 stronghold, g7 stronghold';
    const start = skirmish(`e6 gimli, ${GOOD}`, `e7 warg, j5 saruman~, ${walls}, ${OTHERS}`);
    const [worst] = await review(start, ['e6-e7']);
    expect(worst).toMatchObject({ kind: 'mistake', fell: false, better: { fault: { code: 'gamble' } } });
  });

  it('is judged alike whether it wins or loses', async () => {
    const [[lost], [won]] = await Promise.all(
      ['e5 saruman~, j5 sharku~', 'e5 sharku~, j5 saruman~'].map((pair) =>
        review(skirmish(`e4 gimli*, ${GOOD}`, `${pair}, ${OTHERS}`), ['e4-e5']),
      ),
    );
    expect([won.kind, won.expected, won.cost]).toEqual(['best', lost.expected, lost.cost]);
  });
});

describe('a whole review', () => {
  const start = fullStart('powers', 3);
  const players = { good: chooser(quick(1), 1), evil: chooser(quick(1), 2) };
  const { game, history } = playOut(start, players, 24);
  const actions = history.map(({ action }) => action);

  it('is the same when the enemy’s hidden tiles are shuffled, and reports its progress', async () => {
    const unseen = viewOf(game, 'good').tiles.filter((tile) => !isKnown(tile));
    // A tile that has moved must still be able to.
    const groups = [true, false].map((moved) =>
      start.tiles.filter((tile) => unseen.some((each) => each.id === tile.square && each.moved === moved)),
    );
    const dealt = groups.flatMap((group) =>
      shuffled(group, seededRandom(1)).map((tile, index) => ({ ...tile, square: group[index].square })),
    );
    const other = createGame({
      ...start,
      tiles: [...start.tiles.filter((tile) => !groups.flat().includes(tile)), ...dealt],
    });
    expect(viewOf(other, 'all')).not.toEqual(viewOf(createGame(start), 'all'));

    const shares: number[] = [];
    const findings = await review(createGame(start), actions, (share) => shares.push(share));
    expect(findings.length).toBeGreaterThan(1);
    expect(await review(other, actions)).toEqual(findings);
    expect(shares.length).toBeGreaterThan(12);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
  });

  it('guesses only armies that the view allows', () => {
    const view = viewOf(game, 'good');
    for (const world of worldsOf(view, 'good', {
      count: 30,
      focus: [],
      random: seededRandom(1),
      odds: () => 1,
    })) {
      expect(viewOfCore(world, 'good')).toEqual(view);
      expect(
        viewOfCore(world, 'all').tiles.filter((tile) => tile.moved && !isMobile(tile.character)),
      ).toEqual([]);
    }
  });
});
