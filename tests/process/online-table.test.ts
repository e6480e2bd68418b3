// The page's table against a real server.
import { expect, vi } from 'vitest';
import { storeLongGame } from '../../scripts/stored-game.ts';
import { DEFAULT_RULES, makeAction, seededRandom, shuffled } from '../../src/engine/index.ts';
import { rejoin } from '../../src/flow/online.ts';
import { Store } from '../../src/server/store.ts';
import { storedText } from '../../src/storage/games.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { awaitRematch } from '../../src/table/online-rematch.ts';
import { freshSeat, gameToRematch, loadSeat, saveSeat } from '../../src/table/online-seats.ts';
import type { TableCommand, TableState } from '../../src/table/table.ts';
import { eventually, meet, quietAction, termsWith, type Browser } from '../support/online.ts';
import { testOn } from '../support/stores.ts';

const test = testOn('SQLite');
const random = seededRandom(1);
const shows = ({ table }: Browser, state: object) =>
  eventually(() => expect(table.state()).toMatchObject(state));
const textsOf = ({ history }: TableState) => history.map((step) => makeAction(step.action));

function move({ table }: Browser) {
  const [side] = table.state().mine;
  const view = table.state().views[side]!;
  const action = quietAction(view, random);
  table.send({ type: 'act', side, ply: view.ply, action });
  return action;
}

test('a long game is played on before its older steps have come, and ends in a whole record', async ({
  rig,
}) => {
  const { game, tokens, actions } = await storeLongGame(await rig.database(), 2500);
  const storage = memoryStorage();
  saveSeat(storage, game, { ...freshSeat(), token: tokens.evil });
  const { url } = await rig.serveHere();
  const evil = await rig.browser(url, rejoin(game), storage);
  expect(textsOf(evil.table.state())).toEqual(actions.slice(-60));
  const changes: unknown[] = [];
  evil.table.subscribe({
    state: ({ history }, change) => change !== 'detail' && changes.push([change, history.length]),
    notice() {},
  });
  const all = [...actions, makeAction(move(evil))];
  evil.table.send({ type: 'resign', side: 'evil' });
  await shows(evil, { record: { actions: all, result: { reason: 'resigned' } } });
  expect(changes).toEqual([
    ['action', 61],
    ['jump', 61],
  ]);
  expect(textsOf(evil.table.state())).toEqual(all);
  expect(JSON.parse(storedText(storage, evil.table.state().id)!).record.actions).toEqual(all);
});

test.for([
  ['never reached the server', ['toServer', 'toClient']],
  ['was played, but not acknowledged', ['toClient']],
] as const)(
  'a move that %s shows as waiting, and is played once after a reload',
  async ([, cut], { rig }) => {
    const { url } = await rig.serveHere();
    const proxy = await rig.proxy([Number(new URL(url).port)]);
    const { good, evil, game } = await meet(rig, [url, proxy.url]);
    proxy.silence(...cut);
    const action = move(evil);
    expect(evil.table.state().online!.waiting).toEqual({ action });
    evil.table.close();
    if (cut.length === 1) await shows(good, { history: [{ action }] });
    const reloaded = await rig.browser(url, rejoin(game), evil.storage);
    await eventually(() => expect(loadSeat(evil.storage, game)!.unsent).toEqual([]));
    for (const player of [good, reloaded])
      await shows(player, { history: [{ action }], online: { waiting: null } });
    expect(reloaded.notices).toEqual([]);
  },
);

test('this page plays the Hunt with small armies, which older pages are kept out of', async ({ rig }) => {
  const { url } = await rig.serveHere();
  const roster = { good: { flag: 1, frodo: 1, rider: 4 }, evil: { flag: 1, ringwraith: 2, warg: 4 } };
  const rules = { ...DEFAULT_RULES, stakes: 'hunt', roster } as const;
  const { good, evil, game } = await meet(rig, [url, url], { mode: 'ring', rules });
  await shows(good, { history: [{ action: move(evil) }], rules, views: { good: { ring: { at: null } } } });
  expect(good.table.state().views.good!.tiles).toHaveLength(13);
  expect(await rig.client(url).join(game)).toEqual({ ok: false, rebuff: { code: 'outdated' } });
});

test('a lost connection leaves the clock running on the screen', async ({ rig }) => {
  const { url } = await rig.serveHere();
  const proxy = await rig.proxy([Number(new URL(url).port)]);
  const { evil } = await meet(rig, [url, proxy.url], { clock: { seconds: 600, increment: 0 } });
  proxy.close();
  await shows(evil, { online: { connected: false, cannotStore: false, room: { running: 'evil' } } });
});

test('a server that cannot store a move is not called unreachable', async ({ rig }) => {
  const { url } = await rig.serveHere();
  const { evil } = await meet(rig, [url, url]);
  const failing = vi.spyOn(Store.prototype, 'append').mockRejectedValue(new Error('full'));
  const action = move(evil);
  await shows(evil, { online: { cannotStore: true, waiting: { action } } }).finally(() =>
    failing.mockRestore(),
  );
  await shows(evil, {
    history: [{ action }],
    online: { connected: true, cannotStore: false, waiting: null },
  });
});

