import type { Browser, Page } from 'playwright-core';
import { HUNT_RULES } from '../../src/engine/index.ts';
import type { SavedGame } from '../../src/storage/saved-game.ts';
import type { Settings } from '../../src/storage/settings.ts';

export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly density: number;
}

/** A square to click, or a button's name. */
export type Step = string | RegExp;

const FRAME_MS = 16;

/**
 * Drawing in software is slow, so nothing is drawn between shots. The page is told that it has a GPU, and so
 * smooths its edges as it does for most players.
 */
const STUDIO = `
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['clear', 'blitFramebuffer', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = gl[name];
    gl[name] = function (...args) { if (window.isShooting) draw.apply(this, args); };
  }
  const { getParameter } = gl;
  gl.getParameter = function (name) { return name === 0x9246 ? 'Studio' : getParameter.call(this, name); };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };`;

/** One visit to the real page, played by clicks. Motion is off until `begin`. */
export class Sitting {
  readonly page: Page;
  /** Milliseconds that have been wound since the clock was stopped. */
  elapsed = 0;
  private isStopped = false;

  private constructor(page: Page) {
    this.page = page;
  }

  /** With `saved`, the page resumes that game. */
  static async open(
    browser: Browser,
    url: string,
    { width, height, density }: Screen,
    saved?: SavedGame,
    settings: Partial<Settings> = {},
  ): Promise<Sitting> {
    const page = await browser.newPage({
      viewport: { width, height },
      deviceScaleFactor: density,
      hasTouch: width < height,
      locale: 'en',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(180_000);
    await page.clock.install();
    await page.addInitScript(STUDIO);
    await page.addInitScript(
      (json) => localStorage.setItem('lotr-stratego:settings', json),
      JSON.stringify({ version: 1, rules: HUNT_RULES, ...settings }),
    );
    if (saved)
      await page.addInitScript((game) => {
        localStorage.setItem(`lotr-stratego:game:${game.id}`, JSON.stringify(game));
        const current = { version: 1, id: game.id, search: location.search };
        sessionStorage.setItem('lotr-stratego:current', JSON.stringify(current));
      }, saved);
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
  private async click(square: string): Promise<void> {
    await this.pointAt(square);
    await this.page.mouse.down();
    await this.page.mouse.up();
    await this.page.mouse.move(1, 1);
  }

  /** Takes the steps in turn, and waits for the table after each. */
  async play(...steps: readonly Step[]): Promise<void> {
    for (const step of steps) {
      await this.take(step);
      await this.ready();
    }
  }

  /** Takes the last step with motion on and time stopped, so that a slow machine films as smoothly as a fast one. */
  async begin(...steps: readonly Step[]): Promise<void> {
    await this.play(...steps.slice(0, -1));
    await this.stopTheClock();
    await this.take(steps[steps.length - 1]);
  }

  private take(step: Step): Promise<void> {
    if (typeof step === 'string') return this.click(step);
    return this.page.getByRole('button', { name: step }).first().dispatchEvent('click');
  }

  private async stopTheClock(): Promise<void> {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 20_000);
    await this.page.emulateMedia({ reducedMotion: 'no-preference' });
    await this.page.locator('html:not(.still)').waitFor({ state: 'attached' });
    this.isStopped = true;
  }

  /** Lets time pass at 60 frames a second, so that the page keeps its full resolution. */
  async wind(milliseconds: number): Promise<void> {
    await this.page.clock.runFor(milliseconds);
    this.elapsed += milliseconds;
  }

  async hidePanels(): Promise<void> {
    await this.page.evaluate(() => {
      for (const element of document.querySelectorAll<HTMLElement>('body *'))
        element.style.visibility = element.closest('.scene') ? 'visible' : 'hidden';
    });
  }

  /** Draws one frame and takes it. With the clock stopped, the picture is `after` milliseconds from now. */
  async shoot(after = FRAME_MS): Promise<Buffer> {
    if (this.isStopped) await this.wind(Math.max(Math.round(after) - FRAME_MS, 0));
    // A page that comes back into sight draws again, even at rest.
    await this.page.evaluate('isShooting = true; document.dispatchEvent(new Event("visibilitychange"))');
    await (this.isStopped ? this.wind(FRAME_MS) : this.ready());
    const picture = await this.page.screenshot({ animations: 'disabled' });
    await this.page.evaluate('isShooting = false');
    return picture;
  }
}
