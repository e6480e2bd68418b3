import { describe, expect, it } from 'vitest';
import {
  armyProblem,
  armySquare,
  fullArmy,
  hasFirstMove,
  makeAction,
  makeSquare,
  parseAction,
  rankOf,
  SIDES,
} from '../../src/engine/index.ts';
import { after } from '../support/positions.ts';

const from = (state, prefix: string) => state.legal.filter((action) => action.startsWith(prefix)).sort();
const EVIL_FIRST = { turn: 'evil' };

describe('armies', () => {
  it.each(SIDES)('%s has forty tiles in the classic spread of ranks', (side) => {
    const counts = Array.from(
      { length: 12 },
      (_, rank) => fullArmy(side).filter((c) => rankOf(c) === rank).length,
    );
    expect(counts).toEqual([1, 1, 8, 5, 4, 4, 4, 3, 2, 1, 1, 6]);
  });

  it('are written front row first, from their owner’s left', () => {
    expect([0, 9, 39].map((index) => makeSquare(armySquare('good', index)))).toEqual(['a4', 'j4', 'j1']);
    expect([0, 9, 39].map((index) => makeSquare(armySquare('evil', index)))).toEqual(['j7', 'a7', 'a10']);
  });

  it('may block a gate only outside Ring mode', () => {
    expect(armyProblem(fullArmy('evil'), 'evil', 'ring')).toMatchObject({
      code: 'on-gate',
      character: 'stronghold',
    });
    expect(armyProblem(fullArmy('evil'), 'evil', 'powers')).toBeNull();
    expect(armyProblem(fullArmy('good'), 'good', 'ring')).toBeNull();
  });

  it('can wall themselves in, unless someone flies out', () => {
    const rest = fullArmy('good').filter((c) => c !== 'stronghold');
    const walled = [...Array(40).keys()].map((i) =>
      [0, 1, 4, 5, 8, 9].includes(i) ? 'stronghold' : rest.shift(),
    );
    expect(hasFirstMove(walled, 'good', 'classic')).toBe(false);
    expect(hasFirstMove(walled.with(2, walled[10]).with(10, 'gandalf'), 'good', 'powers')).toBe(true);
  });
});

describe('notation', () => {
  it.each([
    [' E4 - e5 ', 'e4-e5'],
    ['AXE  e9 f10 d10 d9', 'axe e9 d9 d10 f10'],
    ['Stop', 'stop'],
  ])('reads %j', (text, clean) => expect(makeAction(parseAction(text))).toBe(clean));

  it.each(['', 'e4', 'e4-e11', 'fly e4', 'axe e4', 'stop e4', 'rampage e4 e5', 'move e4 e5', 'e4-e5-e6'])(
    'refuses %j',
    (text) => expect(parseAction(text)).toBeNull(),
  );
});

describe('an attack', () => {
  it.each([
    ['aragorn', 'lurtz', 'aragorn*', undefined],
    ['merry', 'lurtz', undefined, 'lurtz*'],
    ['eomer', 'lurtz', undefined, undefined],
    ['eowyn', 'witch-king', 'eowyn*', undefined],
    ['eowyn', 'warg', undefined, 'warg*'],
    ['eowyn', 'grima', undefined, undefined],
    ['gandalf', 'grima', 'gandalf*', undefined],
    ['gandalf', 'stronghold', undefined, 'stronghold*'],
    ['soldier', 'stronghold', 'soldier*', undefined],
  ])('by %s on %s', (attacker, defender, good, evil) => {
    const state = after('classic', `e4 ${attacker}, a1 sam`, `e5 ${defender}, j10 orc`, ['e4-e5']);
    expect([state.good.e4, state.good.e5, state.evil.e5]).toEqual([undefined, good, evil]);
  });

  it('on the Flag wins, and nothing follows', () => {
    const state = after('classic', 'e4 eowyn', 'e5 flag, j10 orc', ['e4-e5', 'j10-j9']);
    expect(state).toMatchObject({ result: { winner: 'good', reason: 'flag' }, turn: null, legal: [] });
    expect(state.refused).toMatchObject({ at: 1, code: 'game-over' });
  });
});

