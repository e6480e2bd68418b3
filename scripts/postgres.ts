import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

export interface Postgres {
  /** Makes an empty database, and gives its URL. */
  createDatabase(): Promise<string>;
  /** Stops the server as a crash would, runs `meanwhile`, and starts it again. */
  interrupt(meanwhile: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

const isRoot = process.getuid?.() === 0;
/** Where Debian's packages are unpacked for a user who may not install them. */
const UNPACKED = join(import.meta.dirname, '../.cache/postgres');

const HOW_TO_INSTALL =
  'Install it with `sudo apt-get install postgresql`, `brew install postgresql` or `conda install -c conda-forge postgresql`, so that initdb and postgres are on PATH.';

function findPrograms(): string | undefined {
  const versions = (root: string): string[] =>
    existsSync(root)
      ? readdirSync(root)
          .sort((a, b) => Number(b) - Number(a))
          .map((version) => join(root, version, 'bin'))
      : [];
  return [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions('/usr/lib/postgresql'),
    ...versions(join(UNPACKED, 'usr/lib/postgresql')),
  ].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

function install(): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const run = (program: string, args: string[], cwd?: string): string =>
    execFileSync(program, args, { env, cwd, encoding: 'utf8', stdio: 'pipe' });
  if (isRoot) {
    run('apt-get', ['update']);
    run('apt-get', ['install', '--yes', '--no-install-recommends', 'postgresql']);
    return;
  }
  const wanted = run('apt-get', ['install', '--simulate', '--no-install-recommends', 'postgresql']);
  mkdirSync(UNPACKED, { recursive: true });
  run('apt-get', ['download', ...Array.from(wanted.matchAll(/^Inst (\S+)/gm), ([, name]) => name)], UNPACKED);
  for (const file of readdirSync(UNPACKED).filter((name) => name.endsWith('.deb')))
    run('dpkg-deb', ['--extract', file, '.'], UNPACKED);
}

/** The folder with PostgreSQL's programs, which are installed first if there are none. */
export function installPostgres(): string {
  try {
    if (!findPrograms()) install();
  } catch (cause) {
    throw new Error(`PostgreSQL could not be installed with apt-get. ${HOW_TO_INSTALL}`, {
      cause,
    });
  }
  const folder = findPrograms();
  if (!folder) throw new Error('PostgreSQL was installed, but initdb was not found. Put it on PATH.');
  return folder;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A PostgreSQL of its own on loopback, in a temporary folder. It is installed first if there is none. */
export async function startPostgres(): Promise<Postgres> {
  const bin = installPostgres();
  const folder = mkdtempSync(join(tmpdir(), 'stratego-postgres-'));
  // PostgreSQL refuses to run as root.
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  const user = isRoot ? { uid: id('-u'), gid: id('-g') } : null;
  if (user) chownSync(folder, user.uid, user.gid);
  const libraries = ['x86_64', 'aarch64'].map((cpu) => join(UNPACKED, `usr/lib/${cpu}-linux-gnu`));
  const env = { ...process.env, LC_ALL: 'C', LD_LIBRARY_PATH: libraries.join(delimiter) };
  const options = { ...user, cwd: folder, env };
  execFileSync(
    join(bin, 'initdb'),
    ['-D', folder, '-U', 'stratego', '-A', 'trust', '-E', 'UTF8', '-N'],
    options,
  );
  const port = await freePort();
  const urlOf = (database: string): string =>
    `postgres://stratego:not-for-logs@127.0.0.1:${port}/${database}`;

  async function query(text: string): Promise<void> {
    const client = new pg.Client(urlOf('postgres'));
    await client.connect();
    await client.query(text).finally(() => client.end());
  }

  async function launch(): Promise<() => Promise<unknown>> {
    const flags = ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', ''];
    const server = spawn(join(bin, 'postgres'), flags, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    let log = '';
    server.stderr.on('data', (text) => (log += text));
    const ended = once(server, 'exit');
    const quit = (): boolean => server.kill('SIGQUIT');
    process.once('exit', quit);
    while (await query('select 1').catch(() => true)) {
      if (server.exitCode !== null) throw new Error(`PostgreSQL did not start:\n${log}`);
      await sleep(100);
    }
    return () => (process.off('exit', quit), quit(), ended);
  }

  let halt = await launch();
  let databases = 0;
  return {
    async createDatabase() {
      const name = `games_${++databases}`;
      await query(`create database ${name}`);
      return urlOf(name);
    },
    async interrupt(meanwhile) {
      await halt();
      await meanwhile().finally(async () => (halt = await launch()));
    },
    async stop() {
      await halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
