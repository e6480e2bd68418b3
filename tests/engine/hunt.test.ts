import { describe, expect, it } from 'vitest';
import {
  bearerOf,
  createGame,
  DEFAULT_RULES,
  fallenRing,
  isHobbit,
  isNazgul,
  legalActions,
  makeAction,
  makeSquare,
  parseSquare,
  pick,
  playAll,
  powersOf,
  refusalOf,
  ringsBetween,
  seededRandom,
  shuffled,
  SIDES,
  SQUARES,
  stepsToGates,
  threatensToClimb,
  viewOf,
  wayToGates,
} from '../../src/engine/index.ts';
import { gameOptions } from '../../src/flow/launch.ts';
import { loadGame } from '../../src/storage/games.ts';
import { makeRecordFile, readRecord } from '../../src/storage/record-file.ts';
import { makeShareLink, readShareLink } from '../../src/storage/share-link.ts';
import { stepLines } from '../../src/text/narration.ts';
import { refusalText } from '../../src/text/refusals.ts';
import { startFlow } from '../support/flow.ts';
import { after, army, gameOf, randomGame } from '../support/positions.ts';

const rules = { ...DEFAULT_RULES, stakes: 'hunt' };
const hunt = (good: string, evil: string, actions: string[], turn = 'good', ring = {}) =>
  after('ring', `${good}, a1 boromir`, `${evil}, j10 lurtz`, actions, { rules, turn, ring });
const start = (good: string, evil: string, ring = {}, turn = 'good') =>
  gameOf({ mode: 'ring', rules, turn, good: army(good), evil: army(evil), ring });
const kinds = (step) => step.events.map((event) => event.type).join(' ');

describe('the Ring falls', () => {
  it('where an attacking bearer stood, and Sam is heir to Frodo alone', () => {
    const { ring } = hunt('e5 merry*, e4 sam', 'e6 gothmog', ['e5-e6'], 'good', { bearer: 'merry' });
    expect(ring).toEqual({ bearer: null, wears: 3, mithril: true, at: 'e5' });
  });

  it('from a Nazgûl who is shot, and the other Ringwraith may take it up', () => {
    const good = 'e6 legolas, i1 sam';
    const ring = { bearer: 'ringwraith', at: 'e8' };
    const { steps, view } = hunt(good, 'e8 ringwraith*, d8 ringwraith', ['bow e6 e8', 'd8-e8'], 'good', ring);
    expect(steps.map(kinds)).toEqual([
      'power reveal battle remove remove ring-fell',
      'move reveal ring-picked',
    ]);
    expect(bearerOf(view).id).toBe(parseSquare('d8'));
  });

  it('and is taken up between the attacks of an Uruk-hai by nobody', () => {
    const { ring, turn } = hunt('e5 frodo, e4 elf', 'e6 uruk-hai', ['e6-e5'], 'evil', { mithril: false });
    expect([ring.bearer, ring.at, turn]).toEqual([null, 'e5', 'evil']);
  });

  it('under a hobbit at the start, who takes it only after an action', () => {
    const ring = { bearer: null, at: 'e5' };
    expect(hunt('e5 pippin', 'a9 orc', [], 'evil', ring).ring.bearer).toBeNull();
    expect(hunt('e5 pippin', 'a9 orc', ['a9-a8'], 'evil', ring).ring.bearer).toBe('pippin');
  });
});

it('a Nazgûl whose attack the coat turns, or who falls, feels nothing new', () => {
  expect(kinds(hunt('e5 frodo', 'e6 ringwraith', ['e6-e5'], 'evil').steps[0])).toBe(
    'reveal reveal battle mithril',
  );
  expect(hunt('e5 aragorn, e4 frodo', 'e6 ringwraith', ['e6-e5'], 'evil').good.e4).toBe('frodo');
  expect(hunt('e5 elf, e3 frodo', 'e6 ringwraith', ['e6-e5'], 'evil').good.e3).toBe('frodo*');
});

