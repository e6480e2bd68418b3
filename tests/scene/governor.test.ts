import { expect, test } from 'vitest';
import { Governor, pixelRatioFor, type Rung } from '../../src/scene/render/governor.ts';

const COST = { low: 1, medium: 1.5, high: 4 };

/** Runs on a machine that takes `base` milliseconds for a full frame at `low`, and counts the changes of rung. */
function run(governor: Governor, base: number, refresh = 1000 / 60) {
  const timeOf = ({ quality, resolution }: Rung) =>
    Math.ceil((base * COST[quality] * resolution ** 2) / refresh) * refresh;
  let changes = 0;
  for (let frame = 0; frame < 3000; frame++) {
    const { rung } = governor;
    governor.measure(frame % 50 === 49 ? 300 : timeOf(rung));
    if (governor.rung !== rung) changes++;
  }
  return { ...governor.rung, changes };
}

test.each([
  [2, 'high', 1, 1],
  [8, 'medium', 1, 2],
  [15, 'medium', 0.75, 1],
  [25, 'low', 0.75, 3],
  [200, 'low', 0.5, 4],
])(
  'a machine that needs %d ms settles on %s at %d, whatever its stray slow frames',
  (base, quality, resolution, changes) => {
    expect(run(new Governor('auto', false), base)).toEqual({ quality, resolution, changes });
  },
);

test('a passing slowdown does not cost a machine its quality for good', () => {
  const governor = new Governor('auto', false);
  for (let frame = 0; frame < 20; frame++) governor.measure(200);
  expect(governor.rung.quality).toBe('low');
  run(governor, 2);
  expect(run(governor, 2)).toMatchObject({ quality: 'high', resolution: 1 });
});

test('a screen that runs at 30 keeps its quality', () => {
  expect(run(new Governor('auto', false), 2, 1000 / 30)).toMatchObject({ quality: 'medium', resolution: 1 });
});

test('without a GPU it stays low, and a chosen quality is kept', () => {
  expect(run(new Governor('auto', true), 1)).toMatchObject({ quality: 'low', resolution: 1 });
  expect(run(new Governor('high', false), 100)).toMatchObject({ quality: 'high', resolution: 0.5 });
});

test('resolution is the screen’s own up to 4K, and never drops so far that ranks blur', () => {
  expect(pixelRatioFor(1, 390 * 844, 3)).toBe(3);
  expect(pixelRatioFor(1, 1920 * 1080, 2)).toBe(2);
  expect(pixelRatioFor(1, 2560 * 1440, 2)).toBe(1.5);
  expect(pixelRatioFor(0.5, 3840 * 2160, 1)).toBe(0.5);
  expect(pixelRatioFor(0.5, 390 * 844, 1)).toBe(1);
});
