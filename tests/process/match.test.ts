import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, it } from 'vitest';
import { command } from './command.ts';
import { longTest } from '../support/long.ts';

const BIN = fileURLToPath(new URL('../../bin/lotr-stratego.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'match-'));
afterAll(() => rmSync(folder, { recursive: true }));

function program(name: string, script: string) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return join(folder, name);
}

const gamesIn = (file: string) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line))
    .sort((a, b) => a.game - b.game);

it('plays on two processes, changes sides, and prints the score with its interval', () => {
  const out = join(folder, 'ring.jsonl');
  const { status, stdout, stderr } = command([
    'match',
    '4@100',
    'random',
    '--mode',
    'ring',
    '--games',
    '2',
    '--jobs',
    '2',
    '--out',
    out,
  ]);
  expect(status).toBe(0);
  expect(stdout).toContain('2 won, 0 drawn, 0 lost: 100.0% (95% interval 34.2% to 100.0%)');
  expect(stderr).toMatch(/^1\/2 .*\n2\/2 /);
  expect(gamesIn(out).map(({ first }) => first)).toEqual(['good', 'evil']);
});

it('plays pairs of armies against another build, and stops by the sequential test', () => {
  const out = join(folder, 'paired.jsonl');
  const flags = [
    '--paired',
    '--sprt',
    '50,90',
    '--build',
    '.',
    '--games',
    '100',
    '--jobs',
    '1',
    '--out',
    out,
  ];
  const { stdout } = command(['match', 'random', '4@1ms', ...flags]);
  const games = gamesIn(out);
  expect(stdout).toContain('Sequential test: 50% rather than 90%');
  expect(games.length).toBeLessThan(20);
  expect(games[1].armies).toEqual(games[0].armies);
  expect(games[2].armies).not.toEqual(games[0].armies);
});

it('can be stopped, and resumes without playing a game twice', async () => {
  const out = join(folder, 'stopped.jsonl');
  const args = ['match', 'random', 'random', '--jobs', '1', '--out', out];
  const child = spawn(process.execPath, [BIN, ...args, '--games', '1000']);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
  const before = gamesIn(out);
  appendFileSync(out, '{"game":');
  const { stdout } = command([...args, '--games', String(before.length + 2)]);
  expect(stdout).toContain(`${before.length + 2} games`);
  expect(gamesIn(out).slice(0, -2)).toEqual(before);
  expect(command([...args, '--seed', '2']).stderr).toMatch(/does not hold this match/);
});

it('plays a whole game with each colour against our own bot', () => {
  const bot = program('bot', `exec "${process.execPath}" "${BIN}" bot --level 2 --seed 1`);
  const { stdout } = command(['match', bot, 'random', '--games', '2', '--jobs', '1']);
  expect(stdout).toContain('2 won');
  expect(stdout).not.toContain('forfeit');
});

it.each([
  ['leaves', 'exit 0', /it exited/],
  ['babbles', 'printf "a\\nb\\nc\\nd\\n"', /bad setup/],
  ['sleeps', 'exec sleep 60', /no answer in 1 s/],
])('scores a program that %s as lost, and says why', (name, script, cause) => {
  const timeout = name === 'sleeps' ? '1' : '30';
  const { stdout, stderr } = command([
    'match',
    '1',
    program(name, script),
    '--games',
    '1',
    '--timeout',
    timeout,
  ]);
  expect(stdout).toContain('forfeit 1');
  expect(stderr).toMatch(cause);
});

it.each([
  [['7', '1'], /"7" is not a level/],
  [['1', process.execPath, '--mode', 'ring'], /only Classic/],
  [['1', '1', '--build', folder], /holds no build/],
  [['1', '1', '--sprt', '60,50'], /the lower first/],
  [['1', '1', '--rules', '{"bow":"long"}'], /rules.bow must be/],
])('refuses %j', (args, cause) => {
  const { status, stderr } = command(['match', ...args]);
  expect(status).toBe(1);
  expect(stderr).toMatch(cause);
});

longTest('bench reports playouts and search for each mode', () => {
  const { stdout } = command(['bench', '--ms', '20']);
  expect(stdout.match(/^ {2}(classic|powers|ring) +[1-9][\d,]*$/gm)).toHaveLength(6);
});
