import { describe, expect } from 'vitest';
import { startPair } from '../../scripts/wire-client.ts';
import { makeAction, seededRandom } from '../../src/engine/index.ts';
import { quietAction, termsWith } from '../support/online.ts';
import { STORES, testOn } from '../support/stores.ts';

const refused = (code: string, more = {}) => ({ ok: false, rebuff: { code, ...more } });
const order = (body: unknown) => ({ type: 'order', id: 'a', round: 0, order: body });

describe.concurrent.each(STORES)('on %s', (store) => {
  const test = testOn(store);

  test('bad messages are refused with their cause, and games go on', async ({ rig }) => {
    const { url } = await rig.serve();
    const random = seededRandom(1);
    const start = () => startPair({ good: rig.client(url), evil: rig.client(url) }, random);
    const [{ good, evil, game }, other] = [await start(), await start()];
    const action = makeAction(quietAction(evil.view, random));
    const refusal = (code: string) => ({ rebuff: { objection: { refusal: { code } } } });

    expect(await good.act(action)).toMatchObject(refusal('not-your-turn'));
    expect(await evil.act('charge!')).toMatchObject(refusal('unreadable'));
    expect(await evil.order({ type: 'act', ply: 3, action })).toMatchObject({
      rebuff: { objection: { code: 'stale' } },
    });
    expect(await evil.order({ type: 'claim' })).toEqual(refused('too-early'));
    expect(await evil.order({ type: 'rematch' })).toEqual(refused('not-now'));
    const malformed: [unknown, string][] = [
      [null, ''],
      ['hello', ''],
      [{ type: 'dance' }, 'type'],
      [{ type: 'join', game, token: 'short', name: '' }, 'token'],
      [{ type: 'watch', watch: 'a\0b' }, 'watch'],
      [{ type: 'create', terms: termsWith({ clock: { seconds: -1, increment: 0 } }) }, 'terms.clock.seconds'],
      [order({ type: 'act', ply: 0.5, action }), 'order.ply'],
      [order({ type: 'army', army: Array(40).fill('sauron') }), 'order.army.0'],
      [order({ type: 'end', result: { winner: 'evil', reason: 'flag' } }), 'order.type'],
    ];
    for (const [ask, field] of malformed)
      expect(await evil.ask(ask as never)).toEqual(refused('malformed', { field }));
    expect(await evil.socket.emitWithAck('grown', game, 1)).toEqual(refused('malformed', { field: 'event' }));
    expect(await evil.order({ type: 'rename', name: 'x'.repeat(5000) })).toEqual(refused('too-large'));

    const unacknowledged = new Promise((resolve) => evil.socket.once('refused', resolve));
    evil.socket.emit('ask', 7);
    expect(await unacknowledged).toMatchObject({ code: 'malformed' });

    const giant = rig.client(url);
    const closed = new Promise((resolve) =>
      giant.socket.on('disconnect', (_reason, details) => resolve(details)),
    );
    giant.socket.emit('ask', 'x'.repeat(100_000));
    expect(await closed).toMatchObject({ context: { code: 1009 } });

    const answers = await Promise.all(Array.from({ length: 150 }, () => good.ask({ type: 'ping' })));
    expect(answers).toContainEqual({ ok: true });
    expect(answers).toContainEqual(refused('too-fast'));

    expect(await evil.act(action)).toEqual({ ok: true });
    expect(await other.evil.act(makeAction(quietAction(other.evil.view, random)))).toEqual({ ok: true });
  });

  test('names stay text, on one line', async ({ rig }) => {
    const client = rig.client((await rig.serve()).url);
    const { game } = await client.create();
    await client.join(game, { name: " <b>Ēriks</b>\0\n'); -- 🧙" });
    expect(client.latest!.seats.good!.name).toBe("<b>Ēriks</b> '); -- 🧙");
  });
});

testOn('SQLite')('games, wrong codes and connections are rationed by address', async ({ rig }) => {
  const flags = ['--games-per-hour', '2', '--guesses-per-minute', '1', '--connections', '2', '--trust-proxy'];
  const { url } = await rig.serve(flags);
  const from = (address: string) => rig.client(url, undefined, { 'x-forwarded-for': address });
  const [first, second, stranger] = [from('one'), from('forged, one'), from('two')];
  const { game } = await first.create();
  await second.create();
  expect(await second.ask({ type: 'create', terms: termsWith() })).toEqual(refused('too-many-games'));
  await stranger.create();

  await first.join(game);
  const find = { type: 'find', code: first.latest!.invitation!.code.toLowerCase() } as const;
  for (const client of [first, second]) expect(await client.ask(find)).toEqual({ ok: true, game });
  expect(await first.ask({ type: 'find', code: '000000' })).toEqual(refused('bad-code'));
  expect(await second.ask(find)).toEqual(refused('too-many-guesses'));

  const error = await new Promise((resolve) => from('one').socket.on('connect_error', resolve));
  expect(error).toMatchObject({ message: 'too-many-connections' });
});

testOn('SQLite')(
  'a class of 30 behind one address plays five games each, and mistypes codes',
  async ({ rig }) => {
    const { url } = await rig.serve();
    const pupils = Array.from({ length: 30 }, () => rig.client(url));
    const wrong = { type: 'find', code: '000000' } as const;
    for (let lesson = 0; lesson < 5; lesson++) {
      await Promise.all(pupils.map((pupil) => pupil.create()));
      for (const answer of await Promise.all(pupils.map((pupil) => pupil.ask(wrong))))
        expect(answer).toEqual(refused('bad-code'));
    }
    const { game } = await pupils[0].create();
    await pupils[0].join(game);
    const { code } = pupils[0].latest!.invitation!;
    expect(await pupils[1].ask({ type: 'find', code })).toEqual({ ok: true, game });
  },
);
