import { createCanvas, loadImage } from '@napi-rs/canvas';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { STREAMED_FILE } from '../../src/scene/render/streamed-files.ts';
import { ACTS, after, frameOf, opening } from '../scene/fixtures.ts';
import { Driver, startHarness, type Harness } from '../scene/harness/driver.ts';
import { PROBE } from '../scene/harness/probe.ts';
import { longTest } from '../support/long.ts';

const viewport = { width: 240, height: 200 };

let harness: Harness;
beforeAll(async () => {
  harness = await startHarness();
});
afterAll(() => harness?.stop());

async function pixelsOf({ page }: Driver): Promise<Uint8ClampedArray> {
  const { width, height } = page.viewportSize();
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(await loadImage(await page.screenshot()), 0, 0);
  return context.getImageData(0, 0, width, height).data;
}

const countPixels = (pixels: Uint8ClampedArray, holds: (at: number) => boolean): number =>
  pixels.reduce((count, _, at) => count + Number(at % 4 === 0 && holds(at)), 0);
const differing = (a: Uint8ClampedArray, b: Uint8ClampedArray): number =>
  countPixels(a, (at) => a[at] !== b[at] || a[at + 1] !== b[at + 1] || a[at + 2] !== b[at + 2]);

async function blankPage(...scripts: string[]): Promise<Driver> {
  const scene = new Driver(await harness.browser.newPage({ viewport }));
  for (const script of [PROBE, ...scripts]) await scene.page.addInitScript(script);
  await scene.page.goto(harness.url);
  return scene;
}

test('medium plays before its heavier files come, is finer after, keeps secrets and compiles nothing more', async () => {
  const scene = await blankPage();
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await scene.page.route(STREAMED_FILE, (route) => released.then(() => route.continue()));
  const frame = frameOf(opening(1, 1), 'good');
  await scene.set({ quality: 'medium', frame });
  await expect.poll(() => scene.calls(), { timeout: 120_000 }).toContainEqual(['onSettled', frame.serial]);
  const { x, y } = await scene.pointOf(34);
  await scene.page.mouse.click(x, y);
  expect(await scene.calls()).toContainEqual(['onTap', 34]);
  await scene.page.mouse.move(0, 0);
  const plain = await pixelsOf(scene);

  release();
  await scene.ready();
  const fine = await pixelsOf(scene);
  expect(differing(plain, fine)).toBeGreaterThan(5000);

  await scene.frames();
  await scene.show({ frame: frameOf(opening(1, 2), 'good') });
  expect(differing(await pixelsOf(scene), fine)).toBe(0);

  await scene.page.evaluate(() => void (window.probe.countsOnly = true));
  const linked = await scene.page.evaluate(() => window.probe.linked);
  for (const { game, action } of [ACTS.battle, ACTS.axe]) {
    const next = after(game, action);
    await scene.wind(0);
    await scene.set({ speed: 2, frame: frameOf(next.game, 'good', next.events) });
    await scene.wind(0.6);
  }
  expect(await scene.page.evaluate(() => window.probe.linked)).toBe(linked);
  expect(Math.max(...(await scene.frames()))).toBeLessThanOrEqual(60);
  expect(scene.errors).toEqual([]);
  await scene.page.close();
});