it('nothing is taken or felt after an action that ends the game', () => {
  expect(hunt('e5 flag, e4 frodo', 'e6 ringwraith', ['e6-e5'], 'evil').good.e4).toBe('frodo');
  const last = after('ring', 'e5 frodo', 'e6 ringwraith', ['e6-e5'], {
    rules,
    turn: 'evil',
    ring: { mithril: false },
  });
  expect([last.result.reason, last.ring.bearer, last.ring.at]).toEqual(['no-moves', null, 'e5']);
  const drawn = after('ring', 'e5 frodo', 'e8 ringwraith', ['e8-e7'], {
    rules: { ...rules, quiet: 1 },
    turn: 'evil',
  });
  expect([drawn.result.reason, drawn.good.e5]).toEqual(['quiet', 'frodo']);
});

it('a hidden Ringwraith who starts with the Ring is known to Evil alone', () => {
  const game = start(
    'a1 sam',
    'e10 ringwraith, f10 ringwraith*',
    { bearer: 'ringwraith', at: 'e10' },
    'evil',
  );
  const climbs = legalActions(viewOf(game, 'evil')).filter(({ type }) => type === 'climb');
  expect(climbs.map(makeAction)).toEqual(['climb e10']);
  expect(viewOf(game, 'all').ring.at).toBeNull();
  expect(viewOf(game, 'good')).not.toHaveProperty('hiddenCarrier');
  expect(bearerOf(viewOf(game, 'good'))).toBeUndefined();
});

it('says why the Witch-king cannot fly', () => {
  const { refused } = hunt('b1 sam', 'e7 witch-king*', ['fly e7 e10'], 'evil', { bearer: 'witch-king' });
  expect(refusalText('en', refused)).toBe('Witch-king cannot use Flight while he carries the Ring.');
});

it('is narrated in both languages', () => {
  const actions = ['e8-e7', 'a1-a2', 'e7-e6', 'a2-a3', 'e6-e5'];
  const { steps } = hunt('e5 frodo', 'e8 ringwraith', actions, 'evil', { mithril: false });
  const [climb] = hunt('b1 sam', 'e10 witch-king*', ['climb e10'], 'evil', { bearer: 'witch-king' }).steps;
  const lines = (language) => [steps[0], steps[4], climb].flatMap((step) => stepLines(language, step));
  expect(lines('en')).toEqual([
    'Evil moves from e8 to e7.',
    'Ringwraith (8) on e7 feels the Ring: Frodo (4) has it on e5.',
    'Ringwraith (8) beats Frodo (4) on e5: the higher rank wins.',
    'The Ring falls on e5.',
    'Ringwraith (8) takes up the Ring on e5.',
    'Deliver the Ring: Witch-king (10) on e10.',
  ]);
  expect(lines('lv').filter((line) => /Gredzen/.test(line))).toHaveLength(4);
});

describe('what a view tells the panels', () => {
  const WALL = 'd9 orc, e9 orc, f9 orc, g9 orc, c10 warg, h10 warg';
  const way = (game, eyes = 'good') => wayToGates(viewOf(game, eyes))?.map(makeSquare).join(' ');

  it('counts steps round the Forbidden Zone', () => {
    expect(['e10', 'e4', 'd4', 'a10'].map((name) => stepsToGates(parseSquare(name)))).toEqual([0, 6, 7, 3]);
  });

  it('finds a way only over empty squares, and wears the Ring only when it must', () => {
    expect(way(start('e8 frodo', 'a9 orc'))).toBe('e8 e9 e10');
    expect(way(start('e8 frodo', WALL))).toBe('e8 g10');
    expect(way(start('e8 frodo', WALL, { wears: 0 }))).toBeUndefined();
    expect(way(start('a1 sam', `e8 witch-king*, ${WALL}`, { bearer: 'witch-king' }))).toBeUndefined();
    expect(way(start('e8 frodo', 'a9 orc'), 'evil')).toBeUndefined();
  });

  it.each([
    ['e10 frodo*', 'a9 orc', {}, ['good']],
    ['e10 frodo', 'a9 orc', {}, []],
    ['e9 frodo*', 'a9 orc', {}, []],
    ['a1 sam', 'e10 ringwraith*, e7 ringwraith*', { bearer: 'ringwraith', at: 'e10' }, ['evil']],
    ['a1 sam', 'e10 ringwraith*, e7 ringwraith*', { bearer: 'ringwraith', at: 'e7' }, []],
  ])('warns of a climb only when it is public: %s, %s', (good, evil, ring, sides) => {
    for (const eyes of ['good', 'evil', 'public', 'all'])
      expect(SIDES.filter((side) => threatensToClimb(viewOf(start(good, evil, ring), eyes), side))).toEqual(
        sides,
      );
  });
});

