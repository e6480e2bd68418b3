import { expect, test } from 'vitest';
import { DEFAULT_RULES, MODES, STAKES } from '../../src/engine/index.ts';
import { featuresOf, withoutIdleStakes } from '../../src/host/features.ts';
import { FEATURES } from '../../src/host/messages.ts';
import { termsWith } from '../support/online.ts';

const withRules = (mode: string, rules: object) =>
  termsWith({ mode, rules: { ...DEFAULT_RULES, ...rules } } as never);

test('a game needs no feature unless it has a value or a key that version 0.1 lacks', () => {
  expect(featuresOf(termsWith({ mode: 'ring', clock: { seconds: 60, increment: 1 } }))).toEqual([]);
  expect(featuresOf(withRules('ring', { stakes: 'all', roster: undefined }))).toEqual([]);
  expect(featuresOf(withRules('ring', { stakes: 'hunt', roster: {} }))).toEqual(['stakes:hunt', 'roster']);
});

test('stakes keep nobody out of a game without the Ring', () => {
  const needs = (mode: string) => featuresOf(withoutIdleStakes(withRules(mode, { stakes: 'hunt' })));
  expect(MODES.map(needs)).toEqual([[], [], ['stakes:hunt']]);
});

test('this version understands every mode with all its stakes', () => {
  for (const mode of MODES)
    for (const stakes of STAKES)
      expect(FEATURES).toEqual(expect.arrayContaining(featuresOf(withRules(mode, { stakes }))));
});
