import { expect, test } from 'vitest';
import { fixture, fixturePath } from '../support/fixtures.ts';
import { command } from './command.ts';

const clean = fixture('setup-good.txt');
const GATED = '10 9 8 8 7 7 7 6 6 6\n6 5 5 5 5 4 4 4 4 3\n3 3 3 3 2 2 2 2 2 2\n2 2 S B B B B B B F\n';

test('prints a file in clean form', () =>
  expect(command(['setup', 'check', fixturePath('setup-good.txt'), '--side', 'good'])).toEqual({
    status: 0,
    stdout: clean,
    stderr: '',
  }));

test('reads a spreadsheet export from standard input', () => {
  const sheet = `\ufeffMy army\r\n${clean.replaceAll(' ', '\t').replace('eowyn', 'Ēovina')}`;
  expect(command(['setup', 'check', '-', '--side', 'good'], Buffer.from(sheet, 'utf16le')).stdout).toBe(
    clean,
  );
});

test('allows a Stronghold on a gate outside Ring mode', () =>
  expect(command(['setup', 'check', '-', '--side', 'evil'], GATED).stdout).toMatch(/^witch-king saruman /));

test('warns of an army with no first move', () => {
  const walled = 'B B 8 8 B B 7 6 B B\n6 5 5 5 5 4 4 4 4 3\n3 3 3 3 2 2 2 2 2 2\n2 2 S 10 9 7 7 6 6 F\n';
  expect(command(['setup', 'check', '-', '--side', 'evil'], walled)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('no first move'),
  });
});

test('warns of a Flag in the front row', () =>
  expect(
    command(['setup', 'check', '-', '--side', 'good'], clean.split('\n').reverse().join('\n')),
  ).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('upside down'),
  }));

test.each([
  ['gate g10', ['check', '-', '--side', 'evil', '--mode', 'ring'], GATED],
  ["Rider on j7 is not in Evil's army", ['check', '-', '--side', 'evil'], clean],
  ['7 Strongholds, the army has 6', ['check', '-', '--side', 'good'], clean.replace('rider', 'B')],
  ['larger than 64 KiB', ['check', '-', '--side', 'good'], clean.padEnd(65_537)],
  ['no such file', ['check', 'absent.txt', '--side', 'good'], ''],
  ['a folder', ['check', '.', '--side', 'good'], ''],
  ['--side', ['check', '-'], clean],
  ['setup check FILE', [], ''],
])('fails in one line: %s', (cause, args, input) => {
  const { status, stdout, stderr } = command(['setup', ...args], input);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
});
