import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { ACTS, after, frameOf, opening, randomPlay } from '../scene/fixtures.ts';
import { startHarness, type Driver, type Harness } from '../scene/harness/driver.ts';
import { longTest } from '../support/long.ts';

let harness: Harness;
let scene: Driver;

beforeAll(async () => {
  harness = await startHarness();
  scene = await harness.open({ viewport: { width: 540, height: 500 }, hasTouch: true });
});
afterAll(() => harness?.stop());

beforeEach(async () => {
  await scene.page.evaluate(() => {
    window.probe.clock = null;
    window.harness.scene().resetCamera();
  });
  const frame = frameOf(opening(), 'good');
  await scene.show({
    frame,
    speed: 0,
    quality: 'low',
    seat: 'good',
    camera: 'seat',
    closeShots: 'great',
    grabbable: [34],
    marks: {},
  });
  await scene.page.evaluate(() => void (window.probe.countsOnly = false));
  await scene.calls();
  await scene.frames();
});
afterEach(() => expect(scene.errors).toEqual([]));

const picture = async () => (await scene.page.screenshot()).toString('base64');
const plays = async () => (await scene.calls()).filter(([name]) => name !== 'onInspect');

async function pull(
  from: { x: number; y: number },
  to: { x: number; y: number },
  button: 'left' | 'right' = 'left',
) {
  const { mouse } = scene.page;
  await mouse.move(from.x, from.y);
  await mouse.down({ button });
  await mouse.move(to.x, to.y, { steps: 2 });
  await mouse.up({ button });
  await scene.ready();
}

async function touch(
  ...steps: [type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...points: object[]][]
) {
  const session = await scene.page.context().newCDPSession(scene.page);
  for (const [type, ...points] of steps)
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((at, id) => ({ x: 0, y: 0, ...at, id })),
    });
  await session.detach();
  await scene.ready();
}

describe('hidden tiles', () => {
  test.each([
    ['good', 'seat'],
    ['evil', 'seat'],
    ['evil', 'overhead'],
  ] as const)(
    'shuffling them changes no pixel for %s, from any angle of the %s camera',
    async (seat, camera) => {
      const gameFor = (mine: number, theirs: number) =>
        seat === 'good' ? opening(mine, theirs) : opening(theirs, mine);
      const marks = { attacks: [64, 34], targets: [65, 35], cursor: 66 };
      async function pictureOf(mine: number, theirs: number) {
        // The other player's faces have just been on the table.
        await scene.set({ frame: frameOf(gameFor(mine, theirs), 'all') });
        await scene.show({ seat, marks, frame: frameOf(gameFor(mine, theirs), seat, [], 'glide') });
        return picture();
      }
      const seen = new Set<string>();
      await scene.show({ seat, camera });
      for (const rise of [0, -200, 0, 0, 60, 0, 0, 250]) {
        await pull({ x: 100, y: rise > 0 ? 50 : 300 }, { x: 221, y: (rise > 0 ? 50 : 300) + rise }, 'right');
        const first = await pictureOf(1, 1);
        expect((await pictureOf(1, 2)) === first).toBe(true);
        seen.add(first);
      }
      expect(seen.size).toBe(8);
      expect(seen.has(await pictureOf(2, 1))).toBe(false);
    },
  );
});

describe('gestures', () => {
  test('a click at pointOf taps that square, from both seats and from above', async () => {
    for (const props of [{}, { seat: 'evil' }, { camera: 'overhead' }, { camera: 'directed' }] as const) {
      await scene.show(props);
      const squares = [0, 9, 34, 44, 55, 64, 90, 99];
      for (const square of squares) {
        const { x, y } = await scene.pointOf(square);
        await (square % 2 ? scene.page.mouse.click(x, y) : scene.page.touchscreen.tap(x, y));
      }
      expect(await plays()).toEqual(squares.map((square) => ['onTap', square]));
    }
  });

  test('a drag drops its tile and never orbits', async () => {
    const corner = await scene.pointOf(99);
    await pull(await scene.pointOf(34), await scene.pointOf(44));
    expect(await plays()).toEqual([
      ['onGrab', 34],
      ['onDrop', 34, 44],
    ]);
    expect(await scene.pointOf(99)).toEqual(corner);
  });

  test('an orbit, the wheel, a pinch and two fingers move the camera and never play', async () => {
    const [tile, empty] = [await scene.pointOf(34), await scene.pointOf(44)];
    const beside = (dx: number) => ({ x: tile.x + dx, y: tile.y });
    const gestures = [
      () => pull(empty, { x: empty.x + 12, y: empty.y }),
      () => scene.page.mouse.wheel(0, -100),
      () => touch(['touchStart', tile, beside(60)], ['touchMove', beside(-8), beside(68)], ['touchEnd']),
      () => touch(['touchStart', tile, beside(60)], ['touchMove', beside(40), beside(100)], ['touchEnd']),
    ];
    for (const gesture of gestures) {
      const before = await scene.pointOf(55);
      await gesture();
      await expect.poll(() => scene.pointOf(55), { timeout: 60_000 }).not.toEqual(before);
    }
    expect(await plays()).toEqual([]);
  });

  test('after an interrupted drag the tile is back, and the next tap works', async () => {
    const [before, tile, empty] = [await picture(), await scene.pointOf(34), await scene.pointOf(54)];
    await touch(['touchStart', tile], ['touchMove', empty], ['touchCancel']);
    expect((await picture()) === before).toBe(true);
    await scene.page.touchscreen.tap(tile.x, tile.y);
    expect(await plays()).toEqual([
      ['onGrab', 34],
      ['onDrop', 34, 34],
      ['onTap', 34],
    ]);
  });

  test('a finger carries a tile on while a second one comes and goes', async () => {
    const [tile, near, goal] = [await scene.pointOf(34), await scene.pointOf(44), await scene.pointOf(54)];
    const stray = { x: 30, y: 30 };
    await touch(
      ['touchStart', tile],
      ['touchMove', near],
      ['touchStart', near, stray],
      ['touchMove', goal, stray],
      ['touchMove', goal],
      ['touchEnd'],
    );
    expect(await plays()).toEqual([
      ['onGrab', 34],
      ['onDrop', 34, 54],
    ]);
  });

  test('a resting mouse inspects a tile', async () => {
    const { x, y } = await scene.pointOf(12);
    await scene.page.mouse.move(x, y);
    await expect.poll(() => scene.calls(), { timeout: 60_000 }).toContainEqual(['onInspect', 12]);
  });

  test.each([
    ['is then reported', 'never', 77],
    ['in a close shot plays nothing', 'always', null],
  ] as const)('a tap skips a battle, and %s', async (_, closeShots, tapped) => {
    const next = after(ACTS.battle.game, ACTS.battle.action);
    const frame = frameOf(next.game, 'good', next.events);
    await scene.wind(0);
    await scene.set({ speed: 1, frame, closeShots });
    await scene.wind(0.3);
    expect(await plays()).toEqual([]);
    const { x, y } = await scene.pointOf(tapped ?? 54);
    await scene.page.touchscreen.tap(x, y);
    expect(await plays()).toEqual([
      ['onSettled', frame.serial],
      ['onTap', tapped],
    ]);
  });
});

