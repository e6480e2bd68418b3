import type { Browser, Page } from 'playwright-core';

export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly density: number;
}

/** One visit to the real page, played by clicks. Motion is off until `stopTheClock`. */
export class Sitting {
  readonly page: Page;

  private constructor(page: Page) {
    this.page = page;
  }

  static async open(browser: Browser, url: string, { width, height, density }: Screen): Promise<Sitting> {
    const page = await browser.newPage({
      viewport: { width, height },
      deviceScaleFactor: density,
      locale: 'en',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(600_000);
    await page.clock.install();
    await page.goto(url);
    const sitting = new Sitting(page);
    await sitting.ready();
    return sitting;
  }

  async ready(): Promise<void> {
    await this.page.waitForFunction(() => window.stratego?.ready(), null, { polling: 100 });
  }

  legal(): Promise<readonly string[]> {
    return this.page.evaluate(() => window.stratego.view()?.legal ?? []);
  }

  private async pointAt(square: string): Promise<void> {
    const point = await this.page.evaluate((name) => window.stratego.pointOf(name), square);
    if (!point) throw new Error(`${square} is out of sight.`);
    await this.page.mouse.move(point.x, point.y);
  }

  /** Leaves the mouse in a corner, where it calls up no tile's card. */
  async click(square: string): Promise<void> {
    await this.pointAt(square);
    await this.page.mouse.down();
    await this.page.mouse.up();
    await this.page.mouse.move(1, 1);
  }

  async zoomIn(square: string): Promise<void> {
    await this.pointAt(square);
    await this.page.mouse.wheel(0, -600);
    await this.page.mouse.move(1, 1);
    await this.ready();
  }

  /** Clicks squares and presses buttons in turn, and waits for the table after each. */
  async play(...steps: readonly (string | RegExp)[]): Promise<void> {
    for (const step of steps) {
      await (typeof step === 'string' ? this.click(step) : this.press(step));
      await this.ready();
    }
  }

  async press(name: RegExp): Promise<void> {
    await this.page.getByRole('button', { name }).first().dispatchEvent('click');
  }

  /** Turns motion on and stops time, so that a slow machine films as smoothly as a fast one. */
  async stopTheClock(): Promise<void> {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 20_000);
    await this.page.emulateMedia({ reducedMotion: 'no-preference' });
  }

  async wind(milliseconds: number): Promise<void> {
    await this.page.clock.fastForward(milliseconds);
  }

  shoot(): Promise<Buffer> {
    return this.page.screenshot();
  }
}