describe('in random games among hobbits and Nazgûl', () => {
  const CAST = {
    good: ['frodo', 'sam', 'merry', 'pippin', 'aragorn', 'legolas', 'gimli', 'elf'],
    evil: ['witch-king', 'ringwraith', 'ringwraith', 'uruk-hai', 'berserker', 'haradrim', 'orc', 'gothmog'],
  };

  function crowd(random) {
    const free = shuffled(SQUARES.slice(60), random);
    const tiles = SIDES.flatMap((side) =>
      CAST[side].map((character) => ({ side, character, square: free.pop(), revealed: false, moved: false })),
    );
    return {
      mode: 'ring',
      rules,
      turn: 'evil',
      tiles,
      ring: { bearer: 'frodo', wears: 1, mithril: random() < 0.3 },
    };
  }

  it('the Ring is always where a literal reading of the rules puts it', () => {
    const seen = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const random = seededRandom(seed);
      let before, holder, lies;
      for (const { game, step } of randomGame(crowd(random), random, 120)) {
        const view = viewOf(game, 'all');
        const now = (id) => view.tiles.find((tile) => tile.id === id);
        if (!step) holder = view.tiles.find((tile) => tile.character === 'frodo').id;
        const was = step && before.tiles.find((tile) => tile.id === holder);
        if (was && !now(holder)) {
          const sam = view.tiles.find((tile) => tile.character === 'sam');
          const inherits = was.character === 'frodo' && sam && ringsBetween(sam.square, was.square) <= 2;
          [holder, lies] = inherits ? [sam.id] : [undefined, was.square];
        }
        const finder = view.tiles.find((tile) => tile.square === lies);
        if (!game.result && finder && (isHobbit(finder.character) || isNazgul(finder.character)))
          [holder, lies] = [finder.id];
        expect([bearerOf(view)?.id, fallenRing(view)]).toEqual([holder, lies ?? null]);
        const bearer = now(holder);
        expect(view.ring.at).toBe(lies ?? (bearer.revealed ? bearer.square : null));
        if (bearer && bearer.character !== 'frodo') expect(bearer.revealed).toBe(true);

        const actor = step && now(before.tiles.find((tile) => tile.square === step.action.from)?.id);
        const isNear =
          actor && bearer && isNazgul(actor.character) && ringsBetween(actor.square, bearer.square) <= 2;
        const isFelt = step?.events.some((event) => event.type === 'ring-felt');
        if (isNear && !game.result) expect(bearer.revealed).toBe(true);
        if (isFelt) expect([isNear, actor.revealed, was.revealed]).toEqual([true, true, false]);
        for (const event of step?.events ?? [])
          seen.add(event.type === 'ring-picked' ? event.tile.side : event.type);
        before = view;
      }
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(['ring-fell', 'ring-felt', 'ring-passed', 'good', 'evil']),
    );
    expect(seen).not.toContain('ring-lost');
  });

  it('a hidden Frodo could as well be any hobbit whom no Nazgûl has come near', () => {
    let compared = 0;
    for (let seed = 0; seed < 300; seed++) {
      const random = seededRandom(seed);
      const position = crowd(random);
      const moments = [...randomGame(position, random, 8)];
      const steps = moments.slice(1).map(({ step }) => step);
      const { game } = moments.at(-1);
      const twin = pick(['merry', 'pippin'], random);
      const hidden = viewOf(game, 'all').tiles.filter(
        (tile) => !tile.revealed && ['frodo', twin].includes(tile.character),
      );
      const wasNear = moments.slice(1).some(({ game: then, step }) => {
        const { tiles } = viewOf(then, 'all');
        const acted = tiles.filter(
          (tile) => isNazgul(tile.character) && [step.action.from, step.action.to].includes(tile.square),
        );
        return acted.some((nazgul) =>
          tiles.some((tile) => tile.character === twin && ringsBetween(tile.square, nazgul.square) <= 2),
        );
      });
      if (hidden.length < 2 || wasNear) continue;
      const swap = { frodo: twin, [twin]: 'frodo' };
      const tiles = position.tiles.map((tile) => ({
        ...tile,
        character: swap[tile.character] ?? tile.character,
      }));
      const other = playAll(
        createGame({ ...position, tiles }),
        steps.map((step) => step.action),
      );
      expect(other.steps).toEqual(steps);
      for (const eyes of ['evil', 'public']) expect(viewOf(other.game, eyes)).toEqual(viewOf(game, eyes));
      compared++;
    }
    expect(compared).toBeGreaterThan(10);
  });
});

