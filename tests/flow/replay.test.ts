import { afterEach, describe, expect, it, vi } from 'vitest';
import { isKnown, makeSquare, playAll, viewOf } from '../../src/engine/index.ts';
import { startOf } from '../../src/storage/record.ts';
import { replayMarks } from '../../src/ui/replay/marks.ts';
import { startFlow, tick } from '../support/flow.ts';
import { army } from '../support/positions.ts';
import { reelOf, replayOf } from '../support/replay.ts';

const long = replayOf('record-v1.json');
const short = replayOf('record-v1-position.json');

describe('a reel', () => {
  it('shows at every moment what playing from the start shows', () => {
    let game = startOf(long.record).value;
    for (const [ply, action] of long.record.actions.entries()) {
      expect(long.reel.viewAt(ply, 'evil')).toEqual(viewOf(game, 'evil'));
      game = playAll(game, [action]).game;
    }
    expect(long.reel.viewAt(184, 'all')).toEqual(viewOf(game, 'all'));
  });

  it.each([0, 32])('ends on a resignation after %i actions', (length) => {
    const result = { winner: 'good', reason: 'resigned' };
    const reel = reelOf({ ...long.record, actions: long.record.actions.slice(0, length), result });
    expect(reel.viewAt(length, 'all')).toMatchObject({ ply: length, result, turn: null });
  });

  it('is not made for an unfinished game', () =>
    expect(reelOf({ ...long.record, actions: [], result: null })).toBeNull());

  it('adds up the ranks on the board', () => {
    expect(long.reel.strength[0]).toEqual({ good: 148, evil: 148 });
    expect([short.reel.strength[3], short.reel.strength[4]]).toEqual([
      { good: 8, evil: 17 },
      { good: 4, evil: 17 },
    ]);
  });

  it('marks the coat and the passing of the Ring, and the fall of a rank 10', () => {
    expect(short.reel.turningPoints).toEqual([
      { ply: 2, kind: 'mithril' },
      { ply: 4, kind: 'ring-passed' },
    ]);
    const fallen = long.reel.turningPoints.flatMap((turn) => turn.fallen ?? []).map((tile) => tile.character);
    expect(fallen).toContain('witch-king');
  });

  it('marks both rank 10s falling together, among five more one-sided losses', () => {
    const position = {
      good: army('a1 gandalf, b1 aragorn, c1 legolas, d1 gimli, e1 faramir, f1 theoden, j1 sam'),
      evil: army('a2 witch-king, b2 gothmog, c2 lurtz, d2 sharku, e2 uruk-hai, f2 uruk-hai, j10 orc'),
    };
    const reel = reelOf({
      ...long.record,
      mode: 'classic',
      start: { position },
      actions: ['a2-a1', 'b1-b2', 'c2-c1', 'd1-d2', 'e2-e1', 'f1-f2'],
      result: { winner: 'good', reason: 'resigned' },
    });
    expect(reel.turningPoints.map((turn) => turn.ply)).toEqual([1, 2, 3, 4, 5]);
    expect(reel.turningPoints[0].fallen.map((tile) => tile.character).sort()).toEqual([
      'gandalf',
      'witch-king',
    ]);
  });

  it('follows Frodo, and then Sam with the Ring', () =>
    expect(short.reel.journey.map(({ square }) => makeSquare(square)).join(' ')).toBe('e5 e6 e5 g7 g9 g10'));

  it("draws the journey for Evil's eyes only once Frodo is revealed", () => {
    const marks = (ply, eyes) => replayMarks({ ...short, ply }, short.reel.viewAt(ply, eyes));
    expect([marks(1, 'good').trail.length, marks(1, 'good').way.length]).toEqual([2, 5]);
    expect(Object.keys(marks(1, 'evil'))).toEqual(['last']);
    expect(marks(2, 'evil').trail).toHaveLength(2);
  });
});