test('an arranged army, its handicap and later changes go with a seat that moves', async ({ rig }) => {
  const { url } = await rig.serveHere();
  const { good, game } = await meet(rig, [url, url], {}, false);
  const arrange = ({ table }: Browser) => {
    const draft = shuffled(table.state().drafts.good!, random);
    table.send({ type: 'draft', side: 'good', draft, handicap: 2 });
    return { drafts: { good: draft }, handicaps: { good: 2 } };
  };
  const moveOn = async (from: Browser, storage?: Browser['storage'], meanwhile = () => {}) => {
    from.table.send({ type: 'offer-seat' });
    const code = await eventually(() => from.table.state().online!.moveCode!.toString());
    meanwhile();
    from.table.send({ type: 'rename', name: code });
    await shows(from, { players: { good: code } });
    return rig.browser(url, { type: 'code', code, name: '', autoSetup: false }, storage);
  };
  const first = arrange(good);
  const phone = await moveOn(good);
  expect(phone.table.state()).toMatchObject(first);
  await eventually(() => expect(good.notices).toEqual([{ code: 'seat-moved' }]));

  const second = arrange(phone);
  expect((await rig.browser(url, rejoin(game), phone.storage)).table.state()).toMatchObject(second);
  let third = {};
  const back = await moveOn(phone, good.storage, () => (third = arrange(phone)));
  expect(back.table.state()).toMatchObject(third);
});

test('a doubled draw, rematch or claim that worked brings no error, and a refusal still does', async ({
  rig,
}) => {
  const { url } = await rig.serveHere({ limits: { claimAfter: 0.001 } });
  const { good, evil, game } = await meet(rig, [url, url]);
  const twice = async ({ table, storage }: Browser, command: TableCommand) => {
    table.send(command);
    table.send(command);
    await eventually(() => expect(loadSeat(storage, game)!.unsent).toEqual([]));
  };
  await twice(good, { type: 'offer-draw', side: 'good' });
  await twice(evil, { type: 'offer-draw', side: 'evil' });
  for (const player of [good, evil]) await twice(player, { type: 'rematch' });
  await shows(evil, { stage: 'play', mine: ['good'] });
  good.table.close();
  await eventually(() => expect(evil.table.state().online!.room!.claimAt).not.toBeNull());
  await twice(evil, { type: 'claim' });
  await shows(evil, { record: { result: { winner: 'good', reason: 'abandoned' } } });
  expect([good.notices, evil.notices]).toEqual([[], []]);
  evil.table.send({ type: 'offer-draw', side: 'good' });
  await eventually(() => expect(evil.notices).toHaveLength(1));
});

test('a cancelled game leaves both lists, and only the other player needs telling', async ({ rig }) => {
  const { url } = await rig.serveHere();
  const { good, evil, game } = await meet(rig, [url, url], {}, false);
  good.table.send({ type: 'cancel' });
  await shows(good, { online: { failure: 'cancelled', hasLeft: true } });
  await shows(evil, { online: { failure: 'cancelled', hasLeft: false } });
  expect([good, evil].map(({ storage }) => loadSeat(storage, game)!.listing)).toEqual([null, null]);
  await shows(await rig.browser(url, rejoin(game)), { online: { failure: 'cancelled' } });
});

test('a player who leaves a big table may come back on the other side, with an army of that side', async ({
  rig,
}) => {
  const { url } = await rig.serveHere();
  const sitter = { name: '', autoSetup: false };
  const screen = await rig.browser(url, { type: 'create', terms: termsWith({ bigTable: true }), ...sitter });
  const { game } = screen.table.state().online!.room!.invitation!;
  const gone = await rig.browser(url, { type: 'join', game, side: 'evil', ...sitter });
  const first = await rig.browser(url, { type: 'join', game, side: 'good', ...sitter });
  gone.table.close();
  await shows(screen, { online: { room: { seats: { evil: 'away' } } } });
  for (let tap = 0; tap < 2; tap++) screen.table.send({ type: 'free-seat', side: 'evil' });
  first.table.send({ type: 'cancel' });
  await shows(first, { online: { hasLeft: true } });
  await shows(screen, { online: { room: { seats: { good: 'free', evil: 'free' } } } });
  const again = await rig.browser(url, { type: 'join', game, side: 'evil', ...sitter }, first.storage);
  await rig.browser(url, rejoin(game));
  await eventually(() => expect(again.table.state().drafts.evil).toContain('orc'));
  expect([screen.notices, first.notices]).toEqual([[], []]);
});

test('a player who has left a finished game hears of a rematch offer, and is led back when it begins', async ({
  rig,
}) => {
  const { url } = await rig.serveHere();
  const { good, evil, game } = await meet(rig, [url, url]);
  expect(gameToRematch(good.storage)).toBeNull();
  good.table.send({ type: 'resign', side: 'good' });
  await shows(good, { stage: 'over' });
  good.table.close();
  expect(gameToRematch(good.storage)).toBe(game);

  const listener = { offered: vi.fn(), begun: vi.fn() };
  const { table } = await rig.browser(url, rejoin(game), good.storage);
  const leave = awaitRematch(Promise.resolve({ ok: true, table }), listener);
  evil.table.send({ type: 'rematch' });
  await eventually(() =>
    expect(listener.offered).toHaveBeenLastCalledWith(expect.objectContaining({ from: 'Bo' })),
  );
  expect(listener.begun).not.toHaveBeenCalled();
  listener.offered.mock.lastCall![0].answer('rematch');
  await shows(evil, { stage: 'play', mine: ['good'] });
  expect([listener.begun.mock.calls.length, gameToRematch(good.storage)]).toEqual([1, null]);
  leave();
});
