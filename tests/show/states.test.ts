import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { gameOptions, parseLaunch } from '../../src/flow/launch.ts';
import { addressedShow } from '../../src/flow/show/request.ts';
import { IDLE_MS, usherMachine, WARNING_SECONDS } from '../../src/flow/show/usher.ts';
import { TOUR } from '../../src/table/show/tour.ts';
import { startFlow } from '../support/flow.ts';

/** The worker's place is taken by the test, which answers each order with a stored record. */
const orders = vi.hoisted(() => []);
vi.mock('../../src/table/show/scout.ts', () => ({
  createScout: () => ({
    find: (order, onOpening) =>
      new Promise((resolve, reject) => orders.push({ order, onOpening, resolve, reject })),
    close() {},
  }),
}));

const [first, second] = TOUR.records;
const opening = { ...first, actions: first.actions.slice(0, 4), result: null };

beforeAll(() => import('../../src/flow/show/crew.ts'));
beforeEach(() => {
  orders.length = 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(() => vi.useRealTimers());

async function open(search: string) {
  const flow = startFlow();
  flow.send({ type: 'show.open', request: addressedShow(parseLaunch(search)) });
  await vi.dynamicImportSettled();
  /** Lets time pass, with a scene that settles at once. */
  async function watch(seconds: number) {
    for (let tenth = 0; tenth <= 10 * seconds; tenth++) {
      await vi.advanceTimersByTimeAsync(tenth && 100);
      flow.settle();
    }
  }
  const jump = (to) => flow.send({ type: 'show.jump', jump: to });
  return { flow, watch, jump };
}

async function openShow() {
  const opened = await open('?showcase&seed=1');
  orders[0].resolve(first);
  await opened.watch(0);
  return opened;
}

describe('the show', () => {
  it('starts on the opening alone, goes on when the rest arrives, and then plays the next game', async () => {
    const { flow, watch, jump } = await open('?showcase');
    orders[0].onOpening(opening);
    await watch(1);
    jump('finale');
    await watch(20);
    expect([flow.state.includes('play'), flow.context.view.ply]).toEqual([true, 4]);
    orders[0].resolve(first);
    await watch(2);
    expect([flow.state.includes('victory'), flow.context.view.result]).toEqual([true, first.result]);
    orders[1].resolve(second);
    await watch(6);
    expect([flow.context.show.script.round, flow.context.view.ply, orders.length]).toEqual([1, 0, 3]);
  });

  it('goes on to a stored game when the worker dies after an opening', async () => {
    const { flow, watch } = await open('?showcase');
    orders[0].onOpening(opening);
    await watch(1);
    orders[0].reject(new Error('dead'));
    await watch(20);
    expect([flow.context.show.script.round, flow.context.view.ply > 4]).toEqual([1, true]);
  });

  it('waits for the scene before each action', async () => {
    const { flow, watch } = await openShow();
    await watch(5);
    const { ply } = flow.context.view;
    await vi.advanceTimersByTimeAsync(60_000);
    expect(flow.context.view.ply).toBe(ply + 1);
  });

  it('stands still for a visitor, who takes over the real position; then it returns with a new game', async () => {
    const { flow, watch } = await openShow();
    await watch(20);
    flow.send({ type: 'show.invite' });
    const { view, show } = flow.context;
    await watch(30);
    expect(flow.context.view).toBe(view);

    await flow.open({ type: 'new', options: gameOptions({}, { side: view.turn }), from: show.scenery.from });
    const places = ({ tiles }) =>
      tiles.map(({ id, square, revealed, moved }) => [id, square, revealed, moved]);
    expect([flow.state, flow.context.view.eyes]).toEqual(['game.play.turn.choosing.idle', view.turn]);
    expect([places(flow.context.view), flow.context.view.ply]).toEqual([places(view), view.ply]);

    flow.send({ type: 'show.return' });
    expect([flow.context.table, flow.context.show.request.round]).toEqual([null, 1]);
  });

  it('ends for good at the menu if it was picked there, and not if the address asked for it', async () => {
    const { flow } = await openShow();
    const request = { ...flow.context.home, isStanding: false };
    flow.send({ type: 'menu' });
    expect(flow.context.home).not.toBeNull();
    flow.send({ type: 'show.leave' });
    flow.send({ type: 'show.open', request });
    expect(flow.context.home).toBe(request);
    flow.send({ type: 'menu' });
    expect(flow.context.home).toBeNull();
  });
});

describe('a presenter', () => {
  it('pauses, and steps through highlights that each play to their end', async () => {
    const { flow, watch, jump } = await open('?tour');
    await watch(1);
    flow.send({ type: 'show.pause' });
    await watch(30);
    expect(flow.context.show.index).toBe(0);
    const { highlights } = flow.context.show.script;
    for (const [key, chapter] of [
      ['next', 1],
      ['next', 2],
      ['previous', 1],
      ['finale', 11],
      ['first', 0],
    ]) {
      jump(key);
      expect(flow.context.show.index).toBe(highlights[chapter].from);
      await watch(40);
      expect(flow.context.show.index).toBe(highlights[chapter].to);
    }
    flow.send({ type: 'show.pause' });
    expect(flow.context.show.index).toBe(highlights[1].from);
  });

  it('keeps the tour on its last picture, where it would otherwise end or loop', async () => {
    const [alone, kiosk, presented] = [await open('?tour'), await open('?tour&kiosk'), await open('?tour')];
    await presented.watch(0);
    presented.jump('next');
    for (const { watch } of [alone, kiosk, presented]) await watch(190);
    expect(alone.flow.state).toBe('menu');
    expect(kiosk.flow.state).toMatch(/^tour.phase.(loading|draw|setup)/);
    expect(presented.flow.state).toMatch(/^tour.phase.victory/);
  });
});

it('warns a visitor before the show returns, and any activity starts the minute again', () => {
  const bringBack = vi.fn();
  const usher = createActor(usherMachine, { input: { patience: () => IDLE_MS, bringBack } }).start();
  const after = (seconds) => {
    vi.advanceTimersByTime(1000 * seconds);
    return [usher.getSnapshot().value, usher.getSnapshot().context.secondsLeft, bringBack.mock.calls.length];
  };
  expect(after(59)).toEqual(['warning', 1, 0]);
  usher.send({ type: 'activity' });
  expect(after(44)).toEqual(['attending', WARNING_SECONDS, 0]);
  expect(after(15)).toEqual(['warning', 1, 0]);
  expect(after(1)[2]).toBe(1);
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
