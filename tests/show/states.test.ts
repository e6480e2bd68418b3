import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { gameOptions, parseLaunch } from '../../src/flow/launch.ts';
import { addressedShow, showRequest } from '../../src/flow/show-request.ts';
import { TOUR } from '../../src/show/games/tour.ts';
import { hintOf } from '../../src/show/panels/hint.ts';
import { eventsOfKey } from '../../src/show/panels/keys.ts';
import { caretakerMachine } from '../../src/show/unattended/caretaker.ts';
import { startFlow } from '../support/flow.ts';

/** The worker's place is taken by the test, which answers each order with a stored record. */
const orders = vi.hoisted(() => []);
vi.mock('../../src/show/games/finder.ts', () => ({
  createGameFinder: () => ({
    find: (order, onOpening) =>
      new Promise((resolve, reject) => orders.push({ order, onOpening, resolve, reject })),
    close() {},
  }),
}));

const [first, second] = TOUR.records;
const opening = { ...first, actions: first.actions.slice(0, 4), result: null };

beforeAll(() => import('../../src/show/script/queue.ts'));
beforeEach(() => {
  orders.length = 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(() => vi.useRealTimers());

/** The flow, its show and the caretaker, as the page starts them. A page without a show picks one in the menu. */
async function open(search: string) {
  const launch = parseLaunch(search);
  const request = addressedShow(launch) ?? showRequest(launch, 'show');
  const [flow, clearUp, isKiosk] = [startFlow(), vi.fn(), launch.kiosk === true];
  flow.send({ type: 'show.open', request });
  const input = { flow: flow.actor, isKiosk, clearUp, home: request.isStanding ? request : null };
  const caretaker = createActor(caretakerMachine, { input }).start();
  await vi.dynamicImportSettled();
  clearUp.mockClear();
  const show = () => flow.child.getSnapshot();
  return {
    flow,
    caretaker,
    clearUp,
    show,
    index: () => show().context.index,
    isWarning: () => caretaker.getSnapshot().matches({ onDuty: { inUse: 'warning' } }),
    /** Lets time pass, with a scene that settles at once. */
    async watch(seconds: number) {
      for (let tenth = 0; tenth <= 10 * seconds; tenth++) {
        await vi.advanceTimersByTimeAsync(tenth && 100);
        flow.settle();
      }
    },
    press(key: string) {
      caretaker.send({ type: 'activity' });
      const { child } = flow;
      for (const event of eventsOfKey(key, show(), isKiosk)) child.send(event);
    },
  };
}

async function openShow(search = '?showcase&seed=1') {
  const opened = await open(search);
  orders[0].resolve(first);
  await opened.watch(0.1);
  return opened;
}

describe('the show', () => {
  it('starts on the opening alone, goes on when the rest arrives, and then plays the next game', async () => {
    const { flow, show, watch, press } = await open('?showcase');
    expect([flow.context.playback.phase, show().hasTag('busy')]).toEqual(['menu', true]);
    orders[0].onOpening(opening);
    await watch(1);
    press('End');
    await watch(20);
    expect([flow.context.playback.phase, show().hasTag('busy'), flow.context.view.ply]).toEqual([
      'play',
      false,
      4,
    ]);
    orders[0].resolve(first);
    await watch(2);
    expect([flow.context.playback.phase, flow.context.view.result]).toEqual(['victory', first.result]);
    orders[1].resolve(second);
    await watch(5);
    expect([show().context.script.round, flow.context.view.ply, orders.length]).toEqual([1, 0, 3]);
  });

  it('goes on to a stored game when the worker dies after an opening', async () => {
    const { flow, show, watch } = await open('?showcase');
    orders[0].onOpening(opening);
    await watch(1);
    orders[0].reject(new Error('dead'));
    await watch(20);
    expect([show().context.script.round, flow.context.view.ply > 4]).toEqual([1, true]);
  });

  it('waits for the scene before each action, and takes no notice of an older frame', async () => {
    const { flow, watch } = await openShow();
    await watch(5);
    const { ply } = flow.context.view;
    await vi.advanceTimersByTimeAsync(30_000);
    flow.send({ type: 'settled', serial: flow.context.frame.serial - 1 });
    await vi.advanceTimersByTimeAsync(30_000);
    expect(flow.context.view.ply).toBe(ply + 1);
  });

  it('in a rush, waits for the scene only at a highlight', async () => {
    const { show, index, watch } = await openShow('?showcase=rush');
    await watch(0.3);
    await vi.advanceTimersByTimeAsync(30_000);
    expect(index()).toBeGreaterThan(3);
    expect(show().context.script.highlights.map(({ from }) => from)).toContain(index());
  });

  it('stands still for a visitor, who takes over the real position; then it returns with a new game', async () => {
    const { flow, show, watch, press } = await openShow();
    await watch(20);
    press('Enter');
    const { view } = flow.context;
    await watch(30);
    expect(flow.context.view).toBe(view);

    const { from } = show().context;
    const options = gameOptions({}, { mode: from.mode, rules: from.rules, side: view.turn });
    await flow.open({ type: 'new', options, from });
    const places = ({ tiles }) =>
      tiles.map(({ id, square, revealed, moved }) => [id, square, revealed, moved]);
    expect([flow.state, flow.context.view.eyes]).toEqual(['game.play.turn.choosing.idle', view.turn]);
    expect([places(flow.context.view), flow.context.view.ply]).toEqual([places(view), view.ply]);

    await watch(60);
    expect([flow.context.table, show().context.request.round]).toEqual([null, 1]);
  });

  it.each([
    ['?showcase', { type: 'menu' }, 'show'],
    ['?showcase', 'Escape', 'menu'],
    ['?kiosk', 'Escape', 'show'],
    ['', { type: 'menu' }, 'menu'],
    ['', { type: 'open', request: { type: 'new', options: gameOptions({}) } }, 'show'],
  ])('at "%s", a minute after %j is in the %s', async (search, exit, state) => {
    const { flow, watch, press } = await openShow(search);
    if (typeof exit === 'string') press(exit);
    else flow.send(exit);
    await watch(61);
    expect(flow.state).toBe(state);
  });

  it('goes back to the menu with the cause when it fails', async () => {
    const { flow } = await openShow();
    flow.child.send({ type: 'failed', error: new Error('No chunk.') });
    expect([flow.state, flow.context.notice.message]).toEqual(['menu', 'Error: No chunk.']);
  });
});

describe('a presenter', () => {
  it('pauses at the start, and each click then plays one chapter to its end, the draw first', async () => {
    const { show, index, watch, press } = await open('?tour');
    press('.');
    await watch(30);
    const { highlights } = show().context.script;
    expect(index()).toBe(0);
    for (const [key, chapter] of [
      ['PageDown', 0],
      ['PageDown', 1],
      ['PageDown', 2],
      ['PageUp', 1],
      ['End', highlights.length - 1],
      ['Home', 0],
    ]) {
      const start = index() === 0 ? 1 : highlights[chapter].from;
      press(key);
      expect(index()).toBe(start);
      await watch(40);
      expect(index()).toBe(highlights[chapter].to);
    }
    press('.');
    expect(index()).toBe(highlights[1].from);
  });

  it('is told "Paused" by the key and while the table waits, but not while it moves', async () => {
    const { flow, show, watch, press } = await open('?tour');
    await watch(1);
    press('.');
    expect(hintOf(show())).toBe('paused');
    await watch(10);
    expect(hintOf(show())).toBe('paused');
    press('End');
    const hints = new Set();
    for (let second = 0; second < 40; second++) {
      hints.add(hintOf(show()));
      await watch(1);
    }
    expect([[...hints], flow.context.playback.phase]).toEqual([[null], 'victory']);
  });

  it.each([
    ['?tour', []],
    ['?tour', ['F5']],
    ['?showcase', ['PageDown']],
  ])('at %s after %j does not end it by a clicker’s Escape', async (search, keys) => {
    const { flow, watch, press } = await open(search);
    await watch(1);
    [...keys, 'Escape', 'Escape'].forEach(press);
    expect(flow.state).toBe('show');
  });

  it('keeps the tour on its last picture, where it would otherwise end or loop', async () => {
    const [alone, kiosk, presented] = [await open('?tour'), await open('?tour&kiosk'), await open('?tour')];
    const firstRun = kiosk.flow.child;
    await presented.watch(0.1);
    presented.press('PageDown');
    for (const { watch } of [alone, kiosk, presented]) await watch(200);
    expect(alone.flow.state).toBe('menu');
    expect([kiosk.flow.child === firstRun, kiosk.show().context.request.kind]).toEqual([false, 'tour']);
    expect([presented.flow.context.playback.phase, presented.isWarning()]).toEqual(['victory', false]);
  });
});

describe('a kiosk', () => {
  it.each([
    ['?kiosk', ['Shift']],
    ['?kiosk', ['ArrowRight']],
    ['?kiosk', [' ']],
    ['?kiosk', ['Enter']],
    ['?kiosk', ['Enter', 'Escape']],
    ['?kiosk', [' ', 'Enter']],
    ['?tour&kiosk', [' ']],
    ['?tour&kiosk', ['End']],
  ])('at %s is clean and running again a minute after %j', async (search, keys) => {
    const { flow, show, clearUp, watch, press } = await open(search);
    orders[0]?.resolve(first);
    await watch(1);
    keys.forEach(press);
    await watch(40);
    expect(clearUp).not.toHaveBeenCalled();
    await watch(21);
    await vi.dynamicImportSettled();
    const { serial } = flow.context.frame;
    await watch(12);
    expect(clearUp).toHaveBeenCalled();
    expect(show().value).toMatchObject({ control: 'unattended', audience: 'watching' });
    expect(flow.context.frame.serial).toBeGreaterThan(serial);
  });

  it('returns from a game that a visitor started after using a presenter’s key', async () => {
    const { flow, watch, press } = await openShow('?kiosk');
    press('ArrowRight');
    await flow.start({});
    await watch(61);
    expect(flow.state).toBe('show');
  });

  it('gives players on their phones five minutes for each action', async () => {
    const { flow, isWarning, watch } = await openShow('?kiosk');
    const game = await startFlow().startAt('a1 sam', 'j10 orc');
    const atTable = () => ({
      ...game.context.table.state(),
      kind: 'watch',
      mine: [],
      online: { room: null },
    });
    const table = { state: atTable, subscribe: vi.fn(() => () => {}), close() {} };
    await flow.open({ type: 'given', table });
    await watch(290);
    expect(isWarning()).toBe(true);
    game.tap('a1', 'a2');
    table.subscribe.mock.calls[0][0].state(atTable(), 'jump');
    await watch(280);
    expect([flow.state, isWarning()]).toEqual(['game.play.waiting', false]);
    await watch(21);
    expect(flow.state).toBe('show');
  });

  it('warns only where something would be lost, and takes only an answer to the warning as one', async () => {
    const { flow, caretaker, isWarning, watch, press } = await openShow('?kiosk');
    press('Shift');
    await watch(50);
    expect(isWarning()).toBe(false);

    await flow.start({});
    await watch(40);
    caretaker.send({ type: 'activity' });
    await watch(44);
    expect(isWarning()).toBe(false);
    await watch(15);
    caretaker.send({ type: 'activity' });
    expect([isWarning(), caretaker.getSnapshot().context.secondsLeft]).toEqual([true, 1]);
    caretaker.send({ type: 'stay' });
    await watch(59);
    expect(flow.state).toMatch(/^game/);
    await watch(2);
    expect(flow.state).toBe('show');
  });
});

it.each([
  ['', null],
  ['?showcase&mode=classic', { kind: 'show', mode: 'classic', isStanding: true }],
  ['?showcase&mode=chess', null],
  ['?tour', { kind: 'tour', isStanding: false }],
  ['?kiosk', { kind: 'show', mode: null, isStanding: true }],
  ['?kiosk&mode=classic', { kind: 'show', mode: null }],
])('reads the address "%s"', (search, request) => {
  expect(addressedShow(parseLaunch(search))).toEqual(request && expect.objectContaining(request));
});
