import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, it } from 'vitest';

const BIN = 'bin/lotr-stratego.js';

it('answers each line at once, and serves the line after a bad one', async () => {
  const referee = spawn(process.execPath, [BIN, 'referee']);
  const lines = createInterface({ input: referee.stdout })[Symbol.asyncIterator]();
  const ask = async (line: string) => {
    referee.stdin.write(`${line}\r\n`);
    return JSON.parse((await lines.next()).value);
  };
  expect((await ask('not json')).error).toMatchObject({ at: null, code: 'bad-json' });
  const request = { mode: 'classic', good: { a1: 'sam' }, evil: { j10: 'orc' }, extra: 1 };
  expect((await ask(`\ufeff${JSON.stringify(request)}`)).legal.sort()).toEqual(['j10-i10', 'j10-j9']);
  referee.stdin.end();
  expect(await once(referee, 'exit')).toEqual([0, null]);
});

it('has help, and refuses an unknown flag in one line', () => {
  const run = (...flags) => spawnSync(process.execPath, [BIN, ...flags], { encoding: 'utf8' });
  const { stdout } = run('--help');
  for (const command of ['serve', 'referee', 'setup', 'replay', 'bot', 'match', 'bench'])
    expect(stdout).toContain(command);
  expect(run('referee', '--fast')).toMatchObject({ status: 1, stderr: "error: unknown option '--fast'\n" });
});