describe('a replay', () => {
  afterEach(() => vi.useRealTimers());

  it('plays out the next action, cuts to any other, and stays within the game', () => {
    const flow = startFlow();
    flow.send(short);
    const after = (ply) => {
      flow.send({ type: 'replay.go', ply });
      return [flow.context.view.ply, flow.context.frame.events.length > 0];
    };
    expect([1, 5, 4, 99, -3].map(after)).toEqual([
      [1, true],
      [5, false],
      [4, false],
      [11, false],
      [0, false],
    ]);
  });

  it("shows one side's eyes from that side's seat", () => {
    const flow = startFlow();
    flow.send(long);
    flow.send({ type: 'replay.eyes', eyes: 'evil' });
    flow.send({ type: 'replay.go', ply: 1 });
    const faces = flow.context.frame.board.tiles.filter((tile) => isKnown(tile) && !tile.revealed);
    expect([flow.context.seat, [...new Set(faces.map((tile) => tile.side))]]).toEqual(['evil', ['evil']]);
  });

  it('plays by itself no faster than the scene, stops at the end, and then starts over', () => {
    vi.useFakeTimers();
    const flow = startFlow();
    flow.send(short);
    flow.send({ type: 'replay.go', ply: 9 });
    flow.send({ type: 'replay.toggle' });
    vi.advanceTimersByTime(60_000);
    expect(flow.context.view.ply).toBe(10);
    flow.settle();
    vi.advanceTimersByTime(60_000);
    expect([flow.state, flow.context.view.ply]).toEqual(['replay.paused', 11]);
    flow.send({ type: 'replay.toggle' });
    expect([flow.state, flow.context.view.ply]).toEqual(['replay.playing.resting', 0]);
  });

  it('leaves nothing behind in the next game', async () => {
    const flow = startFlow();
    flow.send(long);
    await flow.start({ side: 'good', autoSetup: true });
    expect([flow.context.replay, flow.context.view.eyes]).toEqual([null, 'good']);
  });
});

describe('the replay of an online game', () => {
  async function replayAfter(invitation, stage = 'over') {
    const local = await startFlow().startAt('a1 sam', 'j10 orc');
    local.command({ type: 'resign', side: 'good' });
    const state = { ...local.context.shown, stage, online: { room: { invitation, watch: 'window' } } };
    const tables = [];
    async function open(request) {
      const table = { request, state: () => state, subscribe: vi.fn(() => () => {}), close: vi.fn() };
      tables.push(table);
      return { ok: true, table };
    }
    const flow = await startFlow({ services: { open } }).open({ type: 'given' });
    flow.send(short);
    await tick();
    const connected = () => tables.filter((table) => table.close.mock.calls.length === 0);
    return { flow, state, connected };
  }

  it.each([
    [{ game: 'id' }, { type: 'join', game: 'id', name: '', autoSetup: false }],
    [null, { type: 'watch', watch: 'window' }],
  ])('stays in the room, and closes onto it (invitation %j)', async (invitation, request) => {
    const { flow, connected } = await replayAfter(invitation);
    for (const state of ['replay.paused', 'game.victory']) {
      expect([flow.state, connected().map((table) => table.request)]).toEqual([
        state,
        [{ type: 'remote', request }],
      ]);
      flow.send({ type: 'menu' });
      await tick();
    }
    expect([flow.state, connected()]).toEqual(['menu', []]);
  });

  it('gives way to a rematch, but not to a lost connection', async () => {
    const { flow, state, connected } = await replayAfter({ game: 'id' });
    const [listener] = connected()[0].subscribe.mock.calls[0];
    listener.state({ ...state, stage: 'waiting', online: { room: null } });
    expect(flow.state).toBe('replay.paused');
    listener.state({ ...state, stage: 'setup' });
    expect(flow.state).toBe('opening');
  });

  it('leaves a game that is not over', async () => {
    const { flow, connected } = await replayAfter({ game: 'id' }, 'waiting');
    expect([flow.state, connected()]).toEqual(['replay.paused', []]);
    flow.send({ type: 'menu' });
    expect(flow.state).toBe('menu');
  });
});
