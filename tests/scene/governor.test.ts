import { expect, test } from 'vitest';
import { Governor, pixelRatioFor, type Rung } from '../../src/scene/render/governor.ts';

const COST = { low: 1, medium: 1.5, high: 4 };

/**
 * Draws for `seconds` on a machine that takes `base` milliseconds for a full frame at `low`, with a stray slow frame
 * now and then. Counts the changes of rung, and the pauses in which the display was timed.
 */
function run(governor: Governor, base: number, hertz = 60, seconds = 50) {
  const refresh = 1000 / hertz;
  const timeOf = ({ quality, resolution }: Rung) =>
    Math.ceil((base * COST[quality] * resolution ** 2) / refresh) * refresh;
  let [changes, pauses] = [0, 0];
  for (let frame = 0, clock = 0; clock < seconds * 1000; frame++) {
    const { rung } = governor;
    const time = frame % 50 === 49 ? 300 : timeOf(rung);
    clock += time;
    governor.measure(time);
    if (governor.wantsDisplayTimed) {
      governor.timeDisplay([1, 3, 1, 1, 2, 1].map((frames) => frames * refresh));
      pauses++;
    }
    if (governor.rung !== rung) changes++;
  }
  return { ...governor.rung, changes, pauses };
}

const automatic = () => new Governor('auto', false);

test.each([
  [2, 'high', 1, 1],
  [8, 'medium', 1, 2],
  [15, 'medium', 0.75, 1],
  [25, 'medium', 0.6, 2],
  [50, 'low', 0.5, 4],
  [200, 'low', 0.5, 4],
])(
  'a machine that needs %d ms settles on %s at %d, whatever its stray slow frames',
  (base, quality, resolution, changes) => {
    expect(run(automatic(), base)).toMatchObject({ quality, resolution, changes });
  },
);

test.each([30, 50, 60, 120, 144])('a fast machine reaches high on a display of %d Hz', (hertz) => {
  expect(run(automatic(), 1, hertz)).toMatchObject({ quality: 'high', resolution: 1 });
});

test.each([120, 144])('at %d Hz, 60 frames a second are enough, and 40 are not', (hertz) => {
  expect(run(automatic(), 3.4, hertz).quality).toBe('high');
  expect(run(automatic(), 6, hertz)).toMatchObject({ quality: 'medium', resolution: 1 });
});

test.each([30, 50, 60, 144])(
  'a slow start does not cost a machine its quality for good at %d Hz',
  (hertz) => {
    const governor = automatic();
    expect(run(governor, 200, hertz, 8)).toMatchObject({ quality: 'low', resolution: 0.5 });
    expect(run(governor, 1, hertz, 80)).toMatchObject({ quality: 'high', resolution: 1 });
  },
);

test('a machine that only manages 30 on a display of 60 steps down', () => {
  expect(run(automatic(), 14, 60).resolution).toBe(0.75);
  expect(run(automatic(), 14, 30).resolution).toBe(1);
});

test('it follows a battery saver on and off, and still notices a slow machine under it', () => {
  const governor = automatic();
  expect(run(governor, 8, 60, 20).quality).toBe('medium');
  expect(run(governor, 8, 30, 20).quality).toBe('high');
  expect(run(governor, 8, 60, 120)).toMatchObject({ quality: 'medium', resolution: 1 });
  run(governor, 8, 30, 20);
  expect(run(governor, 100, 30, 20)).toMatchObject({ quality: 'low', resolution: 0.5 });
});

test('the display is timed rarely, and never while frames are quick', () => {
  expect(run(automatic(), 1, 60, 600).pauses).toBe(0);
  expect(run(automatic(), 1, 50, 600).pauses).toSatisfy((pauses: number) => pauses > 1 && pauses <= 5);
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
