import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { statechartPage } from '../../scripts/statechart.ts';

it('docs/statechart.md is what `npm run statechart` writes', () => {
  expect(readFileSync('docs/statechart.md', 'utf8')).toBe(statechartPage());
});
