import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { spawnServer } from '../../scripts/server-process.ts';
import { startPair, WireClient } from '../../scripts/wire-client.ts';
import { fullArmy, seededRandom } from '../../src/engine/index.ts';
import { WANTS_LONG } from '../support/long.ts';

const root = mkdtempSync(join(tmpdir(), 'stratego-package-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

// The installed package must find its own page, and not be steered by the npm that runs these tests.
delete process.env.STRATEGO_DIST;
delete process.env.NODE_ENV;
for (const name of ['npm_command', 'npm_config_local_prefix', 'INIT_CWD']) delete process.env[name];

async function run(cwd: string, program: string, args: string[], input = '') {
  const running = promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 24 });
  running.child.stdin!.on('error', () => undefined).end(input);
  return (await running).stdout;
}

/** The working tree as a fresh clone would hold it. */
async function copyOfCheckout(name: string) {
  const folder = join(root, name);
  const files = await run('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(folder, file));
  return folder;
}

const SOURCES = {
  async 'npm pack'() {
    const folder = await copyOfCheckout('packed');
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
    // An old lock file tells the install script that the linked modules are current.
    await run(folder, 'touch', ['-t', '200001010000', 'package-lock.json']);
    await run(folder, 'npm', ['pack']);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
    );
  },
  async 'a git URL'() {
    const folder = await copyOfCheckout('repository');
    const identity = [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.invalid',
      '-c',
      'commit.gpgsign=false',
    ];
    for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'All']])
      await run(folder, 'git', args);
    return `git+${pathToFileURL(folder)}`;
  },
};

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));

describe.concurrent.each(Object.entries(SOURCES))('installed from %s', (name, source) => {
  test.runIf(WANTS_LONG || name === 'npm pack')(
    'it serves the game, runs the commands and lends its engine',
    { timeout: 900_000 },
    async ({ onTestFinished }) => {
      const home = join(root, `user of ${name}`);
      mkdirSync(home);
      writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
      await run(home, 'npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', await source()]);
      const installed = join(home, 'node_modules/lotr-stratego');
      const needed =
        /^(package\.json|README\.md|LICENSE|bin\/.*|dist\/.*|lib\/.*\.js|lib\/engine\/.*\.d\.ts|node_modules\/.*)$/;
      expect(filesIn(installed).filter((file) => !needed.test(file) || /^dist.*\.map$/.test(file))).toEqual(
        [],
      );
      expect(filesIn(installed)).toEqual(expect.arrayContaining(['LICENSE', 'dist/licences/fonts.txt']));
      expect(existsSync(join(home, 'node_modules/three'))).toBe(false);

      const command = join(home, 'node_modules/.bin/lotr-stratego');
      const server = await spawnServer(['--port', '0', '--data', join(home, 'data')], '', command);
      onTestFinished(async () => void (await server.kill('SIGKILL')));
      expect(await (await fetch(server.url)).text()).toContain('<script type="module"');
      for (const file of filesIn('public')) expect((await fetch(server.url + file)).status, file).toBe(200);
      const pair = await startPair(
        { good: new WireClient(server.url), evil: new WireClient(server.url) },
        seededRandom(1),
      );
      await pair.evil.order({ type: 'resign' });
      writeFileSync(join(home, 'game.json'), JSON.stringify(pair.evil.latest!.record));
      for (const client of [pair.good, pair.evil]) client.close();

      const npx = (args: string[], input?: string) =>
        run(home, 'npx', ['--no', '--', 'lotr-stratego', ...args], input);
      expect(await npx(['replay', 'game.json'])).toContain('"resigned"');
      const request = {
        mode: 'classic',
        good: { a1: 'sam' },
        evil: { j10: 'orc' },
        think: { level: 1, seed: 1 },
      };
      expect(JSON.parse(await npx(['referee'], `${JSON.stringify(request)}\n`)).choice).toMatch(/^j10-/);
      writeFileSync(
        join(home, 'army.txt'),
        fullArmy('good')
          .join(' ')
          .replace(/((?:\S+ ){10})/g, '$1\n'),
      );
      expect(await npx(['setup', 'check', 'army.txt', '--side', 'good'])).toMatch(/^gandalf aragorn/);
      expect(await npx(['bot'], 'RED rival 10 10\nQUIT\n')).toMatch(/^(\S{10}\n){4}/);

      const example = /```js\n([^`]*(?:`[^`\n]+`[^`]*)*)```/.exec(readFileSync('docs/engine.md', 'utf8'))![1];
      expect(example.trimEnd().split('\n')).toHaveLength(10);
      writeFileSync(join(home, 'example.js'), example);
      expect(await run(home, process.execPath, ['example.js'])).toMatch(
        /reason: '[a-z-]+' } after \d{2,} actions/,
      );
      writeFileSync(
        join(home, 'example.ts'),
        `${example}// @ts-expect-error The types know the modes.\nengine.startingPosition('chess', { good, evil });\n`,
      );
      const tsc = resolve('node_modules/typescript/bin/tsc');
      await run(home, process.execPath, [tsc, '--strict', '--noEmit', '--module', 'nodenext', 'example.ts']);
    },
  );
});
