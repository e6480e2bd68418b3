import { afterEach, describe, expect, it, vi } from 'vitest';
import { Player } from '../../src/ai/player.ts';
import { isHunt, isKnown, viewOf } from '../../src/engine/index.ts';
import { startQueue } from '../../src/show/script/queue.ts';
import { showRequest } from '../../src/flow/show-request.ts';
import { appealOf, fitsTheSlot, MOST_ACTIONS } from '../../src/show/games/appeal.ts';
import { openRecording } from '../../src/playback/recording.ts';
import { orderFor } from '../../src/show/games/order.ts';
import { pickGame } from '../../src/show/games/pick.ts';
import { createGameFinder, SILENCE_MS } from '../../src/show/games/finder.ts';
import { deal, playOn } from '../../src/show/games/self-play.ts';
import { TOUR } from '../../src/show/games/tour.ts';
import { tick } from '../support/flow.ts';

const TERMS = { mode: null, seed: 1, level: 1, rush: false };
const ordersFor = (terms) => Array.from({ length: 20 }, (_, round) => orderFor(terms, round, round === 0));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('the programme', () => {
  it('goes through the three modes, mostly Destroy the Ring, and deals each game anew', () => {
    const orders = ordersFor(TERMS);
    const count = (mode) => orders.filter((order) => order.mode === mode).length;
    expect([orders[0].mode, count('ring'), count('powers'), count('classic')]).toEqual(['ring', 12, 4, 4]);
    expect(new Set(orders.map(({ mode, seed }) => String(deal(mode, seed).armies.good))).size).toBe(20);
  });

  it('is narrowed by mode, and fixed by seed', () => {
    expect(new Set(ordersFor({ ...TERMS, mode: 'classic' }).map(({ mode }) => mode))).toEqual(
      new Set(['classic']),
    );
    expect(ordersFor(TERMS)).toEqual(ordersFor(TERMS));
    expect(ordersFor({ ...TERMS, seed: 2 })[0].seed).not.toBe(ordersFor(TERMS)[0].seed);
  });
});

describe('picking', () => {
  it('gives each side its own view and nothing more', () => {
    const act = vi.spyOn(Player.prototype, 'act');
    playOn(deal('ring', 1), { level: 1, seed: 1, until: 10 });
    expect(act).toHaveBeenCalledTimes(10);
    for (const [view] of act.mock.calls) {
      expect(view.eyes).toBe(view.turn);
      expect(view.tiles.filter((tile) => tile.side !== view.turn && isKnown(tile) && !tile.revealed)).toEqual(
        [],
      );
    }
    expect(new Set(act.mock.contexts).size).toBe(2);
  });

  it('sends the opening ahead, and then a finished game that goes on from it', () => {
    const news = [];
    const record = pickGame({ ...orderFor(TERMS, 0, true), candidates: 2 }, (each) => news.push(each));
    const opening = news.find(({ type }) => type === 'opening').record;
    expect(opening.actions.length).toBeGreaterThan(0);
    expect([record.start, record.actions.slice(0, opening.actions.length)]).toEqual([
      opening.start,
      opening.actions,
    ]);
    expect(openRecording({ ...record, result: null }).result).toEqual(record.result);
    expect(record.result).not.toBeNull();
  });

  it('plays the Hunt, and keeps the most appealing of its candidates', () => {
    const order = { ...orderFor(TERMS, 2, false), candidates: 3 };
    const appeals = [0, 2, 4].map((offset) => {
      const seed = order.seed + offset;
      const { steps, game } = playOn(deal('ring', seed), { level: 1, seed, until: MOST_ACTIONS });
      expect(isHunt(viewOf(game, 'public'))).toBe(true);
      return appealOf(steps, game.result, order.eruption);
    });
    const { steps, result, record } = openRecording(pickGame(order));
    expect([isHunt(record), new Set(appeals).size]).toEqual([true, 3]);
    expect(appealOf(steps, result, order.eruption)).toBe(Math.max(...appeals));
  });

  it('prefers a close fight, and one in which things befall the Ring', () => {
    const falls = (side, character) => ({ type: 'remove', tile: { side, character } });
    const appeal = (...events) => appealOf([{ events }], { winner: 'good', reason: 'flag' }, 0);
    const even = [falls('good', 'gandalf'), falls('evil', 'witch-king')];
    expect(appeal(...even)).toBeGreaterThan(appeal(falls('evil', 'saruman'), falls('evil', 'witch-king')));
    expect(appeal(...even, { type: 'ring-fell', square: 0 })).toBeGreaterThan(appeal(...even));
  });

  it('prefers an eruption, powers and a full length, and never a draw', () => {
    const { steps } = TOUR.records.map(openRecording).find((recording) => fitsTheSlot(recording.steps));
    const ending = (reason, winner = 'good') => ({ winner, reason });
    const plain = steps.map((step) => ({
      ...step,
      events: step.events.filter(({ type }) => type !== 'power'),
    }));
    const appeals = [
      appealOf(steps, ending('ring-destroyed'), 10),
      appealOf(steps, ending('flag'), 10),
      appealOf(plain, ending('flag'), 10),
      appealOf(steps.slice(0, 20), ending('ring-destroyed'), 10),
      appealOf(steps, ending('quiet', null), 10),
    ];
    expect(appeals).toEqual([...new Set(appeals)].sort((a, b) => b - a));
  });
});

describe('a dead worker', () => {
  const [record] = TOUR.records;
  const thread = (answer) => ({
    terminate: vi.fn(),
    postMessage() {
      queueMicrotask(() => answer(this));
    },
  });
  const crashing = () => thread((self) => self.onerror(new Event('error')));

  it('is replaced, whether it crashes or just falls silent', async () => {
    vi.useFakeTimers();
    const threads = [
      crashing(),
      thread(() => {}),
      thread((self) => self.onmessage({ data: { type: 'picked', record } })),
    ];
    const waiting = [...threads];
    const found = createGameFinder(() => waiting.shift()).find(orderFor(TERMS, 1, false), () => {});
    await vi.advanceTimersByTimeAsync(SILENCE_MS);
    expect(await found).toBe(record);
    expect(threads.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1, 0]);
  });

  it('that stays dead leaves stored games to fill in, one ahead of the screen', async () => {
    const rounds = [];
    const deliver = (script) => rounds.push([script.round, script.isWhole]);
    const queue = startQueue(showRequest({}, 'show'), {
      animates: () => true,
      deliver,
      finder: createGameFinder(crashing),
    });
    await tick();
    expect(rounds).toEqual([[0, true]]);
    queue.begun(0);
    await tick();
    expect(rounds).toEqual([
      [0, true],
      [1, true],
    ]);
  });
});
