import { expect, it } from 'vitest';
import { command } from './command.ts';

const BOARD = '..........\n'.repeat(10);

it('answers with an army and a first move, and leaves on QUIT', () => {
  const input = `RED rival 10 10\nSTART\n${BOARD}QUIT rival BLUE SURRENDER 1 148 148\n`;
  const { status, stdout } = command(['bot', '--level', '2', '--seed', '5'], input);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^([1-9sBF]{10}\n){4}\d 3 DOWN( \d)?\n$/);
  expect(command(['bot', '--level', '2', '--seed', '5'], input).stdout).toBe(stdout);
  expect(command(['bot', '--level', '2', '--seed', '6'], input).stdout).not.toBe(stdout);
});

it('plays BLUE on a time budget, and leaves at the end of input', () => {
  const { status, stdout } = command(['bot', '--ms', '20'], `BLUE rival 10 10\n0 3 DOWN OK\n${BOARD}`);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^([1-9sBF]{10}\n){4}\d 6 UP( \d)?\n$/);
});

it.each([
  [['bot'], 'GREEN rival 10 10\n', /first line/],
  [['bot'], 'BLUE rival 10 10\n5 5 UP OK\n', /"5 5 UP OK" is not the result/],
  [['bot', '--level', '6'], '', /from 1 to 5/],
])('names the cause of bad input to %j', (args, input, cause) => {
  const { status, stderr } = command(args, input);
  expect(status).toBe(1);
  expect(stderr).toMatch(cause);
});
