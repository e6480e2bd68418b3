import { describe, expect, test } from 'vitest';
import {
  charactersOf,
  createGame,
  isMobile,
  makeSquare,
  parsePosition,
  parseSquare,
  play,
  rankOf,
  SQUARES,
  tileAt,
  viewOf,
  type Eyes,
} from '../../src/engine/index.ts';
import { usablePowers } from '../../src/flow/lesson.ts';
import { staysPut } from '../../src/flow/news.ts';
import type { TableState } from '../../src/table/table.ts';
import { cardWords } from '../../src/text/cards.ts';
import { LANGUAGES } from '../../src/text/catalog.ts';
import { rulebookWords } from '../../src/text/rulebook.ts';
import { cursorAfter, nextChoice, rowsFrom, squareLabel } from '../../src/ui/access/squares.ts';
import { drawingOf, duels } from '../../src/ui/learn/diagrams.ts';
import { guessesFor } from '../../src/ui/learn/guesses.ts';
import { SECTIONS } from '../../src/ui/learn/rule-sections.ts';
import { marksOf } from '../../src/ui/marks.ts';

function gameOf(good: object, evil: object, turn = 'good', mode = 'ring') {
  const position = parsePosition({ mode, turn, good, evil });
  if (position.ok === false) throw new Error(position.problem.code);
  return createGame(position.value);
}

describe('the board grid', () => {
  const labels = (evil: object, eyes: Eyes, language: 'en' | 'lv' = 'en') => {
    const board = viewOf(gameOf({ e4: 'frodo~', a1: 'flag' }, evil), eyes);
    const sight = { board, mode: 'ring' as const, marks: { moves: [35] }, guesses: { 44: '10' } };
    return SQUARES.map((square) => squareLabel(language, square, sight));
  };

  test('names a square, its tile and its marks', () => {
    const named = labels({ e5: 'orc~', e10: 'saruman*' }, 'good');
    expect([34, 35, 42, 44, 94].map((square) => named[square])).toEqual([
      'e4, Frodo, Rank 4, Good, Ringbearer, has moved',
      'f4, empty, can move here',
      'c5, Forbidden Zone',
      'e5, Hidden Evil tile, has moved, Your guess: Rank 10',
      'e10, Saruman, Rank 9, Evil, revealed, gate',
    ]);
  });

  test.each(LANGUAGES)('reads the same in %s whoever the hidden tiles are', (language) => {
    const [one, other] = [
      { e5: 'orc', j10: 'flag' },
      { e5: 'flag', j10: 'orc' },
    ];
    for (const eyes of ['good', 'public'] as const)
      expect(labels(one, eyes, language)).toEqual(labels(other, eyes, language));
    expect(labels(one, 'evil', language)).not.toEqual(labels(other, 'evil', language));
  });

  test.each([
    ['good', 'ArrowUp', 'e5'],
    ['good', 'ArrowRight', 'f4'],
    ['good', 'Home', 'a4'],
    ['good', 'PageUp PageUp ArrowUp', 'e10'],
    ['evil', 'ArrowUp', 'e3'],
    ['evil', 'ArrowRight', 'd4'],
    ['evil', 'Home ArrowLeft', 'j4'],
    ['evil', 'B 1 0', 'b10'],
    ['good', 'j 7', 'j7'],
  ] as const)('from e4 at the seat of %s, %s leads to %s', (seat, keys, end) => {
    expect(makeSquare(keys.split(' ').reduce((at, key) => cursorAfter(key, at, seat), 34))).toBe(end);
  });

  test('leaves other keys alone', () => {
    for (const key of ['n', 'p', ' ', 'Enter', 'Tab', 'F5']) expect(cursorAfter(key, 34, 'good')).toBeNull();
  });

  test('reads from the far left corner of either seat, and goes round the choices', () => {
    expect([rowsFrom('good')[0][0], rowsFrom('evil')[0][0]].map(makeSquare)).toEqual(['a10', 'j1']);
    const order = rowsFrom('good').flat();
    expect([34, 3, 91].map((at) => nextChoice([3, 91], at, order))).toEqual([3, 91, 3]);
  });
});