longTest(
  'in a close shot medium blurs the background, which low leaves sharp, and not the fighters',
  async () => {
    const seated = { width: 500, height: 500 };
    const detailIn = (pixels: Uint8ClampedArray, [left, top, right, bottom]: number[]): number => {
      let [change, light] = [0, 0];
      for (let y = top; y < bottom; y++)
        for (let x = left; x < right; x++) {
          const at = 4 * (y * seated.width + x);
          change += Math.abs(pixels[at - 4] - 2 * pixels[at] + pixels[at + 4]);
          light += pixels[at];
        }
      return change / light;
    };
    const next = after(ACTS.battle.game, ACTS.battle.action);
    const details = [];
    for (const quality of ['low', 'medium'] as const) {
      const scene = await harness.open({ viewport: seated }, { frame: frameOf(ACTS.battle.game, 'good') });
      await scene.page.evaluate(() => void (window.probe.countsOnly = true));
      await scene.show({ quality });
      await scene.wind(0);
      await scene.set({ speed: 1, closeShots: 'always', frame: frameOf(next.game, 'good', next.events) });
      await scene.wind(1.1);
      await scene.page.evaluate(() => void (window.probe.countsOnly = false));
      await scene.wind(0);
      const pixels = await pixelsOf(scene);
      details.push({ far: detailIn(pixels, [1, 0, 499, 60]), near: detailIn(pixels, [150, 200, 350, 330]) });
      await scene.page.close();
    }
    const [low, medium] = details;
    expect(medium.far / low.far).toBeLessThan(0.7);
    expect(medium.near / low.near).toBeGreaterThan(0.9);
  },
);

/** While `window.spoil` is set, lit surfaces put NaN into one pixel, as a GPU's multisampling can. */
const SPOILER = `{
  const gl = WebGL2RenderingContext.prototype;
  const { shaderSource, useProgram } = gl;
  gl.shaderSource = function (shader, source) {
    const lit = source.includes('#define LIT_BY_PIXEL') && source.includes('pc_fragColor');
    const spoiled = source
      .replace('void main() {', 'uniform uint spoil; void main() {')
      .replace(/}\\s*$/, 'if (spoil > 0u && ivec2(gl_FragCoord.xy) / 2 == ivec2(60, 40)) gl_FragColor.rgb = vec3(uintBitsToFloat(spoil)); }');
    shaderSource.call(this, shader, lit ? spoiled : source);
  };
  gl.useProgram = function (program) {
    useProgram.call(this, program);
    if (program) this.uniform1ui(this.getUniformLocation(program, 'spoil'), window.spoil ? 0x7fc00000 : 0);
  };
}`;

longTest(
  'at high a NaN spreads no further than its pixels, and a lost context comes back the same',
  async () => {
    const scene = await blankPage(SPOILER);
    await scene.show({ quality: 'high' });
    const clean = await pixelsOf(scene);
    const redraw = async (spoil: boolean): Promise<void> => {
      await scene.page.evaluate(
        (value) => (Object.assign(window, { spoil: value }), window.harness.scene().resetCamera()),
        spoil,
      );
      await scene.ready();
    };
    await redraw(true);
    const spoiled = await pixelsOf(scene);
    const changed = countPixels(clean, (at) => Math.abs(clean[at] - spoiled[at]) > 8);
    expect(changed).toBeGreaterThan(0);
    expect(changed).toBeLessThanOrEqual(4);
    await redraw(false);

    await scene.page.evaluate(async () => {
      const canvas = document.querySelector('canvas')!;
      const loser = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
      loser.loseContext();
      await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve, { once: true }));
      await new Promise((resolve) => setTimeout(resolve));
      loser.restoreContext();
    });
    await scene.ready();
    expect(differing(await pixelsOf(scene), clean)).toBe(0);
    expect(scene.errors).toEqual([]);
    await scene.page.close();
  },
);

longTest('wearing the Ring drains the world’s colour, even at low, and gives it back', async () => {
  const next = after(ACTS.wear.game, ACTS.wear.action);
  const scene = await harness.open({ viewport }, { frame: frameOf(next.game, 'good') });
  const coloured = (pixels: Uint8ClampedArray): number =>
    countPixels(pixels, (at) => Math.max(pixels[at], pixels[at + 1]) - pixels[at + 2] > 24);
  const before = await pixelsOf(scene);
  await scene.wind(0);
  await scene.set({ speed: 1, closeShots: 'never', frame: frameOf(next.game, 'good', next.events) });
  await scene.wind(1);
  expect(coloured(await pixelsOf(scene))).toBeLessThan(coloured(before) / 3);
  await scene.page.evaluate(() => window.harness.scene().skip());
  await scene.show({ speed: 0 });
  expect(differing(await pixelsOf(scene), before)).toBe(0);
  await scene.page.close();
});