describe('a rank 2', () => {
  it('slides up to tiles and the Forbidden Zone', () => {
    const state = after('classic', 'c3 rider, a3 flag, c1 stronghold', 'e3 orc');
    expect(state.legal.sort()).toEqual(['c3-b3', 'c3-c2', 'c3-c4', 'c3-d3', 'c3-e3']);
  });

  it('is revealed by a slide, and not by a step', () => {
    expect(after('classic', 'a1 rider', 'j10 orc', ['a1-a2']).good).toEqual({ a2: 'rider~' });
    expect(after('classic', 'a1 rider', 'j10 orc', ['a1-c1']).good).toEqual({ c1: 'rider*' });
  });
});

describe('powers', () => {
  it('do not exist in Classic', () => {
    expect(after('classic', 'a1 gandalf', 'j10 orc', ['fly a1 a5']).refused.code).toBe('no-powers');
    expect(after('classic', 'a1 sam, a2 merry, b3 pippin', 'a3 uruk-hai', ['a3-a2'], EVIL_FIRST).turn).toBe(
      'good',
    );
  });

  it('Flight crosses tiles and the Forbidden Zone to an empty square two or more away', () => {
    const state = after('powers', 'c4 gandalf, d4 sam', 'c7 orc, h4 orc');
    const ends = from(state, 'fly').map((action) => action.split(' ')[2]);
    expect(ends).toEqual(['a4', 'c1', 'c10', 'c2', 'c8', 'c9', 'e4', 'f4', 'g4', 'i4', 'j4']);
  });

  it('Detect Enemy reveals both tiles, and needs a hidden target in reach', () => {
    const [good, evil] = ['e4 aragorn', 'f6 orc, e5 warg*, e7 lurtz'];
    expect(from(after('powers', good, evil), 'detect')).toEqual(['detect e4 f6']);
    expect(after('powers', good, evil, ['detect e4 f6'])).toMatchObject({
      good: { e4: 'aragorn*' },
      evil: { f6: 'orc*' },
    });
  });

  it.each([
    ['duel', 'orc', 'elf*', undefined],
    ['duel', 'lurtz', undefined, 'lurtz*'],
    ['duel', 'berserker', 'elf*', 'berserker*'],
    ['duel', 'stronghold', 'elf*', 'stronghold*'],
    ['duel', 'flag', 'elf*', 'flag*'],
    ['safe', 'orc', 'elf*', undefined],
    ['safe', 'lurtz', 'elf*', 'lurtz*'],
  ])('Longbow (%s) at %s', (bow, target, archer, left) => {
    const state = after('powers', 'd4 elf, a1 sam', `e6 ${target}, j10 warg`, ['bow d4 e6'], {
      rules: { bow },
    });
    expect([state.good.d4, state.evil.e6, state.result]).toEqual([archer, left, null]);
  });

  it('Longbow fells equal ranks together, and never aims at a known tile that it cannot harm', () => {
    const tied = after('powers', 'e4 faramir, a1 sam', 'e6 lurtz, j10 warg', ['bow e4 e6']);
    expect([tied.good.e4, tied.evil.e6]).toEqual([undefined, undefined]);
    const evil = 'e6 lurtz*, f6 berserker*, e5 flag*, f5 orc*, f4 stronghold';
    expect(from(after('powers', 'e4 elf', evil), 'bow')).toEqual(['bow e4 e6', 'bow e4 f4', 'bow e4 f5']);
    expect(from(after('powers', 'e4 elf', evil, [], { rules: { bow: 'safe' } }), 'bow')).toEqual([
      'bow e4 f4',
      'bow e4 f5',
    ]);
  });

  it('the Axe takes any one, two or three neighbours but a known Flag', () => {
    const evil = 'a1 orc, b1 orc, c1 orc, a3 warg, c3 flag*';
    expect(from(after('powers', 'b2 gimli', evil), 'axe')).toHaveLength(4 + 6 + 4);
    expect(after('powers', 'b2 gimli', evil, ['axe b2 a1 b1 c1 a3']).refused.code).toBe('axe-targets');
    expect(after('powers', 'b2 gimli', evil, ['axe b2 a1 a1']).refused.code).toBe('axe-targets');
  });

  it.each([
    ['flag', 'gimli*', 'flag*'],
    ['ringwraith', undefined, undefined],
    ['saruman', undefined, 'saruman*'],
    ['stronghold', undefined, 'stronghold*'],
  ])('the Axe on an Orc and %s', (other, gimli, left) => {
    const state = after('powers', 'b2 gimli, j1 sam', `a1 orc, c3 ${other}, j10 warg`, ['axe b2 c3 a1']);
    expect([state.evil.a1, state.good.b2, state.evil.c3, state.result]).toEqual([
      undefined,
      gimli,
      left,
      null,
    ]);
  });

  it('Rampage strikes every enemy neighbour and no friend, and needs one', () => {
    const state = after(
      'powers',
      'a1 sam, b3 rider, c3 arwen, b4 merry',
      'b2 berserker, a2 orc',
      ['rampage b2'],
      EVIL_FIRST,
    );
    expect([state.good, state.evil]).toEqual([{ c3: 'arwen*', b4: 'merry' }, { a2: 'orc' }]);
    expect(after('powers', 'a1 flag*, j1 sam', 'b2 berserker', ['rampage b2'], EVIL_FIRST).refused.code).toBe(
      'no-neighbours',
    );
  });

  it('Swift Steed needs one free route, and may end in an ordinary attack', () => {
    const [good, evil] = ['d4 theoden, d3 sam', 'c4 orc, e5 flag'];
    expect(from(after('powers', good, evil), 'steed')).toEqual(['steed d4 e3', 'steed d4 e5', 'steed d4 f4']);
    expect(after('powers', good, evil, ['steed d4 e5']).result).toEqual({ winner: 'good', reason: 'flag' });
  });

  it('Repeat Attack goes on while he wins beside an enemy, as one turn', () => {
    const run = (actions) =>
      after('powers', 'a2 sam, a3 merry, j1 pippin', 'a1 uruk-hai, j10 orc', actions, EVIL_FIRST);
    expect(run(['a1-a2'])).toMatchObject({ turn: 'evil', legal: ['a2-a3', 'stop'] });
    expect(run(['a1-a2', 'j10-j9']).refused.code).toBe('must-repeat');
    expect(run(['a1-a2', 'stop'])).toMatchObject({ turn: 'good', view: { quiet: 0 } });
    expect(run(['a1-a2', 'a2-a3']).turn).toBe('good');
    expect(run(['stop']).refused.code).toBe('nothing-to-stop');
  });
});

