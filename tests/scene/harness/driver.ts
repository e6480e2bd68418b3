import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { build, preview } from 'vite';
import { launchChromium } from '../../../scripts/chromium.ts';
import type { Square } from '../../../src/engine/index.ts';
import type { SceneProps } from '../../../src/scene/props.ts';
import type {} from './main.tsx';
import { PROBE } from './probe.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export interface Harness {
  readonly browser: Browser;
  readonly url: string;
  open(options: BrowserContextOptions, props?: Partial<SceneProps>): Promise<Driver>;
  stop(): Promise<void>;
}

/** One page that shows the scene alone. */
export class Driver {
  readonly page: Page;
  readonly errors: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(180_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  async set(props: Partial<SceneProps>): Promise<void> {
    await this.page.evaluate(
      (json) => window.harness.languages.then(() => window.harness.set(JSON.parse(json))),
      JSON.stringify(props),
    );
  }

  async ready(): Promise<void> {
    await this.page.waitForFunction(() => window.harness.scene().ready(), null, { polling: 20 });
  }

  async show(props: Partial<SceneProps>): Promise<void> {
    await this.set(props);
    await this.ready();
  }

  async pointOf(square: Square): Promise<{ x: number; y: number }> {
    const point = await this.page.evaluate((at) => window.harness.scene().pointOf(at), square);
    if (!point) throw new Error(`Square ${square} is out of sight.`);
    return point;
  }

  /** The callbacks made since this was last asked. */
  calls(): Promise<unknown[][]> {
    return this.page.evaluate(() => window.harness.calls.splice(0));
  }

  /** The draw calls of each frame since this was last asked. */
  frames(): Promise<number[]> {
    return this.page.evaluate(() => window.probe.frames.splice(0));
  }

  /** Stops the page's clock, and moves it on by so many seconds in steps that the scene does not take for stalls. */
  async wind(seconds: number): Promise<void> {
    await this.page.evaluate(async (total) => {
      window.probe.clock ??= performance.now();
      const steps = Math.ceil(total / 0.39);
      for (let step = 0; step <= steps; step++) {
        if (step > 0) window.probe.clock += (total * 1000) / steps;
        await new Promise(requestAnimationFrame);
      }
    }, seconds);
  }
}

/** Builds the harness page, serves it on loopback and starts a browser. */
export async function startHarness(): Promise<Harness> {
  const outDir = await mkdtemp(join(tmpdir(), 'scene-harness-'));
  const config = {
    configFile: false as const,
    root: here('.'),
    publicDir: here('../../../public'),
    logLevel: 'error' as const,
    plugins: [react()],
    build: {
      outDir,
      emptyOutDir: true,
      reportCompressedSize: false,
      rolldownOptions: { input: [here('index.html'), here('boxes.html')] },
    },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const server = await preview(config);
  const url = server.resolvedUrls?.local[0] ?? '';
  const browser = await launchChromium();
  return {
    browser,
    url,
    async open(options, props = {}) {
      const driver = new Driver(await browser.newPage(options));
      await driver.page.addInitScript(PROBE);
      await driver.page.goto(url);
      await driver.show(props);
      return driver;
    },
    async stop() {
      await browser.close();
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