test('a card names exactly the ranks that beat its tile in an attack', () => {
  for (const character of charactersOf('good').filter((each) => isMobile(each) && rankOf(each) > 1)) {
    const winners = charactersOf('evil').filter((attacker) => {
      const played = play(gameOf({ e5: character }, { e6: attacker }, 'evil', 'classic'), 'e6-e5');
      return played.ok && played.step.events.some((e) => e.type === 'battle' && e.fallen === 'defender');
    });
    const ranks = winners.map(rankOf);
    for (const language of LANGUAGES) {
      const words = cardWords[language].beaters(rankOf(character));
      if (character === 'gandalf') expect([winners, /spy|spiegs/i.test(words)]).toEqual([['grima'], true]);
      else
        expect(words.match(/\d+/g).map(Number)).toEqual([
          ...new Set([Math.min(...ranks), Math.max(...ranks)]),
        ]);
      expect(/Stronghold|nocietinājums/.test(words)).toBe(rankOf(character) !== 3);
    }
  }
});

test('a guess is offered only for what the tile can still be', () => {
  const good = { a1: 'flag', b1: 'frodo~', c1: 'elf', d1: 'elf', e1: 'gandalf*' };
  const view = viewOf(gameOf(good, { a9: 'orc' }), 'evil');
  const open = (name: string) =>
    guessesFor(view, tileAt(view, parseSquare(name))).flatMap(({ guess, count }) =>
      count ? `${guess}×${count}` : [],
    );
  expect(open('a1')).toEqual(['5×2', '4×1', 'F×1', 'Fr×1']);
  expect(open('b1')).toEqual(['5×2', '4×1', 'Fr×1']);
});

test('an open card outlasts a move by another tile, but not by its own', () => {
  const before = gameOf({ a1: 'elf' }, { e8: 'orc', j8: 'warg' }, 'evil');
  const played = play(before, 'e8-e7');
  const [first, second] = [before, played.ok && played.game].map(
    (game) => ({ views: { public: viewOf(game, 'public') } }) as TableState,
  );
  expect(['j8', 'e8', 'e7', ''].map((name) => staysPut(first, second, parseSquare(name)))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('tips know which powers are usable, and none from a public or Classic view', () => {
  const armies = [
    { e4: 'legolas', a1: 'gandalf', j1: 'gimli' },
    { e5: 'uruk-hai', j9: 'berserker' },
  ] as const;
  const usable = (turn: string, eyes: Eyes, mode?: string) =>
    usablePowers(viewOf(gameOf(...armies, turn, mode), eyes)).map(
      ({ power, user }) => `${power} ${user.character}`,
    );
  expect(usable('good', 'good')).toEqual(['bow legolas', 'detect legolas', 'fly gandalf']);
  expect(usable('evil', 'evil')).toEqual(['repeat uruk-hai']);
  expect(usable('good', 'public')).toEqual([]);
  expect(usable('evil', 'evil', 'classic')).toEqual([]);
});

test.each([
  ['flag', 'd4 e4'],
  ['flag*', 'e4'],
])('a Rampage beside %s marks what the engine strikes, whoever peeks', (flag, struck) => {
  const game = gameOf({ d4: flag, e4: 'elf', e3: 'sam' }, { e5: 'berserker', f5: 'orc' }, 'evil');
  const named = (squares) => squares.map(makeSquare).sort().join(' ');
  expect(named(play(game, 'rampage e5').step.events.find(({ type }) => type === 'power').aims)).toBe(struck);
  for (const eyes of ['evil', 'public', 'good'] as const) {
    const choice = { selected: parseSquare('e5'), power: 'rampage' };
    const context = { view: viewOf(game, eyes), shown: { history: [] }, choice };
    expect(named(marksOf({ context, hasTag: () => true }).picked)).toBe(struck);
  }
});

describe('the rules page', () => {
  test('shows every rule once', () => {
    const passages = Object.values(SECTIONS).flat();
    const shown = passages.flatMap(({ rules }) => rules);
    expect(shown.sort()).toEqual(Object.keys(rulebookWords.en.rule).sort());
  });

  test.each([
    ['step', 'c4 d3 e4'],
    ['detect', 'd9 g10'],
    ['bow', 'c7 f7'],
    ['axe', 'd9 e9 f7 f9'],
    ['rampage', 'd2 e2 f4'],
    ['steed', 'd2 d4 e1 e5 f2 f4 g3'],
    ['repeat', 'e2 f3'],
  ] as const)('marks what the caption of %s says', (name, squares) => {
    expect(drawingOf(name).aims.map(makeSquare).sort().join(' ')).toBe(squares);
  });

  test('has the engine decide its duels', () => {
    expect(
      duels()
        .map(({ fallen }) => fallen)
        .join(' '),
    ).toBe('defender both defender defender attacker defender');
  });
});
