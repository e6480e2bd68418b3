import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { armyIndex, fullArmy, isKnown, makeAction, parseSquare as sq } from '../../src/engine/index.ts';
import { offeredAims, offeredPowers } from '../../src/flow/choosing.ts';
import { deleteGame } from '../../src/storage/games.ts';
import { wrapStorage } from '../../src/storage/key-value.ts';
import { browser } from '../storage/support.ts';
import { startFlow, tick } from '../support/flow.ts';

const IDLE = 'game.play.turn.choosing.idle';
const RESOLVING = 'game.play.resolving';
const PASSING = 'game.handover.passing';
const LOCAL = { opponent: 'local' };

const faces = (flow) => [
  ...new Set(flow.context.frame.board.tiles.filter((t) => isKnown(t) && !t.revealed).map((t) => t.side)),
];
const played = (flow) => flow.context.table.state().history.map((step) => makeAction(step.action));

function takeOver(flow) {
  vi.advanceTimersToNextTimer();
  flow.send({ type: 'take-over' });
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

describe('starting', () => {
  it('goes from the menu through the draw and setup to play', async () => {
    const flow = startFlow();
    expect(flow.state).toBe('menu');
    await flow.start({ mode: 'classic' });
    expect(flow.state).toBe('game.draw.closed');
    flow.send({ type: 'hand', hand: 'left' });
    expect(flow.state).toBe('game.draw.opening');
    vi.advanceTimersToNextTimer();
    expect(flow.state).toBe('game.setup.arranging');
    expect(faces(flow)).toEqual([flow.context.shown.opened.side]);
    expect(flow.context.view).toBeNull();
    flow.send({ type: 'confirm' });
    expect(flow.state).toMatch(/^game.play/);
    expect(flow.context.view.tiles).toHaveLength(80);
  });

  it('hides a different side in each hand', async () => {
    const sides = [];
    for (const hand of ['left', 'right']) {
      const flow = await startFlow().start({});
      flow.send({ type: 'hand', hand });
      sides.push(flow.context.shown.mine[0]);
    }
    expect(sides.sort()).toEqual(['evil', 'good']);
  });

  it('returns to the menu with the cause when a save cannot be read, and leaves it alone', async () => {
    const flow = await startFlow().start({ side: 'good' });
    const [key] = flow.storage.keys('game');
    flow.storage.set(key, '{"version":');
    const reloaded = await flow.reload();
    expect([reloaded.state, reloaded.context.notice.code]).toEqual(['menu', 'bad-save']);
    expect(flow.storage.get(key)).toBe('{"version":');
  });

  it('plays on when storage is blocked, and knows after every move that the game is unsaved', async () => {
    const storage = wrapStorage(() => {
      throw new Error('blocked');
    });
    const flow = await startFlow({ storage }).startAt('a1 sam', 'j10 orc');
    flow.tap('a1', 'a2');
    expect([played(flow), storage.unsaved()]).toEqual([['a1-a2'], [`game:${flow.context.shown.id}`]]);
  });

  it('stores the moves that did not fit as soon as another game is deleted', async () => {
    const { state, tab } = browser();
    const flow = await startFlow({ storage: tab() }).startAt('a1 sam', 'j10 orc', LOCAL);
    const { id } = flow.context.shown;
    const reloaded = async () => played(await startFlow({ storage: tab() }).open({ type: 'resume', id }));
    state.full = true;
    takeOver(flow);
    flow.tap('a1', 'a2');
    expect(await reloaded()).toEqual([]);
    state.full = false;
    deleteGame(flow.storage, 'another');
    expect([await reloaded(), flow.storage.unsaved()]).toEqual([['a1-a2'], []]);
  });

  it('waits while a table has no opponent', async () => {
    const state = { ...(await startFlow().start({})).context.shown, stage: 'waiting' };
    const table = { state: () => state, subscribe: () => () => {}, close: vi.fn() };
    const flow = await startFlow().open({ type: 'given', table });
    expect(flow.state).toBe('game.waiting');
    flow.send({ type: 'menu' });
    expect(table.close).toHaveBeenCalledOnce();
  });
});

describe('setup', () => {
  const at = (flow, square) =>
    flow.context.arranging.draft[armyIndex(flow.context.arranging.side, sq(square))];

  it('swaps by tap and by drag, undoes, and survives a reload', async () => {
    const flow = await startFlow().start({ side: 'good' });
    const [first, second, third] = ['a4', 'j1', 'e2'].map((square) => at(flow, square));
    flow.tap('a4', 'j1');
    flow.send({ type: 'drop', from: sq('j1'), to: sq('e2') });
    expect(['a4', 'j1', 'e2'].map((square) => at(flow, square))).toEqual([second, third, first]);
    flow.send({ type: 'setup.undo' });
    expect(at(flow, 'j1')).toBe(first);
    expect((await flow.reload()).context.arranging.draft).toEqual(flow.context.arranging.draft);
    expect(new Set(flow.context.frame.board.tiles.map((tile) => tile.id)).size).toBe(80);
  });

  it('places from the tray, keeps the gates open, and starts only a whole army', async () => {
    const flow = await startFlow().start({ side: 'evil' });
    flow.send({ type: 'setup.clear' });
    flow.send({ type: 'setup.hold', character: 'flag' });
    flow.tap('e10');
    expect([at(flow, 'e10'), flow.context.notice.problem.code]).toEqual([null, 'on-gate']);
    flow.send({ type: 'setup.hold', character: 'flag' });
    flow.tap('a10');
    flow.send({ type: 'confirm' });
    expect(flow.state).toBe('game.setup.arranging');
    flow.send({ type: 'setup.fill' });
    expect(at(flow, 'a10')).toBe('flag');
    flow.send({ type: 'setup.handicap', count: 2 });
    flow.send({ type: 'confirm' });
    const shown = flow.context.view.tiles.filter((tile) => tile.revealed).map((tile) => tile.character);
    expect(shown.sort()).toEqual(['saruman', 'witch-king']);
  });

  it('keeps a chosen handicap through a reload', async () => {
    const flow = await startFlow().start({ side: 'evil' });
    flow.send({ type: 'setup.handicap', count: 2 });
    const reloaded = await flow.reload();
    reloaded.send({ type: 'confirm' });
    expect(reloaded.context.view.tiles.filter((tile) => tile.revealed)).toHaveLength(2);
  });

  it('warns of an army with no first move', async () => {
    const flow = await startFlow().start({ side: 'evil', mode: 'classic' });
    const rest = fullArmy('evil').filter((character) => character !== 'stronghold');
    const draft = [...Array(40).keys()].map((i) =>
      [0, 1, 4, 5, 8, 9].includes(i) ? 'stronghold' : rest.shift(),
    );
    flow.send({ type: 'setup.load', draft });
    flow.send({ type: 'confirm' });
    expect(flow.state).toBe('game.setup.warning');
    flow.send({ type: 'confirm' });
    expect(flow.context.view.result).toEqual({ winner: 'good', reason: 'no-moves' });
  });
});

describe('a turn', () => {
  it.each([
    ['gandalf', 'fly', ['e7'], 'fly e10 e7'],
    ['aragorn', 'detect', ['f9'], 'detect e10 f9'],
    ['elf', 'bow', ['f9'], 'bow e10 f9'],
    ['theoden', 'steed', ['e8'], 'steed e10 e8'],
    ['gimli', 'axe', ['f9', 'd9', 'd10', 'd9'], 'axe e10 d10 f9'],
    ['frodo', 'ring', ['g8'], 'ring e10 g8'],
    ['berserker', 'rampage', [], 'rampage e10'],
  ])('aims %s’s %s, and can cancel it', async (character, power, taps, action) => {
    const flow = await (character === 'berserker'
      ? startFlow().startAt('f9 sam, a1 merry', 'e10 berserker', { side: 'evil' }, 'evil')
      : startFlow().startAt(`e10 ${character}`, 'f9 orc, d9 orc, d10 orc'));
    flow.tap('e10');
    expect(offeredPowers(flow.context)).toContain(power);
    flow.send({ type: 'aim', power });
    expect(flow.state).toBe(
      `game.play.turn.choosing.aiming.${['ready', 'pointing'][taps.length] ?? 'picking'}`,
    );
    flow.send({ type: 'cancel' });
    expect(flow.state).toBe('game.play.turn.choosing.selected');
    flow.send({ type: 'aim', power });
    flow.tap(...taps);
    flow.send({ type: 'confirm' });
    expect(played(flow)).toEqual([action]);
  });

  it('climbs at the press of its button', async () => {
    const flow = await startFlow().startAt('e10 frodo', 'j10 orc');
    flow.tap('e10');
    flow.send({ type: 'aim', power: 'climb' });
    expect(played(flow)).toEqual(['climb e10']);
  });

  it('says why an action is refused', async () => {
    const flow = await startFlow().startAt('c4 sam', 'j10 orc');
    flow.tap('c4', 'c5');
    expect([flow.state, flow.context.notice.refusal.code]).toEqual([IDLE, 'forbidden-zone']);
  });

  it('waits for a second tap when confirmation is on', async () => {
    const flow = await startFlow({ confirms: true }).startAt('a1 sam', 'j10 orc');
    flow.tap('a1', 'a2', 'e5', 'b1');
    expect([flow.state, played(flow)]).toEqual(['game.play.turn.confirming', []]);
    flow.tap('b1');
    expect(played(flow)).toEqual(['a1-b1']);
  });

  it('shows each action in turn though the computer runs ahead, and keeps an early tap', async () => {
    const flow = await startFlow().startAt('a1 sam, e1 merry', 'j10 orc');
    flow.tap('a1', 'a2');
    await vi.waitFor(() => expect(played(flow)).toHaveLength(2));
    expect([flow.state, flow.context.view.ply]).toEqual([RESOLVING, 1]);
    flow.settle();
    flow.tap('e1');
    expect([flow.state, flow.context.view.ply]).toEqual([RESOLVING, 2]);
    flow.settle();
    flow.tap('e2');
    expect(played(flow).at(-1)).toBe('e1-e2');
  });

  it('gives the computer its own view and nothing more', async () => {
    const think = vi.fn(() => new Promise(() => {}));
    const flow = await startFlow({ computer: { think } }).start({ side: 'good', autoSetup: true });
    expect(flow.state).toBe('game.play.thinking');
    expect(JSON.stringify(think.mock.calls[0][0])).not.toMatch(/gandalf|rider/);
  });

  it('is interrupted by no detail, and takes the newest one after the action being watched', async () => {
    const flow = await startFlow().startAt('a1 gandalf', 'j10 orc');
    const guess = (guess) => flow.command({ type: 'guess', side: 'good', tile: 99, guess });
    flow.tap('a1');
    flow.send({ type: 'aim', power: 'fly' });
    guess('3');
    expect(flow.state).toBe('game.play.turn.choosing.aiming.pointing');
    flow.tap('a3');
    await vi.waitFor(() => expect(played(flow)).toHaveLength(2));
    guess('4');
    expect(flow.context.shown.history).toHaveLength(1);
    flow.settle();
    expect([flow.state, flow.context.shown.guesses.good]).toEqual([RESOLVING, { 99: '4' }]);
  });

  it('waits for a player elsewhere', async () => {
    const { shown } = (await startFlow().startAt('a1 sam', 'j10 orc')).context;
    const state = { ...shown, kind: 'watch', mine: [] };
    const table = { state: () => state, subscribe: () => () => {}, close() {} };
    const flow = await startFlow().open({ type: 'given', table });
    expect([flow.state, faces(flow)]).toEqual(['game.play.waiting', []]);
  });

  it('gives a hint, and takes back the player’s turn with the reply', async () => {
    const flow = await startFlow().startAt('a1 sam', 'a2 orc, j10 orc');
    flow.send({ type: 'hint' });
    await vi.waitFor(() => expect(makeAction(flow.context.hint.action)).toBe('a1-a2'));
    flow.tap('a1', 'b1');
    await vi.waitFor(() => expect(played(flow)).toHaveLength(2));
    flow.command({ type: 'take-back' });
    flow.settle();
    flow.settle();
    expect([flow.state, flow.context.view.ply]).toEqual([IDLE, 0]);
    flow.command({ type: 'resign', side: 'good' });
    expect(flow.context.shown.record).toMatchObject({
      takebacks: 1,
      result: { winner: 'evil', reason: 'resigned' },
    });
  });

  it.each([
    ['sam', 'witch-king', IDLE, 'draw-declined'],
    ['gandalf', 'orc', 'game.victory', undefined],
  ])(
    'offers the computer a draw with %s against %s, which it refuses only when ahead',
    async (good, evil, state, notice) => {
      const flow = await startFlow().startAt(`a1 ${good}`, `j10 ${evil}`);
      flow.command({ type: 'offer-draw', side: 'good' });
      expect([flow.state, flow.context.notice?.code]).toEqual([state, notice]);
    },
  );

  it('is not hurried by the scene settling on an earlier frame', async () => {
    const flow = await startFlow().startAt('a1 sam', 'j10 orc');
    const { serial } = flow.context.frame;
    flow.tap('a1', 'a2');
    flow.send({ type: 'settled', serial });
    expect(flow.state).toBe(RESOLVING);
  });

  it('follows another tab, and plays out the action that was made there', async () => {
    const storage = browser().tab();
    let hear;
    const watch = (listener) => ((hear = listener), () => {});
    const flow = await startFlow({ storage: { ...storage, watch } }).startAt('a1 sam', 'j10 orc', LOCAL);
    const { id } = flow.context.shown;
    const other = await startFlow({ storage }).open({ type: 'resume', id });
    takeOver(other);
    other.tap('a1', 'a2');
    hear(`game:${id}`);
    expect([flow.state, played(flow), faces(flow)]).toEqual([RESOLVING, ['a1-a2'], []]);
  });
});

describe('on one device', () => {
  it('hands over before each setup and each turn, with no face showing', async () => {
    const flow = await startFlow().start({ ...LOCAL, side: 'good' });
    for (const side of ['good', 'evil']) {
      expect([flow.state, faces(flow)]).toEqual([PASSING, []]);
      takeOver(flow);
      expect([flow.state, faces(flow)]).toEqual(['game.setup.arranging', [side]]);
      expect(faces(await flow.reload())).toEqual([]);
      flow.send({ type: 'confirm' });
    }
    expect([flow.state, faces(flow)]).toEqual([PASSING, []]);
    takeOver(flow);
    expect([flow.state, faces(flow), flow.context.seat]).toEqual([IDLE, ['evil'], 'evil']);
    expect((await flow.reload()).state).toBe(PASSING);
  });

  it('takes no input for the first second of a handover, and is busy meanwhile', async () => {
    const flow = await startFlow().startAt('a1 sam', 'j10 orc', LOCAL);
    vi.advanceTimersByTime(1000);
    flow.send({ type: 'take-over' });
    expect([flow.state, faces(flow), flow.isBusy]).toEqual([PASSING, [], true]);
    vi.advanceTimersByTime(200);
    expect([faces(flow), flow.isBusy]).toEqual([[], false]);
    flow.send({ type: 'take-over' });
    expect(faces(flow)).toEqual(['good']);
  });

  it('lets nobody peek unless the game is face to face', async () => {
    const flow = await startFlow().startAt('a1 sam', 'j10 orc', LOCAL);
    takeOver(flow);
    flow.send({ type: 'peek', side: 'evil' });
    expect(faces(flow)).toEqual(['good']);
  });

  it('drops a notice of the setup before the handover', async () => {
    const flow = await startFlow().start({ ...LOCAL, side: 'evil' });
    takeOver(flow);
    const flag = flow.context.frame.board.tiles.find((tile) => tile.character === 'flag');
    flow.send({ type: 'drop', from: flag.square, to: sq('e10') });
    expect(flow.context.notice.problem.code).toBe('on-gate');
    flow.send({ type: 'confirm' });
    expect([flow.state, flow.context.notice]).toEqual([PASSING, null]);
  });

  it.each([null, 'good'])('drops what a peek was told when the viewer becomes %s', async (side) => {
    const options = { ...LOCAL, faceToFace: true };
    const flow = await startFlow().startAt('a1 sam', 'j10 witch-king', options, 'evil');
    flow.send({ type: 'peek', side: 'evil' });
    flow.tap('j10', 'e5');
    expect(flow.context.notice.refusal.character).toBe('witch-king');
    flow.send({ type: 'peek', side });
    expect(flow.context.notice).toBeNull();
  });

  it.each(['good', 'evil'])(
    'face to face with %s first, turns the board neither for a reload nor a rematch',
    async (side) => {
      const flow = await startFlow().start({ ...LOCAL, side, faceToFace: true });
      const setUp = () => [1, 2].forEach(() => (takeOver(flow), flow.send({ type: 'confirm' })));
      setUp();
      const [, second] = flow.context.shown.mine;
      expect([flow.state, flow.context.seat, (await flow.reload()).context.seat]).toEqual([
        IDLE,
        second,
        second,
      ]);
      flow.command({ type: 'resign', side });
      flow.command({ type: 'rematch' });
      setUp();
      expect(flow.context.seat).toBe(side);
    },
  );

  it('hides the mover’s tiles and selection when both are asked to agree', async () => {
    const flow = await startFlow().startAt('a1 sam', 'j10 orc', LOCAL);
    takeOver(flow);
    flow.tap('a1');
    flow.send({ type: 'conceal' });
    expect([flow.state, faces(flow), flow.context.choice.selected]).toEqual([PASSING, [], null]);
  });

  it('drops to the public view at once, and stays there through a Repeat Attack', async () => {
    const flow = await startFlow().startAt(
      'a2 sam, a3 merry, j1 pippin',
      'a1 uruk-hai, j10 orc',
      LOCAL,
      'evil',
    );
    takeOver(flow);
    flow.tap('a1', 'a2');
    expect([flow.state, faces(flow)]).toEqual([RESOLVING, []]);
    flow.settle();
    expect([flow.state, faces(flow)]).toEqual(['game.play.turn.repeating', []]);
    expect((await flow.reload()).state).toBe('game.play.turn.repeating');
    flow.send({ type: 'stop' });
    flow.settle();
    expect([flow.state, played(flow)]).toEqual([PASSING, ['a1-a2', 'stop']]);
  });

  it('face to face, shows tiles only while peeking, and offers every tile the same', async () => {
    const offers = [];
    for (const character of ['rider', 'stronghold', 'gandalf']) {
      const flow = await startFlow().startAt(`e4 ${character}, a1 frodo`, 'f5 orc', {
        ...LOCAL,
        faceToFace: true,
      });
      expect([flow.state, faces(flow)]).toEqual([IDLE, []]);
      flow.send({ type: 'peek', side: 'good' });
      expect(faces(flow)).toEqual(['good']);
      flow.send({ type: 'peek', side: null });
      flow.tap('e4');
      const offered = [faces(flow), offeredPowers(flow.context), offeredAims(flow.context, 'move')];
      flow.tap('a8');
      offers.push(JSON.stringify([offered, flow.context.notice]));
    }
    expect(new Set(offers).size).toBe(1);
  });

  it('turns every tile up at victory, and a rematch swaps sides and keeps the old game', async () => {
    const flow = await startFlow().start({ ...LOCAL, side: 'good', autoSetup: true });
    flow.command({ type: 'offer-draw', side: 'evil' });
    expect([flow.state, faces(flow)]).toEqual(['game.victory', ['good', 'evil']]);
    expect((await flow.reload()).state).toBe('game.victory');
    flow.command({ type: 'rematch' });
    await tick();
    expect([flow.state, faces(flow), flow.context.shown.mine[0]]).toEqual([PASSING, [], 'evil']);
    expect(flow.storage.keys('game')).toHaveLength(2);
  });
});
