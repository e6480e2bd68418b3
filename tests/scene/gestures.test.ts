import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Gestures, LONG_PRESS_MS, type GestureTarget, type Pull } from '../../src/scene/input/gestures.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function rig(pull: Pull, occupied = true) {
  const log: string[] = [];
  const note = (name: string) => (at: unknown) => {
    const entry = at === null ? `${name} ends` : name;
    if (log.at(-1) !== entry) log.push(entry);
    return occupied;
  };
  const names = ['tap', 'hold', 'grab', 'drag', 'drop', 'orbit', 'zoom'];
  const target = {
    press: () => pull,
    hover() {},
    ...Object.fromEntries(names.map((name) => [name, note(name)])),
  };
  return { log, gestures: new Gestures(target as unknown as GestureTarget) };
}

const finger = (x: number, id = 1) => ({ id, x, y: 0, touch: true, time: Date.now() });
const mouse = (x: number) => ({ ...finger(x), touch: false });

test.each([
  ['a shaky click', 'orbit', mouse, 5, ['tap']],
  ['a shaky tap', 'drag', finger, 9, ['tap']],
  ['a 12-pixel orbit by mouse', 'orbit', mouse, 12, ['orbit']],
  ['a 12-pixel orbit by finger', 'orbit', finger, 12, ['orbit']],
  ['a drag', 'drag', mouse, 80, ['grab', 'drag', 'drop']],
  ['a pull at a tile that cannot move', 'nothing', finger, 80, []],
] as const)('%s', (_, pull, pointer, x, expected) => {
  const { log, gestures } = rig(pull);
  gestures.down(pointer(0));
  gestures.move(pointer(x));
  gestures.up(pointer(x));
  expect(log).toEqual(expected);
});

test.each(['lifts', 'is taken for a palm', 'stays down'])(
  'a drag goes on when a second finger comes and %s',
  (end) => {
    const { log, gestures } = rig('drag');
    gestures.down(finger(0));
    gestures.move(finger(40));
    gestures.down(finger(100, 2));
    gestures.move(finger(160, 2));
    if (end === 'lifts') gestures.up(finger(160, 2));
    if (end === 'is taken for a palm') gestures.lose(2);
    expect(log).toEqual(['grab', 'drag']);
    gestures.up(finger(60));
    gestures.up(finger(160, 2));
    expect(log).toEqual(['grab', 'drag', 'drop']);
  },
);

test('a finger on the screen does not end a drag by mouse, but a new first finger ends a forgotten one', () => {
  for (const [pointer, expected] of [
    [mouse, ['grab', 'drag']],
    [finger, ['grab', 'drag', 'drop ends']],
  ] as const) {
    const { log, gestures } = rig('drag');
    gestures.down(pointer(0));
    gestures.move(pointer(40));
    gestures.down({ ...finger(100, 2), first: true });
    expect(log).toEqual(expected);
  }
});

test.each([
  ['on a tile inspects it', true, 0, ['hold', 'hold ends']],
  ['on an empty square is a slow tap', false, 0, ['hold', 'tap']],
  ['can still become a drag', true, 50, ['hold', 'hold ends', 'grab', 'drag', 'drop']],
])('a long press %s', (_, occupied, x, expected) => {
  const { log, gestures } = rig('drag', occupied);
  gestures.down(finger(0));
  vi.advanceTimersByTime(LONG_PRESS_MS);
  gestures.up(finger(x));
  expect(log).toEqual(expected);
});

test('a quick tap that a busy page hears of late is still a tap', () => {
  const { log, gestures } = rig('drag');
  gestures.down(finger(0));
  const lifted = finger(0);
  vi.advanceTimersByTime(LONG_PRESS_MS);
  gestures.up(lifted);
  expect(log.at(-1)).toBe('tap');
});

test('whatever came before an interruption, every grab is dropped and the next tap works', () => {
  const step = fc.tuple(fc.constantFrom('down', 'move', 'up'), fc.nat(60), fc.nat(2));
  const property = fc.property(fc.array(step), (steps) => {
    const { log, gestures } = rig('drag');
    for (const [type, x, id] of steps) gestures[type](finger(x, id));
    gestures.cancel();
    expect(log.filter((entry) => entry.startsWith('drop')).length).toBe(
      log.filter((entry) => entry === 'grab').length,
    );
    log.length = 0;
    gestures.down(finger(0));
    gestures.up(finger(0));
    expect(log).toEqual(['tap']);
  });
  fc.assert(property, { seed: 1 });
});
