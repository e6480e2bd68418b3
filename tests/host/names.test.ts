import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, cutName, MAX_NAME_UNITS } from '../../src/host/names.ts';

const FAMILY = '👨‍👩‍👧';

test.each([
  ['\u200b\u200d\u2060\ufeff', ''],
  ['\u3164\u115f\uffa0', ''],
  ['\u2800 \u00a0\u00ad\u0301\ufe0f\u{e0041}', ''],
  [`${'\u200b'.repeat(50)}Bo\u200b`, 'Bo'],
  ['a\u202eb\ud800', 'a b'],
  ['Ēriks  🏴󠁧󠁢󠁷󠁬󠁳󠁿 ❤️', 'Ēriks 🏴󠁧󠁢󠁷󠁬󠁳󠁿 ❤️'],
  ['نامه\u200cای', 'نامه\u200cای'],
  ['🧙'.repeat(50), '🧙'.repeat(40)],
  [`${'a'.repeat(39)}${FAMILY}b`, `${'a'.repeat(39)}${FAMILY}`],
  [`${'a'.repeat(39)}🇱🇻b`, `${'a'.repeat(39)}🇱🇻`],
  [`a${FAMILY.repeat(40)}`, `a${FAMILY.repeat(9)}`],
  [`${'a'.repeat(39)} b`, 'a'.repeat(39)],
])('%j is taken as %j', (typed, taken) => expect(cleanName(typed)).toBe(taken));

test('a name being typed keeps its spaces, and loses only whole letters', () =>
  expect([cutName('Ann ', 4), cutName('Ann👍🏽!', 4)]).toEqual(['Ann ', 'Ann👍🏽']));

test('every name fits the protocol', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 60, maxLength: 120 }), (typed) => {
      expect(cleanName(typed).length).toBeLessThanOrEqual(MAX_NAME_UNITS);
    }),
    { seed: 1 },
  ));
