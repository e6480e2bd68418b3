import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { answer, answerLine } from '../../src/cli/referee-answer.ts';

const cases = ['rule-cases', 'hunt-cases']
  .flatMap((name) =>
    readFileSync(new URL(`../fixtures/${name}.jsonl`, import.meta.url), 'utf8')
      .trim()
      .split('\n'),
  )
  .map((line) => JSON.parse(line));

describe('the worked cases', () => {
  it.each(cases)('$name', ({ request, expect: { legal, allows = [], forbids = [], error, ...rest } }) => {
    const given = answer(request);
    if (error) return expect(given.error).toMatchObject(error);
    for (const [key, value] of Object.entries(rest)) expect(given[key]).toEqual(value);
    if (legal) expect(given.legal.toSorted()).toEqual(legal.toSorted());
    expect(given.legal).toEqual(expect.arrayContaining(allows));
    expect(given.legal.filter((action) => forbids.includes(action))).toEqual([]);
  });
});

const base = {
  mode: 'ring',
  turn: 'good',
  good: { e4: 'aragorn', a1: 'flag' },
  evil: { e5: 'orc~', j10: 'flag' },
};

const hunt = { stakes: 'hunt' };

describe('a bad request names its cause', () => {
  it.each([
    [{ mode: undefined }, '"mode" is missing'],
    [{ mode: 'chess' }, '"mode" is "chess"'],
    [{ turn: 'me' }, '"turn" is "me"'],
    [{ good: [] }, '"good" must be given'],
    [{ good: { k1: 'sam' } }, '"k1"'],
    [{ good: { c5: 'sam' } }, 'c5 is in the Forbidden Zone'],
    [{ good: { e5: 'sam' } }, 'Two tiles stand on e5'],
    [{ good: { a1: 'constructor' } }, '"constructor" on a1'],
    [{ good: { a1: 'sam*~' } }, '"sam*~" on a1'],
    [{ good: { a1: 7 } }, '7 on a1'],
    [{ good: { a1: 'orc' } }, "Orc on a1 is not in Good's army"],
    [{ good: { a1: 'flag', a2: 'flag' } }, '2 Flags, the army has 1'],
    [{ rules: { shuttle: 4 } }, '"rules.shuttle" is 4'],
    [{ rules: { quiet: 10001 } }, '"rules.quiet" is 10001'],
    [{ ring: { wears: -1 } }, '"ring.wears" is -1'],
    [{ ring: { bearer: 'merry' } }, '"ring.bearer" is "merry"'],
    [{ rules: hunt, ring: { bearer: 'aragorn' } }, '"ring.bearer" is "aragorn"'],
    [{ rules: hunt, ring: { at: 'c5' } }, '"ring.at" is "c5"'],
    [{ rules: hunt, ring: { at: 44 } }, '"ring.at" is 44'],
    [{ rules: hunt, ring: { bearer: 'sam', at: 'e4' } }, 'Sam, does not stand there'],
    [{ rules: hunt, good: { a1: 'frodo' }, ring: { at: 'a2' } }, 'Frodo, does not stand there'],
    [
      { rules: hunt, evil: { a9: 'ringwraith*', b9: 'ringwraith' }, ring: { bearer: 'ringwraith' } },
      'which of the two',
    ],
    [{ actions: 'e4-e5' }, '"actions"'],
    [{ as: 'all' }, '"as" is "all"'],
    [{ think: { ms: 0 } }, '"think.ms" is 0'],
    [{ think: { level: 6 } }, '"think.level" is 6'],
  ])('%j', (change, cause) => {
    expect(answer({ ...base, ...change }).error).toMatchObject({
      at: null,
      message: expect.stringContaining(cause),
    });
  });

  it.each(['', '{', 'null', '[]', '3'])('the line %j', (line) =>
    expect(answerLine(line).error.at).toBeNull(),
  );
});

it('masks a view, even when the game is over', () => {
  const won = { ...base, evil: { e5: 'flag', j10: 'orc~', j9: 'warg' }, actions: ['e4-e5'], as: 'public' };
  expect(answer(won)).toMatchObject({
    good: { e5: 'aragorn*', a1: '?' },
    evil: { j10: '?~', j9: '?' },
    turn: null,
  });
  expect(answer({ ...base, as: 'evil' }).legal).toEqual([]);
});

it('says why in a player’s words, to that player alone', () => {
  const request = { ...base, actions: ['e4-e3', 'e5-e6', 'e3-e4', 'e6-e7', 'e4-e3'] };
  expect(answer(request).error).toEqual({
    at: 4,
    code: 'back-and-forth',
    message: 'Aragorn may not go back and forth a third time.',
  });
  expect(answer({ ...request, as: 'evil' }).error.message).not.toContain('Aragorn');
});

it('thinks until the clock runs out, whatever the budget of the level', () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
  const { legal, choice } = answer({ ...base, think: { level: 5, ms: 20 } });
  clock.mockRestore();
  expect(legal).toContain(choice);
  expect(now).toBe(21);
});

it('thinks from the view alone', () => {
  const think = { level: 2, seed: 5 };
  const first = answer({ ...base, think });
  expect(first.legal).toContain(first.choice);
  const evil = (a, b) => ({ e5: a, a9: b, j10: 'flag' });
  expect(answer({ ...base, think, evil: evil('grima', 'witch-king') }).choice).toBe(
    answer({ ...base, think, evil: evil('witch-king', 'grima') }).choice,
  );
});
