import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { startPair, type WireClient } from '../../scripts/wire-client.ts';
import { generateArmy } from '../../src/ai/armies.ts';
import {
  armyIndex,
  createGame,
  isMobile,
  legalActions,
  makeAction,
  makeSquare,
  opposite,
  pick,
  play,
  seededRandom,
  shuffled,
  SIDES,
  startingPosition,
  viewOf,
  type Army,
  type Mode,
  type Side,
} from '../../src/engine/index.ts';
import { eventually, type Rig } from '../support/online.ts';
import { STORES, testOn } from '../support/stores.ts';

const FAST = ['--messages-per-second', '10000'];

/** A game with battles, and for each side another army under which the same game could have been played. */
function twinGames(mode: Mode) {
  const random = seededRandom(11);
  const armies = { good: generateArmy('good', mode, random), evil: generateArmy('evil', mode, random) };
  let game = createGame(startingPosition(mode, armies));
  const actions: [Side, string][] = [];
  while (actions.length < 60) {
    const action = pick(legalActions(viewOf(game, 'all')), random);
    const played = play(game, action);
    if (!played.ok || played.game.result) break;
    actions.push([game.turn!, makeAction(action)]);
    game = played.game;
  }
  const twin = (side: Side): Army => {
    const army = [...armies[side]];
    const hidden = viewOf(game, 'all').tiles.filter((tile) => tile.side === side && !tile.revealed);
    const mustMove = (tile: (typeof hidden)[number]) =>
      tile.moved || (mode === 'ring' && side === 'evil' && tile.id >= 93 && tile.id <= 96);
    for (const group of [hidden.filter(mustMove), hidden.filter((tile) => !mustMove(tile))]) {
      const places = group.map((tile) => armyIndex(side, tile.id)!);
      const mixed = shuffled(places, random);
      places.forEach((place, index) => (army[place] = armies[side][mixed[index]]));
    }
    expect(army).not.toEqual(armies[side]);
    expect(army.map(isMobile)).not.toEqual(armies[side].map(isMobile));
    return army;
  };
  return { armies, actions, twins: { good: twin('good'), evil: twin('evil') } };
}

/** Plays the game with errors and reconnects, and gives every message that each party got, byte for byte. */
async function overhear(
  rig: Rig,
  url: string,
  mode: Mode,
  armies: Record<Side, Army>,
  actions: [Side, string][],
) {
  const pair = await startPair({ good: rig.client(url), evil: rig.client(url) }, armies, { mode });
  const parties = {
    good: [pair.good],
    evil: [pair.evil],
    watcher: [rig.client(url)],
    visitor: [rig.client(url)],
  };
  const everyone = () => Object.values(parties).map((clients) => clients.at(-1)!);
  await parties.watcher[0].ask({ type: 'watch', watch: pair.watch });
  await parties.visitor[0].join(pair.game);
  for (const [ply, [side, action]] of actions.entries()) {
    const [actor, idler] = [parties[side].at(-1)!, parties[opposite(side)].at(-1)!];
    if (ply % 10 === 0) {
      const enemies = actor.view.tiles
        .filter((tile) => tile.side !== side)
        .map((tile) => makeSquare(tile.square));
      for (const square of enemies.slice(0, 6))
        for (const text of [`${square}-e5`, `bow ${square} e5`])
          expect((await actor.act(text)).ok).toBe(false);
      for (const client of [idler, parties.watcher.at(-1)!])
        expect((await client.act(action)).ok).toBe(false);
    }
    if (ply % 25 === 12)
      for (const [role, clients] of Object.entries(parties)) {
        const again = rig.client(url, clients[0].token);
        await (role === 'watcher' ? again.ask({ type: 'watch', watch: pair.watch }) : again.join(pair.game));
        clients.push(again);
      }
    expect(await parties[side].at(-1)!.act(action)).toEqual({ ok: true });
    await Promise.all(everyone().map((client) => client.until((snapshot) => snapshot.view!.ply > ply)));
  }
  const code = pair.good.latest!.invitation!.code;
  const heard = async (clients: WireClient[]) => {
    await Promise.all(clients.map((client) => client.ask({ type: 'ping' })));
    return clients
      .flatMap((client) => client.transcript!)
      .map((text) =>
        [pair.game, pair.watch, code]
          .reduce((rest, id) => rest.replaceAll(id, 'ID'), text)
          .replace(/"sid":"[^"]+"/, ''),
      );
  };
  return {
    good: await heard(parties.good),
    evil: await heard(parties.evil),
    spectators: await heard([...parties.watcher, ...parties.visitor]),
  };
}

