import { afterEach, describe, expect, it, vi } from 'vitest';
import { isKnown, makeSquare, playAll, viewOf } from '../../src/engine/index.ts';
import { startOf } from '../../src/storage/record.ts';
import { openRecording } from '../../src/playback/recording.ts';
import { journeyOf, legsOf } from '../../src/replay/journey.ts';
import { summaryOf } from '../../src/replay/summary.ts';
import { journeyMarks } from '../../src/replay/marks.ts';
import { isSuspense } from '../../src/ui/game/told.ts';
import { startFlow, tick } from '../support/flow.ts';
import { army } from '../support/positions.ts';
import { HUNT, replayOf } from '../support/replay.ts';

const long = replayOf('record-v1.json');
const short = replayOf('record-v1-position.json');
const [longGame, shortGame] = [long, short].map(({ record }) => openRecording(record));
const [longSummary, shortSummary] = [longGame, shortGame].map(summaryOf);
const controlOf = (flow) => flow.child.getSnapshot().value.control;

describe('a recording', () => {
  it('shows at every moment what playing from the start shows', () => {
    let game = startOf(long.record).value;
    for (const [ply, action] of long.record.actions.entries()) {
      expect(longGame.viewAt(ply, 'evil')).toEqual(viewOf(game, 'evil'));
      game = playAll(game, [action]).game;
    }
    expect(longGame.viewAt(184, 'all')).toEqual(viewOf(game, 'all'));
  });

  it.each([0, 32])('ends on a resignation after %i actions', (length) => {
    const result = { winner: 'good', reason: 'resigned' };
    const recording = openRecording({
      ...long.record,
      actions: long.record.actions.slice(0, length),
      result,
    });
    expect(recording.viewAt(length, 'all')).toMatchObject({ ply: length, result, turn: null });
  });

  it('shows the same moment wherever it was read last', () => {
    const plies = [100, 5, 6, 64, 63, 33, 184, 0, 32, 95];
    const fresh = plies.map(
      (ply) => playAll(startOf(long.record).value, long.record.actions.slice(0, ply)).game,
    );
    expect(plies.map((ply) => longGame.viewAt(ply, 'good'))).toEqual(
      fresh.map((game) => viewOf(game, 'good')),
    );
  });

  it('names the action that does not play', () =>
    expect(() => openRecording({ ...long.record, actions: long.record.actions.with(40, 'a1-j10') })).toThrow(
      /refused at a1-j10/,
    ));
});

describe('a summary', () => {
  it('adds up the ranks on the board', () => {
    expect(longSummary.strength[0]).toEqual({ good: 148, evil: 148 });
    expect([shortSummary.strength[3], shortSummary.strength[4]]).toEqual([
      { good: 8, evil: 17 },
      { good: 4, evil: 17 },
    ]);
  });

  it('marks the coat and the passing of the Ring, and the fall of a rank 10', () => {
    expect(shortSummary.turningPoints).toMatchObject([
      { ply: 2, event: { type: 'mithril' } },
      { ply: 4, event: { type: 'ring-passed' } },
    ]);
    const fallen = longSummary.turningPoints
      .flatMap((turn) => turn.fallen ?? [])
      .map((tile) => tile.character);
    expect(fallen).toContain('witch-king');
  });

  it('marks both rank 10s falling together, among five more one-sided losses', () => {
    const position = {
      good: army('a1 gandalf, b1 aragorn, c1 legolas, d1 gimli, e1 faramir, f1 theoden, j1 sam'),
      evil: army('a2 witch-king, b2 gothmog, c2 lurtz, d2 sharku, e2 uruk-hai, f2 uruk-hai, j10 orc'),
    };
    const { turningPoints } = summaryOf(
      openRecording({
        ...long.record,
        mode: 'classic',
        start: { position },
        actions: ['a2-a1', 'b1-b2', 'c2-c1', 'd1-d2', 'e2-e1', 'f1-f2'],
        result: { winner: 'good', reason: 'resigned' },
      }),
    );
    expect(turningPoints.map((turn) => turn.ply)).toEqual([1, 2, 3, 4, 5]);
    expect(turningPoints[0].fallen.map((tile) => tile.character).sort()).toEqual(['gandalf', 'witch-king']);
  });

  it('follows Frodo, and then Sam with the Ring', () =>
    expect(
      journeyOf(shortGame)
        .map(({ square }) => makeSquare(square))
        .join(' '),
    ).toBe('e5 e6 e5 g7 g9 g10'));

  it("draws the journey for Evil's eyes only once Frodo is revealed", () => {
    const marks = (ply, eyes) => journeyMarks(journeyOf(shortGame), shortGame.viewAt(ply, eyes));
    expect([marks(1, 'good').trail.length, marks(1, 'good').way.length]).toEqual([2, 5]);
    expect(marks(1, 'evil')).toEqual({});
    expect(marks(2, 'evil').trail).toHaveLength(2);
  });
});

