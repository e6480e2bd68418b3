import { describe, expect, test } from 'vitest';
import { generateArmy } from '../../src/ai/armies.ts';
import {
  legalActions,
  makeAction,
  MODES,
  pick,
  seededRandom,
  viewOf,
  type Side,
} from '../../src/engine/index.ts';
import { advance, type LoggedOrder, type NewEntry } from '../../src/host/entry.ts';
import { begin, matchOfRecord } from '../../src/host/match.ts';
import { snapshotSchema } from '../../src/host/messages.ts';
import { snapshotFor } from '../../src/host/outbound.ts';
import { unpackView } from '../../src/host/packed-view.ts';
import {
  newRoom,
  seatOfKey,
  seatOfSide,
  sideOf,
  stageOf,
  type Room,
  type SeatNumber,
} from '../../src/host/room.ts';
import type { Terms } from '../../src/host/terms.ts';
import { termsWith } from '../support/online.ts';

const ids = { game: 'invitation', watch: 'window', code: 'ABCDEF' };
const info = { address: null, claimAfter: 1000 };

/** A room with a clock that the test turns by hand. */
function seated(terms: Partial<Terms> = {}, armies = true) {
  const random = seededRandom(3);
  const table = {
    room: newRoom(termsWith(terms)),
    now: 0,
    /** Gives the code of the refusal, if any. */
    enter(proposed: NewEntry) {
      const next = advance(table.room, { ...proposed, at: table.now });
      if (!next.ok) return next.problem.code;
      table.room = next.room;
    },
    order: (seat: SeatNumber, deed: LoggedOrder, round?: number): string | undefined =>
      table.enter({ type: 'order', seat, id: 'x', round: round ?? table.room.round, deed }),
    act(text?: string) {
      const game = table.room.match.game!;
      const action = text ?? makeAction(pick(legalActions(viewOf(game, 'all')), random));
      return table.order(seatOfSide(table.room, game.turn!), { type: 'act', ply: game.ply, action });
    },
    link: (type: 'arrive' | 'leave', seat: SeatNumber, node = 'a') => table.enter({ type, seat, node }),
  };
  for (const seat of [0, 1] as const) {
    table.enter({ type: 'sit', seat, key: `key${seat}`, name: `name${seat}` });
    table.link('arrive', seat);
  }
  for (const seat of armies ? ([0, 1] as const) : [])
    table.order(seat, {
      type: 'army',
      army: generateArmy(sideOf(table.room, seat)!, table.room.terms.mode, random),
    });
  return table;
}

const told = (room: Room, seat: SeatNumber | null, steps = 0) =>
  snapshotFor(room, ids, { seat, told: steps }, info);

describe('clocks', () => {
  const clock = { seconds: 60, increment: 5 };

  test('stand still during setup', () => {
    const table = seated({ clock }, false);
    table.now = 500_000;
    table.link('leave', 0);
    expect(table.room.clocks).toEqual({ good: 60_000, evil: 60_000 });
  });

  test('charge the player to act, add the increment, and end the game at zero', () => {
    const table = seated({ clock });
    table.now = 7000;
    table.act();
    expect(table.room.clocks).toEqual({ good: 60_000, evil: 58_000 });
    table.now = 66_999;
    expect(table.enter({ type: 'time-up' })).toBe('too-early');
    table.now++;
    table.enter({ type: 'time-up' });
    expect(table.room.match.game!.result).toEqual({ winner: 'evil', reason: 'time' });
  });

  test('give a Repeat Attack one increment', () => {
    const table = seated({ clock, mode: 'powers' });
    const position = {
      mode: 'powers',
      good: { e5: 'rider', e4: 'rider', a1: 'sam' },
      evil: { e6: 'uruk-hai' },
    } as const;
    const begun = begin(table.room.match, { position });
    table.room = { ...table.room, match: begun.ok ? begun.match : table.room.match };
    expect([table.act('e6-e5'), table.act('e5-e4')]).toEqual([undefined, undefined]);
    expect(table.room.clocks).toEqual({ good: 60_000, evil: 65_000 });
  });
});