describe('the Ring', () => {
  it('is worn three times, to squares in reach that are not adjacent', () => {
    const ends = from(after('ring', 'a1 frodo, a2 sam', 'c3 orc'), 'ring').map((action) => action.slice(8));
    expect(ends).toEqual(['a3', 'b2', 'b3', 'c1', 'c2']);
    const actions = ['ring a1 a3', 'j10-j9', 'ring a3 a5', 'j9-j8', 'ring a5 a7', 'j8-j7', 'ring a7 a9'];
    expect(after('ring', 'a1 frodo', 'j10 orc', actions)).toMatchObject({
      good: { a7: 'frodo*' },
      ring: { wears: 0 },
      refused: { at: 6, code: 'no-wears' },
    });
  });

  it('is destroyed by its bearer climbing from a gate', () => {
    expect(after('ring', 'g10 frodo', 'a10 orc', ['climb g10']).result).toEqual({
      winner: 'good',
      reason: 'ring-destroyed',
    });
    expect(after('ring', 'h10 frodo', 'a10 orc', ['climb h10']).refused.code).toBe('not-on-gate');
    expect(after('ring', 'g10 sam, a1 frodo', 'a10 orc', ['climb g10']).refused.code).toBe('lacks-power');
    expect(after('powers', 'g10 frodo', 'a10 orc', ['climb g10']).refused.code).toBe('lacks-power');
  });

  it.each([
    ['e5 uruk-hai', 'e5-e4', { e5: 'uruk-hai*' }],
    ['e5 haradrim', 'e5-e4', {}],
    ['e6 haradrim', 'bow e6 e4', {}],
    ['f5 berserker', 'rampage f5', { f5: 'berserker*' }],
  ])('the coat saves Frodo from %s: %s', (enemy, action, left) => {
    const state = after('ring', 'e4 frodo', `${enemy}, j10 orc`, [action], EVIL_FIRST);
    expect([state.good, state.evil]).toEqual([{ e4: 'frodo*' }, { ...left, j10: 'orc' }]);
    expect(state).toMatchObject({ turn: 'good', ring: { mithril: false, bearer: 'frodo' } });
  });

  it('passes to Sam within reach of where Frodo stood, even when Frodo attacked', () => {
    const near = after('ring', 'e4 frodo, c2 sam', 'e5 lurtz', ['e4-e5'], { ring: { wears: 1 } });
    expect(near).toMatchObject({ good: { c2: 'sam*' }, ring: { bearer: 'sam', wears: 1, mithril: true } });
    const far = after('ring', 'e4 frodo, e7 sam', 'e5 lurtz', ['e4-e5']);
    expect(far).toMatchObject({ good: { e7: 'sam' }, ring: { bearer: null }, result: null });
  });

  it('is lost when Sam falls in the same strike, which wins for Evil only at stakes "all"', () => {
    const run = (stakes) =>
      after('ring', 'e4 frodo, f4 sam, a1 merry', 'e5 berserker', ['rampage e5'], {
        ...EVIL_FIRST,
        ring: { mithril: false },
        rules: { stakes },
      });
    expect(run('quest')).toMatchObject({ ring: { bearer: null }, result: null });
    expect(run('all').result).toEqual({ winner: 'evil', reason: 'ring-taken' });
  });

  it('tells its story in order', () => {
    const { steps } = after('ring', 'e4 frodo, f4 sam', 'e5 lurtz', ['e5-e4'], {
      ...EVIL_FIRST,
      ring: { mithril: false },
    });
    expect(steps[0].events.map((event) => event.type).join(' ')).toBe(
      'reveal reveal battle remove move reveal ring-passed',
    );
  });
});