it('a Hunt is saved, resumed, exported and linked as a record of version 1', async () => {
  const position = { mode: 'ring', good: army('a1 elf'), evil: army('e9 ringwraith'), ring: { at: 'e10' } };
  const options = gameOptions({ seed: 1 }, { mode: 'ring', rules, side: 'evil' });
  const from = { start: { position }, actions: ['e9-e10', 'a1-a2'] };
  const flow = await (await startFlow().open({ type: 'new', options, from })).reload();
  expect(flow.context.view.ring).toMatchObject({ bearer: 'ringwraith', at: parseSquare('e10') });
  flow.command({ type: 'act', side: 'evil', ply: 2, action: 'climb e10' });
  const { record } = loadGame(flow.storage, flow.context.shown.id).game;
  expect(record).toMatchObject({ version: 1, rules, result: { winner: 'evil', reason: 'ring-taken' } });
  expect(readRecord(Buffer.from(makeRecordFile(record))).value.record).toEqual(record);
  const link = new URL(await makeShareLink('https://example.org/', record));
  expect((await readShareLink(link.hash)).value.record).toEqual(record);
});

describe('a Ringwraith', () => {
  const flight = { type: 'fly', from: parseSquare('e9'), to: parseSquare('e4') };

  it('flies in the Hunt, and feels the Ring where he lands', () => {
    const { steps } = hunt('e2 frodo', 'e9 ringwraith, e8 orc', ['fly e9 e4'], 'evil');
    expect(steps.map(kinds)).toEqual(['power reveal move reveal ring-felt']);
  });

  it('goes on foot with the Ring, while the other still flies', () => {
    const ring = { bearer: 'ringwraith', at: 'e9' };
    const view = viewOf(start('a1 merry', 'e9 ringwraith*, b9 ringwraith', ring, 'evil'), 'evil');
    expect(refusalOf(view, flight).code).toBe('carries-ring');
    expect(powersOf(view, 'ringwraith', parseSquare('e9'))).toEqual(['climb']);
    expect(powersOf(view, 'ringwraith', parseSquare('b9'))).toEqual(['fly']);
    expect(legalActions(view).map(makeAction)).toContain('fly b9 b4');
  });

  it.each(['powers', 'ring'])('has no Flight in %s outside the Hunt', (mode) => {
    const view = viewOf(
      gameOf({ mode, turn: 'evil', good: army('a1 frodo'), evil: army('e9 ringwraith') }),
      'evil',
    );
    expect(refusalOf(view, flight).code).toBe('lacks-power');
    expect(powersOf(view, 'ringwraith')).toEqual([]);
  });
});