describe('a claim', () => {
  const claim = { type: 'claim', after: 1000 } as const;

  test('ripens only while the claimant waits at the board', () => {
    const table = seated();
    table.link('leave', 1);
    table.now = 600;
    table.link('leave', 0);
    table.now = 90_000;
    table.link('arrive', 0);
    expect(told(table.room, 0).claimIn).toBe(400);
    expect(table.order(0, claim)).toBe('too-early');
    table.now += 400;
    table.order(0, claim);
    expect(table.room.match.game!.result).toEqual({ winner: 'good', reason: 'abandoned' });
  });

  test('ripens only while the absent player is to act', () => {
    const table = seated();
    table.link('leave', 0);
    table.now = 90_000;
    expect([told(table.room, 1).claimIn, table.order(1, claim)]).toEqual([null, 'too-early']);
    table.act();
    expect(told(table.room, 1).claimIn).toBe(1000);
    table.now += 1000;
    table.order(1, claim);
    expect(table.room.match.game!.result).toEqual({ winner: 'evil', reason: 'abandoned' });
  });

  test('lapses when the opponent returns, and never ripens while another of their tabs is open', () => {
    const table = seated();
    table.link('leave', 1);
    table.now = 5000;
    table.link('arrive', 1);
    table.link('arrive', 1, 'b');
    table.link('leave', 1);
    table.now = 10_000;
    expect(table.order(0, claim)).toBe('too-early');
  });

  const armyOf = (side: Side) =>
    ({ type: 'army', army: generateArmy(side, 'classic', seededRandom(1)) }) as const;

  test('does not ripen against a host while the guest is to pick a hand', () => {
    const table = seated({ side: null }, false);
    table.link('leave', 0);
    table.now = 5000;
    expect([told(table.room, 1).claimIn, table.order(1, claim)]).toEqual([null, 'not-now']);
  });

  test('in the draw frees the seat of a guest who has left', () => {
    const table = seated({ side: null }, false);
    const [stayer, leaver] = [0, 1] as const;
    table.link('leave', leaver);
    table.now = 999;
    expect(table.order(stayer, claim)).toBe('too-early');
    table.now++;
    table.order(stayer, claim);
    expect([stageOf(table.room), seatOfKey(table.room, `key${leaver}`)]).toEqual(['waiting', null]);
    expect(table.order(stayer, claim)).toBe('not-now');
    table.enter({ type: 'sit', seat: leaver, key: 'next', name: '' });
    expect(stageOf(table.room)).toBe('draw');
  });

  test('in the setup frees the seat, and keeps the army of the one who stayed', () => {
    const table = seated({ bigTable: true }, false);
    table.order(0, armyOf('good'));
    table.link('leave', 1);
    expect(told(table.room, 0).claimIn).toBe(1000);
    table.now = 1000;
    table.order(0, claim);
    expect(told(table.room, null)).toMatchObject({
      stage: 'waiting',
      seats: { good: { ready: true }, evil: null },
      invitation: { game: 'invitation' },
    });
    table.enter({ type: 'sit', seat: 1, key: 'next', name: '' });
    table.order(1, armyOf('evil'));
    expect(stageOf(table.room)).toBe('play');
  });

  test('does not ripen during the setup against a player whose army stands', () => {
    const table = seated({}, false);
    table.order(1, armyOf('evil'));
    table.link('leave', 1);
    table.now = 5000;
    expect([told(table.room, 0).claimIn, table.order(0, claim)]).toEqual([null, 'not-now']);
    table.order(0, armyOf('good'));
    expect([told(table.room, 0).claimIn, table.order(0, claim)]).toEqual([1000, 'too-early']);
  });
});

describe('before both armies stand', () => {
  const army = { type: 'army', army: generateArmy('evil', 'classic', seededRandom(1)) } as const;

  test.each([0, 1] as const)('seat %i may cancel the game, and nothing follows', (seat) => {
    const table = seated({}, false);
    expect([table.order(seat, { type: 'cancel' }), table.order(1, army)]).toEqual([undefined, 'cancelled']);
    expect(seated().order(seat, { type: 'cancel' })).toBe('not-now');
  });

  test("a big table's screen frees the seat of a player who has left, whose army the next does not see", () => {
    const table = seated({ bigTable: true }, false);
    const free = { type: 'free-seat', seat: 1 } as const;
    table.order(1, army);
    expect(table.enter(free)).toBe('not-now');
    table.link('leave', 1);
    expect(table.enter(free)).toBeUndefined();
    table.enter({ type: 'sit', seat: 1, key: 'next', name: '' });
    expect(told(table.room, 1)).toMatchObject({ you: { army: null }, seats: { evil: { ready: false } } });
    for (const other of [seated({}, false), seated({ bigTable: true })]) {
      other.link('leave', 1);
      expect(other.enter(free)).toBe('not-now');
    }
  });

  test('a player only leaves a big table, which its screen may close once nobody is there', () => {
    const table = seated({ bigTable: true }, false);
    table.order(0, { type: 'cancel' });
    expect(told(table.room, null)).toMatchObject({ stage: 'waiting', seats: { good: null } });
    expect(table.enter({ type: 'close-table' })).toBe('not-now');
    table.link('leave', 1);
    table.enter({ type: 'close-table' });
    expect(table.room.cancelled).toBe(true);
  });
});

