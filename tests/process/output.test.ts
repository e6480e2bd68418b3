import { spawnSync } from 'node:child_process';
import { existsSync, openSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixturePath } from '../support/fixtures.ts';
import { BIN } from './command.ts';

test
  .runIf(existsSync('/dev/full'))
  .each([
    [['--help']],
    [['referee']],
    [['replay', fixturePath('record-v1.json')]],
    [['setup', 'check', fixturePath('setup-good.txt'), '--side', 'good']],
  ])('%s says why its output cannot be written', (args) => {
  const { status, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input: '{}\n',
    stdio: ['pipe', openSync('/dev/full', 'w'), 'pipe'],
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, 'error: standard output cannot be written: the disk is full.\n']);
});
