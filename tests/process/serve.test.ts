import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect } from 'vitest';
import { spawnServer } from '../../scripts/server-process.ts';
import { testOn } from '../support/stores.ts';

const test = testOn('SQLite');
const folder = mkdtempSync(join(tmpdir(), 'stratego-page-'));
const dist = (process.env.STRATEGO_DIST = join(folder, 'dist'));
const script = 'console.log("Speak, friend, and enter");\n'.repeat(200);
mkdirSync(join(dist, 'assets'), { recursive: true });
writeFileSync(join(dist, 'index.html'), '<!doctype html><title>Stratego</title>');
writeFileSync(join(dist, 'assets/app-1234.js'), script);
writeFileSync(join(folder, 'private.txt'), 'secret');
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** `fetch` would tidy the path and add headers of its own. */
const statusOf = (port: number, path: string, headers = {}) =>
  new Promise((resolve) =>
    get({ host: '127.0.0.1', port, path, headers }, (response) => resolve(response.resume().statusCode)),
  );

describe.concurrent('serve', () => {
  test('serves files compressed, cached and under a policy, and nothing outside them', async ({ rig }) => {
    const { url, port } = await rig.serve();
    expect(url).toBe(`http://127.0.0.1:${port}/`);
    const page = await fetch(`${url}?game=abc`);
    expect(await page.text()).toBe(readFileSync(join(dist, 'index.html'), 'utf8'));
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect(await statusOf(port, '/', { 'if-none-match': page.headers.get('etag') })).toBe(304);
    for (const encoding of ['br', 'gzip']) {
      const asset = await fetch(`${url}assets/app-1234.js`, { headers: { 'accept-encoding': encoding } });
      expect(asset.headers.get('content-encoding')).toBe(encoding);
      expect(asset.headers.get('cache-control')).toContain('immutable');
      expect(await asset.text()).toBe(script);
    }
    for (const path of [
      '/missing.js',
      '/assets',
      '/assets/',
      '/../private.txt',
      '/%2e%2e/private.txt',
      '/%00',
    ])
      expect([400, 404], path).toContain(await statusOf(port, path));
    expect(await (await fetch(`${url}health`)).json()).toMatchObject({ status: 'ok' });
  });

  test('logs JSON lines, and stops cleanly with players connected', async ({ rig }) => {
    const server = await rig.serve();
    const client = rig.client(server.url);
    await client.join((await client.create()).game);
    expect(await server.kill('SIGINT')).toBe(0);
    const lines = server
      .output()
      .trim()
      .split('\n')
      .filter((line) => !line.startsWith('The game is at'));
    expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['listening', 'game created', 'stopped']);
  });

  test('prints a QR code for its address on the network, and tells the page that address', async ({
    rig,
  }) => {
    const server = await rig.serve(['--public-url', 'http://table.test:8080']);
    const client = rig.client(server.url);
    await client.join((await client.create()).game);
    expect(client.latest!.address).toBe('http://table.test:8080/');
    await server.kill('SIGTERM');
    expect(server.output()).toMatch(/can open http:\/\/table\.test:8080\/\n.*▄{7}/);
  });

  test('says in one line why it cannot start', async ({ rig }) => {
    const { port } = await rig.serve();
    const cases: [string[], string, string?][] = [
      [['--port', String(port)], `port ${port} is already in use; choose another with --port.`],
      [['--port', 'eighty'], 'whole number from 0 to 65535'],
      [['--port', '0', '--data', join(dist, 'index.html')], 'cannot use the data folder'],
      [['--port', '0'], 'DATABASE_URL must begin with postgres://', 'games.db'],
      [['refree'], "unknown command or argument 'refree'"],
    ];
    for (const [flags, cause, databaseUrl] of cases) {
      const error = await spawnServer(['--data', rig.data, ...flags], databaseUrl).catch((error) => error);
      expect(error.message).toMatch(/^serve ended with code 1: error: [^\n]+\n$/);
      expect(error.message).toContain(cause);
    }
  });
});
