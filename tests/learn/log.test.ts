import { expect, test } from 'vitest';
import { logEntries } from '../../src/ui/game/log-entries.ts';
import { placeBy } from '../../src/ui/game/placement.ts';

const STEPS = { q: { events: [{ type: 'move' }] }, B: { events: [{ type: 'battle', rule: 'rank' }] } };
const entriesOf = (game: string) => logEntries([...game].map((kind) => STEPS[kind]));

test('the log gathers runs of quiet moves, but not the last two', () =>
  expect(entriesOf('qqqqBqqBqqqqq').map((lines) => lines.map(({ number }) => number).join())).toEqual([
    '13',
    '12',
    '9,10,11',
    '8',
    '7',
    '6',
    '5',
    '1,2,3,4',
  ]));

test('the log stops explaining ranks after three battles', () =>
  expect(entriesOf('BBBBB').map(([{ explains }]) => explains)).toEqual([false, false, true, true, true]));

test("a power's button stays near its tile, on the screen, and off every square that the tile can reach", () => {
  const [pitch, screen, size] = [60, { width: 1000, height: 600 }, { width: 150, height: 36 }];
  for (let square = 0; square < 100; square++) {
    const tile = { x: 230 + (square % 10) * pitch, y: 30 + Math.floor(square / 10) * pitch };
    const line = [-3, -2, -1, 1, 2, 3].map((step) => step * pitch);
    const aims = line.flatMap((far) => [
      { ...tile, x: tile.x + far },
      { ...tile, y: tile.y + far },
    ]);
    const { x, y } = placeBy(size, { screen, tile, pitch, aims, others: [], panels: [] });
    const gap = (point) =>
      Math.hypot(
        Math.max(x - point.x, 0, point.x - x - size.width),
        Math.max(y - point.y, 0, point.y - y - size.height),
      );
    expect(Math.min(...[tile, ...aims].map(gap))).toBeGreaterThan(20);
    expect(gap(tile)).toBeLessThan(pitch);
    expect([x >= 0, y >= 0, y + size.height <= screen.height]).toEqual([true, true, true]);
  }
});