describe('the Hunt', () => {
  const hunt = openRecording(HUNT);

  it('has a turning point for each thing that befalls the Ring', () =>
    expect(
      summaryOf(hunt).turningPoints.flatMap(({ ply, event }) => (event ? [[ply, event.type]] : [])),
    ).toEqual([
      [1, 'ring-felt'],
      [3, 'ring-fell'],
      [6, 'ring-picked'],
      [9, 'ring-picked'],
    ]));

  it('follows the Ring from hand to hand, and not the other Ringwraith', () =>
    expect(
      legsOf(journeyOf(hunt)).map(({ bearer, squares }) => [
        bearer.character,
        ...new Set(squares.map(makeSquare)),
      ]),
    ).toEqual([
      ['frodo', 'e7', 'e8'],
      ['merry', 'e8'],
      ['ringwraith', 'e8', 'e9', 'e10'],
    ]));

  it('draws no path for Evil while the tiles that give the bearer away are turning', () => {
    const flow = startFlow();
    flow.send({ ...long, record: HUNT });
    flow.child.send({ type: 'eyes', eyes: 'evil' });
    const trails = [1, 2].map((ply) => {
      flow.child.send({ type: 'go', ply });
      return flow.context.playback.marks.trail?.map(makeSquare);
    });
    expect(trails).toEqual([undefined, ['e7', 'e8']]);
  });

  it('keeps an outcome back until the scene has turned the tiles, and a plain move not at all', () => {
    const flow = startFlow();
    flow.send({ ...long, record: HUNT });
    const waits = () => isSuspense(flow.actor.getSnapshot());
    flow.child.send({ type: 'go', ply: 1 });
    flow.send({ type: 'revealed', serial: flow.context.frame.serial - 1 });
    expect(waits()).toBe(true);
    flow.send({ type: 'revealed', serial: flow.context.frame.serial });
    expect(waits()).toBe(false);
    flow.child.send({ type: 'go', ply: 2 });
    expect(waits()).toBe(false);
  });
});

describe('a replay', () => {
  afterEach(() => vi.useRealTimers());

  it('plays out the next action, cuts to any other, and stays within the game', () => {
    const flow = startFlow();
    flow.send(short);
    const after = (ply) => {
      flow.child.send({ type: 'go', ply });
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
    flow.child.send({ type: 'eyes', eyes: 'evil' });
    flow.child.send({ type: 'go', ply: 1 });
    const faces = flow.context.frame.board.tiles.filter((tile) => isKnown(tile) && !tile.revealed);
    expect([flow.context.seat, [...new Set(faces.map((tile) => tile.side))]]).toEqual(['evil', ['evil']]);
  });

  it('plays by itself no faster than the scene, stops at the end, and then starts over', () => {
    vi.useFakeTimers();
    const flow = startFlow();
    flow.send(short);
    flow.child.send({ type: 'go', ply: 9 });
    flow.settle();
    flow.child.send({ type: 'toggle' });
    vi.advanceTimersByTime(60_000);
    expect(flow.context.view.ply).toBe(10);
    flow.settle();
    vi.advanceTimersByTime(60_000);
    expect([controlOf(flow), flow.context.view.ply]).toEqual(['paused', 11]);
    flow.child.send({ type: 'toggle' });
    expect([controlOf(flow), flow.context.view.ply]).toEqual(['playing', 0]);
  });

  it('reaches a turning point from the moment before it, and stops there', () => {
    vi.useFakeTimers();
    const flow = startFlow();
    flow.send(short);
    flow.child.send({ type: 'cue', ply: 4 });
    const afterSettling = () => {
      const seen = [controlOf(flow), flow.context.view.ply, flow.context.frame.events.length > 0];
      flow.settle();
      vi.advanceTimersByTime(60_000);
      return seen;
    };
    expect([afterSettling(), afterSettling(), afterSettling()]).toEqual([
      ['cueing', 3, false],
      ['paused', 4, true],
      ['paused', 4, true],
    ]);
  });

  it.each([
    ['is unfinished', { actions: [], result: null }, /must be over/],
    ['does not play', { actions: ['a1-j10'] }, /refused at a1-j10/],
  ])('shows no tile of a game that %s, and says why', (_, changes, cause) => {
    const flow = startFlow();
    flow.send({ ...long, record: { ...long.record, ...changes } });
    expect([flow.state, flow.context.view]).toEqual(['menu', null]);
    expect(flow.context.notice.message).toMatch(cause);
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
    return { flow, connected };
  }

  it.each([
    [{ game: 'id' }, { type: 'join', game: 'id', name: '', autoSetup: false }],
    [null, { type: 'watch', watch: 'window' }],
  ])('closes onto its room (invitation %j)', async (invitation, request) => {
    const { flow, connected } = await replayAfter(invitation);
    expect([flow.state, flow.context.room]).toEqual(['replay', { type: 'remote', request }]);
    flow.send({ type: 'menu' });
    await tick();
    expect([flow.state, connected().map((table) => table.request)]).toEqual([
      'game.victory',
      [{ type: 'remote', request }],
    ]);
    flow.send({ type: 'menu' });
    await tick();
    expect([flow.state, connected()]).toEqual(['menu', []]);
  });

  it('leaves a game that is not over', async () => {
    const { flow, connected } = await replayAfter({ game: 'id' }, 'waiting');
    expect([flow.state, connected()]).toEqual(['replay', []]);
    flow.send({ type: 'menu' });
    expect(flow.state).toBe('menu');
  });
});
