import { expect, test } from 'vitest';
import { fixture, fixturePath } from '../support/fixtures.ts';
import { command } from './command.ts';

const record = JSON.parse(fixture('record-v1-position.json'));
const replay = (changes: object) => command(['replay', '-'], JSON.stringify({ ...record, ...changes }));
const referee = (actions: string[]) =>
  command(['referee'], JSON.stringify({ ...record.start.position, actions })).stdout;

test('prints what referee prints for a finished game', () =>
  expect(command(['replay', fixturePath('record-v1-position.json')])).toEqual({
    status: 0,
    stdout: referee(record.actions),
    stderr: '',
  }));

test('prints what referee prints for an unfinished game', () => {
  const actions = record.actions.slice(0, 4);
  expect(replay({ actions, result: null }).stdout).toBe(referee(actions));
});

test('prints a resignation as the result', () => {
  const result = { winner: 'evil', reason: 'resigned' };
  expect(JSON.parse(replay({ actions: [], result }).stdout)).toMatchObject({ result, turn: null, legal: [] });
});

test.each([
  [
    'Action 3 ("a1-a2") is illegal. Strongholds and Flags never move',
    { actions: record.actions.with(2, 'a1-a2') },
  ],
  ['newer version', { version: 3 }],
  ['larger than 2 MiB', { padding: ' '.repeat(2 ** 21) }],
])('fails in one line: %s', (cause, changes) => {
  const { status, stdout, stderr } = replay(changes);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
});