describe.concurrent.each(STORES)('on %s', (store) => {
  const test = testOn(store);

  test("shuffling a side's hidden tiles changes no message to anyone else", async ({ rig }) => {
    const { url } = await rig.serve(FAST);
    const mode = store === 'SQLite' ? 'ring' : 'classic';
    const { armies, actions, twins } = twinGames(mode);
    const original = await overhear(rig, url, mode, armies, actions);
    expect(original.spectators.join()).toContain('"battle"');
    for (const side of SIDES) {
      const other = await overhear(rig, url, mode, { ...armies, [side]: twins[side] }, actions);
      expect(other[opposite(side)]).toEqual(original[opposite(side)]);
      expect(other.spectators).toEqual(original.spectators);
      expect(other[side]).not.toEqual(original[side]);
    }
  });

  test('a seat belongs to its token, which reaches no other visitor, log or file', async ({ rig }) => {
    const server = await rig.serve(['--log-level', 'debug']);
    const { url } = server;
    const [host, watcher, ...guests] = [1, 2, 3, 4].map(() => rig.client(url));
    const { game, watch } = await host.create();
    await host.join(game);
    await watcher.ask({ type: 'watch', watch });
    expect(await rig.client(url).join(watch)).toMatchObject({ rebuff: { code: 'no-such-game' } });
    await Promise.all(guests.map((guest) => guest.join(game)));
    const [third, guest] = guests.sort((a, b) => Number(!!a.latest!.you) - Number(!!b.latest!.you));
    expect([third.latest!.you, guest.latest!.you?.side]).toEqual([null, 'evil']);
    expect(await third.order({ type: 'resign' })).toMatchObject({ rebuff: { code: 'not-seated' } });

    // Nobody is reported as away on the way to their seat.
    expect(host.transcript!.join()).not.toContain('"present":false');
    guest.close();
    await host.until((snapshot) => !snapshot.seats.evil!.present);
    const back = rig.client(url, guest.token);
    await back.join(game);
    expect(back.latest!.you!.side).toBe('evil');
    await host.until((snapshot) => snapshot.seats.evil!.present);

    const { moveCode } = (await back.order({ type: 'offer-seat' })) as { moveCode: string };
    const [phone, thief] = [rig.client(url), rig.client(url)];
    expect(await phone.join(game, { moveCode })).toEqual({ ok: true });
    expect(phone.latest!.you!.side).toBe('evil');
    await back.until((snapshot) => snapshot.you === null);
    expect(await thief.join(game, { moveCode })).toMatchObject({ rebuff: { code: 'bad-code' } });

    await fetch(`${url}?game=${game}&code=${moveCode}`);
    await eventually(() => expect(server.output()).toContain('request completed'));
    const { code } = host.latest!.invitation!;
    const files = readdirSync(rig.data).map((name) => readFileSync(join(rig.data, name), 'latin1'));
    const told = [host, watcher, third, guest, phone].flatMap((client) => client.transcript!);
    for (const secret of [host.token, guest.token, phone.token, moveCode])
      expect([server.output(), ...files, ...told].join()).not.toContain(secret);
    for (const invitation of [game, code])
      expect(server.output() + watcher.transcript!.join()).not.toContain(invitation);
  });

  test('the same hand in the same game settings draws either side', async ({ rig }) => {
    const { url } = await rig.serve(FAST);
    const [host, guest] = [rig.client(url), rig.client(url)];
    const sides = new Set();
    for (let draw = 0; draw < 50 && sides.size < 2; draw++) {
      const { game } = await host.create({ side: null });
      await host.join(game);
      await guest.join(game);
      expect(await host.order({ type: 'pick-hand', hand: 'left' })).toMatchObject({
        rebuff: { code: 'not-now' },
      });
      await guest.order({ type: 'pick-hand', hand: 'left', side: 'good' } as never);
      sides.add(guest.latest!.you!.side);
    }
    expect(sides.size).toBe(2);
  });
});