test("a seat's notes reach its next holder and nobody else", () => {
  const table = seated({}, false);
  const notes = {
    id: 'n',
    draft: generateArmy('good', 'classic', seededRandom(1)),
    handicap: 2,
    guesses: { 99: 'F' },
  };
  const greeted = () =>
    ([0, 1, null] as const).map(
      (seat) => snapshotFor(table.room, ids, { seat, told: 0, isNew: true }, info).notes,
    );
  table.order(0, { type: 'notes', notes });
  table.order(0, { type: 'offer-seat', key: 'code' });
  expect(greeted()).toEqual([undefined, undefined, undefined]);
  table.enter({ type: 'move-seat', seat: 0, key: 'phone', code: 'code' });
  expect(greeted()).toEqual([notes, undefined, undefined]);
});

test('the guest picks a hand, once', () => {
  const table = seated({ side: null }, false);
  const pickHand = { type: 'pick-hand', hand: 'left', side: 'good' } as const;
  expect([0, 1, 1].map((seat) => table.order(seat as SeatNumber, pickHand))).toEqual([
    'not-now',
    undefined,
    'not-now',
  ]);
  expect([stageOf(table.room), sideOf(table.room, 1)]).toEqual(['setup', 'good']);
});

test('a declined draw cannot be offered again until somebody has acted, but an offer can be accepted', () => {
  const table = seated();
  table.order(0, { type: 'offer-draw' });
  table.order(1, { type: 'decline-draw' });
  expect(table.order(0, { type: 'offer-draw' })).toBe('offered-already');
  table.order(1, { type: 'offer-draw' });
  table.order(0, { type: 'offer-draw' });
  expect(table.room.match.game!.result).toEqual({ winner: null, reason: 'agreed' });
});

test('a rematch needs both players, swaps the sides, and refuses orders from the last round', () => {
  const table = seated({ clock: { seconds: 60, increment: 0 } });
  table.now = 1000;
  table.order(0, { type: 'resign' });
  for (const seat of [0, 0] as const) table.order(seat, { type: 'rematch' });
  expect(stageOf(table.room)).toBe('over');
  table.order(1, { type: 'rematch' });
  expect(told(table.room, 0)).toMatchObject({
    round: 1,
    stage: 'setup',
    you: { side: 'evil' },
    view: null,
    clocks: { evil: 60_000 },
  });
  expect(table.order(0, { type: 'rename', name: 'late' }, 0)).toBe('objection');
});

test('a code moves a seat once, within ten minutes', () => {
  const table = seated();
  const move = (key: string) => table.enter({ type: 'move-seat', seat: 0, key, code: 'code' });
  table.order(0, { type: 'offer-seat', key: 'code' });
  table.now = 600_001;
  expect(move('late')).toBe('bad-code');
  table.order(0, { type: 'offer-seat', key: 'code' });
  expect([move('phone'), move('thief')]).toEqual([undefined, 'bad-code']);
  expect(['key0', 'phone', null].map((key) => seatOfKey(table.room, key))).toEqual([null, 0, null]);
});

test('only a big table that waits for players shows a spectator its invitation', () => {
  const waiting = (bigTable: boolean) => told(newRoom(termsWith({ bigTable })), null).invitation;
  expect(waiting(true)).toEqual({ game: 'invitation', code: 'ABCDEF' });
  expect(waiting(false)).toBeNull();
  expect(told(seated({ bigTable: true }).room, null).invitation).toBeNull();
});

test.each(MODES)(
  'in %s, each snapshot fits its schema and carries one step and exactly its own view',
  (mode) => {
    const table = seated({ mode });
    for (let ply = 0; ply < 200 && stageOf(table.room) === 'play'; ply++) {
      table.act();
      const game = table.room.match.game!;
      for (const [seat, eyes] of [
        [0, 'good'],
        [1, 'evil'],
        [null, 'public'],
      ] as const) {
        const sent = JSON.parse(JSON.stringify(told(table.room, seat, ply)));
        expect(snapshotSchema.parse(sent)).toEqual(sent);
        expect(sent.steps).toHaveLength(1);
        expect(unpackView(sent.view, table.room.terms)).toEqual(viewOf(game, game.result ? 'all' : eyes));
        expect(sent.record === null).toBe(!game.result);
      }
    }
    table.order(0, { type: 'resign' });
    const { record } = told(table.room, 1);
    expect(record!.players).toEqual({ good: 'name0', evil: 'name1' });
    expect(matchOfRecord(record!).ok).toBe(true);
  },
);
