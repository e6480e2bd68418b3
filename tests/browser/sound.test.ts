import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';

let browser, code, offline;

async function open(prepare = () => undefined) {
  const page = await browser.newPage();
  await page.evaluate(prepare);
  await page.addScriptTag({ content: code });
  return page;
}

beforeAll(async () => {
  const lib = { entry: 'tests/scene/harness/sound.ts', name: 'sound', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  [browser, code] = [await launchChromium(), output[0].code];
  offline = await open();
});
afterAll(() => browser?.close());

describe('rendered offline, at full volume', () => {
  /** In LUFS. Whatever is not named here is a blow, a power or a drone. */
  const LEVELS = [
    [['lift', 'slide', 'flip', 'step'], -38, -27],
    [['land', 'topple', 'clatter', 'brazier', 'roll'], -31, -21],
    [['eruption', 'collapse', 'dominion'], -18, -11],
  ];

  test('every sound has its level, carries on a small speaker, leaves headroom and dies away', async () => {
    const measured = await offline.evaluate(async () => {
      const rows = [];
      for (const [name, recipe] of Object.entries(sound.recipes))
        for (const material of /lift|slide|flip|step|land|topple|clatter/.test(name)
          ? ['ivory', 'iron']
          : ['ivory']) {
          const heard = await sound.render(10, (mixer) => mixer.play(recipe, 1, { material }, 0.5));
          const [level, small] = [await sound.loudness(heard), await sound.loudness(heard, 200)];
          rows.push({ name, level, small, peak: sound.peak(heard), tail: sound.peak(heard, 9.5) });
        }
      return rows;
    });
    expect(measured.filter(({ name }) => name.startsWith('power ')).length).toBeGreaterThanOrEqual(7);
    for (const { name, level, small, peak, tail } of measured) {
      const [, least, most] = LEVELS.find(([names]) => names.includes(name)) ?? [[], -27, -15];
      expect.soft(level, name).toBeGreaterThan(least);
      expect.soft(level, name).toBeLessThan(most);
      expect.soft(level - small, name).toBeLessThan(8);
      expect.soft(peak, name).toBeLessThan(-1);
      expect.soft(tail, name).toBeLessThan(-70);
    }
  });

  test('a knock follows its variant, material and place, and nothing else', async () => {
    const heard = await offline.evaluate(async () => {
      const knock = (manner) => sound.render(2, (mixer) => mixer.play(sound.recipes.land, 1, manner, 0.5));
      const [first, again, other, iron, left] = await Promise.all(
        [{}, {}, { variant: 1 }, { material: 'iron' }, { pan: -1 }].map(knock),
      );
      return {
        again: sound.difference(first, again),
        other: sound.difference(first, other),
        ringing: sound.peak(iron, 0.62, 0.7) - sound.peak(first, 0.62, 0.7),
        leftward: sound.peak(left, 0, 2, [0]) - sound.peak(left, 0, 2, [1]),
        echo: sound.peak(first, 0.85) - sound.peak(first),
      };
    });
    expect(heard.again).toBeLessThan(1e-6);
    expect(heard.other).toBeGreaterThan(0.1);
    expect(heard.ringing).toBeGreaterThan(0);
    expect(heard.leftward).toBeGreaterThan(8);
    expect(heard.echo).toBeGreaterThan(-60);
    expect(heard.echo).toBeLessThan(-25);
  });

  test('the room lies under a move, and the mountain adds to it', async () => {
    const [hearth, both, move] = await offline.evaluate(async () => {
      const plays = [
        (mixer) => new sound.Room(mixer.master).set({ hearth: 1, mountain: 0 }),
        (mixer) => new sound.Room(mixer.master).set({ hearth: 1, mountain: 1 }),
        (mixer) => mixer.play(sound.recipes.land, 1, {}, 0.5),
      ];
      return Promise.all(plays.map(async (play) => sound.loudness(await sound.render(12, play))));
    });
    expect(hearth).toBeGreaterThan(-46);
    expect(both).toBeGreaterThan(hearth + 1);
    expect(both).toBeLessThan(move - 5);
  });

  test('a wave of knocks does not cut a long sound short', async () => {
    const late = await offline.evaluate(async () => {
      const heard = await sound.render(4, (mixer) => {
        mixer.play(sound.recipes.eruption, 1, {}, 0);
        for (let tile = 0; tile < 40; tile++) mixer.play(sound.recipes.land, 1, {}, 0.2);
      });
      return sound.peak(heard, 3);
    });
    expect(late).toBeGreaterThan(-30);
  });

  test('half a second of silence comes before a blast that does not clip, with all of Evil falling', async () => {
    const [before, silence, blast] = await offline.evaluate(async () => {
      const { climb, eruption, collapse, topple } = sound.recipes;
      const heard = await sound.render(7, (mixer) => {
        new sound.Room(mixer.master).set({ hearth: 1, mountain: 1 });
        mixer.play(climb, 1, { seconds: 3 }, 0);
        mixer.hush(0.5, 3);
        mixer.play(eruption, 1, {}, 3.5);
        mixer.play(collapse, 1, {}, 4);
        for (let tile = 0; tile < 40; tile++)
          mixer.play(topple, 1, { material: 'iron', variant: tile }, 4 + tile * 0.03);
      });
      return [sound.peak(heard, 2.5, 3), sound.peak(heard, 3.12, 3.49), sound.peak(heard, 3.5)];
    });
    expect(before).toBeGreaterThan(-24);
    expect(silence).toBeLessThan(-80);
    expect(blast).toBeGreaterThan(-8);
    expect(blast).toBeLessThan(0);
  });
});

describe('live', () => {
  /** Counts devices and running sources. Like Safari, a device here may refuse to start. */
  function watch() {
    Object.assign(window, { devices: [], started: 0, running: 0, refusing: false, asked: 0 });
    window.AudioContext = class extends AudioContext {
      refused = window.refusing;
      constructor() {
        super();
        devices.push(this);
      }
      get state() {
        return this.refused ? 'suspended' : super.state;
      }
      async resume() {
        asked++;
        if (refusing) throw new DOMException('Not in a gesture', 'NotAllowedError');
        await super.resume();
        this.refused = false;
        this.dispatchEvent(new Event('statechange'));
      }
    };
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      const { start } = prototype;
      prototype.start = function (...times) {
        started++;
        running++;
        this.addEventListener('ended', () => running--);
        start.apply(this, times);
      };
    }
  }
  const isRunning = (page) => page.waitForFunction(() => devices[0]?.state === 'running');

  test('no audio device is opened before a gesture, or while muted', async () => {
    const page = await open(watch);
    const play = (volume) =>
      page.evaluate((level) => (sound.playSound('land', level), devices.length), volume);
    expect(await play(1)).toBe(0);
    await page.mouse.click(5, 5);
    expect(await play(0)).toBe(0);
    expect(await play(0.4)).toBe(1);
    expect(await play(0.4)).toBe(1);
    await page.close();
  });

  test('a gesture opens the device, a refusal is asked again, and what was missed stays unplayed', async () => {
    const page = await open(watch);
    await page.evaluate(() => ((refusing = true), sound.setRoom({ hearth: 0, mountain: 0 }, 1)));
    await page.mouse.click(5, 5);
    expect(await page.evaluate(() => [devices.length, asked > 0])).toEqual([1, true]);
    await page.evaluate(() => {
      for (let count = 0; count < 10; count++) sound.playSound('clash', 1);
      const now = performance.now();
      performance.now = () => now + 1000;
      refusing = false;
    });
    await page.mouse.click(5, 5);
    await isRunning(page);
    expect(await page.evaluate(() => started)).toBe(0);
    expect(await page.evaluate(() => (sound.playSound('clash', 1), started))).toBeGreaterThan(0);
    await page.close();
  });

  test('the room stops in a hidden tab, and no source outlives its sound', async () => {
    const page = await open(watch);
    await page.evaluate(() => sound.setRoom({ hearth: 1, mountain: 1 }, 1));
    await page.mouse.click(5, 5);
    await page.waitForFunction(() => running > 0);
    const loops = await page.evaluate(() => running);
    await page.evaluate(() => {
      for (let count = 0; count < 100; count++) {
        sound.playSound(count % 20 ? 'land' : 'eruption', 1, { variant: count });
        sound.setRoom({ hearth: 1, mountain: count % 2 }, 1);
      }
      sound.stopSounds();
    });
    await page.waitForFunction((count) => running === count, loops);
    for (const hidden of [true, false, true]) {
      await page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
      await page.waitForFunction((count) => running === count, hidden ? 0 : loops);
    }
    await page.close();
  });
});