describe('cost', () => {
  beforeEach(() => scene.page.evaluate(() => void (window.probe.countsOnly = true)));

  test.each([
    ['low', 30],
    ['high', 90],
  ] as const)(
    'at %s a frame takes at most %d draw calls, and none is drawn while idle',
    async (quality, limit) => {
      await scene.show({ quality });
      await scene.page.waitForLoadState('networkidle');
      await scene.frames();
      await scene.show({ marks: { selected: 34, moves: [44] } });
      expect(Math.max(...(await scene.frames()))).toSatisfy((draws: number) => draws > 3 && draws <= limit);
      await scene.show({ marks: { selected: 34, moves: [44] } });
      await scene.page.waitForTimeout(700);
      expect(await scene.frames()).toEqual([]);
      expect(await scene.page.locator('canvas').count()).toBe(1);
    },
  );

  test('low stands still with motion on, and medium only while its tab is hidden', async () => {
    const framesInAWhile = async () => {
      await scene.wind(0);
      await scene.frames();
      await scene.wind(0.5);
      return (await scene.frames()).length;
    };
    const setHidden = (hidden: boolean) =>
      scene.page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
    await scene.show({ speed: 1 });
    expect(await framesInAWhile()).toBe(0);
    await scene.show({ quality: 'medium' });
    expect(await framesInAWhile()).toBeGreaterThan(0);
    await setHidden(true);
    expect(await framesInAWhile()).toBe(0);
    await setHidden(false);
  });

  longTest('no animation has to compile a shader, or takes more than 30 draw calls', async () => {
    const fresh = await harness.open(
      { viewport: { width: 240, height: 200 } },
      { frame: frameOf(ACTS.step.game, 'good') },
    );
    await fresh.page.evaluate(() => void (window.probe.countsOnly = true));
    const linked = await fresh.page.evaluate(() => window.probe.linked);
    await fresh.frames();
    for (const { game, action } of Object.values(ACTS)) {
      const next = after(game, action);
      await fresh.wind(0);
      await fresh.set({ speed: 2, frame: frameOf(next.game, 'good', next.events) });
      await fresh.wind(action.startsWith('climb') ? 4 : 1);
    }
    expect(await fresh.page.evaluate(() => window.probe.linked)).toBe(linked);
    expect(Math.max(...(await fresh.frames()))).toBeLessThanOrEqual(30);
    expect(fresh.errors).toEqual([]);
    await fresh.page.close();
  });

  test('resource counts stay flat over games, modes, languages, seats and qualities', async () => {
    const counts = [];
    for (const seed of [1, 2]) {
      await scene.show({
        mode: 'classic',
        language: 'lv',
        seat: 'evil',
        quality: 'high',
        hands: { opened: null },
      });
      await scene.show({ mode: 'ring', language: 'en', seat: 'good', quality: 'low', hands: null });
      for (const { game, events } of [...randomPlay(opening(seed, seed), seed, 200)].slice(-4))
        await scene.show({ frame: frameOf(game, 'good', events), guesses: { 90: String(seed) } });
      counts.push(await scene.page.evaluate(() => window.probe.live));
    }
    expect(counts[1]).toEqual(counts[0]);
    await scene.show({ guesses: {} });
  });
});

test('after a lost context the position comes back, and play goes on meanwhile', async () => {
  const [{ game, events }] = randomPlay(opening(), 1, 1);
  await scene.show({ frame: frameOf(game, 'good') });
  const expected = await picture();
  await scene.show({ frame: frameOf(opening(), 'good') });
  const extension = await scene.page.evaluateHandle(async () => {
    const canvas = document.querySelector('canvas')!;
    const loser = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    loser.loseContext();
    await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve, { once: true }));
    return loser;
  });
  const frame = frameOf(game, 'good', events);
  await scene.set({ frame });
  await expect.poll(() => scene.calls(), { timeout: 60_000 }).toContainEqual(['onSettled', frame.serial]);
  expect(await scene.page.evaluate(() => window.harness.scene().ready())).toBe(false);
  await extension.evaluate((loser) => loser.restoreContext());
  await scene.ready();
  expect((await picture()) === expected).toBe(true);
});