describe('endings', () => {
  it('a player with no action loses, even when the other has none either', () => {
    expect(after('classic', 'a1 flag', 'j10 flag').result).toEqual({ winner: 'evil', reason: 'no-moves' });
    expect(after('classic', 'a1 eomer', 'a2 lurtz', ['a1-a2']).result).toEqual({
      winner: 'good',
      reason: 'no-moves',
    });
  });

  it('so does one whose only move goes back and forth, before any quiet draw', () => {
    const good = 'a1 sam, b1 stronghold, b2 stronghold, a3 stronghold';
    const state = after('classic', good, 'j10 orc', ['a1-a2', 'j10-j9', 'a2-a1', 'j9-j8'], {
      rules: { quiet: 4 },
    });
    expect(state.result).toEqual({ winner: 'evil', reason: 'no-moves' });
  });

  it('turns without a removal draw the game, whatever else was done', () => {
    const run = (quiet, actions) =>
      after('powers', 'a1 aragorn', 'a3 orc, j10 warg', actions, { rules: { quiet } }).result;
    expect(run(2, ['detect a1 a3', 'j10-j9'])).toEqual({ winner: null, reason: 'quiet' });
    expect(run(0, ['detect a1 a3', 'j10-j9'])).toBeNull();
    expect(run(2, ['a1-a2', 'a3-a2', 'a2-a1'])).toBeNull();
  });
});
