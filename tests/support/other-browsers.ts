// Firefox and WebKit, each on a display of its own, behind the little that a short game needs.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import type { OtherBrowser } from '../../scripts/other-browsers.ts';
import { findOtherBrowser } from '../../scripts/other-browsers.ts';
import { freePort } from '../../scripts/postgres.ts';

export interface Driver {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  close(): Promise<unknown>;
}

const SIZE = { width: 900, height: 640 };

async function startDisplay(): Promise<{ display: ChildProcess; env: NodeJS.ProcessEnv }> {
  const display = spawn(
    'Xvfb',
    ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', `${SIZE.width}x${SIZE.height}x24`],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const [number] = await once(display.stdout, 'data');
  return { display, env: { ...process.env, DISPLAY: `:${String(number).trim()}` } };
}

async function firefox(executablePath: string, env: NodeJS.ProcessEnv): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    env,
    // Without a display Firefox has no WebGL.
    headless: false,
    timeout: 120_000,
    defaultViewport: null,
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
  const [page] = await browser.pages();
  return {
    open: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function webkit(binary: string, env: NodeJS.ProcessEnv): Promise<Driver> {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' });
  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${JSON.stringify(value)}`);
    return value;
  }
  await vi.waitFor(() => call('status'), { timeout: 60_000 });
  const { sessionId } = await call('session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } },
  });
  const session = `session/${sessionId}`;
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      call(`${session}/actions`, {
        actions: [
          {
            type: 'pointer',
            id: 'mouse',
            actions: [
              { type: 'pointerMove', x, y },
              { type: 'pointerDown', button: 0 },
              { type: 'pointerUp', button: 0 },
            ],
          },
        ],
      }),
    close: () => call(session, undefined, 'DELETE').finally(() => driver.kill()),
  };
}

export async function launchOther(name: OtherBrowser): Promise<Driver> {
  const program = findOtherBrowser(name);
  if (!program) throw new Error(`${name} is not installed.`);
  const { display, env } = await startDisplay();
  try {
    const driver = await { Firefox: firefox, WebKit: webkit }[name](program, env);
    return { ...driver, close: () => driver.close().finally(() => display.kill()) };
  } catch (error) {
    display.kill();
    throw error;
  }
}
